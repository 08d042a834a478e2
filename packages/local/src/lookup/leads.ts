import type { Control, PageView, View } from '@fastbrowse/core';
import { listsOf, pagerOf, priceIn } from '@fastbrowse/read';
import { best } from '../language/keys.ts';
import { PAGES_ON } from '../language/wording.ts';
import { isPeripheral } from '../policy/situation.ts';
import type { Step } from '../policy/trail.ts';
import { CHANGE_LOG } from '../reading/features.ts';
import { coverage, fitOf, type Held, heldIn, strongest } from '../reading/held.ts';
import type { Question } from '../reading/question.ts';
import { topicsOf } from '../reading/synonyms.ts';
import { ROLE_WEIGHTS } from '../reading/terms.ts';
import { keysOfWord } from '../reading/words.ts';
import { pageOf, pathOf, searchShowing, siteNameOf, visitedPages } from './route.ts';
import { destinationOf, type Way, waysOn } from './ways.ts';
import { WEIGHTS } from './weights.ts';

/** A way onward, and how likely it is to lead to the answer. */
export interface Lead {
  control: Control;
  destination: string;
  worth: number;
}

/** With so few pages to choose from, each is worth a look whatever it is called. */
const FEW_PAGES = 45;
const INDEX =
  /^(?:(?:(?:general|alphabetical|full|keyword|(?:global )?module) )?index|(?:\w+ )?quick[ -]reference|(?:(?:complete |full )?table of )?contents|site ?map|a ?(?:-|–|to) ?z|(?:all|list of(?: all)?) .{3,30})$/i;
const GENERAL =
  /glossary|lexicon|terminology|\b(?:faqs?|frequently asked|documentation|docs|manual|reference|guide|about)\b/i;

function scaled(held: Held, factor: number): Held {
  return held.map((like) => like * factor);
}

/** How well a way's name, address and surroundings hold each term. */
function scentOf(question: Question, topics: Set<string>[], { name, address, around }: Way): Held {
  const mentions = around.map((words) => heldIn(question, words));
  const roles = question.terms.map(({ role }) => ROLE_WEIGHTS[role]);
  const keys = [...name, ...address].map((word) => keysOfWord(word)[0] ?? '');
  return strongest(
    heldIn(question, name),
    scaled(heldIn(question, address), WEIGHTS.address),
    (best(mentions, (held) => coverage(held, roles)) ?? []).map(
      (like, term) => like * (question.terms[term]?.role === 'name' ? WEIGHTS.address : WEIGHTS.around),
    ),
    topics.map((topic) => WEIGHTS.topic * Number(topic.size > 0 && keys.some((key) => topic.has(key)))),
  );
}

/** Scores each way by the question's words, of which those that few links hold count most. */
function scentsOf(ways: Way[], question: Question, page: PageView, failed: Step[] = []): Lead[] {
  const { together, implied, subject, siteName, alike } = WEIGHTS;
  const spent = failed.flatMap(({ target }) => (target?.href ? [heldIn(question, target.name)] : []));
  const topics = question.terms.map(({ key }) => topicsOf([key]));
  const hints = topicsOf(question.hints);
  const scents = ways.map((way) => ({ ...way, held: scentOf(question, topics, way) }));
  const places = new Map<string, Held>();
  for (const { destination, held } of scents) places.set(destination, strongest(held, places.get(destination)));
  const everywhere = heldIn(question, siteNameOf(page));
  const weights = question.terms.map(({ role, key }, term) => {
    const holders = [...places.values()].filter((held) => held[term]).length;
    const telling = everywhere[term] === 1 && !/\d/.test(key) ? siteName : 1;
    return (telling * ROLE_WEIGHTS[role === 'setting' ? 'name' : role]) / (1 + Math.log10(Math.max(1, holders)));
  });
  return scents.map(({ control, destination, name, held }) => {
    const hinted = name.some((word) => hints.has(keysOfWord(word)[0] ?? ''));
    // The links to one page's sections describe that page together.
    const found =
      (1 - together) * coverage(held, weights) + together * coverage(places.get(destination) ?? held, weights);
    const file = (): string => /([^/]+?)(?:\.html?|\/)?$/.exec(destination.slice(-80))?.[1] ?? '';
    const about = found > 0.05 ? Math.max(fitOf(question, control.name), fitOf(question, file())) : 0;
    const worth = weights.length === 0 ? 0 : found * (1 - subject) + subject * about * Math.min(1, 3 * found);
    const repeats =
      found > 0 ? spent.filter((other) => held.every((like, term) => like <= (other[term] ?? 0))).length : 0;
    return { control, destination, worth: worth * alike ** repeats + implied * Number(hinted) };
  });
}

