import { type Block, type Fact, type FactFinding, fold, type PageView, terms } from '@fastbrowse/core';
import { holdsSpan, type Quote, quoteBlocks, quoteSpan } from '../cite/quote.ts';
import { fieldsOf } from '../lists/fields.ts';
import { draftQuery } from '../lists/query.ts';
import { isFigure, parseListQuestion } from '../lists/question.ts';
import { listsOf } from '../lists/records.ts';
import { cutSpans } from '../text/candidates.ts';
import { parseNumber } from '../text/numbers.ts';
import { DIGITS, MONEY, QUOTED } from '../text/patterns.ts';
import type { Slot } from './asks.ts';

/** A finding that code has checked against the page, with its text copied from there. */
export interface Evidence {
  text: string;
  /** What the text describes, when it opens with that. */
  topic?: string;
  quotes: Quote[];
  blocks: [Block, ...Block[]];
  /** The earlier notes that it also rests on. */
  notes: Fact[];
}

const FIGURE = new RegExp(DIGITS, 'g');
const RANK_OR_FOOTNOTE = /(?<=\d) ?(?:\(\d+(?:st|nd|rd|th)\)|\[\w{1,2}\])$/;
/** A price is no answer to this. */
const COUNTS_THINGS = /\bhow many (?!dollars|euros|pounds|francs)/i;
const MAX_BLOCKS = 40;

/** The evidence behind a finding, or undefined when the page does not bear the finding out. */
export function evidenceFor(
  finding: FactFinding,
  slot: Slot,
  page: PageView,
  known: readonly Fact[],
): Evidence | undefined {
  const { span, topic, statement, noteIds = [] } = finding;
  const ids = [...new Set(finding.blockIds)];
  const [first, ...others] = ids
    .slice(0, MAX_BLOCKS)
    .flatMap((id) => page.blocks.find((block) => block.id === id) ?? []);
  const notes = noteIds.flatMap((id) => known.find((fact) => fact.id === id) ?? []);
  if (!first || others.length + 1 < ids.length || notes.length < noteIds.length) return undefined;
  const blocks: Evidence['blocks'] = [first, ...others];
  if (passesForWinner(blocks, slot, page) || passesForSum(blocks, slot, page)) return undefined;
  if (span !== undefined) {
    if (COUNTS_THINGS.test(slot.ask.text) && span.match(MONEY)?.[0] === span) return undefined;
    if (!holdsSpan(first.text, span) && !first.links?.some(({ href }) => href === span)) return undefined;
    const quotes = [quoteSpan(page, first, span, slot.ask.text), ...others.map((block) => quoteBlocks(page, [block]))];
    const places = blocks.flatMap(({ text, headings }) => [text, ...headings]);
    const lead = topic && places.some((text) => text.includes(topic)) ? `${topic}: ` : '';
    return { text: lead + span.replace(RANK_OR_FOOTNOTE, ''), ...(lead && { topic }), quotes, blocks, notes };
  }
  const quotes = runsOf(blocks, page).map((run) =>
    run.length === 1 ? quoteSpan(page, run[0], undefined, '') : quoteBlocks(page, run),
  );
  if (statement === undefined) return { text: quotes.map(({ quote }) => quote).join('\n'), quotes, blocks, notes };
  const sources = [
    slot.requirement.text,
    ...quotes.map(({ quote }) => quote),
    ...blocks.flatMap(({ headings, links = [] }) => [...headings, ...links.map(({ href }) => href)]),
    ...notes.flatMap(({ text, quote }) => [text, quote ?? '']),
  ];
  return statement.trim() && isGrounded(statement, sources) ? { text: statement, quotes, blocks, notes } : undefined;
}

/** Blocks that follow each other are quoted as one passage. */
function runsOf(blocks: Block[], page: PageView): [Block, ...Block[]][] {
  const runs: [Block, ...Block[]][] = [];
  for (const [index, block] of page.blocks.entries()) {
    if (!blocks.includes(block)) continue;
    const run = runs.at(-1);
    const joins = run?.at(-1) === page.blocks[index - 1] && !block.list && run?.[0].source === block.source;
    if (run && joins) run.push(block);
    else runs.push([block]);
  }
  return runs;
}

/** One record cannot show that it is the cheapest, unless it says so: only a comparison of them all can. */
function passesForWinner([block]: Evidence['blocks'], { ask, requirement }: Slot, page: PageView): boolean {
  const question = block.list ? parseListQuestion(requirement.text) : undefined;
  if (!question?.cue || question.among || fold(block.text).includes(fold(question.cue))) return false;
  const records = listsOf(page).find(({ id }) => id === block.list)?.records ?? [];
  return records.length > 1 && !draftQuery(ask, question, records, page.language).needsMeasure;
}

/** One record cannot give a count or a total when another fits the question's words as well. */
function passesForSum([block]: Evidence['blocks'], { ask }: Slot, page: PageView): boolean {
  if (!block.list || !isFigure(parseListQuestion(ask.text)?.operation) || /\btotal\b/i.test(block.text)) return false;
  const own = new Set(terms(valuesIn(block)));
  const shared = terms(ask.text).filter((term) => own.has(term));
  const fits = (other: Block): boolean => {
    const held = new Set(terms(valuesIn(other)));
    return shared.every((term) => held.has(term));
  };
  const isRecord = block.kind === 'row' || block.kind === 'card' || fieldsOf(block).has('@line 2');
  return (
    isRecord &&
    shared.length > 0 &&
    page.blocks.some((other) => other !== block && other.list === block.list && fits(other))
  );
}

function valuesIn({ cells, text }: Block): string {
  return cells?.map((cell) => cell.text).join(' ') ?? text;
}

/** Whether every figure, code, address and quotation in a writer's sentence comes from its sources. */
export function isGrounded(sentence: string, sources: readonly string[]): boolean {
  const source = sources.join('\n');
  const literals = cutSpans(sentence)
    .filter(({ kind }) => ['email', 'url', 'code'].includes(kind))
    .map(({ text }) => text);
  const quoted = (sentence.match(QUOTED) ?? []).map((text) => fold(text.slice(1, -1)).replace(/[.,]$/, ''));
  if (!literals.every((text) => /^(?:e\.g|i\.e|--?[a-z-]+)$/.test(text) || holdsSpan(source, text))) return false;
  if (!quoted.every((text) => fold(source).includes(text))) return false;
  const figures = [...new Set(source.match(FIGURE))].slice(0, 200);
  const values = figures.flatMap((figure) => parseNumber(figure) ?? []);
  const near = (a: number, b: number): boolean => Math.abs(a - b) < 1e-6;
  // A comparison may state the gap between two figures, which code can check.
  const statesGap = /\b(?:more|less|fewer|than|differen\w+|cheaper|by)\b/i.test(sentence) && values.length <= 12;
  return (sentence.match(FIGURE) ?? []).every((figure) => {
    const value = parseNumber(figure) ?? Number.NaN;
    return (
      holdsSpan(source, figure) ||
      values.some((a) => near(a, value) || (statesGap && values.some((b) => near(a - b, value))))
    );
  });
}
