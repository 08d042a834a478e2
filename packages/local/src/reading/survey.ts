import type { Block, PageView } from '@fastbrowse/core';
import { siteNameOf } from '../lookup/route.ts';
import { isPeripheral } from '../policy/situation.ts';
import { remembered } from '../remembered.ts';
import { type Held, heldIn, strongest } from './held.ts';
import { isRecord, outlineOf, type Passage, type Section } from './passages.ts';
import type { Question } from './question.ts';
import { ROLE_WEIGHTS } from './terms.ts';

/** Where a question's terms stand on a page. */
export interface Survey {
  question: Question;
  passages: Passage[];
  /** The passages that hold any term. */
  found: Map<Passage, Held>;
  /** For each term: what it counts for, by its role and by how rare it is on the page. */
  weights: number[];
  /** For each term: how unlikely a passage is to hold it by chance, as a logarithm. */
  rarity: number[];
  /** For each term: the passages that hold it, and those among them that are running text. */
  holders: number[];
  inProse: number[];
  pageTitle: string;
  title: Held;
  /** For each term: whether a section is named after it and little else. */
  inTopics: boolean[];
  /** In the page's first lines, which say what all of it is about, but not which of its records is meant. */
  theme: Held;
  inTopic(section: Section): Held;
  /** In the headings further out, and in the page's title. */
  above(section: Section): Held;
  inValues(row: Block): Held;
  /** Whether a word is the page's own subject, or all over it, and so answers nothing. */
  pervades(word: string): boolean;
  /** Whether a passage only repeats the query of a search. */
  echoes(passage: Passage): boolean;
}

/** What is left of a term that the page's title has, and how fast one that many passages hold loses its worth. */
const IN_TITLE = 0.6;
const COMMONNESS = 0.7;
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

function matchesOn(question: Question, { blocks }: PageView): Map<Passage, Held> {
  const found = new Map<Passage, Held>();
  for (const [word, passages] of outlineOf(blocks).holders) {
    const held = question.match(word);
    if (held) for (const passage of passages) found.set(passage, strongest(held, found.get(passage)));
  }
  return found;
}

export function survey(question: Question, page: PageView): Survey {
  const { terms } = question;
  const clean = withoutQuery(page.url);
  const inText = remembered((text: string) => heldIn(question, clean(text)));
  const { passages, names, holders: everywhere } = outlineOf(page.blocks);
  const found = matchesOn(question, page);
  const content = [...found].filter(([{ block }]) => !isPeripheral(block));
  const count = (counts: (passage: Passage) => boolean): number[] =>
    terms.map((_, term) => content.filter(([passage, held]) => (held[term] ?? 0) > 0.7 && counts(passage)).length);
  const holders = count(() => true);
  const inProse = count((passage) => !isRecord(passage) || passage.words.length > 8);
  const title = inText(page.title);
  const intro = page.blocks.filter((block) => block.kind === 'paragraph' && !isPeripheral(block)).slice(0, 2);
  return {
    question,
    passages,
    found,
    holders,
    inProse,
    pageTitle: page.title,
    title,
    inTopics: terms.map((_, term) => names.some((word) => question.match(word)?.[term] === 1)),
    rarity: holders.map((held) => Math.log((passages.length + 20) / (held + 1))),
    weights: terms.map(({ role }, term) => {
      const commonness = 1 + COMMONNESS * Math.log10(Math.max(1, holders[term] ?? 1));
      return (ROLE_WEIGHTS[role] * (title[term] === 1 ? IN_TITLE : 1)) / commonness;
    }),
    theme: inText(intro.map(({ text }) => text).join(' ')).map((like, term) =>
      terms[term]?.role === 'name' || inProse[term] !== holders[term] ? 0 : like * THEME,
    ),
    inTopic: remembered(({ names }: Section) => inText(names.join('\n'))),
    above: remembered(({ above }: Section) => strongest(title, ...above.map(inText))),
    inValues: remembered(({ cells = [] }: Block) => heldIn(question, cells.map(({ text }) => text).join(' '))),
    pervades: (word) =>
      /^\p{L}+$/u.test(word) &&
      (siteNameOf(page).includes(word) || (everywhere.get(word)?.length ?? 0) > 10 + passages.length / 20),
    echoes: ({ text }) => clean(text) !== text && /["“'‘]["”'’]|\b(?:search|results?|match)/i.test(clean(text)),
  };
}
