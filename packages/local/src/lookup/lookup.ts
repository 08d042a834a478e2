import { type Choice, clip, type Decision, squash, type View } from '@fastbrowse/core';
import { wallOn } from '../policy/obstacles.ts';
import { act, type Mark, type Step, stepsOf } from '../policy/trail.ts';
import { likeliestAnswer } from '../reading/answers.ts';
import { candidatesFor, closenessOn } from '../reading/candidates.ts';
import { parseQuestion, type Question } from '../reading/question.ts';
import { inWords } from '../reading/wording.ts';
import { leadsOn, resultAmong } from './leads.ts';
import { type Hunch, type LookupMark, pathOf, visitedPages } from './route.ts';
import { filtersTable, queriesFor, searchBoxes } from './search.ts';
import { WEIGHTS } from './weights.ts';

const MAX_VISITS = 18;
/** On a large site further links seldom help, and each is slow to read and one more chance to be misled. */
const MAX_VISITS_IF_LARGE = 10;
const LARGE_PAGE_BLOCKS = 100;
const MAX_DEPTH = 6;
const MAX_SEARCHES = 3;
/** A less likely passage is not worth the user's time. */
const LEAST_HUNCH = 0.1;
const MAX_HUNCH_CHARS = 300;

interface Move {
  choice: Choice;
  step: Mark['step'];
  worth: number;
}

/** The next search that has not been made. A box in a page's content searches something of its own, so it starts anew. */
function searchesOn({ page }: View, question: Question, steps: Step[]): Move[] {
  const { search, exact, filter, retry } = WEIGHTS;
  const made = steps.filter(({ mark }) => mark.step === 'query');
  const queries = queriesFor(question, page);
  return searchBoxes(page).flatMap((box): Move[] => {
    const filters = filtersTable(box, page);
    const own = filters || (box.region === 'main' && steps.length > 0 && !page.url.includes('?'));
    const earlier = made.filter(({ target }) => !own || (target?.name === box.name && target.role === box.role));
    const text = queries.find((query) => !earlier.some(({ argument }) => argument === query));
    if (text === undefined || earlier.length >= MAX_SEARCHES) return [];
    const named = question.terms.some((term) => term.role === 'name' && term.text === text);
    const worth = (filters ? filter : own || named ? exact : search) * retry ** earlier.length;
    return [{ choice: { operation: 'type', target: box.id, text }, step: 'query', worth }];
  });
}

/** What can be done on this page, best first. */
function movesOn(view: View, question: Question, steps: Step[]): Move[] {
  const links = leadsOn(view, question, steps).map(
    ({ control, worth }): Move => ({ choice: { operation: 'click', target: control.id }, step: 'follow', worth }),
  );
  const byWorth = (first: Move, second: Move): number => second.worth - first.worth;
  return [...links, ...searchesOn(view, question, steps).sort(byWorth).slice(0, 1)].sort(byWorth);
}

function retreat({ page }: View, mark: LookupMark): Decision | undefined {
  const tab = page.tabs.find(({ active, openerId }) => active && openerId !== null);
  if (page.canGoBack) return act({ operation: 'back' }, mark);
  return tab && act({ operation: 'close_tab', tab: tab.id }, mark);
}

/** Whether the page before this one is the reply to a posted form, which going back would post again. */
function followsPost(path: Step[], steps: Step[]): boolean {
  const last = path.at(-1);
  const arrival = steps.slice(0, last ? steps.indexOf(last) : 0).findLast(({ effect }) => effect?.navigated);
  return [path.at(-2), arrival].some(
    (step) => step?.effect?.writeStatuses.length || (step?.mark as LookupMark | undefined)?.posts,
  );
}

/** Whether something that was passed over on the way here is worth more than the best move on this page. */
function isBetterBehind(path: Step[], goal: number, move: Move | undefined): boolean {
  // The pages that an earlier question passed through have not been weighed for this one.
  const behind = Math.max(0, ...path.map(({ mark }) => (mark.goal === goal ? (mark.passedOver ?? 0) : WEIGHTS.search)));
  return behind > (move?.worth ?? 0) || (behind === WEIGHTS.least && move?.worth === behind);
}

