import type { Block, PageView } from '@fastbrowse/core';
import { isPeripheral } from '../policy/situation.ts';
import { isRow, titleOf } from './passages.ts';
import { coverage, heldIn, type Question, ROLE_WEIGHTS, strongest } from './question.ts';

/** A block, and how well each term of a question is held in and around it. */
export interface Site {
  block: Block;
  own: number[];
  /** In the headings above it and the page's title. */
  above: number[];
  /** In the blocks next to it under the same heading, and for a row in the page's first lines. */
  beside: number[];
  /** It comes straight after its heading. */
  opens: boolean;
  /** For code: the prose that introduces it. */
  leadIn: Block | undefined;
  /** It is the lead-in of some code. */
  introduces: boolean;
}

/** Where a question's terms stand on a page. */
export interface Survey {
  question: Question;
  /** The blocks that hold the most of the question. */
  sites: Site[];
  /** For each term: what it counts for, by its role and by how rare it is on the page. */
  weights: number[];
  /** For each term: the blocks that hold it, and the rows and cards among them. */
  holders: number[];
  records: number[];
  title: number[];
}

const SHORTLIST = 40;
const LISTED = 8;
const THEME = 0.8;

/** A search page repeats the query in its title and headings, which is no evidence about it. */
function withoutQuery(address: string): (text: string) => string {
  const queries = URL.canParse(address)
    ? [...new URL(address).searchParams].filter(([name]) => /^(?:q|s|query|search|keywords?|term)$/i.test(name))
    : [];
  return (text) => queries.reduce((rest, [, query]) => rest.replace(query, ''), text);
}

function textOf({ text, cells = [] }: Block): string {
  return [text, ...cells.map(({ header }) => header)].join(' ');
}

function areNeighbours(first: Block | undefined, second: Block): boolean {
  return (
    first !== undefined &&
    first.headings.at(-1) === second.headings.at(-1) &&
    first.kind !== 'heading' &&
    [first, second].every((block) => titleOf(block) === undefined) &&
    (first.list === undefined || first.list !== second.list) &&
    !isRow(first)
  );
}

function leadInOf(blocks: Block[], place: number): Block | undefined {
  if (blocks[place]?.kind !== 'code') return undefined;
  const before = blocks.slice(Math.max(0, place - 2), place).findLast(({ text }) => /\p{L}/u.test(text));
  return before && ['paragraph', 'item', 'definition'].includes(before.kind) ? before : undefined;
}

export function survey(question: Question, { blocks, url, title: pageTitle }: PageView): Survey {
  const clean = withoutQuery(url);
  const inTitle = heldIn(question, clean(pageTitle));
  const known = new Map<string, number[]>();
  const inHeading = (text: string): number[] =>
    known.get(text) ?? known.set(text, heldIn(question, clean(text))).get(text) ?? [];
  const held = blocks.map((block) => heldIn(question, textOf(block)));
  const count = (counts: (block: Block) => boolean): number[] =>
    question.terms.map((_, term) => blocks.filter((block, place) => held[place]?.[term] && counts(block)).length);
  const holders = count((block) => !isPeripheral(block));
  // Where a page lists many modules, each entry is one without saying so.
  const linked = count(({ kind, links }) => kind === 'item' && links?.length === 1);
  const title = inTitle.map((like, term) =>
    question.terms[term]?.role === 'category' && (linked[term] ?? 0) >= LISTED ? 1 : like,
  );
  const weights = question.terms.map(
    ({ role }, term) =>
      (ROLE_WEIGHTS[role] * (title[term] === 1 ? 0.6 : 1)) / (1 + Math.log10(Math.max(1, holders[term] ?? 1)) * 0.7),
  );
  const none = weights.map(() => 0);
  const records = count((block) => isRow(block) || block.kind === 'card');
  // A page's first lines say what all of it is about, but not which of its records is meant.
  const intro = blocks.filter((block) => block.kind === 'paragraph' && !isPeripheral(block)).slice(0, 2);
  const theme = heldIn(question, intro.map(({ text }) => text).join(' ')).map((like, term) =>
    question.terms[term]?.role === 'name' || records[term] ? 0 : like * THEME,
  );
  const echoes = ({ text, list }: Block): boolean => !list && clean(text) !== text && /["“]["”]/.test(clean(text));
  const sites = blocks
    .map((block, place): Site => {
      const previous = blocks[place - 1];
      const leadIn = leadInOf(blocks, place);
      const beside = [leadIn ? blocks.lastIndexOf(leadIn, place) : place - 1, place + 1].filter((other) =>
        areNeighbours(blocks[other], block),
      );
      return {
        block,
        own: held[place] ?? none,
        above: strongest(title, ...block.headings.map(inHeading)),
        beside: strongest(isRow(block) ? theme : none, ...beside.map((other) => held[other] ?? none)),
        leadIn,
        introduces: [place + 1, place + 2].some((other) => leadInOf(blocks, other) === block),
        opens: previous?.kind === 'heading' || previous?.headings.at(-1) !== block.headings.at(-1),
      };
    })
    .filter(({ block }) => block.kind !== 'heading' && !echoes(block))
    .map((site) => {
      const local = strongest(site.own, site.leadIn ? site.beside : none, inHeading(site.block.headings.at(-1) ?? ''));
      const promise = coverage(local, weights) + coverage(strongest(local, site.above, site.beside), weights);
      return { site, promise: promise + coverage(site.own, weights) / 4 - Number(isPeripheral(site.block)) / 2 };
    })
    .sort((first, second) => second.promise - first.promise)
    .slice(0, SHORTLIST)
    .map(({ site }) => site);
  return { question, sites, weights, holders, records, title };
}
