import type { Control, PageView, View } from '@fastbrowse/core';
import { listsOf, pagerOf, priceIn } from '@fastbrowse/read';
import { can, isField } from '../forms/fields.ts';
import { sameTopic } from '../language/vocabulary.ts';
import { DESTROYS, PAGES_ON, SIGNS_IN, soundsCommitting } from '../language/wording.ts';
import { isPeripheral } from '../policy/situation.ts';
import type { Step } from '../policy/trail.ts';
import { fitOf } from '../reading/features.ts';
import { coverage, heldIn, type Question, ROLE_WEIGHTS, strongest } from '../reading/question.ts';
import { keysOfWord, wordsOf } from '../reading/words.ts';
import { WEIGHTS } from '../weights.ts';
import { pageOf, pathOf, searchShowing, siteNameOf, visitedPages } from './route.ts';

/** A way onward, and how likely it is to lead to the answer. */
export interface Lead {
  control: Control;
  worth: number;
}

/** With so few pages to choose from, each is worth a look whatever it is called. */
const FEW_PAGES = 30;
const NOT_A_PAGE = /\.(?:zip|gz|tgz|bz2|xz|exe|dmg|png|jpe?g|gif|svg|mp[34]|epub)$|\/(?:log|sign)-?out\b/i;

function destinationOf({ href, key }: Control): string {
  return href === undefined || href.endsWith('#') ? key : pageOf(href);
}

function isSafeToOpen(control: Control, here: URL): boolean {
  const { href, name } = control;
  if (!can(control, 'click') || isField(control) || DESTROYS.test(name) || SIGNS_IN.test(name)) return false;
  // In a table of contents, such a link only scrolls to the top.
  if (href?.endsWith('#') && isPeripheral(control) && control.expanded === undefined && !control.popup) return false;
  if (href === undefined || href.endsWith('#'))
    return !soundsCommitting(name) && !control.submits && !control.selected && control.expanded !== true;
  const target = URL.canParse(href) ? new URL(href) : undefined;
  return target?.origin === here.origin && target.protocol === here.protocol && !NOT_A_PAGE.test(target.pathname);
}

function scaled(held: number[], factor: number): number[] {
  return held.map((like) => like * factor);
}

