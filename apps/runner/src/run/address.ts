import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { usageError } from '../exit-code.ts';

const LOCAL_HOST = /^(localhost|\d{1,3}(\.\d{1,3}){3}|\[[\da-f:]+\])(:\d+)?([/?#]|$)/i;
const DOMAIN = /^([\p{L}\d-]+\.)+(?!(?:x?html?|txt|json|csv|pdf)\b)\p{L}{2,}(:\d+)?([/?#]|$)/iu;

/** An address as people type one: a URL, a file's path, or a host without its scheme. */
export function addressOf(typed: string): string {
  const text = typed.trim();
  if (/^(https?|file):\/\//i.test(text)) {
    if (URL.canParse(text)) return new URL(text).href;
  } else if (text !== '' && statSync(text, { throwIfNoEntry: false })?.isFile()) {
    return pathToFileURL(text).href;
  } else if (LOCAL_HOST.test(text) || DOMAIN.test(text)) {
    return addressOf(`${LOCAL_HOST.test(text) ? 'http' : 'https'}://${text}`);
  }
  throw usageError(`${JSON.stringify(typed)} is neither an http or https address nor a file.`);
}
