import { wholeNumber } from '../text/number-words.ts';
import type { ListQuestion } from './question.ts';
import { N, ORDINALS, type Wording } from './wording.ts';

type Superlative = [words: string, operation: 'min' | 'max', measure: string];

const SUPERLATIVES: Superlative[] = [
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
const PLACE = `\\bthe (${ORDINALS.join('|')}|last) (?=(?:product|item|result|entry|row)\\W*$|\\p{L}+ (?:listed|(?:in|on) the (?:list|page|table|results))\\b)`;
const PRICE_RANGE =
  '\\bprice range\\b|\\brange of prices\\b|\\bcheapest and (?:the )?(?:most expensive|priciest|dearest)\\b|\\blowest and (?:the )?highest prices?\\b';
const COUNT =
  '\\bhow many\\b|^(?:please )?count\\b|\\b(?:total )?(?:number|count) of\\b(?<!(?:phone|order|serial|version|model|account|tracking|reference|part|invoice) number of)';
const TOTAL =
  '\\b(?:in total|total|sum(?: of| up)?|combined|add up|altogether)\\b|^how much (?:did|have|has) (?=.{1,40} spen[dt]\\b)';
const EVERY_PLACE = Number.MAX_SAFE_INTEGER;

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

/** The words that came after a part which has been taken out. */
function following(wording: Wording, { index }: RegExpExecArray): string {
  return wording.text.slice(index).trim().split(' ').slice(0, 4).join(' ');
}

function priceIfAsked({ text }: Wording): string {
  return /how much|cost/i.test(text) ? 'price' : '';
}

/** A share, a difference or a range: one figure that relates records to each other. */
function takeRelation(wording: Wording): Operation | undefined {
  if (wording.take('\\b(?:what|which) (?:percent(?:age)?|share|proportion|fraction) of\\b'))
    return { operation: 'share' };
  const gap = wording.take('\\b(?:(\\p{L}+) )?difference(?: in (\\p{L}+))?(?= between )');
  if (wording.take('^how much (?:cheaper|(?:more|less) expensive) (?:is|are)(?= .* than )'))
    return { operation: 'difference', measure: 'price' };
  if (gap) return { operation: 'difference', measure: gap[2] ?? gap[1] ?? '' };
  return wording.take(PRICE_RANGE) ? { operation: 'range', measure: 'price' } : undefined;
}

/** "The cheapest", "the second tallest" or "the 3 best rated". */
function takeExtreme(wording: Wording, [words, operation, measure]: Superlative): Operation | undefined {
  const match = wording.take(
    `\\b(?:(?:top )?${N} |(${ORDINALS.join('|')})[- ])?(${words})\\b(?: ${N}\\b(?![- ]?(?:inch|gb|star)))?(?: number of)?`,
    words,
  );
  if (!match) return undefined;
  const [whole, before, ordinal = '', cue = '', after] = match;
  const count = before ?? after ?? wording.take(`\\b(?:top|which|the) ${N}\\b`)?.[1];
  const skip = ORDINALS.indexOf(ordinal.toLowerCase());
  const verb = /\b(earn|spen|pai|pay|weigh|score)\p{L}*(?= the\s*\W*$)/iu.exec(wording.text)?.[0] ?? '';
  const named = measure || `${verb} ${following(wording, match)} ${/\bby (.{1,30})/i.exec(wording.text)?.[1] ?? ''}`;
  const grouped = /^(?:most|fewest|least)$/i.test(cue) || /number of$/i.test(whole) || /\btotal\b/i.test(named);
  return {
    operation,
    measure: named,
    cue,
    per: grouped ? /\b(?:which|what) (\p{L}+)/iu.exec(wording.text)?.[1] : undefined,
    limit: (count && wholeNumber(count)) || undefined,
    skip: skip > 0 ? skip : undefined,
  };
}

function takeRanking(wording: Wording): Operation | undefined {
  // "How many have more stock" counts, where "how many rooms does the largest have" ranks.
  const counts = /\bhow many\b|^(?:please )?count\b/i.test(wording.text);
  const ranks = !counts || /how many .* (?:does|has|did) the\b/i.test(wording.text);
  for (const superlative of ranks ? SUPERLATIVES : []) {
    const found = takeExtreme(wording, superlative);
    if (found) return found;
  }
  const top = wording.take(`\\btop ${N}\\b(?=.* by (.{1,30}))`, 'top');
  return top ? { operation: 'max', measure: top[2], cue: 'top', limit: wholeNumber(top[1] ?? '1') || 1 } : undefined;
}

function takeAverage(wording: Wording): Operation | undefined {
  const mean = wording.take('\\b(?:average|median|mean(?= \\p{L}))\\b');
  if (!mean) return undefined;
  const operation = /median/i.test(mean[0]) ? 'median' : 'average';
  return { operation, measure: `${following(wording, mean)} ${priceIfAsked(wording)}` };
}

function takeCount(wording: Wording): Operation | undefined {
  if (!wording.take(COUNT)) return undefined;
  return { operation: 'count', per: wording.take('\\b(?:different|distinct|unique) (?=(\\p{L}+))')?.[1] };
}

function takeTotal(wording: Wording): Operation | undefined {
  if (wording.take('\\bcost (?:\\p{L}+ )?to (?:buy|order|get) (?:one of )?(?:all|each|every(?:thing)?)\\b'))
    return { operation: 'total', measure: 'price' };
  // With a capital and no measure after it, it names something: "the Total plan".
  const sum = /\p{Ll} Total (?!(?:price|cost|amount|value|number|sum|weight|spen[dt]|of|for|in)\b)\p{Ll}/u.test(
    wording.text,
  )
    ? undefined
    : wording.take(TOTAL);
  if (!sum) return undefined;
  const spent = /spen[dt]/i.exec(wording.text)?.[0];
  return { operation: 'total', measure: `${following(wording, sum)} ${spent ?? priceIfAsked(wording)}` };
}

/** "The second result" or "the last 3". */
function takePlace(wording: Wording): Operation | undefined {
  const place = wording.take(PLACE)?.[1]?.toLowerCase();
  if (place === 'last') return { operation: 'last' };
  if (place) return { operation: 'list', limit: 1, skip: ORDINALS.indexOf(place) || undefined };
  const end = wording.take(`\\b(first|top|last) ${N}\\b(?! (?:day|week|month|year)s)`, 'first|top|last');
  if (!end) return undefined;
  return { operation: end[1]?.toLowerCase() === 'last' ? 'last' : 'list', limit: wholeNumber(end[2] ?? '1') || 1 };
}

/** Takes out the first kind of operation that the wording has. */
export function takeOperation(wording: Wording): Operation | undefined {
  for (const take of [takeRelation, takeOrder, takeRanking, takeAverage, takeCount, takeTotal, takePlace]) {
    const found = take(wording);
    if (found) return found;
  }
  return undefined;
}
