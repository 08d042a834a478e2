const REMOVED = '[credential]';
const USER_INFO = /(\bhttps?:\/\/)[^\s/?#]{1,2000}@/gi;
// A shorter value is a placeholder, such as a local server's, and would match ordinary words.
export const MIN_KEY_CHARS = 8;

export function keysIn(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(env)
    .filter(([name]) => name.endsWith('_API_KEY'))
    .map(([, value = '']) => value.trim())
    .filter((value) => value.length >= MIN_KEY_CHARS);
}

/** JSON without these credentials, and without the user name and password of any address. */
export function jsonWithout(credentials: readonly string[], value: unknown): string {
  const clean = (text: string): string =>
    credentials.reduce((rest, each) => rest.replaceAll(each, REMOVED), text.replace(USER_INFO, '$1'));
  return JSON.stringify(value, (_, field) => (typeof field === 'string' ? clean(field) : field));
}
