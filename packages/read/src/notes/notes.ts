import {
  type Ask,
  clip,
  type Fact,
  type FactFinding,
  type Finding,
  type ListFinding,
  type PageView,
  type Requirement,
} from '@fastbrowse/core';
import { quoteFinder } from '../cite/quote.ts';
import { notationOf } from '../lists/amounts.ts';
import { coerce, splitMany } from '../schema/coerce.ts';
import type { Row } from '../schema/fill.ts';
import type { Shape } from '../schema/shape.ts';
import { termsBefore } from '../text/terms.ts';
import { type Slot, slotsOf } from './asks.ts';
import type { Entry } from './entry.ts';
import { type Evidence, evidenceFor } from './evidence.ts';
import { withFieldValues } from './field-values.ts';
import { ListNotes } from './list-notes.ts';

/** A list that a reader has begun. It counts for nothing until it is passed to `Notes.endList`. */
export interface OpenList {
  ask: Ask;
  notes: ListNotes;
  /** The reader's judgement of the page where the list was found. It has not been added yet. */
  first: ListFinding;
}

const MAX_TITLE_CHARS = 200;
const PART_ONLY = 'only a part of the answer was found';

/** What a run has found. Nothing gets in unless the page that it was read from bears it out. */
export class Notes {
  readonly shape: Shape | undefined;
  readonly requirements: readonly Requirement[];
  readonly #slots: Slot[];
  #entries: Entry[] = [];
  /** Requirements whose notes stand, but give way to anything that is found later. */
  readonly #reopened = new Set<string>();
  #count = 0;
  /** Goes up whenever notes are forgotten, since a page that was read before is then worth reading again. */
  epoch = 0;

