import { withinBudget } from '../../src/budget.ts';
import type { ReadRequest } from '../../src/reading.ts';
import { closestFinder } from '../dom/tree.ts';
import type { Candidate, Survey } from '../survey.ts';
import { headingsOf } from '../text/blocks.ts';
import { addContexts, addOwners, type Entry } from './context.ts';
import type { CoverOf } from './cover.ts';
import { describe } from './describe.ts';
import { isScripted, isUsable } from './eligible.ts';
import { namedTargets, offerWithin } from './named.ts';
import { hintOf, tierOf } from './priority.ts';
import { proxyOf } from './proxy.ts';

const isInert = closestFinder('[inert]');

/** The candidates that are controls and fit the limit, described. */
export function readControls(
  survey: Survey,
  coverOf: CoverOf,
  { focus, limits }: ReadRequest,
): { entries: (Entry & { index: number })[]; omitted: number } {
  const candidates = survey.candidates.filter((each) => each.role || isScripted(each));
  const unusable = new Set<Candidate>();
  const kept = withinBudget(candidates, {
    limit: limits.maxElements,
    focus,
    sizeOf: () => 1,
    tierOf: (each) => tierOf(each, coverOf),
    textOf: (each) => hintOf(each, survey),
    admits: (each) => isUsable(each) || !unusable.add(each),
  });
  const entries = kept.flatMap(({ element, heading, index }) => {
    const coveredBy = coverOf(proxyOf(element));
    if (!coveredBy && isInert(element)) return [];
    const control = describe(element);
    control.coveredBy = coveredBy;
    return [{ element, index, control, heading: () => headingsOf(heading).at(-1) }];
  });
  for (const [element, operation] of namedTargets(focus, survey, entries)) {
    if (offerWithin(entries, element, operation) || isInert(element)) continue;
    const control = { ...describe(element), operations: [operation], coveredBy: coverOf(element) };
    if (operation === 'click') control.role = 'button';
    entries.push({ element, index: survey.candidates.length, control, heading: () => undefined });
  }
  addContexts(entries);
  addOwners(entries);
  return { entries, omitted: candidates.length - kept.length - unusable.size };
}
