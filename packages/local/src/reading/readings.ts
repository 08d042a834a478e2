import type { PageView } from '@fastbrowse/core';
import { isEligible } from './eligibility.ts';
import type { Reading } from './features.ts';
import { valuesIn } from './offers.ts';
import { coverage, type Question, strongest } from './question.ts';
import { survey } from './survey.ts';

const MAX_CANDIDATES = 30;

/** The reader and the decider look at the same page in turn. */
let latest: { question: Question; blocks: PageView['blocks']; readings: Reading[] } | undefined;

/** The passages of a page that no rule turns down. */
export function readingsOn(question: Question, page: PageView): Reading[] {
  if (latest?.question === question && latest.blocks === page.blocks) return latest.readings;
  const { survey: surveyed, sites } = survey(question, page);
  const readings: Reading[] = [];
  for (const site of sites) {
    const reading = { survey: surveyed, site, values: valuesIn(question, site.passage) };
    if (isEligible(reading) && readings.push(reading) === MAX_CANDIDATES) break;
  }
  latest = { question, blocks: page.blocks, readings };
  return readings;
}

/** How much of the question a passage holds, as far as can be said without weights. */
export function closenessOf({ survey: { weights }, site: { own, topic, above, scope } }: Reading): number {
  return (coverage(strongest(own, topic, above), weights) + coverage(scope, weights)) / 2;
}

/** How near a page comes to answering. A lookup notes it, so that a later page that does no better is trusted less. */
export function closenessOn(question: Question, page: PageView): number {
  return Math.max(0, ...readingsOn(question, page).map(closenessOf));
}
