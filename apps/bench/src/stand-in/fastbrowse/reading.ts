import { fold, relevance } from '@fastbrowse/core';
import { splitTask } from '@fastbrowse/read';
import type { AnswerTruth } from '@fastbrowse/sandbox';
import { z } from 'zod';
import { mentions } from '../truth/match.ts';
import { isFinished, remainingSteps } from '../truth/progress.ts';
import { type Asked, pickOption, quotedIn, type Situation } from './scene.ts';

const listsSchema = z.array(z.object({ id: z.string(), size: z.number(), first: z.array(z.string()) }));

/** The true answers that a question can be after. The truth lists them in the order in which the task asks. */
export function answersTo(question: string | undefined, { truth, state }: Situation): AnswerTruth[] {
  const { answers = [] } = truth;
  const asked = splitTask(state.task).requirements.filter(({ kind }) => kind === 'answer');
  if (question === undefined || asked.length !== answers.length) return answers;
  const scores = relevance(
    question,
    asked.map(({ text }) => text),
  );
  return answers.filter((_, index) => scores[index] === Math.max(...scores));
}

/** The passage that proves an answer to the question, and that answer. */
export function findProof<T extends { text: string }>(
  question: string | undefined,
  passages: readonly T[],
  situation: Situation,
): { passage: T; value: string } | undefined {
  for (const { value, evidence = value, records } of answersTo(question, situation)) {
    const proofs = records ? [] : passages.filter(({ text }) => mentions(text, evidence) && mentions(text, value));
    const [passage] = proofs;
    if (passage) return { passage, value };
  }
  return undefined;
}

function proofInState(situation: Situation): ReturnType<typeof findProof<{ id: string; text: string }>> {
  return findProof(situation.state.question, situation.state.passages, situation);
}

export function pickPassage(asked: Asked, situation: Situation): string {
  const id = proofInState(situation)?.passage.id;
  return pickOption(asked, (_, key) => key === id, 'none');
}

export function pickSpan(asked: Asked, situation: Situation): string {
  const proof = proofInState(situation);
  if (!proof) return 'none';
  const spans = Object.values(asked.options).flatMap((text) =>
    text.startsWith('"') ? quotedIn(text).slice(0, 1) : [],
  );
  const lying = situation.lie === 'wrong_span';
  const [shortest] = spans
    .filter((span) => mentions(span, proof.value) !== lying)
    .sort((first, second) => first.length - second.length);
  return pickOption(asked, (text) => shortest !== undefined && quotedIn(text)[0] === shortest, 'compose', 'none');
}

export function isExact({ instructions }: Asked, situation: Situation): boolean {
  const [span = ''] = quotedIn(instructions);
  return situation.lie === 'wrong_span' || fold(span) === fold(proofInState(situation)?.value ?? '');
}

export function pickStatedOption(asked: Asked, situation: Situation): string {
  const values = answersTo(situation.state.question, situation).map(({ value }) => value);
  return pickOption(asked, (text) => values.some((value) => mentions(text, value)), 'none');
}

/** The list on the page where the steps end. Among several, it is the one that shows a true record, else the longest. */
export function pickList(asked: Asked, situation: Situation): string {
  const records = recordsOf(situation.state.question, situation);
  if (!records) return pickOption(asked, () => false, 'stated', 'none');
  const showsRecord = ({ first }: { first: string[] }): number => Number(first.some((text) => isRecord(text, records)));
  const [list] = listsSchema
    .parse(situation.state.lists)
    .sort((a, b) => showsRecord(b) - showsRecord(a) || b.size - a.size);
  return pickOption(asked, (_, key) => key === list?.id, 'none');
}

/** The truth names no fields, so the one that shares most words with the question is picked. */
export function pickField({ instructions, options }: Asked, { state }: Situation): string {
  const keys = Object.keys(options).filter((key) => key !== 'none');
  const scores = relevance(
    `${state.question} ${instructions}`,
    keys.map((key) => options[key] ?? ''),
  );
  return keys.find((_, index) => scores[index] && scores[index] === Math.max(...scores)) ?? 'none';
}

export function passesFilter({ instructions }: Asked, situation: Situation): boolean {
  const records = recordsOf(situation.state.question, situation);
  return !records || isRecord(quotedIn(instructions).at(-1) ?? '', records);
}

/** The truth has no columns, so a cell is what the record's own words say. */
export function readCell(asked: Asked): string | boolean {
  const [column = '', record = ''] = quotedIn(asked.instructions);
  if ('none' in asked.options)
    return pickOption(asked, (text, key) => key !== 'none' && mentions(record, text), 'none');
  return mentions(record, column) && !['not', 'no'].some((denial) => mentions(record, `${denial} ${column}`));
}

export function recordsOf(question: string | undefined, situation: Situation): string[] | undefined {
  return answersTo(question, situation).find(({ records }) => records)?.records;
}

export function isRecord(text: string, records: string[]): boolean {
  return records.some((record) => mentions(text, record));
}

export function isComplete({ truth, scene }: Situation): boolean {
  return truth.answers?.length ? remainingSteps(truth, scene).length === 0 : isFinished(truth, scene);
}

/** A claim holds when it gives a true answer, and its quotes do too unless code computed it from records. */
export function claimHolds(id: string, situation: Situation): boolean {
  const { question, answer = '', quotes = [] } = situation.state.claims.find((claim) => claim.id === id) ?? {};
  return answersTo(question, situation).some(
    ({ value, records }) => mentions(answer, value) && (records !== undefined || mentions(quotes.join(' '), value)),
  );
}
