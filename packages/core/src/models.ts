import type { z } from 'zod';
import type { Call } from './call.ts';

/** Pick one option. Keys are shown to the model, and must not look like integers, which JavaScript reorders. */
export interface ChoiceQuestion {
  type: 'choice';
  instructions: string;
  criteria: Record<string, string | null>;
}

/** Yes or no. */
export interface NoulQuestion {
  type: 'noul';
  instructions: string;
  criteria?: { true: string; false: string };
}

/** Rate on two to ten described levels, lowest first. */
export interface ScoreQuestion {
  type: 'score';
  instructions: string;
  criteria: string[];
}

export type Question = ChoiceQuestion | NoulQuestion | ScoreQuestion;
export type Questions = Record<string, Question>;

export interface ChoiceAnswer {
  type: 'choice';
  choice: string;
  probabilities: Record<string, number>;
  confidence: number;
}

export interface NoulAnswer {
  type: 'noul';
  /** The probability of yes. */
  noul: number;
}

export interface ScoreAnswer {
  type: 'score';
  /** The expected zero-based level. */
  score: number;
  probabilities: Record<string, number>;
  confidence: number;
}

export type Answer = ChoiceAnswer | NoulAnswer | ScoreAnswer;
export type Answers<Q extends Questions = Questions> = { [Id in keyof Q]: Extract<Answer, { type: Q[Id]['type'] }> };

/** The probabilities at which a judge's answers are believed. They differ by model, so each judge may bring its own. */
export interface Thresholds {
  /** An action is irreversible. */
  commit: number;
  /** The task asks for that commit. */
  requested: number;
  /** The page is a sign-in wall or a bot check. */
  wall: number;
  /** A choice is sure enough to act on, or a span to note. */
  choice: number;
  /** A requirement is met. */
  met: number;
  /** A requirement is not met. Between this and `met` the verdict is unsure. */
  unmet: number;
  /** A span is exactly the answer, or a quote supports its claim. */
  supported: number;
}

export const DEFAULT_THRESHOLDS: Thresholds = {
  commit: 0.5,
  requested: 0.5,
  wall: 0.7,
  choice: 0.35,
  met: 0.45,
  unmet: 0.15,
  supported: 0.5,
};

/** Above this size a judge is slower and less accurate, so callers split their questions into concurrent requests. */
export const MAX_REQUEST_BYTES = 32_000;

/** A model that answers typed questions about a state. Questions see the state, but not each other or their ids. */
export interface Judge {
  readonly name?: string;
  readonly thresholds?: Thresholds;
  /** Reading an answer that failed validation throws `malformed_answer`; one that is never read causes nothing. */
  ask<const Q extends Questions>(state: string | object, questions: Q, call?: Call): Promise<Answers<Q>>;
  /** Opens the connection ahead of the first question. Never rejects. */
  warm?(signal: AbortSignal): Promise<void>;
}

export interface Prompt<T> {
  /** Names the job, such as `field_text`. */
  name: string;
  instructions: string;
  /** Sent as JSON, so that page text stays data. */
  input: object;
  schema: z.ZodType<T>;
}

/** A model that writes a value of a given shape. Optional everywhere. */
export interface Writer {
  readonly name?: string;
  write<T>(prompt: Prompt<T>, call?: Call): Promise<T>;
}

/** Prompt sizes, in estimated tokens. */
export interface TokenLimits {
  /** Any one request to a judge. */
  judge: number;
  /** Any one request to a writer. */
  writer: number;
  /** The notes that accompany a navigation decision. */
  workingMemory: number;
}

export const DEFAULT_TOKEN_LIMITS: TokenLimits = { judge: 16_000, writer: 48_000, workingMemory: 1_500 };

/** What the model-backed implementation of a seam is built from. */
export interface Models {
  judge: Judge;
  writer?: Writer;
  tokens?: TokenLimits;
}

export function jsonBytes(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** No tokenizer is published. Dense page JSON runs at about two bytes a token, and prose at more. */
export const BYTES_PER_TOKEN = 2;
