// What the inspector shows, as plain JSON. The page imports these types, so nothing here may depend on Node.
import type { Decision, Head, Questions, RunResult, Step, Usage } from '@fastbrowse/core';

/** A page as the decider saw it. */
export interface Seen {
  url: string;
  title: string;
  elements: { id: number; name: string; description: string; operations: string[] }[];
  omittedElements: number;
  text: string;
}

export interface DecisionEntry {
  type: 'decision';
  seen: Seen;
  decision: Decision;
  /** The decision in a few words. */
  summary: string;
  heads: Head[];
  atMs: number;
  ms: number;
}

export interface ModelEntry {
  type: 'model';
  /** A judge's questions, or the name of a writer's job, beside what either was told. */
  request: { questions?: Questions; name?: string };
  response: unknown;
  usage: Usage[];
  atMs: number;
  ms: number;
}

export interface ProgressEntry {
  type: 'progress';
  phase: string;
  message: string;
  ok: boolean;
  url: string | null;
  atMs: number;
}

export interface Build {
  parts: { label: string; title: string; priceCents: number; citation: number }[];
  totalCents: number;
  budgetCents: number;
  selectionNote: string;
  fictional: boolean;
  checks: { name: string; outcome: 'passed' | 'unknown'; detail: string }[];
  warnings: string[];
}

export type Entry =
  | { type: 'start'; task: string; decider: string }
  | DecisionEntry
  | ModelEntry
  | ProgressEntry
  /** The end of a PC build's research: its parts, if it found any, and its own debug report. */
  | { type: 'build'; build: Build | null; report: object }
  | { type: 'step'; step: Step }
  | { type: 'warning'; message: string }
  | { type: 'result'; result: RunResult }
  /** The verdict of a fictional site's own checker. */
  | { type: 'grade'; passed: boolean; failures: string[] };
