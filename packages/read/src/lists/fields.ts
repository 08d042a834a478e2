import { type Block, fold, terms } from '@fastbrowse/core';
import { labelled } from '../text/candidates.ts';
import { DATE } from '../text/dates.ts';
import { parseNumber } from '../text/numbers.ts';
import { DIGITS, EMAIL, MONEY, PHONE } from '../text/patterns.ts';

/**
 * A record's values by key. A key is a column's header or a line's label in lower case, or starts with `@` where
 * code recognised the value: `@name`, `@price`, `@link`, `@kg`, `@reviews`, `@line 2`. Null marks an ambiguous value.
 */
export type Fields = ReadonlyMap<string, string | null>;

const NAME_HEADER = /\b(?:name|title|product|item|model|subject)\b/;
const NOT_A_NAME =
  /^(?:sale|new|featured|best ?seller|sponsored|sold out|in stock|out of stock|(?:view|see|read|learn|show) \w+|view|details?|more|edit|delete|buy(?: now)?|add to \w+|\(?about\)?)!?$/i;
const OLD_PRICE =
  /\b(?:was|rrp|msrp|uvp|statt|save|list price|regular(?: price)?|originally|original price|shipping|delivery|postage)\W{0,3}$|\+\s?$/i;
const SIDE_PRICE = /^ ?(?:off|shipping|delivery|postage|discount|deposit)\b/i;
const SIDE_CHARGE = /\b(?:save|shipping|delivery|postage)\W{0,3}$|\+\s?$/i;
const RATING =
  /\b\d(?:[.,]\d)?(?= ?(?:\([\d.,]+k? (?:reviews?|ratings?)\)|\/ ?(?:5|10)\b|out of (?:5|10)\b|stars?\b|★))|(?<=(?:★|\brat(?:ed|ing):?) ?)\d(?:[.,]\d)?/giu;
const DURATION =
  /\b\d+ ?(?:h|hrs?|hours?)\b(?: \d+ ?(?:m|mins?|minutes?)\b)?(?! ago)|\b\d+ ?(?:mins?|minutes?)\b(?! ago)|\b\d+h ?\d+m\b/g;
const AGE =
  /\b\d+ (?:second|minute|hour|day|week|month|year)s? ago\b|(?<=\b(?:[Pp]osted|[Uu]pdated|[Aa]dded|[Pp]ublished) |^)(?:[Tt]oday|[Yy]esterday)$/gm;
const TIME = /\b\d\d?:\d\d(?: ?[ap]m\b)?/gi;
const AUTHOR = /(?<=\b[Bb]y )\p{Lu}[\p{L}.'’-]*(?: (?:(?:de|van|von|la) )?\p{Lu}[\p{L}.'’-]*)*/gu;
const COUNTED = new RegExp(
  `(?<![\\p{L}\\d.,-])${DIGITS}[kKM]?[ \\u00a0-]?(in stock|\\p{L}+|%)(?: (\\p{L}{3,}))?`,
  'gu',
);
const MAX_LINES = 12;
const MAX_SCANNED_CHARS = 2_000;

const cache = new WeakMap<Block, Fields>();

/** The values of one record, under keys that are the same for every record of its list. */
export function fieldsOf(block: Block): Fields {
  let fields = cache.get(block);
  if (!fields) {
    fields = block.cells?.length ? rowFields(block, block.cells) : cardFields(block);
    cache.set(block, fields);
  }
  return fields;
}

