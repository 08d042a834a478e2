import type { PageView, View } from '@fastbrowse/core';
import { routeOf } from '../lookup/route.ts';
import { isEligible } from './eligibility.ts';
import { type Features, featuresOf, type Reading } from './features.ts';
import { bareTitle, coverage, strongest } from './held.ts';
import { gistOf, valuesIn } from './offers.ts';
import type { Passage } from './passages.ts';
import { parseQuestion, type Question } from './question.ts';
import { sitesIn } from './sites.ts';
import { survey } from './survey.ts';
import { topicOf } from './wording.ts';

/** A passage that could answer a question. */
export interface Candidate {
  question: Question;
  passage: Passage;
  /** What an answer from it would open with. */
  topic: string | undefined;
  /** Its first value of the expected sort. */
  value: string | undefined;
  /** What it would answer, in a word. */
  gist: string | undefined;
  features: Features;
}

type Eligible = Reading & { closeness: number };

const MAX_CANDIDATES = 30;
const NEARLY = 0.1;

/** The reader and the decider look at the same page in turn. */
let latest: { question: Question; blocks: PageView['blocks']; readings: Eligible[] } | undefined;

/** The passages of a page that no rule turns down. */
function readingsOn(question: Question, page: PageView): Eligible[] {
  if (latest?.question === question && latest.blocks === page.blocks) return latest.readings;
  const surveyed = survey(question, page);
  const readings: Eligible[] = [];
  for (const site of sitesIn(surveyed)) {
    const reading = { survey: surveyed, site, values: valuesIn(question, site.passage) };
    if (isEligible(reading) && readings.push({ ...reading, closeness: closenessOf(reading) }) === MAX_CANDIDATES) break;
  }
  latest = { question, blocks: page.blocks, readings };
  return readings;
}

/** How much of the question a passage holds, as far as can be said without fitted weights. */
function closenessOf({ survey: { weights }, site: { own, topic, above, scope } }: Reading): number {
  return Number(((coverage(strongest(own, topic, above), weights) + coverage(scope, weights)) / 2).toFixed(2));
}

/** How near a page comes to answering. A lookup notes it, so that a later page that does no better is trusted less. */
export function closenessOn(question: Question, page: PageView): number {
  return Math.max(0, ...readingsOn(question, page).map(({ closeness }) => closeness));
}

/** The passages of the page that could answer a question, each with its features. */
export function candidatesFor(text: string, view: Pick<View, 'task' | 'page' | 'history'>): Candidate[] {
  const question = parseQuestion(text, view.task);
  const readings = readingsOn(question, view.page);
  const top = closenessOn(question, view.page);
  const near = readings.filter(({ closeness }) => closeness > top - NEARLY);
  const crowd = new Set(near.map(({ site }) => site.passage.section)).size;
  const route = routeOf(view);
  return readings.map((reading) => ({
    question,
    passage: reading.site.passage,
    topic: topicOf(question, reading.site.passage),
    value: reading.values?.[0],
    gist: gistOf(reading),
    features: {
      ...featuresOf(reading, route.followed),
      isClosest: Number(reading.closeness === top),
      crowded: -Math.log(crowd) / 2,
      thronged: -Math.log(near.length) / 2,
      pointedAt: Number(
        reading.site.passage.section.titled && bareTitle(reading.site.passage.section.topic) === bareTitle(route.via),
      ),
      noBetterThanBefore: -Number(route.closest >= reading.closeness),
    },
  }));
}