/** How well a control's name, address and surroundings hold each term. */
function scentOf(question: Question, { name, href = '', description = '' }: Control, around: string): number[] {
  const weights = WEIGHTS.lookup;
  const address = href.replace(/^[a-z]+:\/\/[^/]*|\?[^#]*|\.html?\b/gi, '');
  const own = wordsOf(`${name} ${address}`).flatMap(keysOfWord);
  return strongest(
    heldIn(question, name),
    scaled(heldIn(question, `${address} ${description}`), weights.address),
    scaled(heldIn(question, around), weights.around),
    question.terms.map(({ key }) => weights.topic * Number(own.some((other) => sameTopic(key, other)))),
  );
}

/** The pages that the content links to, in its order. */
function resultsOn({ page }: View): string[] {
  const listed = page.blocks.filter((block) => !isPeripheral(block) && block.list !== undefined);
  const blocks = listed.length > 0 ? listed : page.blocks.filter((block) => !isPeripheral(block));
  return [...new Set(blocks.flatMap(({ links = [] }) => links.slice(0, 1).map(({ href }) => pageOf(href))))];
}

interface Way {
  control: Control;
  held: number[];
}

function waysOn(view: View, question: Question, steps: Step[]): Way[] {
  const taken = steps.flatMap(({ target }) => (target ? [destinationOf(target)] : []));
  const tried = new Set([...visitedPages(view), ...taken]);
  const here = new URL(view.page.url);
  const surroundings = new Map(
    view.page.blocks.flatMap(({ text, links = [] }) =>
      links.length <= 3 && text.length < 400 ? links.map(({ href }) => [href, text] as const) : [],
    ),
  );
  return view.page.elements
    .filter((control) => !tried.has(destinationOf(control)) && isSafeToOpen(control, here))
    .map((control) => ({ control, held: scentOf(question, control, surroundings.get(control.href ?? '') ?? '') }));
}

/** Scores each way by the question's words, of which those that few links hold count most. */
function scentsOf(ways: Way[], question: Question, page: PageView): Lead[] {
  const { together, implied, subject, siteName } = WEIGHTS.lookup;
  const places = new Map<string, number[]>();
  for (const { control, held } of ways)
    places.set(destinationOf(control), strongest(held, places.get(destinationOf(control)) ?? []));
  const everywhere = heldIn(question, siteNameOf(page));
  const weights = question.terms.map(({ role, key }, term) => {
    const holders = [...places.values()].filter((held) => held[term]).length;
    const telling = everywhere[term] === 1 && !/\d/.test(key) ? siteName : 1;
    return (telling * ROLE_WEIGHTS[role === 'setting' ? 'name' : role]) / (1 + Math.log10(Math.max(1, holders)));
  });
  return ways.map(({ control, held }) => {
    const place = destinationOf(control);
    const named = wordsOf(control.name).flatMap(keysOfWord);
    const hinted = question.hints.some((hint) => named.some((key) => sameTopic(hint, key)));
    // The links to one page's sections describe that page together.
    const found = (1 - together) * coverage(held, weights) + together * coverage(places.get(place) ?? held, weights);
    const file = /([^/]+?)(?:\.html?|\/)?$/.exec(place)?.[1] ?? '';
    const about = found > 0 ? Math.max(fitOf(question, control.name), fitOf(question, file)) : 0;
    const worth = weights.length === 0 ? 0 : found * (1 - subject) + subject * about * Math.min(1, 3 * found);
    return { control, worth: worth + implied * Number(hinted) };
  });
}

/** The way to the next page of a list that has several things like the one that is named, but not that one. */
function pagerTowards(question: Question, page: PageView): Control | undefined {
  const list = listsOf(page).find(({ records }) => {
    const names = records
      .filter(({ kind, text }) => kind === 'row' || priceIn(text))
      .map(({ text }) => heldIn(question, text).filter((_, term) => question.terms[term]?.role === 'name'));
    return names.filter((held) => held.some(Boolean)).length >= 3 && !names.some((held) => held.every(Boolean));
  });
  const pager = list && pagerOf(page, list.id);
  return pager?.next ?? pager?.more;
}

/** The best way to each place that has not been tried, best first. */
export function leadsOn(view: View, question: Question, steps: Step[]): Lead[] {
  const { least, result, rank, depth, pager } = WEIGHTS.lookup;
  const ways = waysOn(view, question, steps);
  const search = searchShowing(view);
  const results = search === undefined ? [] : resultsOn(view);
  const distance = pathOf(steps).length;
  const few = new Set(ways.map(({ control }) => destinationOf(control))).size <= FEW_PAGES;
  const onward = pagerTowards(question, view.page);
  function worthOf({ control, worth: scent }: Lead): number {
    if (control.key === onward?.key) return pager;
    const position = results.indexOf(destinationOf(control));
    if (position >= 0) return (result + scent * (1 - result)) * rank ** (Math.min(position, 8) + (search ?? 0));
    const hidden = control.role === 'tab' || control.expanded === false || PAGES_ON.test(control.name);
    // A plain button may do anything, so it must name most of the question, as one that unfolds an answer does.
    const plain = control.href === undefined && !hidden;
    const worth = (plain ? (scent / 2) * Number(scent >= 0.6) : scent) * depth ** distance;
    const near = few && search === undefined && distance < 2 && control.href !== undefined;
    const unfolds = hidden && !isPeripheral(control) && control.rel !== 'next';
    return near || unfolds ? Math.max(worth, least + worth / 10) : worth;
  }
  const taken = new Set<string>();
  return scentsOf(ways, question, view.page)
    .map((lead) => ({ ...lead, worth: worthOf(lead) }))
    .filter(({ worth }) => worth >= least)
    .sort((first, second) => second.worth - first.worth)
    .filter(({ control }) => !taken.has(destinationOf(control)) && taken.add(destinationOf(control)));
}
