import { type HistoryEntry, isEdit, isLook, isOperation, type Verdict, type View } from '@fastbrowse/core';
import { formatDate, namesDate, namesTime } from '../forms/dates.ts';
import { type Goal, parseGoals } from '../language/goals.ts';
import { contentKeys, unpack } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { matters, type Token } from '../language/tokens.ts';
import type { Intent } from '../language/verbs.ts';
import { sceneOf } from '../policy/situation.ts';
import { stepsOf, usedBy } from '../policy/trail.ts';
import { doubtAbout } from './doubts.ts';
import { failureAfter } from './failure.ts';
import { stepLeft } from './pending.ts';

/** The operations of which a goal needs at least one. */
const NEEDS: Partial<Record<Intent, HistoryEntry['operation'][]>> = {
  click: ['click', 'toggle', 'press', 'download', 'select', 'accept_dialog', 'dismiss_dialog'],
  double_click: ['double_click'],
  right_click: ['right_click'],
  hover: ['hover'],
  key: ['press'],
  drag: ['drag'],
  back: ['back', 'click', 'switch_tab'],
  upload: ['upload'],
  sign_in: ['click', 'press'],
};

type Problem = Omit<Verdict, 'id'> | undefined;

/** What the actions touched, and what the page now holds in its fields. */
function traces({ page }: View, done: HistoryEntry[]): string[] {
  return [
    ...done.flatMap(({ target, argument, effect }) => [
      target?.name,
      target?.context,
      argument,
      unpack(argument ?? ''),
      ...(effect?.downloads ?? []),
    ]),
    ...page.elements.flatMap(({ name, value, checked, selected }) =>
      checked === true || selected ? [name] : value ? [name, value] : [],
    ),
    ...[page.url, ...done.map(({ url }) => url)],
  ].flatMap((text) => text || []);
}

function isTraced(token: Token, texts: string[], found: string[], view: View): boolean {
  const { literal, normalized = '' } = token;
  if (heldBy(token, found) > 0) return true;
  if (literal === 'time') return texts.some((text) => text.includes(normalized) || namesTime(text, normalized));
  if (literal !== 'date') return false;
  const written = view.history.flatMap(({ target }) =>
    target ? [formatDate(normalized, target, view.page.language)] : [],
  );
  return texts.some((text) => namesDate(text, normalized) || written.includes(text));
}

function wordsProblem(goal: Goal, view: View, done: HistoryEntry[]): Problem {
  const texts = traces(view, done);
  const found = [...contentKeys(texts.join(' ')), ...sceneOf(view.page)];
  const used = usedBy(stepsOf(view));
  const untraced = goal.tokens.filter(
    (token) =>
      matters(token) &&
      token.text !== '' &&
      token !== goal.verb &&
      !used.has(token.index) &&
      !isTraced(token, texts, found, view),
  );
  const gone = contentKeys(
    done.flatMap(({ effect }) => [...(effect?.appeared ?? []), ...(effect?.disappeared ?? [])]).join(' '),
  );
  const shown = [...gone, ...contentKeys([view.page.text, ...view.page.elements.map(({ name }) => name)].join(' '))];
  const value = untraced.find(
    (token) => token.sort === 'value' && heldBy(token, goal.intent === 'scroll' ? shown : gone) === 0,
  );
  if (value) return { verdict: 'fails', reason: `Nothing that was done shows "${value.text}".` };
  const unseen = untraced.filter((token) => heldBy(token, shown) === 0);
  const vague =
    unseen.length * 2 > goal.tokens.filter(matters).length && !NEEDS[goal.intent] && goal.intent !== 'scroll';
  return vague
    ? { verdict: 'unsure', reason: `Nothing that was done shows "${unseen.map(({ text }) => text).join(' ')}".` }
    : undefined;
}

/** Whether the task says to leave something undone, such as the sending. */
function isHeldBack(view: View): boolean {
  return parseGoals(view).some(({ intent }) => intent === 'avoid');
}

function effectProblem({ intent, verb }: Goal, view: View, done: HistoryEntry[]): Problem {
  const needed = NEEDS[intent];
  if (needed && !done.some(({ operation }) => needed.includes(operation)))
    return { verdict: 'fails', reason: `No step did "${verb?.text}".` };
  if (intent === 'download' && !done.some(({ effect }) => effect?.downloads.length))
    return { verdict: 'fails', reason: 'No file arrived.' };
  if (intent !== 'do' && intent !== 'search' && intent !== 'sign_in') return undefined;
  const sent = done.some(
    ({ operation, effect, target }) =>
      effect?.changed !== false &&
      (!isEdit(operation) ||
        operation === 'toggle' ||
        target?.form === undefined ||
        effect?.navigated ||
        (operation === 'select' && Boolean(effect?.writeStatuses.length)) ||
        (intent === 'search' && Boolean(effect?.appeared.length))) &&
      target?.role !== 'option',
  );
  if (!sent && !isHeldBack(view)) return { verdict: 'fails', reason: 'Nothing was sent, or the page did not react.' };
  const last = done.at(-1);
  const asksAgain =
    intent === 'sign_in' &&
    view.page.elements.some(
      ({ inputType, key }) =>
        inputType === 'password' &&
        last?.effect?.navigated &&
        last.target?.submits &&
        !done.some(({ target }) => target?.key === key) &&
        view.page.elements.some(({ name }) => name === last.target?.name),
    );
  return asksAgain ? { verdict: 'fails', reason: 'The site still asks for a sign-in.' } : undefined;
}

/** What went wrong with the run's last action, which puts every requirement in doubt. */
function lastProblem(view: View): Problem {
  const { history, page } = view;
  const last = history.findLast(({ operation }) => isOperation(operation) && !isLook(operation));
  if (!last) return undefined;
  if (last.outcome === 'rejected') return { verdict: 'fails', reason: `The last step failed: ${last.note}` };
  if (page.dialog) return { verdict: 'fails', reason: 'A dialog is still waiting for an answer.' };
  const failure = isEdit(last.operation) ? undefined : failureAfter(last, view);
  return failure === undefined ? undefined : { verdict: 'fails', reason: `The page answered: "${failure}".` };
}

/** Checks each action requirement against what the history and the page show, whoever made the decisions. */
export function checkCompletion(view: View): Verdict[] {
  const goals = parseGoals(view).filter(({ intent }) => intent !== 'avoid');
  const done = view.history.filter(({ operation, outcome }) => outcome !== 'rejected' && isOperation(operation));
  return view.requirements
    .filter(({ kind }) => kind === 'action')
    .map(({ id }) => {
      const own = goals.filter(({ requirementId }) => requirementId === id);
      const last = goals.at(-1);
      // A lookup after the last action has left the page that would tell.
      const isAtEnd = last?.requirementId === id && view.requirements.at(-1)?.kind === 'action';
      const left = isAtEnd && !isHeldBack(view) ? stepLeft(last, done, view.page) : undefined;
      const doubt = isAtEnd ? (doubtAbout(last, view, done) ?? left) : undefined;
      const problems = [
        lastProblem(view),
        doubt === undefined ? undefined : { verdict: 'unsure' as const, reason: doubt },
        ...own.map((goal) => effectProblem(goal, view, done) ?? wordsProblem(goal, view, done)),
      ];
      return { id, ...(problems.find(Boolean) ?? { verdict: 'holds' }) };
    });
}