/** The pages that the content links to, in its order. */
function resultsOn({ blocks: all }: PageView): string[] {
  const content = all.filter((block) => !isPeripheral(block));
  const listed = content.filter(({ list }) => list !== undefined);
  const blocks = listed.length > 0 ? listed : content;
  return [...new Set(blocks.flatMap(({ links = [] }) => links.slice(0, 1).map(({ href }) => pageOf(href))))];
}

/** The way to the next page of a list that has several things like the one that is named, but not that one. */
function pagerTowards(question: Question, page: PageView): Control | undefined {
  if (!question.terms.some(({ role }) => role === 'name')) return undefined;
  const list = listsOf(page).find(({ records }) => {
    const names = records
      .filter(({ kind, text }) => kind === 'row' || (/\d/.test(text) && text.length < 400 && priceIn(text)))
      .map(({ text }) => heldIn(question, text).filter((_, term) => question.terms[term]?.role === 'name'));
    return names.filter((held) => held.some(Boolean)).length >= 3 && !names.some((held) => held.every(Boolean));
  });
  const pager = list && pagerOf(page, list.id);
  return pager?.next ?? pager?.more;
}

/** What a page is worth for the kind that it is, whatever it is about. */
function standingOf({ name, href }: Control, { terms }: Question): number {
  if (href === undefined || name.length > 40) return 0;
  if (INDEX.test(name)) return terms.some(({ role }) => role === 'name') ? WEIGHTS.indexOfNames : WEIGHTS.index;
  return GENERAL.test(name) ? WEIGHTS.general : 0;
}

/** The best of the links that typing has brought up. In an application of one page, they may differ only after the `#`. */
export function resultAmong(
  { page }: View,
  question: Question,
  revealed: string[],
  steps: Step[],
): Control | undefined {
  const ways = waysOn(page).filter(
    ({ control: { key, href } }) =>
      href && revealed.includes(key) && !steps.some(({ target }) => target?.href === href),
  );
  const leads = scentsOf(ways, question, page);
  // A site's search knows more of a page than its title does.
  return (best(leads, ({ worth }) => worth) ?? leads.find(({ control }) => !/\bsearch\b/i.test(control.name)))?.control;
}

/** The best way to each place that has not been tried, best first. */
export function leadsOn(view: View, question: Question, steps: Step[]): Lead[] {
  const { least, result, rank, depth, pager, changeLog } = WEIGHTS;
  const tried = new Set([
    ...visitedPages(view),
    ...steps.flatMap(({ target, url }) =>
      target && (target.href || url === view.page.url) ? [destinationOf(target)] : [],
    ),
  ]);
  const ways = waysOn(view.page).filter(({ destination }) => !tried.has(destination));
  const search = searchShowing(view);
  const results = search === undefined ? [] : resultsOn(view.page);
  const path = pathOf(steps);
  const distance = path.length;
  const failed = steps.filter((step) => step.mark.step === 'follow' && !path.includes(step));
  const few = new Set(ways.map(({ destination }) => destination)).size <= FEW_PAGES;
  const onward = pagerTowards(question, view.page);
  const current = question.sort !== 'date' && !question.terms.some(({ key }) => /^\d/.test(key));
  function worthOf({ control, destination, worth }: Lead): number {
    if (control.key === onward?.key) return pager;
    const kept = current && CHANGE_LOG.test(`${control.name} ${destination}`) ? changeLog : 1;
    const position = results.indexOf(destination);
    if (position >= 0) return kept * (result + worth * (1 - result)) * rank ** (Math.min(position, 8) + (search ?? 0));
    const hidden = control.role === 'tab' || control.expanded === false || PAGES_ON.test(control.name);
    // A plain button may do anything, so it must name most of the question, as one that unfolds an answer does.
    const scent = control.href === undefined && !hidden ? (worth / 2) * Number(worth >= 0.6) : worth;
    const likely = kept * (1 - (1 - scent) * (1 - standingOf(control, question))) * depth ** distance;
    const near = few && search === undefined && distance < 2 && control.href !== undefined;
    const unfolds =
      hidden &&
      (!isPeripheral(control) || /\bmy\b/i.test(question.text)) &&
      control.rel !== 'next' &&
      control.href === undefined;
    return near || unfolds ? Math.max(likely, least + likely / 10) : likely;
  }
  const taken = new Set<string>();
  return scentsOf(ways, question, view.page, failed)
    .map((lead) => ({ ...lead, worth: worthOf(lead) }))
    .filter(({ worth }) => worth >= least)
    .sort((first, second) => second.worth - first.worth)
    .filter(({ destination }) => !taken.has(destination) && taken.add(destination));
}
