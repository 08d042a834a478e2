import type { Block } from '@fastbrowse/core';
import { DATE } from './dates.ts';
import { NUMBER_WORD } from './number-words.ts';
import { DIGITS, EMAIL, MONEY, PHONE, QUOTED, trimAddress, WEB_ADDRESS } from './patterns.ts';
import { sentences } from './sentences.ts';

/** A short span that could be an answer. */
export interface Candidate {
  /** A verbatim part of the block, or for `link` the address of one of its links. */
  text: string;
  kind:
    | 'money'
    | 'date'
    | 'time'
    | 'email'
    | 'url'
    | 'phone'
    | 'quantity'
    | 'number'
    | 'code'
    | 'name'
    | 'quoted'
    | 'value'
    | 'phrase'
    | 'sentence'
    | 'link';
  /** The header, label or link text that goes with it. */
  label?: string;
}

const MAX_CANDIDATES = 120;
const MAX_SCANNED_CHARS = 8_000;
const MAX_SPAN_CHARS = 400;
const UNIT =
  '(?:%|°[CF]?|″|(?:[kMGT]i?B|[kMG]?Hz|[kcm]?m|[km]?g|k?Wh?|mAh|m?[lL]|ms|h|min|lbs?|oz|ft|mph|km/h|px|V|percent|million|billion|(?:second|minute|hour|(?:business |working )?day|night|week|month|year|byte|bit|mile|(?:kilo)?met(?:re|er)|(?:kilo)?gram|lit(?:re|er)|tonne|star|degree)s?|inch(?:es)?|feet)(?![\\p{L}\\d]))';
const NOT_INSIDE = '(?<![\\p{L}\\d_]|\\d[.,])';

/** From the most specific to the least. A span keeps the first kind that cuts it. */
const PATTERNS: [Candidate['kind'], RegExp][] = [
  ['email', EMAIL],
  ['url', WEB_ADDRESS],
  ['money', MONEY],
  ['date', DATE],
  [
    'time',
    /\b\d{1,2}(?::\d\d){1,2}(?: ?[ap]\.?m\b)?(?: ?(?:[-–]|to) ?\d{1,2}:\d\d(?: ?[ap]\.?m\b)?)?|\b\d{1,2}(?:\.\d\d)? ?[ap]\.?m\b/gi,
  ],
  ['phone', PHONE],
  [
    'code',
    /(?<![\w.-])(?:(?=[\w-]{0,40}\d)[A-Za-z]\w*(?:-\w+)*(?:\.\d+)*|[A-Za-z_]\w*(?:[._]\w+)+(?:\(\))?|--?[a-z][\w-]*)/g,
  ],
  [
    'quantity',
    new RegExp(
      `${NOT_INSIDE}[-−]?(?:${DIGITS}(?:(?:[-–]| to )${DIGITS})?|${NUMBER_WORD})[ \\u00a0-]?${UNIT}(?: \\d+ ?(?:min|m)\\b)?`,
      'gu',
    ),
  ],
  ['number', new RegExp(`${NOT_INSIDE}[-−]?${DIGITS}|\\b${NUMBER_WORD}\\b`, 'giu')],
  ['quoted', QUOTED],
  [
    'name',
    /(?<![\p{L}\d])\p{Lu}[\p{L}\d'’&-]*(?:(?:(?<=\b(?:St|Dr|Mr|Ms|Mrs|\p{Lu}))\.)? (?:(?:de|van|von|der|da|la|of|the) )?\p{Lu}[\p{L}\d'’&-]*)*/gu,
  ],
];
// The digits of these are no answer by themselves.
const WHOLE = new Set<Candidate['kind']>(['email', 'url', 'money', 'date', 'time', 'code']);
const OPENER = /^(?:The|An?|This|That|These|It|Its|In|On|At|If|For|We|Our|You|Your|When|There|To|By|As|See)(?: |$)/;
const COMPLEMENT =
  /\b(?:is|are|was|were|called|named|by|defaults to|in)\s+(?:(?:an?|the)\s+)?((?:[^\s,;:.()]|\.(?=\w))+(?: [^\s,;:.()]+){0,4})(?=[,;:.()\n]|$| (?:and|which|but|in|on|at|for)\b)/gu;

/** The spans of a block that could answer a question, the specific kinds first, then whole values and sentences. */
export function cutCandidates(block: Pick<Block, 'text' | 'cells' | 'links'>): Candidate[] {
  const text = block.text.slice(0, MAX_SCANNED_CHARS);
  const parts = block.cells?.length ? block.cells : text.split('\n').map(labelled);
  const links = block.links ?? [];
  const all: Candidate[] = [
    ...parts.flatMap((part) => withLabel(cutSpans(part.text.slice(0, MAX_SCANNED_CHARS)), part.header)),
    ...parts.flatMap((part) => (part.header ? withLabel([{ text: part.text, kind: 'value' }], part.header) : [])),
    ...links.map((link): Candidate => ({ text: link.text, kind: 'phrase' })),
    ...text
      .split(/\n| [—–|·-] /)
      .flatMap((part): Candidate[] => (part.length <= 60 ? [{ text: part.trim(), kind: 'phrase' }] : [])),
    ...[...text.matchAll(COMPLEMENT)].map(([, span = '']): Candidate => ({ text: span, kind: 'phrase' })),
  ];
  const whole = sentences(text).map((sentence): Candidate => ({ text: sentence, kind: 'sentence' }));
  const seen = new Set<string>();
  const spans = [...all.slice(0, MAX_CANDIDATES), ...whole].filter(({ text: span, label }) => {
    const key = `${label ?? ''}\n${span}`;
    if (!span || span.length > MAX_SPAN_CHARS || seen.has(key) || !block.text.includes(span)) return false;
    return seen.add(key).add(`\n${span}`);
  });
  return [...spans, ...links.map(({ text: label, href }): Candidate => ({ text: href, kind: 'link', label }))];
}

/** A line such as `Weight: 1.2 kg`, as a cell. */
export function labelled(line: string): { header: string; text: string } {
  const [, header = '', text = line] = /^(\p{L}[^:.!?]{0,39}):\s+(.+)$/u.exec(line) ?? [];
  return { header, text };
}

function withLabel(candidates: Candidate[], label: string): Candidate[] {
  return label ? candidates.map((candidate) => ({ ...candidate, label })) : candidates;
}

/** The figures, codes and names in a text. */
export function cutSpans(text: string): Candidate[] {
  const found: Candidate[] = [];
  let rest = text;
  for (const [kind, pattern] of PATTERNS) {
    for (const [match] of (kind === 'name' || kind === 'quoted' ? text : rest).matchAll(pattern)) {
      const span = tidy(kind, match);
      // Large figures grouped by spaces look like phone numbers, and are cut as both.
      if (span && (kind !== 'phone' || /\D/.test(span))) found.push({ text: span, kind });
    }
    if (WHOLE.has(kind)) rest = rest.replace(pattern, '\n');
  }
  return found;
}

function tidy(kind: Candidate['kind'], match: string): string {
  if (kind === 'url') return trimAddress(match);
  if (kind === 'quoted') return match.slice(1, -1);
  return kind === 'name' ? match.replace(OPENER, '').replace(/['’]s$/, '') : match;
}
