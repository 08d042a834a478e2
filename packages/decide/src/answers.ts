import {
  type Answer,
  type Answers,
  type ChoiceQuestion,
  FastbrowseError,
  type Question,
  type Questions,
  type ScoreQuestion,
} from '@fastbrowse/core';
import { at } from './http/failures.ts';

const MAX_OPTIONS = 255;
const MAX_LEVELS = 10;
/** Probabilities arrive rounded to two decimals, so each may be off by half a hundredth. */
const ROUNDING = 0.005;
const MIN_SUM_TOLERANCE = 0.02;
const FLOAT_ERROR = 1e-6;

/** The keys that a question's probabilities have. */
export function keysOf(question: ChoiceQuestion | ScoreQuestion): string[] {
  return Object.keys(question.criteria);
}

/** The questions that need a model. A choice with one option does not, and some routes refuse it. */
export function openQuestions(questions: Questions): Questions {
  const entries = Object.entries(questions);
  for (const [id, question] of entries) {
    const flaw = flawOf(question);
    if (flaw) throw new FastbrowseError('invalid_input', `Question ${JSON.stringify(id)} ${flaw}.`);
  }
  return Object.fromEntries(entries.filter(([, question]) => loneOption(question) === undefined));
}

/** Validates each answer by itself. An invalid one becomes a hidden property that throws when it is read. */
export function checkAnswers<Q extends Questions>(questions: Q, raw: unknown, who: string): Answers<Q> {
  const answers = {};
  for (const [id, question] of Object.entries(questions)) {
    const lone = loneOption(question);
    const result = check(question, lone === undefined ? at(raw, id) : wireAnswer(question, lone, 1));
    const fail = (): never => {
      const message = `${who} gave an invalid answer to ${JSON.stringify(id)}: ${result}. Try again, or use another model.`;
      throw new FastbrowseError('malformed_answer', message);
    };
    Object.defineProperty(
      answers,
      id,
      typeof result === 'string' ? { get: fail } : { value: result, enumerable: true },
    );
  }
  return answers as Answers<Q>;
}

/** An answer in the wire format from one pick (an option, a level, `yes` or `no`) and its probability. */
export function wireAnswer(question: Question, pick: string, probability: number): object {
  if (question.type === 'noul') {
    const sure = Math.max(0.5, probability);
    return { type: 'noul', noul: at({ yes: sure, no: 1 - sure }, pick) };
  }
  const keys = keysOf(question);
  const top = Math.max(probability, 1 / keys.length);
  const shares = keys.map((key) => (key === pick ? top : (1 - top) / (keys.length - 1)));
  const probabilities = Object.fromEntries(keys.map((key, index) => [key, shares[index]]));
  return { type: question.type, choice: pick, score: expectedLevel(shares), probabilities };
}

function loneOption(question: Question): string | undefined {
  const keys = question.type === 'choice' ? keysOf(question) : [];
  return keys.length === 1 ? keys[0] : undefined;
}

function flawOf(question: Question): string | undefined {
  if (question?.type === 'noul') return undefined;
  if (question?.type !== 'choice' && question?.type !== 'score') return 'must have the type choice, noul or score';
  const { length } = Object.keys(question.criteria ?? {});
  const [min, max] = question.type === 'choice' ? [1, MAX_OPTIONS] : [2, MAX_LEVELS];
  return length < min || length > max ? `has ${length} criteria. Give it ${min} to ${max}` : undefined;
}

/** The answer, or what is wrong with it. */
function check(question: Question, raw: unknown): Answer | string {
  if (raw === undefined) return 'it is missing';
  if (at(raw, 'type') !== question.type) return `it is not a ${question.type}`;
  if (question.type === 'noul') {
    const noul = at(raw, 'noul');
    return isProbability(noul) ? { type: 'noul', noul } : 'its probability is not between 0 and 1';
  }
  const keys = keysOf(question);
  const given = at(raw, 'probabilities');
  const shares = keys.map((key) => at(given, key));
  if (!shares.every(isProbability) || Object.keys(given as object).length !== keys.length) {
    return 'it lacks a probability between 0 and 1 for exactly the options offered';
  }
  const sum = shares.reduce((total, share) => total + share, 0);
  if (!isNear(sum, 1, Math.max(MIN_SUM_TOLERANCE, ROUNDING * keys.length))) return 'its probabilities do not sum to 1';
  const confidence = at(raw, 'confidence') ?? (question.type === 'choice' ? choiceConfidence : scoreConfidence)(shares);
  if (!isProbability(confidence)) return 'its confidence is not between 0 and 1';
  const common = { probabilities: given as Record<string, number>, confidence };
  if (question.type === 'score') {
    const score = at(raw, 'score');
    const tolerance = ROUNDING * (1 + (keys.length * (keys.length - 1)) / 2);
    const fits = typeof score === 'number' && isNear(score, expectedLevel(shares), tolerance);
    return fits ? { type: 'score', score, ...common } : 'its score does not follow from its probabilities';
  }
  const choice = at(raw, 'choice') as string;
  const share = shares[keys.indexOf(choice)];
  if (share === undefined) return 'its choice was never offered';
  const leads = isNear(share, Math.max(...shares), 2 * ROUNDING);
  return leads ? { type: 'choice', choice, ...common } : 'its choice is not its likeliest option';
}

function isProbability(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value <= 1;
}

function isNear(value: number, wanted: number, tolerance: number): boolean {
  return Math.abs(value - wanted) <= tolerance + FLOAT_ERROR;
}

function expectedLevel(shares: number[]): number {
  return shares.reduce((sum, share, level) => sum + share * level, 0);
}

// OpenRouter may leave `confidence` out. These are TypeSafe's definitions of it.
function choiceConfidence(shares: number[]): number {
  const even = 1 / shares.length;
  return even === 1 ? 1 : Math.max(0, (Math.max(...shares) - even) / (1 - even));
}

function scoreConfidence(shares: number[]): number {
  const likeliest = shares.indexOf(Math.max(...shares));
  const spread = shares.reduce((sum, share, level) => sum + share * Math.abs(level - likeliest), 0);
  const widest = shares.reduce((sum, _, level) => sum + Math.abs(level - (shares.length - 1) / 2), 0) / shares.length;
  return Math.max(0, 1 - spread / widest);
}
