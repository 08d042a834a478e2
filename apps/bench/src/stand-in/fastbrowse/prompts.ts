import { planSchema, secretPlaceholder } from '@fastbrowse/core';
import { z } from 'zod';
import { mentions, spellingsOf } from '../truth/match.ts';
import { stepsHere } from '../truth/progress.ts';
import { describes, editOf, nextOperation } from './deciding.ts';
import { withTrueKinds } from './planning.ts';
import { claimHolds, findProof, isComplete, isRecord, recordsOf } from './reading.ts';
import type { Situation } from './scene.ts';

const text = z.string();
const identified = z.array(z.looseObject({ id: text, text: text.default(''), list: text.optional() }));

/** The reply to each prompt that fastbrowse gives a writer, by the prompt's name. */
export const PROMPTS: Record<string, (situation: Situation) => object> = {
  field_text(situation): object {
    const step = editOf(text.parse(situation.state.field), situation);
    return { text: spellingsOf(step ?? {})[0] ?? null };
  },
  plan(situation): object {
    const { requirements } = planSchema.parse(situation.state.draft);
    return { requirements: withTrueKinds(requirements, situation).map(({ id, ...rest }) => rest), startUrl: null };
  },
  recovery,
  read_page: readPage,
  read_records: readRecords,
  verify_completion: (situation) => verdicts(situation.state.requirements, () => isComplete(situation)),
  verify_claims: (situation) => verdicts(situation.state.claims, (id) => claimHolds(id, situation)),
  compose_answer: ({ state }) => ({
    sentences: identified.parse(state.notes).map((note) => ({ text: note.text, noteIds: [note.id] })),
  }),
};

function verdicts(subjects: unknown, holds: (id: string) => boolean): object {
  const reason = 'By the ground truth.';
  return {
    verdicts: identified.parse(subjects).map(({ id }) => ({ id, verdict: holds(id) ? 'holds' : 'fails', reason })),
  };
}

function readPage(situation: Situation): object {
  const { state, lie } = situation;
  const { id: ask, question } = z.object({ id: text, question: text }).parse(state.ask);
  const blocks = identified.parse(state.blocks);
  const proof = findProof(question, blocks, situation);
  if (!proof) return { facts: [], lists: listsIn(blocks, ask, question, situation) };
  const blockIds = [lie === 'unknown_block' ? 'b99999' : proof.passage.id];
  const spans = { invented_quote: 'an invented figure of 987', wrong_span: proof.passage.text.split(/\s/)[0] };
  const span = lie === 'invented_quote' || lie === 'wrong_span' ? spans[lie] : proof.value;
  return { facts: [{ ask, blockIds, span, statement: null, noteIds: [], partial: false }], lists: [] };
}

/** The truth shows a count by its value. It names no measure, so a writer can settle no other question about a list. */
function listsIn(blocks: z.infer<typeof identified>, ask: string, question: string, situation: Situation): object[] {
  const records = recordsOf(question, situation) ?? [];
  const found = blocks.filter((block) => block.list && isRecord(block.text, records));
  const isCount = situation.truth.answers?.some(({ value }) => value === String(records.length));
  if (!found[0] || !isCount) return [];
  return [
    { ask, list: found[0].list, operation: 'count', measure: null, limit: null, blockIds: found.map(({ id }) => id) },
  ];
}

/** The truth has no columns, so a cell is whatever the record labels with the column's name. */
function readRecords({ state }: Situation): object {
  const columns = z.array(z.object({ column: text, name: text })).parse(state.columns);
  const cells = identified
    .parse(state.records)
    .flatMap((record) =>
      [...record.text.matchAll(/([^:;|\n]+): ([^;|\n]+)/g)].flatMap(([, label = '', span = '']) =>
        columns
          .filter(({ name }) => mentions(label, name))
          .map(({ column }) => ({ blockId: record.id, column, span: span.trim() })),
      ),
    );
  return { cells };
}

function recovery(situation: Situation): object {
  const { truth, scene, state } = situation;
  const offered = z.record(text, z.array(text)).parse(state.offered);
  const advice = (operation: string, target: string | null = null, argument: string | null = null): object => {
    const possible = operation in offered || ['read', 'done', 'not_found'].includes(operation);
    return { reason: 'By the ground truth.', operation: possible ? operation : 'blocked', target, argument };
  };
  const wanted = nextOperation(situation);
  const [step] = stepsHere(truth, scene);
  if (!step || (wanted !== 'fill' && wanted !== step.operation)) return advice(wanted);
  const keyOf = (part: 'control' | 'onto'): string | undefined =>
    Object.entries(state.page.controls).find(([, description]) => describes(description, step[part], situation))?.[0];
  if (step.control && !keyOf('control')) return advice('blocked');
  const toggled = step.operation === 'toggle' ? (step.value === 'false' ? 'off' : 'on') : undefined;
  const argument = step.secret ? secretPlaceholder(step.secret) : (toggled ?? keyOf('onto') ?? spellingsOf(step)[0]);
  return advice(step.operation, keyOf('control'), argument);
}
