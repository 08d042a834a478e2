import type { PageView, View } from '@fastbrowse/core';
import { type Mark, type Step, stepsOf } from '../policy/trail.ts';

/** A passage that was not trusted. */
export interface Hunch {
  text: string;
  url: string;
  confidence: number;
}

export interface LookupMark extends Mark {
  /** How near the page that the step leaves came to answering. */
  closeness?: number;
  /** The likeliest answer on that page, when no earlier page had a likelier one. */
  hunch?: Hunch;
  /** It sent a search by POST. */
  posts?: boolean;
}

export interface Route {
  /** How many links the run has followed. */
  followed: number;
  /** The name of the last. */
  via: string;
  /** How near the other pages came to answering. */
  closest: number;
}

export function routeOf(view: Pick<View, 'history' | 'page'>): Route {
  const steps = stepsOf(view);
  const left = steps.filter(({ url, mark }) => url !== view.page.url && mark.goal === steps.at(-1)?.mark.goal);
  const marks: LookupMark[] = left.map(({ mark }) => mark);
  return {
    followed: steps.filter(({ mark }) => mark.step === 'follow').length,
    via: steps.at(-1)?.mark.step === 'follow' ? (steps.at(-1)?.target?.name ?? '') : '',
    closest: Math.max(0, ...marks.map(({ closeness = 0 }) => closeness)),
  };
}

/** An address without what only scrolls it. */
export function pageOf(address: string): string {
  return address.replace(/#(?![/!].).*/, '').replace(/\/index\.html?$/, '/');
}

/** The site's name, which ends a title or heads the home page, and so tells none of its pages apart. */
export function siteNameOf({ title, blocks }: PageView): string {
  const [, ...rest] = title.split(/ [—–|·-] /);
  return rest.at(-1) ?? blocks.find(({ kind }) => kind === 'heading')?.text ?? '';
}

export function visitedPages({ page, history }: View): Set<string> {
  return new Set([page.url, ...history.map(({ url }) => url)].map(pageOf));
}

/** The steps that lead from the start to this page. */
export function pathOf(steps: Step[]): Step[] {
  const path: Step[] = [];
  for (const step of steps) {
    if (step.operation === 'back' || step.operation === 'close_tab') path.pop();
    else if (step.effect && pageOf(step.effect.url) !== pageOf(step.url)) path.push(step);
  }
  return path;
}

/** How many searches had been made when the one that shows this page was sent. Undefined when none shows it. */
export function searchShowing({ history, page }: View): number | undefined {
  const sent = history.filter((_, place) => history[place - 1]?.operation === 'type');
  const place = sent.findIndex(({ effect }) => effect?.url === page.url);
  return place < 0 ? undefined : place;
}
