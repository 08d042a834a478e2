import type { PageView } from '@fastbrowse/core';
import { isPeripheral } from '../policy/situation.ts';
import { isRow, outlineOf, type Passage } from './passages.ts';
import { coverage, type Held, heldIn, type Question, ROLE_WEIGHTS, strongest } from './question.ts';

/** Where a question's terms stand on a page. */
export interface Survey {
  question: Question;
  /** For each term: what it counts for, by its role and by how rare it is on the page. */
  weights: number[];
  /** For each term: how unlikely a passage is to hold it by chance, as a logarithm. */
  rarity: number[];
  /** For each term: the passages that hold it, and those among them that are running text. */
  holders: number[];
  inProse: number[];
  title: Held;
  /** How many passages the page has. */
  size: number;
}

/** A passage, and how well the terms are held at each distance from it. */
export interface Site {
  passage: Passage;
  /** In it and its label. For a cell, in the values of its row too. */
  own: Held;
  topic: Held;
  /** In the passages next to it. For a cell, in the headers of its row. */
  beside: Held;
  /** In the passages near it, and in those that open its section. */
  around: Held;
  /** In the headings further out, and in the page's title and first lines. */
  above: Held;
  /** In any of these. */
  scope: Held;
}

const SHORTLIST = 30;
const SMALL_PAGE = 300;
const REACH = 5;
const OPENING = 3;
const THEME = 0.8;

/** A search page repeats the query in its title and headings, which is no evidence about it. */
function withoutQuery(address: string): (text: string) => string {
  const queries = [...(URL.parse(address)?.searchParams ?? [])].filter(([name]) =>
    /^(?:q|s|query|search|keywords?|term)$/i.test(name),
  );
  return (text) =>
    queries.reduce((rest, [, query]) => {
      const at = rest.toLowerCase().indexOf(query.toLowerCase());
      return at < 0 ? rest : rest.slice(0, at) + rest.slice(at + query.length);
    }, text);
}

/** What one record of a list says is not about the others, nor about the text around the list. */
function isRecord({ block, kind }: Passage): boolean {
  return isRow(block) || (block.list !== undefined && kind === 'sentence' && block.kind !== 'row');
}

/** The passages within reach of one that may speak of the same thing. */
export function neighboursOf(passage: Passage, reach: number): Passage[] {
  const { section, place, block } = passage;
  return section.passages
    .slice(Math.max(0, place - reach), place + reach + 1)
    .filter((other) => other !== passage && (other.block === block || !isRecord(other)));
}

function remembered<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, work(key)).get(key) as Value);
}

function matchesOn(question: Question, { blocks }: PageView): Map<Passage, Held> {
  const found = new Map<Passage, Held>();
  for (const [word, passages] of outlineOf(blocks).holders) {
    const held = question.match(word);
    for (const passage of held ? passages : []) if (held) found.set(passage, strongest(held, found.get(passage)));
  }
  return found;
}

/** The passages that hold the most of a question, in and around them. */
export function survey(question: Question, page: PageView): { survey: Survey; sites: Site[] } {
  const { terms } = question;
  const clean = withoutQuery(page.url);
  const inText = remembered((text: string) => heldIn(question, clean(text)));
  const { passages } = outlineOf(page.blocks);
  const found = matchesOn(question, page);
  const content = [...found].filter(([{ block }]) => !isPeripheral(block));
  const count = (counts: (passage: Passage) => boolean): number[] =>
    terms.map((_, term) => content.filter(([passage, held]) => (held[term] ?? 0) > 0.7 && counts(passage)).length);
  const holders = count(() => true);
  const inProse = count((passage) => !isRecord(passage) || passage.words.length > 8);
  const title = inText(page.title);
  const rarity = holders.map((held) => Math.log((passages.length + 20) / (held + 1)));
  const weights = terms.map(
    ({ role }, term) =>
      (ROLE_WEIGHTS[role] * (title[term] === 1 ? 0.6 : 1)) / (1 + Math.log10(Math.max(1, holders[term] ?? 1)) * 0.7),
  );
  const none = terms.map(() => 0);
  // A page's first lines say what all of it is about, but not which of its records is meant.
  const intro = page.blocks.filter((block) => block.kind === 'paragraph' && !isPeripheral(block)).slice(0, 2);
  const theme = inText(intro.map(({ text }) => text).join(' ')).map((like, term) =>
    terms[term]?.role === 'name' || inProse[term] !== holders[term] ? 0 : like * THEME,
  );
  const inAny = (others: Passage[]): Held => strongest(none, ...others.map((other) => found.get(other)));
  const outside = remembered(({ above }: Passage['section']) => strongest(title, ...above.map(inText)));
  const inNames = remembered(({ names }: Passage['section']) => strongest(none, ...names.map(inText)));
  const inValues = remembered(({ cells = [] }: Passage['block']) =>
    heldIn(question, cells.map(({ text }) => text).join(' ')),
  );

  function siteOf(passage: Passage): Site {
    const { block, section } = passage;
    const row = isRow(block);
    const own = strongest(found.get(passage) ?? none, row ? inValues(block) : undefined);
    const topic = inNames(section);
    const near = neighboursOf(passage, REACH).filter((other) => !row || other.block !== block);
    const opening = section.passages.slice(0, OPENING).filter((other) => !isRecord(other));
    const around = inAny([...near, ...opening]);
    // A name in another column's header picks that column.
    const headers = (): Held =>
      inText(block.cells?.map(({ header }) => header).join(' ') ?? '').map(
        (like, term) => like * Number(terms[term]?.role !== 'name'),
      );
    const beside = row ? headers() : inAny(neighboursOf(passage, 1));
    const above = row ? strongest(outside(section), theme) : outside(section);
    return { passage, own, topic, beside, around, above, scope: strongest(own, topic, beside, around, above) };
  }

  const matchedBlocks = new Set([...found.keys()].map(({ block }) => block));
  const promiseOf = (passage: Passage): number => {
    const { block, section, place } = passage;
    const own =
      isRow(block) && matchedBlocks.has(block)
        ? strongest(inValues(block), found.get(passage))
        : (found.get(passage) ?? none);
    const close = strongest(own, inNames(section));
    const wide = strongest(
      close,
      outside(section),
      ...[0, place - 2, place - 1, place + 1].map((at) => found.get(section.passages[at] ?? passage)),
    );
    return (
      coverage(own, weights) / 4 + coverage(close, weights) + coverage(wide, weights) - Number(isPeripheral(block)) / 2
    );
  };
  const echoes = ({ text }: Passage): boolean => clean(text) !== text && /["“'‘]["”'’]/.test(clean(text));
  const matchedSections = new Set([...found.keys()].map(({ section }) => section));
  const sites = passages
    .filter(
      ({ section }) => passages.length < SMALL_PAGE || matchedSections.has(section) || inNames(section).some(Boolean),
    )
    .map((passage) => ({ passage, promise: promiseOf(passage) }))
    .sort((first, second) => second.promise - first.promise)
    .slice(0, SHORTLIST * 3)
    .filter(({ passage }) => !echoes(passage))
    .map(({ passage }) => siteOf(passage));
  return { survey: { question, weights, rarity, holders, inProse, title, size: passages.length }, sites };
}
