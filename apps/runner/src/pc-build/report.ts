import type { ReasonCode, Status } from '@fastbrowse/core';
import type { Ranking } from './choice/ranking.ts';
import type { Shop } from './input.ts';
import { type Candidate, type Category, goalOf } from './parts.ts';
import type { Check, Recheck } from './recheck.ts';
import type { Exclusion } from './shop/listing.ts';
import type { DocumentRead } from './shop/visit.ts';

export interface Progress {
  phase: 'search' | 'rank' | 'select' | 'recheck';
  message: string;
  ok: boolean;
  url: string | null;
  atMs: number;
}

/** A search whose results could not be seen. */
export interface Gap {
  category: Category;
  url: string;
  error: string;
  challenge: string | null;
}

/** Everything that a run saw and decided, as plain JSON. The result is worked out from it. */
export interface DebugReport {
  goal: string;
  context: { budgetCents: number; shop: Shop; judge: string | null; startedAt: string };
  outcome: { status: Status; reasonCode: ReasonCode | null; reason: string | null } | null;
  candidates: Candidate[];
  excluded: Exclusion[];
  gaps: Gap[];
  ranking: Ranking;
  selection: { ids: string[]; totalCents: number } | null;
  verification: { rechecks: Recheck[]; checks: Check[] };
  reads: DocumentRead[];
  progress: Progress[];
}

export function emptyReport(shop: Shop, budgetCents: number, judge: string | null): DebugReport {
  return {
    goal: goalOf(budgetCents),
    context: { budgetCents, shop, judge, startedAt: new Date().toISOString() },
    outcome: null,
    candidates: [],
    excluded: [],
    gaps: [],
    ranking: { request: null, response: null, failure: null, baseline: null, usage: [] },
    selection: null,
    verification: { rechecks: [], checks: [] },
    reads: [],
    progress: [],
  };
}

export function recheckOf({ verification }: DebugReport, { id }: Pick<Candidate, 'id'>): Recheck | undefined {
  return verification.rechecks.find((recheck) => recheck.id === id);
}

/** The candidates still in the running, each with the latest price that was seen and its evidence. */
export function poolOf(report: DebugReport): Candidate[] {
  return report.candidates.flatMap((candidate) => {
    const { verdict, price } = recheckOf(report, candidate) ?? {};
    if (verdict === 'rejected') return [];
    return price ? { ...candidate, priceCents: price.cents, evidence: price.evidence } : candidate;
  });
}

/** The cheapest candidate of each category that has one. */
export function cheapestOf(pool: readonly Candidate[]): Candidate[] {
  const cheapest = new Map<Category, Candidate>();
  for (const candidate of pool) {
    const rival = cheapest.get(candidate.category);
    if (!rival || candidate.priceCents < rival.priceCents) cheapest.set(candidate.category, candidate);
  }
  return [...cheapest.values()];
}
