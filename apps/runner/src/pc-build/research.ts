import { FastbrowseError, isFastbrowseError, messageOf, type RunResult } from '@fastbrowse/core';
import pLimit from 'p-limit';
import { bestBuild } from './choice/best-build.ts';
import { type RankingOptions, rank, scoreOf } from './choice/ranking.ts';
import { DEFAULT_BUDGET_CENTS, type Shop, searchUrlOf } from './input.ts';
import type { PcBuild } from './outcome/build.ts';
import { resultOf } from './outcome/result.ts';
import { doubtOf, shortfallOf } from './outcome/shortfall.ts';
import { CATEGORIES, CATEGORY_LABELS, type Candidate, dollars, SEARCHES, totalOf } from './parts.ts';
import { checksOf, recheck } from './recheck.ts';
import { cheapestOf, type DebugReport, emptyReport, type Progress, poolOf, recheckOf } from './report.ts';
import { readListing } from './shop/listing.ts';
import { type VisitOptions, visit } from './shop/visit.ts';

export interface PcBuildOptions extends VisitOptions, RankingOptions {
  shop: Shop;
  budgetCents?: number;
  onProgress?(progress: Progress): void;
}

interface Run {
  options: PcBuildOptions;
  report: DebugReport;
  tell(phase: Progress['phase'], message: string, ok?: boolean, url?: string): void;
}

const PAGES_AT_ONCE = 3;
const MAX_RECHECK_ROUNDS = 8;

/** Works on a few items at a time. Even on a failure it waits for them all, so that no page is left open. */
async function sideBySide<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(PAGES_AT_ONCE);
  const results = items.map((item) => limit(work, item));
  await Promise.allSettled(results);
  return Promise.all(results);
}

async function searchListings({ options, report, tell }: Run): Promise<void> {
  const listings = await sideBySide(SEARCHES, async ({ category, query }) => {
    const url = searchUrlOf(options.shop, query);
    const { read, page } = await visit(url, report.reads, options);
    const listing = page ? readListing(page, category) : { found: [], excluded: [] };
    if (read.error) report.gaps.push({ category, url, error: read.error, challenge: read.challenge });
    const counts = `${listing.found.length} fit, ${listing.excluded.length} left out`;
    tell('search', `${query}: ${read.error ?? counts}`, listing.found.length > 0, url);
    return listing;
  });
  const distinct = new Map(
    listings.flatMap(({ found }) => found).map((part) => [`${part.category} ${part.url}`, part]),
  );
  report.candidates = [...distinct.values()].map((part, index) => ({ id: `${part.category}_${index + 1}`, ...part }));
  report.excluded = listings.flatMap(({ excluded }) => excluded);
}

async function rankCandidates({ options, report, tell }: Run): Promise<void> {
  const shortfall = shortfallOf(report);
  if (shortfall) throw shortfall;
  const { candidates, ranking, context } = report;
  const cheapest = cheapestOf(candidates);
  // A part that no build within the budget can hold would only draw probability away from the others.
  const affordable = candidates.filter(
    (part) => totalOf([part, ...cheapest.filter(({ category }) => category !== part.category)]) <= context.budgetCents,
  );
  await rank(affordable, context.budgetCents, ranking, options);
  const message = ranking.baseline
    ? `Taking the cheapest parts. ${ranking.baseline}`
    : `${context.judge} ranked the candidates`;
  tell('rank', message, ranking.failure === null);
}

function select({ report, tell }: Run): Candidate[] {
  const scored = poolOf(report).map((part) => ({ ...part, score: scoreOf(part, report.ranking) }));
  const shelves = CATEGORIES.map((category) => scored.filter((part) => part.category === category));
  const parts = bestBuild(shelves, report.context.budgetCents);
  if (!parts) throw shortfallOf(report);
  tell('select', `Eight parts for ${dollars(totalOf(parts))}`);
  return parts;
}

async function recheckParts({ options, report, tell }: Run, parts: Candidate[]): Promise<boolean> {
  const rechecks = await sideBySide(parts, async (part) => {
    const found = recheck(part, await visit(part.url, report.reads, options));
    report.verification.rechecks.push(found);
    tell('recheck', `${CATEGORY_LABELS[part.category]}: ${found.note}`, found.verdict === 'confirmed', part.url);
    return found;
  });
  return rechecks.some(({ verdict }) => verdict === 'rejected' || verdict === 'repriced');
}

/** Chooses again, by the same ranking, for as long as product pages contradict their listings. */
async function settleBuild(run: Run): Promise<void> {
  const { report } = run;
  let parts = select(run);
  for (let round = 0; round < MAX_RECHECK_ROUNDS; round++) {
    const unseen = parts.filter((part) => !recheckOf(report, part));
    const hasChanged = await recheckParts(run, unseen);
    if (!hasChanged) break;
    parts = select(run);
  }
  report.selection = { ids: parts.map(({ id }) => id), totalCents: totalOf(parts) };
  const facts = new Map(parts.map((part) => [part.category, recheckOf(report, part)]));
  report.verification.checks = checksOf((category) => facts.get(category));
}

function failureOf(thrown: unknown, signal: AbortSignal | undefined): FastbrowseError {
  if (signal?.aborted) return new FastbrowseError('cancelled', 'The research was cancelled. Start it again to retry.');
  return isFastbrowseError(thrown)
    ? thrown
    : new FastbrowseError('internal', `The research failed: ${messageOf(thrown)}`);
}

/** Researches a gaming PC on one shop. However the run ends, it gives a result and a report, and does not throw. */
export async function researchPcBuild(
  options: PcBuildOptions,
): Promise<{ result: RunResult<PcBuild>; report: DebugReport }> {
  const { shop, budgetCents = DEFAULT_BUDGET_CENTS, judge, signal, onProgress } = options;
  const started = performance.now();
  const elapsedMs = (): number => Math.round(performance.now() - started);
  const report = emptyReport(shop, budgetCents, judge ? (judge.name ?? 'a custom judge') : null);
  const tell: Run['tell'] = (phase, message, ok = true, url = undefined) => {
    const progress = { phase, message, ok, url: url ?? null, atMs: elapsedMs() };
    report.progress.push(progress);
    onProgress?.(progress);
  };
  let error: FastbrowseError | undefined;
  try {
    for (const step of [searchListings, rankCandidates, settleBuild]) await step({ options, report, tell });
    error = doubtOf(report);
  } catch (thrown) {
    error = failureOf(thrown, signal);
  }
  const result = resultOf(report, error, elapsedMs());
  report.outcome = { status: result.status, reasonCode: result.reasonCode, reason: result.reason };
  return { result, report };
}
