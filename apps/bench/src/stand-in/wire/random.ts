import { createHash } from 'node:crypto';

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** The same parts give the same sequence. */
export function seededRandom(...parts: (string | number)[]): Random {
  let drawn = 0;
  return () =>
    createHash('sha256')
      .update(`${parts.join('/')}/${drawn++}`)
      .digest()
      .readUInt32BE() /
    2 ** 32;
}
