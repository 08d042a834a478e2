import { NUMBER_WORD } from '../text/number-words.ts';

export const N = `(\\d{1,4}|${NUMBER_WORD})`;
export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

/** A question from which each recognised part is taken out in turn. */
export class Wording {
  text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** `sign` is a small part of the pattern. Testing it first spares compiling a large one, which takes up to 20 ms. */
  take(source: string, sign?: string): RegExpExecArray | null {
    if (sign && !new RegExp(sign, 'i').test(this.text)) return null;
    const match = new RegExp(source, 'iu').exec(this.text);
    if (match) this.text = `${this.text.slice(0, match.index)} ${this.text.slice(match.index + match[0].length)}`;
    return match;
  }
}
