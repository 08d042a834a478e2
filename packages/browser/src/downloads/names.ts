import { extname } from 'node:path';
import sanitize from 'sanitize-filename';

/** File systems allow 255 bytes, and a copy number needs some. */
const MAX_STEM_BYTES = 200;
const MAX_EXTENSION_LENGTH = 12;

function clipBytes(text: string, max: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(max)).read);
}

/** A visible name without a path that every system accepts. From the second copy on, it carries the number. */
export function safeName(suggested: string, copy = 1): string {
  // Format characters can make `exe` read as `pdf`.
  const base = (suggested.toWellFormed().split(/[\\/]/).at(-1) ?? '').replace(/\p{Cf}/gu, '');
  const extension = extname(base).length <= MAX_EXTENSION_LENGTH ? extname(base) : '';
  const stem = sanitize(clipBytes(base.slice(0, base.length - extension.length), MAX_STEM_BYTES));
  const visible = sanitize(stem.replace(/^[.\s]+/, '')) || 'download';
  return visible + (copy > 1 ? ` (${copy})` : '') + sanitize(extension);
}
