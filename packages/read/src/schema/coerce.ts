import { type Block, fold, type SchemaField } from '@fastbrowse/core';
import type { Notation } from '../lists/amounts.ts';
import { parseDate } from '../text/dates.ts';
import { NUMBER_WORD, wholeNumber } from '../text/number-words.ts';
import { parseNumber } from '../text/numbers.ts';

export type Scalar = string | number | boolean;

const IN_WORDS = new RegExp(`^${NUMBER_WORD}\\b`, 'i');

/** Page text as the type that a field wants. Undefined when the text does not give one. */
export function coerce(
  text: string | boolean,
  { type, format, options }: SchemaField,
  notation: Notation,
): Scalar | undefined {
  if (typeof text === 'boolean') return type === 'boolean' ? text : undefined;
  if (!text) return undefined;
  if (options) return options.find((option) => fold(option.replace(/[_-]/g, ' ')) === fold(text.replace(/[_-]/g, ' ')));
  if (type === 'boolean') return yesOrNo(text);
  if (type === 'string') return format === 'date' ? parseDate(text, notation.language, notation.order) : text;
  const inWords = IN_WORDS.exec(text)?.[0];
  const value = /^free$/i.test(text) ? 0 : inWords ? wholeNumber(inWords) : parseNumber(text, notation.mark);
  return type === 'integer' && !Number.isInteger(value) ? undefined : value;
}

/** What a cell such as `Yes`, `✗` or `0` says. */
export function yesOrNo(text: string): boolean | undefined {
  if (/^(?:no|n|false|none|off|0|nein|non|[✗✘✕×❌])$/iu.test(text)) return false;
  return /^(?:yes|y|true|on|\d+|ja|oui|[✓✔✅]\uFE0F?)$/iu.test(text) ? true : undefined;
}

/** The several values in one field: its links where they make up the text, else what commas divide. */
export function splitMany(text: string, { links = [] }: Block): string[] {
  const linked = links.map((link) => link.text).filter((name) => name && ` ${text} `.includes(` ${name} `));
  if (linked.join(' ') === text) return linked;
  return text
    .split(/[,;] (?:and )?| [·|/] |\n/)
    .map((part) => part.trim())
    .filter(Boolean);
}
