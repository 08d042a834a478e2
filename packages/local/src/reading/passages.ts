import type { Block } from '@fastbrowse/core';
import { type Candidate, cutCandidates, sentences } from '@fastbrowse/read';
import { contentKeys } from '../language/keys.ts';
import type { Expected, Question } from './question.ts';

/** A part of a block that could be the answer: a sentence, a line of a card or a cell of a row. */
export interface Passage {
  text: string;
  /** The header of a cell. */
  label?: string;
  /** Its place in the block. */
  place: number;
}

const MAX_SENTENCES = 40;

/** A row or a card. A card with many links is a table of contents, whose lines have nothing to do with each other. */
export function isRecord({ kind, cells, links = [] }: Block): boolean {
  return kind === 'row' || (kind === 'card' && links.length <= 3) || (kind !== 'definition' && cells !== undefined);
}

/** In a card of pairs, a short line of words labels the line below it. */
function labelAbove(lines: string[], place: number): string | undefined {
  const above = lines[place - 1];
  const paired = /[\d@]/.test(lines[place] ?? '') || (lines.length > 3 && lines.length % 2 === 0 && place % 2 === 1);
  return paired && above && /^[^\d@.]{1,32}$/.test(above) ? above : undefined;
}

export function passagesOf(block: Block): Passage[] {
  const parts = block.cells?.length
    ? block.cells.flatMap(({ header, text }) =>
        (isRecord(block) && text.length < 200 ? [text] : sentences(text)).map((each) => ({
          text: each,
          label: header,
        })),
      )
    : sentences(block.text).map((text, place, all) => ({
        text,
        label: block.kind === 'card' ? labelAbove(all, place) : undefined,
      }));
  return parts
    .slice(0, MAX_SENTENCES)
    .map((part, place) => ({ ...part, place }))
    .filter(({ text }) => text !== '' && !text.endsWith('?') && block.text.includes(text));
}

const KINDS: Partial<Record<Expected, Candidate['kind'][]>> = {
  money: ['money'],
  number: ['quantity', 'number', 'money'],
  count: ['quantity', 'number'],
  date: ['date', 'time'],
  time: ['time'],
  email: ['email'],
  phone: ['phone'],
  person: ['name'],
  place: ['name'],
};

/** What else counts as an answer of each sort. */
const WORDED: Partial<Record<Expected, RegExp>> = {
  money: /\bfree\b|\bno (?:charge|cost)\b|^\d[\d.,]*$/gi,
  date: /\b(?:1\d|20)\d\ds?\b|\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b|\b(?:January|February|March|April|May|June|July|August|September|October|November|December)\b|\b(?:version|Python|release) \d[\d.]*|\b(?:daily|every \w+|when|if|after|before|once) .+/gi,
  time: /\b(?:noon|midnight|closed|dusk|dawn)\b/gi,
  count: /\b(?:no|unlimited|none|twice|hundreds?|thousands?|dozen)\b/gi,
  place: /\b(?:in|at|on|near|under|inside) (?:the )?[\w/~.]+/gi,
};

/** The spans of a text that are of the expected sort, or undefined when any text would do. */
export function spansOfKind(text: string, expects: Expected): string[] | undefined {
  const kinds = KINDS[expects];
  if (!kinds) return undefined;
  const cut = cutCandidates({ text }).filter(
    ({ kind, text: span }) =>
      kinds.includes(kind) && (kind !== 'name' || span.includes(' ') || span === text || !text.startsWith(span)),
  );
  const worded = WORDED[expects];
  return [...cut.map((candidate) => candidate.text), ...((worded && text.match(worded)) ?? [])];
}

const FIGURES_AND_NAMES = /\d[\d.]*|\w+[._]\w+|\p{Ll}+\p{Lu}\w*|(?<=\s)(?!The\b|This\b|If\b)\p{Lu}\w+|'[^']+'/gu;

/** Whether a sentence holds a figure, a name or an identifier that the question does not. */
export function isSpecific(text: string, { terms }: Question): boolean {
  const found = text.match(FIGURES_AND_NAMES) ?? [];
  return found.some((each) => !contentKeys(each).some((key) => terms.some((term) => term.key === key)));
}
