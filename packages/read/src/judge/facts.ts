import {
  type Block,
  type ChoiceAnswer,
  type ChoiceQuestion,
  type FactFinding,
  maxRequestBytes,
  type NoulQuestion,
  type Questions,
  relevance,
  type SchemaField,
} from '@fastbrowse/core';
import { holdsSpan } from '../cite/quote.ts';
import { type Candidate, cutCandidates } from '../text/candidates.ts';
import { JUDGE_READER, quoted, type Reading, UNTRUSTED } from './context.ts';
import { batches, expectedKinds, type Passage, passageOf, rankBlocks } from './shortlist.ts';

/** `unsure`: the page seems to hold the answer, but not as one short span. `fallback` is then its passage, whole. */
export type FactOutcome = { found: FactFinding } | { unsure: true; fallback?: FactFinding } | undefined;

interface Option extends Candidate {
  key: string;
  /** It contains another option, so it may carry more than the answer. */
  wide: boolean;
}

const MAX_PASSAGES = 24;
const MAX_OPTIONS = 40;
const THOROUGH_BATCHES = 12;

/** Has the judge pick a passage and a span of it, in one request where the span is among the likely ones. */
export async function readFact(reading: Reading, thorough: boolean): Promise<FactOutcome> {
  const { view, ask, models } = reading;
  const blocks = new Map(view.page.blocks.map((block) => [block.id, block]));
  const query = ask.field ? `${ask.text} ${ask.text} ${view.task}` : ask.text;
  function* passages(): Generator<Passage> {
    for (const block of rankBlocks(query, view.page.blocks)) yield passageOf(block, query);
  }
  const limits = {
    most: thorough ? THOROUGH_BATCHES : 1,
    count: MAX_PASSAGES,
    bytes: maxRequestBytes(models.tokens) * 0.35,
  };
  const outcomes = await Promise.all(batches(passages(), limits).map((batch) => pick(reading, batch, blocks, true)));
  const finalists = outcomes.flatMap((outcome) => (outcome && 'found' in outcome ? outcome.found.blockIds : []));
  if (finalists.length <= 1) return outcomes.find((outcome) => outcome && 'found' in outcome) ?? outcomes.find(Boolean);
  // Probabilities from different requests cannot be compared, so their winners meet in a final one.
  return pick(
    reading,
    finalists.flatMap((id) => blocks.get(id) ?? []).map((block) => passageOf(block, query)),
    blocks,
    true,
  );
}

async function pick(
  reading: Reading,
  passages: Passage[],
  blocks: Map<string, Block>,
  mayRetry: boolean,
): Promise<FactOutcome> {
  const { ask, thresholds } = reading;
  const choices = fixedChoices(ask.field);
  const options = choices ? [] : optionsFrom(reading, passages, blocks);
  const questions: Questions = { 'read.passage': passageQuestion(passages) };
  if (choices) questions['read.option'] = optionQuestion(choices);
  else questions['read.span'] = spanQuestion(options);
  for (const option of options) if (option.wide) questions[`read.exact.${option.key}`] = exactQuestion(option);
  const answers = await reading.judge({ passages }, questions);

  const where = answers['read.passage'] as ChoiceAnswer;
  const passage = passages.find(({ id }) => id === where.choice);
  const block = passage && blocks.get(passage.id);
  if (!block) return undefined;
  const what = answers[choices ? 'read.option' : 'read.span'] as ChoiceAnswer;
  // Several passages may hold the answer, which splits the vote. What counts is that one of them does.
  const present = 1 - (where.probabilities.none ?? 0);
  const confidence = Math.min(present, what.probabilities[what.choice] ?? 0);
  const finding: FactFinding = {
    kind: 'fact',
    requirementId: ask.id,
    blockIds: [block.id],
    confidence,
    reader: JUDGE_READER,
  };
  if (present < thresholds.supported) return { unsure: true };
  if (choices) {
    const option = choices[Number(what.choice.slice(1)) - 1];
    return option === undefined || confidence < thresholds.supported
      ? { unsure: true }
      : { found: { ...finding, option } };
  }
  const option = options.find(({ key }) => key === what.choice);
  const exact = option?.wide ? answers[`read.exact.${option.key}`] : undefined;
  const isExact = exact?.type !== 'noul' || exact.noul >= thresholds.supported;
  if (option && isExact && confidence >= thresholds.choice && offers(block, option))
    return { found: { ...finding, span: option.text } };
  // The passage's own spans may not all have been on offer.
  if (mayRetry && passages.length > 1 && what.choice !== 'compose') return pick(reading, [passage], blocks, false);
  return {
    unsure: true,
    fallback: what.choice === 'none' && !mayRetry ? undefined : { ...finding, confidence: present },
  };
}

