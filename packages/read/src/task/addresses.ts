import { EMAIL, trimAddress, WEB_ADDRESS } from '../text/patterns.ts';

// Without a scheme only common endings count, or `setup.py` and `report.pdf` would be sites.
const BARE_ADDRESS =
  /(?<![\w@./-])(?:(?:localhost|\d{1,3}(?:\.\d{1,3}){3}):\d{2,5}|www(?:\.[a-z\d-]{1,63}){2,6}|(?:[a-z\d-]{1,63}\.){1,6}(?:com|org|net|edu|gov|io|dev|app|ai|co|uk|de|fr|ch|nl|eu|ca|au|jp|info|test|example))(?![\w-]|\.\w)(?::\d{2,5})?(?:\/[^\s<>"“”`]*)?/gi;

/** The web addresses that a task names, complete with scheme, in order and without repeats. */
export function addressesIn(task: string): string[] {
  const rest = task.replace(WEB_ADDRESS, (match) => ' '.repeat(match.length));
  const bare = rest.replace(EMAIL, (match) => ' '.repeat(match.length)).matchAll(BARE_ADDRESS);
  const found = [...task.matchAll(WEB_ADDRESS), ...bare]
    .sort((first, second) => first.index - second.index)
    .map(([address]) => withScheme(trimAddress(address)))
    .filter((address) => URL.canParse(address))
    .map((address) => new URL(address).href);
  return [...new Set(found)];
}

function withScheme(address: string): string {
  if (/^[a-z]+:\/\//i.test(address)) return address;
  return `${/^(?:localhost|[\d.]+):/i.test(address) ? 'http' : 'https'}://${address}`;
}
