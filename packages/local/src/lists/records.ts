import {
  type Ask,
  type Block,
  fold,
  type ListFinding,
  type ListQuery,
  type SchemaField,
  stem,
  terms,
  words,
} from '@fastbrowse/core';
import { DATE, fieldsOf, oldPriceIn, parseDate, priceIn, type RecordList, yesOrNo } from '@fastbrowse/read';

/** True, false, or undefined when the record does not say. */
type Answer = boolean | undefined;

export const STOCK = 'stock';
/** Stands in the filter for "in stock" on a site that marks only what is sold out. */
const UNMARKED_STOCK = 'notsoldout';
const NEGATION = /^(?:not|no|non|without|except|excluding)$/;
const GONE =
  /\b(?:out of stock|sold out|unavailable|not (?:currently )?(?:available|in stock)|no longer available|no stock|back ?order(?:ed)?|back in stock|pre-?order|discontinued|coming soon|(?<![\d.,])0 (?:in stock|left|available)|(?:stock|available): (?:0|no)|ausverkauft|nicht (?:auf lager|verfugbar|lieferbar)|epuise|rupture de stock|agotado)\b/;
const THERE =
  /\b(?:in stock|available|\d+ left|(?:low|limited) stock|few left|stock: (?:\d+|yes)|auf lager|lieferbar|en stock|disponible)\b/;
const REDUCED = /^(?:sale|discount(?:ed)?|reduced)$/;
const OLD_PRICE = /\b(?:old|original|was|list|regular|previous) price$/;
const CODES: Record<string, RegExp> = { $: /^(?:USD|[A-Z]{2}D)$/i, '€': /^EUR$/i, '£': /^GBP$/i, '₹': /^INR$/i };
const MONTHS = words('january february march april may june july august september october november december');
const NAME = /\p{Lu}\S*(?: [\p{Lu}\d]\S*)+/gu;
/** The question names one record as the value of others. */
export const REFERS_TO = /\b(?:reports?(?:ing)? to|managed by|(?:work(?:s|ing)?) (?:for|under)|direct reports)\b/i;
const SURE = 0.9;

export function isOperator(word: string): boolean {
  return word === 'or' || NEGATION.test(word);
}

/** The filter with each way of saying "in stock" as one word, chosen by how the first page marks its records. */
export function withStockRule(filter: string[], records: readonly Block[]): string[] {
  const marks = records.map(inStock);
  const word = marks.includes(false) && !marks.includes(true) ? UNMARKED_STOCK : STOCK;
  return filter.flatMap((own) =>
    own === STOCK || own === 'available' ? [word] : own === 'unavailable' ? ['not', word] : [own],
  );
}

/** A yes or no for each record, by the words that it holds. */
export function judgeRecords(ask: Ask, { id, records }: RecordList, query: ListQuery): ListFinding {
  const clauses = clausesOf(words(query.filter), ask.text);
  // A manager's own row has the name too, but is not among those that report to them.
  const isMeant = (record: Block): boolean =>
    REFERS_TO.test(ask.text) &&
    Boolean(record.cells) &&
    stems(query.filter).includes(stems(fieldsOf(record).get('@name') ?? ''));
  const answers = records.map((record) => !isMeant(record) && every(clauses.map((clause) => passes(record, clause))));
  const idsWith = (answer: Answer): string[] =>
    records.filter((_, index) => answers[index] === answer).map((record) => record.id);
  const judged = (ask.columns ?? []).filter((column) => isStockColumn(column) || !query.columns[column.path]);
  const cellsOf = (record: Block): [string, string | boolean][] =>
    judged.flatMap((column) => {
      const value = judgeCell(record, column, records);
      return value === undefined ? [] : [[column.path, value]];
    });
  // A word that no record holds may only be the site's word for something else, and many words may be
  // several names, so "none" is then a guess.
  const grounded = clauses
    .flatMap(({ phrases }) => phrases)
    .every(
      (phrase) => [STOCK, UNMARKED_STOCK].includes(phrase) || records.some((record) => holds(record, phrase) !== false),
    );
  return {
    kind: 'list',
    requirementId: ask.id,
    list: id,
    query,
    blockIds: idsWith(true),
    unsureIds: idsWith(undefined),
    cells: Object.fromEntries(records.map((record) => [record.id, Object.fromEntries(cellsOf(record))])),
    confidence: grounded && clauses.filter(({ negated }) => !negated).length <= 2 ? SURE : 0.3,
    reader: 'local',
  };
}

/** Met when the record holds any of the phrases or, if negated, none. */
interface Clause {
  negated: boolean;
  phrases: string[];
}