  constructor(requirements: readonly Requirement[], shape?: Shape) {
    this.shape = shape;
    this.requirements = requirements.filter(({ kind }) => kind === 'answer');
    this.#slots = this.requirements.flatMap((requirement, index) =>
      slotsOf(requirement, index === this.requirements.length - 1 ? shape : undefined),
    );
  }

  /** What is still worth reading a page for. */
  asks(): Ask[] {
    const open = new Set([...this.unanswered(), ...this.#reopened]);
    const isDone = (slot: Slot): boolean =>
      slot.array !== undefined &&
      !this.#reopened.has(slot.requirement.id) &&
      this.#entries.some((entry) => entry.slot === slot);
    return this.#slots.filter((slot) => open.has(slot.requirement.id) && !isDone(slot)).map(({ ask }) => ask);
  }

  /** The ids of the requirements that the notes do not settle. */
  unanswered(): string[] {
    const entries = this.entries().filter(({ gap }) => gap !== PART_ONLY);
    const settled = (requirement: Requirement): boolean => {
      const found = entries.filter(({ slot }) => slot.requirement === requirement).map(({ slot }) => slot);
      const needed = this.#slots.filter((slot) => slot.requirement === requirement && slot.required);
      return found.some(({ winner }) => winner) || (found.length > 0 && needed.every((slot) => found.includes(slot)));
    };
    return this.requirements.filter((requirement) => !settled(requirement)).map(({ id }) => id);
  }

  /** What stands for each slot, in the task's order. */
  entries(): Entry[] {
    const winner = this.#entries.findLast(({ slot }) => slot.winner);
    // The values of one object most likely come from the page that gave most of them.
    const weight = ({ fact }: Entry): number => this.#entries.filter((entry) => entry.fact.url === fact.url).length;
    return this.#slots.flatMap((slot) => {
      const own = this.#entries.filter((entry) => entry.slot === slot);
      if (winner && slot.requirement === winner.slot.requirement) return slot.winner ? [winner] : [];
      const whole = own.filter(({ gap }) => gap !== PART_ONLY);
      return whole.length > 0 ? whole.toSorted((a, b) => (slot.ask.field ? weight(a) - weight(b) : 0)).slice(-1) : own;
    });
  }

  /** The notes in short, for a decider: a list is one fact, not one for each record. */
  summary(): Fact[] {
    return this.entries().map(({ fact }) =>
      fact.derivedFrom ? { ...fact, derivedFrom: fact.derivedFrom.slice(0, 20) } : fact,
    );
  }

  /** Checks findings against the page that they were read from, and notes the ones that hold. */
  add(page: PageView, findings: readonly Finding[]): { facts: Fact[]; lists: OpenList[] } {
    const open = new Set(this.asks().map(({ id }) => id));
    const facts: Fact[] = [];
    const lists: OpenList[] = [];
    for (const finding of findings.toSorted((first, second) => second.confidence - first.confidence)) {
      const slot = this.#slots.find(({ ask }) => ask.id === finding.requirementId && open.has(ask.id));
      if (!slot) continue;
      if (finding.kind === 'list') {
        const notes = new ListNotes(slot, finding, page);
        if (notes.isOn(page)) lists.push({ ask: slot.ask, notes, first: finding });
        open.delete(slot.ask.id);
        continue;
      }
      const entry = this.#entryFor(finding, slot, withFieldValues(page));
      if (entry) facts.push(...this.#keep(entry));
      if (entry && !entry.gap) open.delete(slot.ask.id);
    }
    for (const { requirementId } of facts) this.#reopened.delete(requirementId);
    return { facts, lists };
  }

  /** Closes a list and notes what follows from it. `gap` says why it was not read to its end. */
  endList({ notes }: OpenList, gap?: string): Fact[] {
    const entry = notes.conclude(() => this.#nextId(), gap);
    const facts = this.#keep(entry);
    this.#reopened.delete(entry.slot.requirement.id);
    return facts;
  }

  /** Lets later findings replace the notes on these requirements. */
  reopen(requirementIds: readonly string[]): void {
    for (const id of requirementIds) this.#reopened.add(id);
  }

  /** Forgets the entries that `isStale` picks. */
  discard(isStale: (entry: Entry) => boolean): void {
    const kept = this.#entries.filter((entry) => !isStale(entry));
    if (kept.length < this.#entries.length) this.epoch++;
    this.#entries = kept;
  }

  /** Forgets what was read for these requirements at this page's address and no longer stands there. */
  discardChanged(page: PageView, requirementIds: readonly string[]): void {
    const here = (entry: Entry): boolean =>
      requirementIds.includes(entry.fact.requirementId) &&
      entry.fact.url === page.url &&
      !entry.fleeting &&
      !entry.fact.derivedFrom;
    if (page.blocks.length === 0 || !this.#entries.some(here)) return;
    const stands = quoteFinder(withFieldValues(page).blocks);
    this.discard((entry) => here(entry) && !stands(entry.fact.quote ?? ''));
  }

  #keep(entry: Entry): Fact[] {
    if (this.#reopened.has(entry.slot.requirement.id))
      this.#entries = this.#entries.filter(({ slot }) => slot !== entry.slot);
    this.#entries.push(entry);
    return entry.facts;
  }

  #nextId(): string {
    return `n${++this.#count}`;
  }

  #entryFor(finding: FactFinding, slot: Slot, page: PageView): Entry | undefined {
    const evidence = evidenceFor(finding, slot, page, this.summary());
    const values = evidence && valuesOf(finding, evidence, slot, page);
    if (!evidence || !values) return undefined;
    const { reader, confidence, partial } = finding;
    const text = finding.option === undefined ? evidence.text : String(finding.option);
    const common = { requirementId: slot.requirement.id, text, reader, confidence, ...(partial && { partial }) };
    const facts = evidence.quotes.map((quote): Fact => ({ id: this.#nextId(), ...common, ...quote }));
    const [fact] = facts;
    const [block] = evidence.blocks;
    const earlier = this.entries().filter((entry) => evidence.notes.some(({ id }) => id === entry.fact.id));
    return (
      fact && {
        slot,
        fact,
        facts,
        cited: [...earlier.flatMap(({ cited }) => cited), ...facts],
        prose: finding.span === undefined && finding.option === undefined,
        fleeting: block.kind === 'status' || block.vanished,
        context: contextOf(evidence, page),
        rows: values.map((row) => ({ factId: fact.id, values: row })),
        gap: partial ? PART_ONLY : undefined,
      }
    );
  }
}

/** What a quote is about and may leave out: its headings, its card's first line, the question that it answers and the terms that it defines. */
function contextOf({ blocks: [block], topic }: Evidence, { title, blocks }: PageView): string {
  const { kind, text, headings, cells = [] } = block;
  const defined = kind === 'definition' ? cells.map(({ header }) => header) : [];
  const firstLine =
    kind === 'card' && text.includes('\n') ? clip(text.slice(0, text.indexOf('\n')), MAX_TITLE_CHARS) : '';
  const at = blocks.indexOf(block);
  const asked = blocks.slice(Math.max(0, at - 2), at).findLast((other) => /^.{8,200}\?\W?$/s.test(other.text));
  const all = [title, ...headings, asked?.text, ...termsBefore(blocks, at), ...defined, firstLine, topic];
  return [...new Set(all)].filter(Boolean).join(' > ');
}

/** A finding's values for the schema. Undefined when it gives none of the wanted type, or is not the page's wording. */
function valuesOf(
  finding: FactFinding,
  { blocks, text }: Evidence,
  { ask }: Slot,
  page: PageView,
): Row['values'][] | undefined {
  const field = ask.field ?? ask.columns?.[0];
  if (!field) return finding.option === undefined ? [] : undefined;
  const judged = field.type === 'boolean' || field.options !== undefined;
  const reworded =
    finding.option === undefined ? finding.span === undefined && finding.statement !== undefined : !judged;
  const unpicked = finding.span === undefined && field.type !== 'string' && !judged;
  if (reworded || unpicked || (ask.columns && field.path !== '')) return undefined;
  const notation = notationOf([text], page.language);
  const texts = ask.columns ? splitMany(text, blocks[0]) : [finding.option ?? text];
  const values = texts.flatMap((one) => coerce(one, field, notation) ?? []);
  return values.length === texts.length ? values.map((value) => new Map([[field.path, value]])) : undefined;
}
