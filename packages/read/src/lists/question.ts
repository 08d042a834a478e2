import { type ListQuery, squash } from '@fastbrowse/core';
import { DATE } from '../text/dates.ts';
import { NUMBER_WORD, wholeNumber } from '../text/number-words.ts';
import { CURRENCY, DIGITS, WEB_ADDRESS } from '../text/patterns.ts';
import { inEnglish } from './languages.ts';

type Comparison = ListQuery['conditions'][number]['is'];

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

const N = `(\\d{1,4}|${NUMBER_WORD})`;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const SUPERLATIVES: [string, 'min' | 'max', string][] = [
  [
    'cheapest|cheaper|least expensive|less expensive|most affordable|(?:lowest|best)[- ]priced?|costs? (?:the )?le(?:ast|ss)',
    'min',
    'price',
  ],
  [
    '(?:most|more) (?:expensive|costly)|priciest|pricier|dearest|highest[- ]priced|costs? (?:the )?mo(?:st|re)',
    'max',
    'price',
  ],
  ['(?:best|top|highest|better|higher)[- ](?:rated|reviewed)|(?:best|better) reviews', 'max', 'rating'],
  ['(?:worst|lowest)[- ](?:rated|reviewed)|worst reviews', 'min', 'rating'],
  ['newest|newer|latest|youngest|younger|(?:most|more) recent(?:ly)?', 'max', 'date'],
  ['oldest|older|earliest|earlier', 'min', 'date'],
  ['lightest|lighter|weighs (?:the )?le(?:ast|ss)', 'min', 'weight'],
  ['heaviest|heavier|weighs (?:the )?mo(?:st|re)', 'max', 'weight'],
  ['fastest|quickest|shortest|shorter', 'min', 'duration'],
  ['longest|longer', 'max', 'duration'],
  ['nearest|closest', 'min', 'distance'],
  ['tallest|taller', 'max', 'height'],
  ['lowest|lower|smallest|smaller|fewest|fewer|(?<!at )least|minimum|worst', 'min', ''],
  ['highest|higher|largest|larger|biggest|bigger|greatest|(?<!at )most|more|maximum|best', 'max', ''],
];
const COMPARATORS: [string, Comparison, string?][] = [
  ['at least|no less than|not less than|since|on or after|>=', '>='],
  ['at most|no more than|not more than|up to|until|on or before|<=', '<='],
  ['exactly', '='],
  ['cheaper than', '<', 'price'],
  ['more expensive than', '>', 'price'],
  ['lighter than', '<', 'weight'],
  ['heavier than', '>', 'weight'],
  ['under|below|before|(?:less|fewer|lower|smaller|shorter|earlier) than|<', '<'],
  ['over|above|after|exceeding|exceeds?|(?:more|greater|higher|larger|longer|later) than|>', '>'],
];
const UNIT =
  '(?:%|(?:dollars?|euros?|francs?|[kmgt]b|[kcm]?m|[km]?g|lbs?|oz|[ap]m|h|hours?|min|minutes?|days?|miles?)\\b)';
const VALUE = `(${DATE.source.replace(/\((?!\?)/g, '(?:').replace(/\\[12]/g, '[-/.]')}|\\d\\d?:\\d\\d(?: ?[ap]m)?|(?:${CURRENCY} ?)?${DIGITS}(?:k\\b| million| billion)?(?: ?(?:${CURRENCY}|${UNIT}))?|${NUMBER_WORD}\\b)`;
const PAGES = new RegExp(
  `\\b(?:(?:on|in|from|across|of|over) )?(?:only )?(?:(?:the )?first ${N} pages|pages ${N} ?(?:-|–|to|through|and) ?${N}|page ${N}|(?:the )?(${ORDINALS.join('|')}) page)\\b(?: only)?`,
  'i',
);
const LISTING =
  /^(?:please )?(?:list|enumerate|extract|collect|name (?:the|all|every))\b|^(?!(?:which|how(?! much)|why|when|where|does|is|can)\b).*\b(?:all|every|each)\b|^(?:which|what) (?!(?:does|is|do|did) )(?:\S+ ){0,2}\w+[^\Wsu]s (?:are|were|have|cost|do|weigh)\b|^(?:what|who) are the\b|^are there any\b|^who reports to\b/i;