function clausesOf(filter: string[], question: string): Clause[] {
  // A figure belongs with its unit: "16 gb" is not met by "16 inch, 8 GB".
  const phrases = filter.join(' ').match(/\d+ (?:[kmgt]b|inch|in|cm|mm|kg|stars?|stops?)\b|\S+/g) ?? [];
  const names = (question.match(NAME) ?? []).map((name) => ` ${words(name).join(' ')} `);
  const excluded = ` ${words(/\b(?:except|excluding|apart from|other than|not counting)\b.*/i.exec(question)?.[0] ?? '').join(' ')} `;
  const clauses: Clause[] = [];
  for (const [index, phrase] of phrases.entries()) {
    if (isOperator(phrase)) continue;
    const before = phrases[index - 1] ?? '';
    const last = clauses.at(-1);
    const longer = `${last?.phrases.at(-1)} ${phrase}`;
    if (before === 'or' && last) last.phrases.push(phrase);
    // "Except Ann Lee" leaves out the whole name, and "except pending and cancelled" both states.
    else if (last?.negated && names.some((name) => name.includes(` ${longer} `))) last.phrases.splice(-1, 1, longer);
    else if (last?.negated && excluded.includes(` ${before} and ${phrase} `)) last.phrases.push(phrase);
    else clauses.push({ negated: NEGATION.test(before), phrases: [phrase] });
  }
  return clauses;
}

function passes(record: Block, { negated, phrases }: Clause): Answer {
  const none = every(phrases.map((phrase) => not(holds(record, phrase))));
  return negated ? none : not(none);
}

function not(answer: Answer): Answer {
  return answer === undefined ? undefined : !answer;
}

function every(answers: Answer[]): Answer {
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}

function holds(record: Block, phrase: string): Answer {
  if (phrase === STOCK) return inStock(record);
  if (phrase === UNMARKED_STOCK) return inStock(record) ?? true;
  if (REDUCED.test(phrase) && oldPriceIn(record.text)) return true;
  const wanted = stems(phrase);
  const column = record.cells?.find(({ header }) => stems(header).includes(wanted));
  if (column) return yesOrNo(column.text) ?? (/^[—–-]?$/.test(column.text) ? false : undefined);
  if (MONTHS.includes(phrase) && record.text.search(DATE) >= 0) return isInMonth(record, phrase);
  // A cell that spans several rows is in the text of only the first.
  const text = stems([record.text, ...(record.cells ?? []).map((cell) => cell.text)].join(' | '));
  return (
    text.includes(wanted) &&
    !['no', 'not', 'non', 'without'].some((word) => text.includes(` ${word}${wanted}`)) &&
    !text.includes(`${wanted}no `)
  );
}

function isInMonth({ text }: Block, month: string): Answer {
  if (words(text).includes(month)) return true;
  const dates = (text.match(DATE) ?? []).map((written) => parseDate(written, null));
  return not(every(dates.map((date) => (date ? MONTHS[Number(date.slice(5, 7)) - 1] !== month : undefined))));
}

/** Stems between spaces, so that `includes` matches whole words. "16GB" and "16 GB" come out alike. */
function stems(text: string): string {
  return ` ${words(text.replace(/(?<=\d)(?=\p{L})/gu, ' '))
    .map(stem)
    .join(' ')} `;
}

function inStock({ text, cells }: Block): Answer {
  const cell = cells?.find(({ header }) => /stock|availab|on hand|inventory|bestand/i.test(header));
  return (cell && yesOrNo(cell.text)) ?? stockSaidBy(cell?.text ?? text);
}

export function isStockColumn({ type, name, options }: SchemaField): boolean {
  if (options)
    return (
      options.length === 2 &&
      new Set(options.map(stockMeantBy)).size === 2 &&
      !options.map(stockMeantBy).includes(undefined)
    );
  return type === 'boolean' && /stock|availab|sold out/.test(name);
}

function stockMeantBy(option: string): Answer {
  return stockSaidBy(option.replace(/(?<=\p{Ll})(?=\p{Lu})|[_-]/gu, ' '));
}

export function stockSaidBy(text: string): Answer {
  const said = fold(text);
  return GONE.test(said) ? false : THERE.test(said) ? true : undefined;
}

/** A column's value for a thing that is, or is not, in stock. */
export function stockValue({ name, options }: SchemaField, there: Answer): string | boolean | undefined {
  if (options) return options.find((option) => stockMeantBy(option) === there);
  return /out|unavailab/.test(name) ? not(there) : there;
}

/** The sign of the record's price, or the one option that the sign can stand for. */
function currencyOf(record: Block, { options }: SchemaField): string | undefined {
  const price = priceIn(record.text);
  const sign = price?.replace(/[\p{N}\s.,'’–-]/gu, '');
  if (!sign || !options) return sign || undefined;
  const fitting = options.filter((option) => option === sign || CODES[sign]?.test(option));
  return fitting.length === 1 ? fitting[0] : undefined;
}

function judgeCell(record: Block, column: SchemaField, records: readonly Block[]): string | boolean | undefined {
  if (/\bcurrency$/.test(column.name)) return currencyOf(record, column);
  if (OLD_PRICE.test(column.name)) return oldPriceIn(record.text);
  if (column.type !== 'boolean' && !column.options) return undefined;
  if (column.options && !isStockColumn(column)) {
    const held = column.options.filter((option) => holds(record, option.replace(/[_-]/g, ' ')));
    return held.length === 1 ? held[0] : undefined;
  }
  if (isStockColumn(column)) {
    const there =
      inStock(record) ??
      (records.some((other) => inStock(other))
        ? undefined
        : records.some((other) => inStock(other) === false) || undefined);
    return stockValue(column, there);
  }
  const phrase = words(column.name)
    .filter((word) => terms(word).length > 0)
    .join(' ');
  return holds(record, phrase) || (records.some((other) => holds(other, phrase)) ? false : undefined);
}
