import { type ListQuery, squash } from '@fastbrowse/core';
import { wholeNumber } from '../text/number-words.ts';
import { WEB_ADDRESS } from '../text/patterns.ts';
import { type Comparison, takeComparisons } from './comparisons.ts';
import { inEnglish } from './languages.ts';
import { takeOperation } from './operations.ts';
import { N, ORDINALS, Wording } from './wording.ts';

/** What a question's wording asks of a list, before any page is seen. */
export interface ListQuestion {
  operation: ListQuery['operation'];
  /** Words that name what is added up or compared. */
  measure?: string;
  /** The superlative, such as `cheapest`. */
  cue?: string;
  limit?: number;
  skip?: number;
  /** The noun whose distinct values are counted or ranked, such as `customer`. */
  per?: string;
  /** `value` is a figure, or with `named` the record whose figure is meant. */
  comparisons: { is: Comparison; value: string; near: string; named?: boolean }[];
  among?: string[];
  /** The wording that none of the above accounts for. */
  rest: string;
}

export interface PageRange {
  first: number;
  last: number;
}

const PAGES = new RegExp(
  `\\b(?:(?:on|in|from|across|of|over) )?(?:only )?(?:(?:the )?first ${N} pages|pages ${N} ?(?:-|–|to|through|and) ?${N}|page ${N}|(?:the )?(${ORDINALS.join('|')}) page)\\b(?: only)?`,
  'i',
);
const LISTING =
  /^(?:please )?(?:list|enumerate|extract|collect|name (?:the|all|every))\b|^(?!(?:which|how(?! much)|why|when|where|does|is|can)\b).*\b(?:all|every|each)\b|^(?:which|what) (?!(?:does|is|do|did) )(?:\S+ ){0,2}\w+[^\Wsu]s (?:are|were|have|cost|do|weigh)\b|^(?:what|who) are the\b|^are there any\b|^who reports to\b/i;

/** With a comparison, as in "show me the lamps under $20", these ask for records. */
const PICKING =
  /^(?:please )?(?:show|find|give|get|which|who|what (?:costs|weighs|is cheaper)|(?:is|are) (?:there )?any|do (?:you|they) have)/i;

/** Whether the operation gives one figure, and not records. */
export function isFigure(operation: ListQuery['operation'] | undefined): boolean {
  return ['count', 'share', 'total', 'average', 'median', 'difference'].includes(operation ?? '');
}

/** The pages of a list that the wording confines a task to. */
export function pageRangeOf(text: string): PageRange | undefined {
  const [whole, count, from, to, only, ordinal] = (/page/i.test(text) && PAGES.exec(text)) || [];
  if (!whole) return undefined;
  if (count) return { first: 1, last: wholeNumber(count) };
  if (from && to) return { first: wholeNumber(from), last: wholeNumber(to) };
  const page = only ? wholeNumber(only) : ORDINALS.indexOf(ordinal?.toLowerCase() ?? '') + 1;
  return { first: page, last: page };
}

/** Reads a question as one about a list. Undefined when nothing in its wording suggests that, unless `always`. */
export function parseListQuestion(text: string, always = false): ListQuestion | undefined {
  const wording = new Wording(inEnglish(squash(text.replace(WEB_ADDRESS, ' '))));
  wording.take(PAGES.source, 'page');
  wording.take(
    '\\b(?:across|on|over|from|through) (?:all|every)(?: of)?(?: the)? pages?\\b|\\b(?:in total|altogether|in all|overall)\\b(?<=how many.*)',
  );
  const comparisons = takeComparisons(wording);
  const found =
    takeOperation(wording) ??
    (always || LISTING.test(wording.text) || (comparisons.length > 0 && PICKING.test(wording.text))
      ? { operation: 'list' as const }
      : undefined);
  if (!found) return undefined;
  const among = found.cue ? takeAlternatives(wording) : found.measure === undefined ? undefined : takeAddends(wording);
  return { ...found, comparisons, among, rest: squash(wording.text) };
}

/** The names in "the total price of A, B and C". */
function takeAddends(wording: Wording): string[] | undefined {
  const pair = wording.take('^\\s+(?:the )?(\\p{Lu}.{0,80}) than (?:the )?(.{1,80}?)[?.]?$');
  if (pair) return pair.slice(1);
  const [whole, names] =
    /\b(?:of|for|between) (?:the )?(\p{Lu}.{0,200} and (?:the )?\p{Lu}.{0,80}?)[?.]?\s*$/u.exec(wording.text) ?? [];
  if (whole) wording.text = wording.text.replace(whole, '');
  return names?.split(/,? and (?:the )?|, (?:the )?/).map(squash);
}

/** The names in "which is cheaper: A, B or C?" and "is A cheaper than B?". */
function takeAlternatives(wording: Wording): string[] | undefined {
  const match =
    wording.take('[:,—] ([^:?]{1,200} or [^:?]{1,80}?)[?.]?$') ??
    wording.take('\\b(?:which|out) of (?!the \\p{Ll})(.{1,200} (?:and|or) .{1,80}?)(?= (?:is|has|was)\\b|,|  )') ??
    wording.take('^(?:is|was|does) (.{1,80} (?:or|than) .{1,80}?)[?.]?$');
  const names = match?.[1]?.split(/,? (?:or|and|than) |, /).map((name) =>
    squash(name)
      .replace(/^the /i, '')
      .replace(/^["“]|["”]$/g, ''),
  );
  return names && names.length > 1 ? names : undefined;
}