/** Opens a result that the last query has brought up by itself, if its box sends nothing or Enter has done nothing. */
function openResult(view: View, question: Question, steps: Step[]): Decision | undefined {
  const last = steps.at(-1);
  const unsent = last?.operation === 'press' && last.effect?.changed === false;
  const typed = unsent ? steps.at(-2) : last;
  if (typed?.mark.step !== 'query') return undefined;
  const sends = view.page.forms.some(({ id, action }) => id === typed.target?.form && action);
  const result = (unsent || !sends) && resultAmong(view, question, typed.effect?.revealed ?? [], steps);
  return result ? act({ operation: 'click', target: result.id }, { ...typed.mark, step: 'follow' }) : undefined;
}

/** Sends the query that was just typed. */
function sendQuery({ page }: View, steps: Step[]): Decision | undefined {
  const last = steps.at(-1);
  if (last?.mark.step !== 'query') return undefined;
  const boxes = searchBoxes(page);
  const box = boxes.find(({ key }) => key === last.target?.key) ?? boxes.find(({ name }) => name === last.target?.name);
  const posts = page.forms.some(({ id, method }) => id === box?.form && method === 'POST');
  const mark: LookupMark = { ...last.mark, step: 'follow', ...(posts && { posts }) };
  return box && act({ operation: 'press', target: box.id, key: 'Enter' }, mark);
}

function hunchIn(steps: { mark: LookupMark }[]): Hunch | undefined {
  return steps.findLast(({ mark }) => mark.hunch)?.mark.hunch;
}

/** This page's likeliest answer, if it is the likeliest so far. An error page is no evidence. */
function hunchOn(view: View, asked: string, steps: Step[]): Hunch | undefined {
  const { url, status } = view.page;
  const found = (status ?? 200) < 400 ? likeliestAnswer(candidatesFor(asked, view)) : undefined;
  return found && found.confidence > (hunchIn(steps)?.confidence ?? LEAST_HUNCH)
    ? { text: clip(squash(inWords(found)), MAX_HUNCH_CHARS), url, confidence: found.confidence }
    : undefined;
}

function giveUp(view: View, asked: string, hunch: Hunch | undefined): Decision {
  const pages = visitedPages(view).size;
  const read = `Read ${pages === 1 ? 'one page' : `${pages} pages`} and found nothing that clearly answers "${asked}".`;
  const closest = hunch ? ` The closest passage, which may not answer it, is "${hunch.text}" (${hunch.url}).` : '';
  return { kind: 'blocked', cause: 'answer_not_found', reason: read + closest };
}

/** Searches the site best-first for a page that answers the open question, going back when an earlier lead is better. */
export function lookUp(view: View, firstGoal: number): Decision {
  const { dialog, status } = view.page;
  if (dialog) {
    const operation = dialog.type === 'alert' ? 'accept_dialog' : 'dismiss_dialog';
    return act({ operation }, { goal: firstGoal, step: 'aside' });
  }
  // Each question gets a search of its own.
  const place = view.requirements.findIndex(({ id }) => id === view.unanswered[0]);
  const [asked, goal] = [view.requirements[place]?.text ?? view.task, firstGoal + place];
  const all = stepsOf(view).filter(({ mark }) => mark.goal >= firstGoal);
  const steps = all.filter(({ mark }) => mark.goal === goal);
  const path = pathOf(all);
  const last = steps.at(-1);
  const wall = wallOn(view.page);
  if (wall && (path.length === 0 || (last?.mark.worth ?? 0) > WEIGHTS.search)) return wall;
  const question = parseQuestion(asked, view.task);
  const query = openResult(view, question, steps) ?? sendQuery(view, steps);
  if (query) return query;
  const hunch = hunchOn(view, asked, steps);
  const visits = steps.filter(({ mark }) => mark.step === 'follow').length;
  const large = view.page.blocks.length > LARGE_PAGE_BLOCKS;
  if (visits >= (large ? MAX_VISITS_IF_LARGE : MAX_VISITS) || (status === 404 && path.length === 0))
    return giveUp(view, asked, hunch ?? hunchIn(steps));

  const [move, runnerUp] = path.length < MAX_DEPTH && !wall ? movesOn(view, question, steps) : [];
  const closeness = closenessOn(question, view.page);
  const returns = isBetterBehind(path, goal, move) && !followsPost(path, all);
  const back = returns ? retreat(view, { goal, step: 'aside', closeness, hunch }) : undefined;
  if (back || !move) return back ?? giveUp(view, asked, hunch ?? hunchIn(steps));
  const mark: LookupMark = { goal, step: move.step, worth: move.worth, passedOver: runnerUp?.worth, closeness, hunch };
  return act(move.choice, mark);
}