/** With a comparison, as in "show me the lamps under $20", these ask for records. */
const PICKING =
  /^(?:please )?(?:show|find|give|get|which|who|what (?:costs|weighs|is cheaper)|(?:is|are) (?:there )?any|do (?:you|they) have)/i;
const COMPARES_TWO = /^(?:is|was|does|did|are(?! there| any)|how much)\b/i;
const PLACE = `\\bthe (${ORDINALS.join('|')}|last) (?=(?:product|item|result|entry|row)\\W*$|\\p{L}+ (?:listed|(?:in|on) the (?:list|page|table|results))\\b)`;
const EVERY_PLACE = Number.MAX_SAFE_INTEGER;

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

/** A question from which each recognised part is taken out in turn. */
class Wording {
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

function takeComparisons(wording: Wording): ListQuestion['comparisons'] {
  const found: ListQuestion['comparisons'] = [];
  const near = ({ index }: RegExpExecArray): string => {
    const before = wording.text.slice(0, index).trim().split(' ').slice(-3);
    return [...before, ...wording.text.slice(index).trim().split(' ').slice(0, 2)].join(' ');
  };
  const add = (is: Comparison, value = '', context = ''): void => {
    found.push({ is, value: /\d/.test(value) ? value : String(wholeNumber(value)), near: context });
  };
  if (!/\d|than|least|most|over|under/i.test(wording.text)) return found;
  const between = wording.take(`\\bbetween ${VALUE} and ${VALUE}`, 'between');
  if (between) for (const [index, is] of (['>=', '<='] as const).entries()) add(is, between[index + 1], near(between));
  for (const [words, is] of [
    ['more|higher|above|over|better|later|up', '>='],
    ['less|fewer|lower|below|under|earlier', '<='],
  ] as const) {
    const match = wording.take(
      `${VALUE}( \\p{L}+)? (?:or|and) (?:${words})\\b(?! than| \\p{Sc}?\\d)`,
      ` (?:or|and) (?:${words})`,
    );
    if (match) add(is, match[1], `${near(match)}${match[2] ?? ''}`);
  }
  for (const [words, is, measure] of COMPARATORS) {
    const source = `(?<!\\p{L})(?:${words}) ?${VALUE}`;
    for (let match = wording.take(source, words); match; match = wording.take(source, words))
      add(is, match[1], measure ?? near(match));
    // "Is A cheaper than B" compares two records, and picks none out.
    const record =
      !COMPARES_TWO.test(wording.text) &&
      wording.take(`(?<!\\p{L})(?:${words})(?<=than) (?:the )?(\\p{L}[^?,]{1,80}?)\\W*$`);
    if (record) found.push({ is, value: record[1] ?? '', near: measure ?? near(record), named: true });
  }
  return found;
}

type Operation = Pick<ListQuestion, 'operation' | 'measure' | 'cue' | 'per' | 'limit' | 'skip'>;

/** "From cheapest to most expensive", or "sorted by rating, highest first". */
function takeOrder(wording: Wording): Operation | undefined {
  const by = wording.take('\\b(?:sorted|ordered|ranked) by (\\p{L}+)')?.[1];
  const places = (): number => wholeNumber(wording.take(`\\b(?:top|first|the) ${N}\\b`)?.[1] ?? '0') || EVERY_PLACE;
  const falling = wording.take('\\b(?:(desc)|asc)ending\\b(?: order)?')?.[1];
  for (const [words, operation, measure] of SUPERLATIVES) {
    const found = wording.take(
      `\\bfrom (?:the )?(${words}) to (?:the )?(?:most |least )?\\p{L}+|\\b(${words}) first\\b`,
      words,
    );
    if (found) return { operation, measure: by ?? measure, cue: found[1] ?? found[2], limit: places() };
  }
  return by === undefined ? undefined : { operation: falling ? 'max' : 'min', measure: by, limit: places() };
}

function takeOperation(wording: Wording): Operation | undefined {
  const following = ({ index }: RegExpExecArray): string =>
    wording.text.slice(index).trim().split(' ').slice(0, 4).join(' ');
  if (wording.take('\\b(?:what|which) (?:percent(?:age)?|share|proportion|fraction) of\\b'))
    return { operation: 'share' };
  const gap = wording.take('\\b(?:(\\p{L}+) )?difference(?: in (\\p{L}+))?(?= between )');
  if (wording.take('^how much (?:cheaper|(?:more|less) expensive) (?:is|are)(?= .* than )'))
    return { operation: 'difference', measure: 'price' };
  if (gap) return { operation: 'difference', measure: gap[2] ?? gap[1] ?? '' };
  if (
    wording.take(
      '\\bprice range\\b|\\brange of prices\\b|\\bcheapest and (?:the )?(?:most expensive|priciest|dearest)\\b|\\blowest and (?:the )?highest prices?\\b',
    )
  )
    return { operation: 'range', measure: 'price' };
  const order = takeOrder(wording);
  if (order) return order;
  const counts = /\bhow many\b|^(?:please )?count\b/i.test(wording.text);
  for (const [words, operation, measure] of counts && !/how many .* (?:does|has|did) the\b/i.test(wording.text)
    ? []
    : SUPERLATIVES) {
    const match = wording.take(
      `\\b(?:(?:top )?${N} |(${ORDINALS.join('|')})[- ])?(${words})\\b(?: ${N}\\b(?![- ]?(?:inch|gb|star)))?(?: number of)?`,
      words,
    );
    if (!match) continue;
    const count = match[1] ?? match[4] ?? wording.take(`\\b(?:top|which|the) ${N}\\b`)?.[1];
    const skip = ORDINALS.indexOf(match[2]?.toLowerCase() ?? '');
    const verb = /\b(earn|spen|pai|pay|weigh|score)\p{L}*(?= the\s*\W*$)/iu.exec(wording.text)?.[0] ?? '';
    const named = measure || `${verb} ${following(match)} ${/\bby (.{1,30})/i.exec(wording.text)?.[1] ?? ''}`;
    return {
      operation,
      measure: named,
      cue: match[3],
      per:
        /^(?:most|fewest|least)$/i.test(match[3] ?? '') || /number of$/i.test(match[0]) || /\btotal\b/i.test(named)
          ? /\b(?:which|what) (\p{L}+)/iu.exec(wording.text)?.[1]
          : undefined,
      limit: (count && wholeNumber(count)) || undefined,
      skip: skip > 0 ? skip : undefined,
    };
  }
  const top = wording.take(`\\btop ${N}\\b(?=.* by (.{1,30}))`, 'top');
  if (top) return { operation: 'max', measure: top[2], cue: 'top', limit: wholeNumber(top[1] ?? '1') || 1 };
  const mean = wording.take('\\b(?:average|median|mean(?= \\p{L}))\\b');
  if (mean)
    return {
      operation: /median/i.test(mean[0]) ? 'median' : 'average',
      measure: `${following(mean)} ${/how much|cost/i.test(wording.text) ? 'price' : ''}`,
    };
  if (
    wording.take(
      '\\bhow many\\b|^(?:please )?count\\b|\\b(?:total )?(?:number|count) of\\b(?<!(?:phone|order|serial|version|model|account|tracking|reference|part|invoice) number of)',
    )
  )
    return { operation: 'count', per: wording.take('\\b(?:different|distinct|unique) (?=(\\p{L}+))')?.[1] };
  if (wording.take('\\bcost (?:\\p{L}+ )?to (?:buy|order|get) (?:one of )?(?:all|each|every(?:thing)?)\\b'))
    return { operation: 'total', measure: 'price' };
  const sum = wording.take(
    '\\b(?:in total|total|sum(?: of| up)?|combined|add up|altogether)\\b|^how much (?:did|have|has) (?=.{1,40} spen[dt]\\b)',
  );
  if (sum)
    return {
      operation: 'total',
      measure: `${following(sum)} ${/spen[dt]/i.exec(wording.text)?.[0] ?? (/how much|cost/i.test(wording.text) ? 'price' : '')}`,
    };
  const place = wording.take(PLACE)?.[1]?.toLowerCase();
  if (place)
    return place === 'last'
      ? { operation: 'last' }
      : { operation: 'list', limit: 1, skip: ORDINALS.indexOf(place) || undefined };
  const end = wording.take(`\\b(first|top|last) ${N}\\b(?! (?:day|week|month|year)s)`, 'first|top|last');
  if (!end) return undefined;
  return { operation: end[1]?.toLowerCase() === 'last' ? 'last' : 'list', limit: wholeNumber(end[2] ?? '1') || 1 };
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