function offers(block: Block, { text, kind }: Candidate): boolean {
  return kind === 'link' ? (block.links ?? []).some(({ href }) => href === text) : holdsSpan(block.text, text);
}

function optionsFrom({ ask }: Reading, passages: Passage[], blocks: Map<string, Block>): Option[] {
  const kinds = expectedKinds(ask);
  const numeric = ask.field?.type === 'number' || ask.field?.type === 'integer';
  const scored = passages.flatMap(({ id, text }, rank) => {
    const all = cutCandidates({ ...(blocks.get(id) as Block), text });
    const candidates = all.filter(({ kind }) => kinds.includes(kind) || (!numeric && kind !== 'link'));
    const labels = relevance(
      ask.text,
      candidates.map(({ label }) => label ?? ''),
    );
    return candidates.map((candidate, index) => {
      const fit =
        (kinds.includes(candidate.kind) ? 4 : 1) * (labels[index] ? 3 : 1) * (candidate.kind === 'sentence' ? 0.5 : 1);
      return { candidate, score: fit / (rank + 1) / (1 + index / 20) };
    });
  });
  // Equal values are one option, or they would split the vote.
  const merged = new Map<string, Candidate>();
  for (const { candidate } of scored.sort((first, second) => second.score - first.score)) {
    if (merged.size < MAX_OPTIONS && !merged.has(candidate.text)) merged.set(candidate.text, candidate);
  }
  const all = [...merged.values()];
  const isWide = ({ text, kind }: Candidate): boolean =>
    ['sentence', 'phrase', 'value'].includes(kind) &&
    all.some((other) => other.text !== text && holdsSpan(text, other.text));
  return all.map((candidate, index) => ({ ...candidate, key: `v${index + 1}`, wide: isWide(candidate) }));
}

function fixedChoices(field: SchemaField | undefined): (string | boolean)[] | undefined {
  return field?.type === 'boolean' ? [true, false] : field?.options?.slice(0, 200);
}

function passageQuestion(passages: Passage[]): ChoiceQuestion {
  return {
    type: 'choice',
    instructions: `Which passage states the answer to the question, about the very thing that the task means? ${UNTRUSTED}`,
    criteria: {
      ...Object.fromEntries(passages.map(({ id, text }) => [id, `The passage that begins ${quoted(text, 80)}`])),
      none: 'No passage states the answer. They are about something else, or only point to where it is.',
    },
  };
}

function spanQuestion(options: Option[]): ChoiceQuestion {
  const describe = ({ text, kind, label }: Option): string =>
    `${quoted(text, 400)} (${label ? `under ${quoted(label, 80)}` : kind})`;
  return {
    type: 'choice',
    instructions: `Going by the passages, which value is the whole answer to the question, with nothing extra? ${UNTRUSTED}`,
    criteria: {
      ...Object.fromEntries(options.map((option) => [option.key, describe(option)])),
      compose: 'The passages give the answer, but it has several parts, or must be explained or worked out.',
      none: 'None of these values answers the question.',
    },
  };
}

function optionQuestion(choices: (string | boolean)[]): ChoiceQuestion {
  return {
    type: 'choice',
    instructions: `Going by the passages, what is the answer to the question? ${UNTRUSTED}`,
    criteria: {
      ...Object.fromEntries(choices.map((choice, index) => [`o${index + 1}`, JSON.stringify(choice)])),
      none: 'The passages do not say.',
    },
  };
}

function exactQuestion({ text }: Option): NoulQuestion {
  return {
    type: 'noul',
    instructions: `Is ${quoted(text, 200)} exactly the answer to the question?`,
    criteria: {
      true: 'It is the answer and nothing more.',
      false: 'It is not the answer, or it carries other words or figures too.',
    },
  };
}
