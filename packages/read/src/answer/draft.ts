import { type Ask, type Citation, type Claim, clip, type Fact } from '@fastbrowse/core';
import { inert, numberedLink } from '../cite/markdown.ts';
import type { Entry } from '../notes/entry.ts';
import { fill } from '../schema/fill.ts';
import type { Shape } from '../schema/shape.ts';

export interface Answer {
  /** Markdown, in which only the numbered citations are links. */
  answer: string | null;
  citations: Citation[];
}

export interface Draft extends Answer {
  data: unknown;
  /** Why the data does not satisfy the schema. */
  problem?: string;
}

const MAX_LINKS = 12;
const SAMPLE_RECORDS = 4;

/** Numbers notes in the order in which an answer first cites them. */
export class Citer {
  readonly #citations = new Map<string, Citation>();

  /** Cites every fact, and returns links to the first few. */
  links(facts: readonly Fact[], paths?: ReadonlyMap<string, string[]>): string {
    const cited = facts.flatMap(({ id, text, requirementId, url, quote, deepLink }) => {
      if (quote === null || deepLink === null) return [];
      const supports = paths?.get(id);
      const citation = this.#citations.get(id) ?? {
        id: this.#citations.size + 1,
        text,
        requirementId,
        url,
        quote,
        deepLink,
        ...(supports && { paths: supports }),
      };
      this.#citations.set(id, citation);
      return [citation];
    });
    const links = cited.slice(0, MAX_LINKS).map(({ id, deepLink }) => numberedLink(id, deepLink));
    return [...links, ...(cited.length > MAX_LINKS ? ['…'] : [])].join(' ');
  }

  citations(): Citation[] {
    return [...this.#citations.values()];
  }
}

/** The answer that code writes from notes, so that its citations hold by construction. */
export function draftAnswer(entries: readonly Entry[], shape?: Shape): Draft {
  const filled = shape && entries.length > 0 ? fillFrom(entries, shape) : undefined;
  const citer = new Citer();
  const paragraphs = entries.map((entry) => {
    const { slot, fact, cited, itemised, gap, doubt } = entry;
    const line = (text: string, facts: Fact[]): string => `${inert(text)} ${citer.links(facts, filled?.paths)}`.trim();
    const label = entries.length > 1 ? inert(labelOf(slot.ask)) : '';
    const lead = [gap ? 'Partial:' : doubt ? 'Uncertain:' : '', label].filter(Boolean).join(' ');
    if (!itemised || cited.length === 1) return `${lead} ${line(fact.text, cited)}`.trim();
    return `${lead}\n\n${cited.map((record) => `- ${line(record.text, [record])}`).join('\n')}`.trim();
  });
  return {
    answer: paragraphs.join('\n\n') || null,
    citations: citer.citations(),
    data: filled?.data ?? null,
    problem: filled?.problem,
  };
}

/** A part of a task, cut from its sentence, as a label that stands alone. */
function labelOf({ field, text }: Ask): string {
  if (field?.name) return `${field.name}:`;
  const words = text.replace(/[\s.,;:?]{1,5}$/, '');
  const asks = text.endsWith('?') || /^(?:what|which|who|whose|when|where|why|how|is|are|does)\b/i.test(text);
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}${asks ? '?' : ':'}`;
}

function fillFrom(entries: readonly Entry[], shape: Shape): ReturnType<typeof fill> {
  const scalars = entries.flatMap(({ slot, rows }) => (slot.array === undefined ? rows.slice(0, 1) : []));
  const lists = entries.flatMap(({ slot, rows }) => (slot.array === undefined ? [] : [[slot.array, rows] as const]));
  const filled = fill(shape, scalars, new Map(lists));
  // A count or total rests on all of its records alike.
  for (const { slot, rows } of entries) {
    const { field } = slot.ask;
    if (field) for (const { factId } of rows) filled.paths.set(factId, [field.path]);
  }
  return filled;
}

/** An entry as a statement for the claim check. */
export function claimOf({ slot, fact, cited, context }: Entry): Claim {
  const derived = fact.derivedFrom !== undefined;
  const quotes = (derived ? cited.slice(0, SAMPLE_RECORDS) : cited).map(({ quote }) =>
    derived ? clip(quote ?? '', 600) : (quote ?? ''),
  );
  return { id: fact.id, question: slot.ask.text, text: fact.text, quotes, context, ...(derived && { derived }) };
}
