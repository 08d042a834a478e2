import type { Control, Decision, PageView, View } from '@fastbrowse/core';
import { can, formatOf, isField } from '../forms/fields.ts';
import { best, contentKeys, likeness, share, sum } from '../language/keys.ts';
import { sameTopic } from '../language/vocabulary.ts';
import { DESTROYS, PAGES_ON, SIGNS_IN, soundsCommitting } from '../language/wording.ts';
import { parseQuestion, type Question } from '../reading/question.ts';
import { WEIGHTS } from '../weights.ts';
import { hintKeys } from './controls.ts';
import { wallOn } from './obstacles.ts';
import { isPeripheral, sceneOf } from './situation.ts';
import { act, type Step, stepsOf } from './trail.ts';

const MAX_VISITS = 20;
const MAX_DEPTH = 6;
const SMALL_SITE_LINKS = 30;
const NOT_A_PAGE = /\.(?:zip|gz|tgz|bz2|xz|exe|dmg|png|jpe?g|gif|svg|mp[34]|epub)$|\/(?:log|sign)-?out\b/i;

interface Lead {
  control: Control;
  worth: number;
}

function pageOf(address: string): string {
  return address.replace(/#(?![/!]).*/, '').replace(/\/index\.html?$/, '/');
}

function isWorthOpening(control: Control, view: View, seen: Set<string | undefined>): boolean {
  const { href, name, key } = control;
  if (!can(control, 'click') || isField(control) || seen.has(key) || DESTROYS.test(name) || SIGNS_IN.test(name))
    return false;
  if (href === undefined || href.endsWith('#'))
    return !soundsCommitting(name) && !control.submits && !control.selected && control.expanded !== true;
  const [target, here] = [URL.canParse(href) ? new URL(href) : undefined, new URL(view.page.url)];
  return (
    target?.origin === here.origin &&
    target.protocol === here.protocol &&
    !seen.has(pageOf(href)) &&
    !NOT_A_PAGE.test(target.pathname)
  );
}

/** Scores each way onward by the question's words, of which those that few links hold count most. */
function leadsOn(view: View, question: Question, steps: Step[]): Lead[] {
  const { around, topic } = WEIGHTS.lookup;
  const seen = new Set([view.page.url, ...view.history.map(({ url }) => url)].map(pageOf)).add('');
  for (const { target } of steps)
    seen.add(target?.href && !target.href.endsWith('#') ? pageOf(target.href) : (target?.key ?? ''));
  const surroundings = new Map(
    view.page.blocks.flatMap(({ text, links = [] }) =>
      links.length <= 3 && text.length < 400 ? links.map(({ href }) => [href, text] as const) : [],
    ),
  );
  const wanted = [...question.keys, ...question.hints];
  const searched = view.history.some(
    (entry, place) => entry.effect?.url === view.page.url && view.history[place - 1]?.operation === 'type',
  );
  const results = searched
    ? view.page.blocks
        .filter((block) => !isPeripheral(block))
        .flatMap(({ links = [] }) => links.slice(0, 1).map(({ href }) => href))
        .slice(0, 3)
    : [];
  const scene = sceneOf(view.page);
  const rows = view.page.elements
    .filter((control) => isWorthOpening(control, view, seen))
    .map((control) => {
      const [name, hints] = [contentKeys(control.name), hintKeys(control)];
      const near = contentKeys(surroundings.get(control.href ?? '') ?? '');
      const related = (key: string): number => Number([...name, ...hints].some((other) => sameTopic(key, other)));
      const held = wanted.map((key) =>
        Math.max(likeness(key, name), 0.8 * likeness(key, hints), around * likeness(key, near), topic * related(key)),
      );
      return { control, name, held };
    });
  const rarity = wanted.map((key, place) => {
    const holders = rows.filter(({ held }) => (held[place] ?? 0) > 0).length;
    const role = question.terms.find((term) => term.key === key)?.role;
    const weight = role === 'name' ? 2 : role === undefined ? 0.15 : 1;
    return (weight * (scene.includes(key) ? 0.6 : 1)) / (1 + Math.log10(Math.max(1, holders)));
  });
  const total = sum(rarity, (each) => each) || 1;
  return rows
    .map(({ control, name, held }) => {
      const found = sum([...held.entries()], ([place, amount]) => amount * (rarity[place] ?? 0)) / total;
      const hidden = control.role === 'tab' || control.expanded === false || PAGES_ON.test(control.name);
      const plain = control.href === undefined && !hidden ? 0.5 : 1;
      const worth =
        plain * found * (0.8 + 0.2 * share(name, wanted)) + (found > 0 && !isPeripheral(control) ? 0.01 : 0);
      // On a small site every section is worth a look, whatever it is called, and so is a search's first result.
      const inContent = !isPeripheral(control) && control.rel !== 'next';
      const small =
        rows.length <= SMALL_SITE_LINKS && !searched && pathOf(steps).length < 2 && control.href !== undefined;
      const floor = (hidden && inContent) || small ? WEIGHTS.lookup.least : 0;
      const rank = results.indexOf(control.href ?? '');
      return { control, worth: Math.max(worth, floor, rank < 0 ? 0 : WEIGHTS.lookup.search + worth / 2 - rank / 100) };
    })
    .filter(({ worth }) => worth >= WEIGHTS.lookup.least)
    .sort((first, second) => second.worth - first.worth);
}

/** The steps that lead from the start to this page, with what each of them passed over. */
function pathOf(steps: Step[]): Step[] {
  const path: Step[] = [];
  for (const step of steps) {
    if (step.operation === 'back' || step.operation === 'close_tab') path.pop();
    else if (step.effect && pageOf(step.effect.url) !== pageOf(step.url)) path.push(step);
  }
  return path;
}

/** The fields that search: by their own wording, or as the only field beside a button that says so. */
function searchBoxes({ elements }: PageView): Control[] {
  const fields = elements.filter((control) => can(control, 'type'));
  const searches = ({ form }: Control): boolean =>
    fields.filter((field) => field.form === form).length === 1 &&
    elements.some(
      (button) => button.form === form && button.submits && /^(?:search|find|look ?up)\b/i.test(button.name),
    );
  const boxes = fields.filter((field) => formatOf(field) === 'search' || searches(field));
  return boxes.filter((box, place) => boxes.findIndex(({ name }) => name === box.name) === place);
}

function retreat({ page }: View, goal: number): Decision | undefined {
  const tab = page.tabs.find(({ active, openerId }) => active && openerId !== null);
  if (page.canGoBack) return act({ operation: 'back' }, { goal, step: 'aside' });
  return tab && act({ operation: 'close_tab', tab: tab.id }, { goal, step: 'aside' });
}

/** Searches the site best-first for a page that answers the open question, going back when an earlier lead is better. */
export function lookUp(view: View, goal: number): Decision {
  if (view.page.dialog)
    return act(
      { operation: view.page.dialog.type === 'alert' ? 'accept_dialog' : 'dismiss_dialog' },
      { goal, step: 'aside' },
    );
  const asked = view.requirements.find(({ id }) => id === view.unanswered[0])?.text ?? view.task;
  const question = parseQuestion(asked, view.task);
  const all = stepsOf(view).filter(({ mark }) => mark.goal >= goal);
  // Each question gets a search of its own.
  const position = goal + view.requirements.findIndex(({ id }) => id === view.unanswered[0]);
  const steps = all.filter(({ mark }) => mark.goal === position);
  const path = pathOf(all);
  const last = steps.at(-1);
  const wall = wallOn(view.page);
  if (wall && (path.length === 0 || (last?.mark.worth ?? 0) > WEIGHTS.lookup.search)) return wall;
  const typed = last?.mark.step === 'query' ? last.target?.name : undefined;
  const box = searchBoxes(view.page).findLast(
    ({ name }) =>
      name === typed ||
      !steps.some(
        ({ mark, target }) => mark.step === 'query' && (target?.name === name || view.page.url.includes('?')),
      ),
  );
  if (box && last?.mark.step === 'query' && last.operation === 'type') {
    return act({ operation: 'press', target: box.id, key: 'Enter' }, { ...last.mark, step: 'follow' });
  }
  const visits = steps.filter(({ mark }) => mark.step === 'follow').length;
  const [lead, runnerUp] = path.length < MAX_DEPTH && !wall ? leadsOn(view, question, steps) : [];
  const searchWorth =
    box && question.query !== '' ? WEIGHTS.lookup.search * (path.length > 0 && box.region === 'main' ? 2 : 1) : 0;
  const behind = best(path, ({ mark }) => (mark.goal === position ? (mark.passedOver ?? 0) : WEIGHTS.lookup.search));
  const earlier = behind?.mark.goal === position ? (behind.mark.passedOver ?? 0) : behind ? WEIGHTS.lookup.search : 0;
  const here = lead?.worth ?? 0;
  if ((visits < MAX_VISITS && view.page.status !== 404) || (path.length > 0 && visits < MAX_VISITS)) {
    if (box && searchWorth > Math.max(here, earlier)) {
      return act(
        { operation: 'type', target: box.id, text: question.query },
        { goal: position, step: 'query', passedOver: here },
      );
    }
    const back =
      earlier > here || (earlier === here && here === WEIGHTS.lookup.least) ? retreat(view, position) : undefined;
    if (back) return back;
    if (lead)
      return act(
        { operation: 'click', target: lead.control.id },
        { goal: position, step: 'follow', worth: here, passedOver: runnerUp?.worth },
      );
  }
  const pages = new Set([view.page.url, ...view.history.map(({ url }) => url)].map(pageOf)).size;
  return {
    kind: 'blocked',
    cause: 'answer_not_found',
    reason: `Read ${pages === 1 ? 'one page' : `${pages} pages`} and found nothing that clearly answers "${asked}".`,
  };
}
