import { isEdit, type PageView, type View } from '@fastbrowse/core';
import { blockIdOf, withFieldValues } from '@fastbrowse/read';
import { type Route, routeOf } from '../lookup/route.ts';
import { isEligible } from './eligibility.ts';
import { type Features, featuresOf, type Reading } from './features.ts';
import { bareTitle, coverage, strongest } from './held.ts';
import { gistOf, valuesIn } from './offers.ts';
import type { Passage, Section } from './passages.ts';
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
let described: { all: Eligible[]; circumstances: string; candidates: Candidate[] } | undefined;

/** The passages of a page that no rule turns down. */
function readingsOn(question: Question, shown: PageView): Eligible[] {
  const page = withFieldValues(shown);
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

/** What the run entered and has not sent is no evidence. Going back restores it to a new field of the same name. */
function unsentIn({ page, history }: Pick<View, 'page' | 'history'>): string[] {
  const since = history.slice(history.findLastIndex(({ effect }) => effect?.writeStatuses.length) + 1);
  const names = since.filter(({ operation }) => isEdit(operation)).map(({ target }) => target?.name);
  return page.elements.filter(({ name }) => names.includes(name)).map(blockIdOf);
}

/** The passages of the page that could answer a question, each with its features. */
export function candidatesFor(text: string, view: Pick<View, 'task' | 'page' | 'history'>): Candidate[] {
  const question = parseQuestion(text, view.task);
  const entered = unsentIn(view);
  const [all, route] = [readingsOn(question, view.page), routeOf(view)];
  const circumstances = JSON.stringify([entered, route]);
  if (described?.all !== all || described.circumstances !== circumstances) {
    const readings = all.filter(({ site }) => !entered.includes(site.passage.block.id));
    described = { all, circumstances, candidates: describe(question, readings, route) };
  }
  return described.candidates;
}

function describe(question: Question, readings: Eligible[], route: Route): Candidate[] {
  const top = Math.max(0, ...readings.map(({ closeness }) => closeness));
  const near = readings.filter(({ closeness }) => closeness > top - NEARLY);
  const bySection = new Map<Section, number>();
  for (const { site, closeness } of readings)
    bySection.set(site.passage.section, Math.max(closeness, bySection.get(site.passage.section) ?? 0));
  const [, runnerUp = 0] = [...bySection.values()].sort((first, second) => second - first);
  const leadOf = (section: Section): number => {
    const own = bySection.get(section) ?? 0;
    return own - (own === top ? runnerUp : top);
  };
  return readings.map((reading) => ({
    question,
    passage: reading.site.passage,
    topic: topicOf(question, reading.site.passage),
    value: reading.values?.[0],
    gist: gistOf(reading),
    features: {
      ...featuresOf(reading, route.followed),
      isClosest: Number(reading.closeness === top),
      sectionLeads: Math.tanh(4 * leadOf(reading.site.passage.section)),
      thronged: -Math.log(near.length || 1) / 2,
      pointedAt: Number(
        reading.site.passage.section.titled && bareTitle(reading.site.passage.section.topic) === bareTitle(route.via),
      ),
      noBetterThanBefore: -Number(route.closest >= reading.closeness),
    },
  }));
}