function rowFields(block: Block, cells: NonNullable<Block['cells']>): Fields {
  const fields = new Map<string, string | null>();
  for (const [index, { header, text }] of cells.entries()) {
    const key = fold(header) || `column ${index + 1}`;
    fields.set(fields.has(key) ? `${key} ${index + 1}` : key, text);
  }
  const named =
    cells.find(({ header }) => NAME_HEADER.test(fold(header))) ??
    cells.find(({ text }) => /^#\d|\p{L}{2}/u.test(text.replace(DATE, '')));
  return withNameAndLink(fields, block, named?.text ?? cells[0]?.text ?? block.text);
}

function cardFields(block: Block): Fields {
  const fields = new Map<string, string | null>();
  const text = block.text.slice(0, MAX_SCANNED_CHARS);
  const lines = text
    .split(/\n| [—–|·•] /)
    .map((line) => line.trim())
    .filter(Boolean);
  const name = nameOf(block, lines);
  const details = text.replace(name, '');
  const add = (key: string, value: string | null | undefined): void => {
    if (value !== undefined) fields.set(key, fields.has(key) && fields.get(key) !== value ? null : value);
  };
  for (const { header, text: value } of lines.map(labelled))
    if (header && !name.startsWith(header)) add(fold(header), value);
  add('@price', priceIn(details));
  const patterns = {
    date: DATE,
    age: AGE,
    time: TIME,
    duration: DURATION,
    rating: RATING,
    email: EMAIL,
    author: AUTHOR,
  };
  for (const [key, pattern] of Object.entries(patterns)) add(`@${key}`, details.match(pattern)?.[0]);
  const rest = details.replace(MONEY, '\n').replace(DATE, '\n').replace(TIME, '\n').replace(RATING, '\n');
  add('@phone', rest.match(PHONE)?.[0]);
  for (const [whole, unit = '', of] of rest.matchAll(COUNTED)) {
    const figure = of ? whole.slice(0, -of.length - 1) : whole;
    const key = `@${fold(unit)
      .replace(/(?<=\p{L}{3})s$/u, '')
      .replace(/^[kmt]b$/, 'gb')}`;
    add(key, figure);
    if (of) add(`${key} ${fold(of)}`, figure);
  }
  for (const [index, line] of lines.slice(0, MAX_LINES).entries()) add(`@line ${index + 1}`, line);
  return withNameAndLink(fields, block, name);
}

function withNameAndLink(fields: Map<string, string | null>, { links = [] }: Block, name: string): Fields {
  fields.set('@name', name);
  const link = links.find(({ text }) => text !== '' && name.includes(text)) ?? links[0];
  if (link) fields.set('@link', link.href);
  return fields;
}

function nameOf({ text, links = [] }: Block, lines: string[]): string {
  const isName = (line: string): boolean =>
    /\p{L}/u.test(line.replace(MONEY, '').replace(DATE, '')) && !NOT_A_NAME.test(line);
  const [first, second] = lines.filter(isName);
  // A brand or a category often stands above the linked title.
  const linked = links.find((link) => isName(link.text) && [first, second].some((line) => line?.startsWith(link.text)));
  if (linked && (first?.includes(linked.text) || (first?.length ?? 0) < 30)) return linked.text;
  const line = first ?? text.slice(0, 80);
  const price = line.search(MONEY);
  return (price > 0 ? line.slice(0, price) : line).replace(/[\s:,(–-]{1,4}$/, '');
}

/** What the thing costs now: not its old price, the saving or the postage. */
export function priceIn(text: string): string | null | undefined {
  const prices = [...text.matchAll(MONEY)].filter(({ 0: price, index }) => {
    const end = index + price.length;
    const before =
      text
        .slice(Math.max(0, index - 20), index)
        .split('\n')
        .at(-1) ?? '';
    const isInstalment = /\b(?:or|from|ab) $/.test(before) && /^ ?(?:\/|per |a )mo/.test(text.slice(end, end + 12));
    return (
      !(isInstalment && index > text.search(MONEY)) &&
      !OLD_PRICE.test(before) &&
      !SIDE_PRICE.test(text.slice(end, end + 12))
    );
  });
  const [first, second, third] = prices;
  if (!first) return /^free$/im.exec(text)?.[0];
  if (prices.every(([price]) => price === first[0])) return first[0];
  const between = text.slice(first.index + first[0].length, second?.index);
  if (!second || third || !/^\s*(?:now:?)?\s*$/i.test(between)) return null;
  // Two prices side by side are the struck-out one and the reduced one.
  return (parseNumber(first[0]) ?? 0) < (parseNumber(second[0]) ?? 0) ? first[0] : second[0];
}

/** What the thing cost before it was reduced. */
export function oldPriceIn(text: string): string | undefined {
  const now = priceIn(text);
  if (!now) return undefined;
  const isHigher = (price: string): boolean => (parseNumber(price) ?? 0) > (parseNumber(now) ?? 0);
  return [...text.matchAll(MONEY)].find(
    ({ 0: price, index }) =>
      isHigher(price) &&
      !SIDE_CHARGE.test(text.slice(Math.max(0, index - 20), index)) &&
      !SIDE_PRICE.test(text.slice(index + price.length)),
  )?.[0];
}

const SYNONYMS = [
  'price cost amount fare fee paid spent spend value preis prix precio',
  'name title product item model subject headline',
  'link url href address website',
  'rating rated score star',
  'date published posted created released updated added year age datum',
  'weight kg g lb oz mass',
  'duration length runtime',
  'time departure departs start',
  'size gb area capacity',
  'distance km mile',
  'author writer by',
  'population inhabitant resident people populous',
  'quantity qty unit stock left',
  'salary pay wage earn',
  'height elevation altitude',
].map(terms);

/** Whether the wording names a kind of value, such as a weight. */
export function namesValue(wording: string): boolean {
  return terms(wording).some((term) => SYNONYMS.some((group) => group.includes(term) && !group.includes('name')));
}

/** The one key that the words name best. Undefined when none fits or several fit equally. */
export function keyFor(wording: string, keys: readonly string[]): string | undefined {
  const wanted = new Set(terms(wording));
  const related = new Set(SYNONYMS.filter((group) => group.some((term) => wanted.has(term))).flat());
  const scored = keys
    .filter((key) => !key.startsWith('@line'))
    .map((key) => {
      const own = terms(key);
      const exact = own.filter((term) => wanted.has(term)).length;
      const fit = exact > 0 ? exact : own.some((term) => related.has(term)) ? 0.5 : 0;
      // The page's own label beats code's guess, and a key with nothing left over beats a longer one.
      return { key, score: fit && fit + (key.startsWith('@') ? 0 : 0.05) + (exact === own.length ? 0.1 : 0) };
    })
    .sort((first, second) => second.score - first.score);
  const [best, next] = scored;
  return best?.score && best.score !== next?.score ? best.key : undefined;
}
