import { fold, type HistoryEntry, isEdit, type PageView, type View } from '@fastbrowse/core';
import { isEmpty, isTypable } from '../forms/fields.ts';
import type { Goal } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { changes, deletes, ticks } from '../language/roles.ts';
import { matters } from '../language/tokens.ts';
import { ordersChange } from '../language/verbs.ts';
import { CHECKS_OUT, SUCCESS } from '../language/wording.ts';
import { onlyLooksUp } from '../policy/effects.ts';
import { contentHeadings, sceneOf } from '../policy/situation.ts';

// A change counts as made only when something shows it. That nothing objects is not enough.

/** Orders that may be done by arriving at a page. */
const LEADS_ON = /^(?:start|proceed|check ?out|contact|leave|(?:log|sign) ?(?:me |us )?(?:out|off))$/;
/** A page that a link leads to has past participles of its own, as in "Archived threads", so its words must report a deed. */
const REPORTS =
  /\b(?:thanks?|success\w*|(?:been|was|were|now|you(?: are| have|['’][rv]e)) (?!not\b|sure\b)\w+|\w+ed (?:to|from))\b|\S \w+(?:ed|ent)\W*$|ed[.!]$|[✓✔]/i;
/** The words of a notice that a form was taken. Other participles also refuse: "That name is reserved." */
const CONFIRMS =
  /\b(?:thanks?|success\w*|done|now|(?<!not |n['’]t )(?:been|all) set|^ok(?=\W*$)|will be applied|(?<!(?:not|n['’]t)(?: been)? |be )(?:saved|updated|changed|modified|edited|created|added|removed|deleted|applied|stored|recorded|sent|submitted|posted|published|received|renamed|moved|enabled|disabled))\b|[✓✔]/i;
const DENIED_VERB =
  /(?:\b(?:can ?not|not|unable|failed|no permission)|n['’]t)(?: (?:be|been|to|allowed|permitted|able))* (\p{L}+)/giu;

/** Whether the control that was pressed now offers the opposite, as "Unwatch" after "Watch". */
export function hasFlipped({ target }: HistoryEntry, { elements }: PageView): boolean {
  const pressed = fold(target?.name ?? '');
  const names = elements.map(({ name }) => fold(name));
  return !names.includes(pressed) && names.some((name) => name === `un${pressed}` || pressed === `un${name}`);
}

/** The words with which the page denies the goal's own verb: "This list cannot be deleted." */
function denial({ verb }: Goal, { effect }: HistoryEntry, task: string): string | undefined {
  return effect?.appeared.find((text) =>
    [...text.matchAll(DENIED_VERB)].some(
      ([said, word = '']) => verb && heldBy(verb, contentKeys(word)) > 0 && !task.includes(said),
    ),
  );
}

/** A link or button that works without a form sends the browser back to where it was, or up from there. */
function hasReturned({ target, url, effect }: HistoryEntry, earlier: readonly HistoryEntry[]): boolean {
  const pathOf = (address = ''): string => `${URL.parse(address)?.pathname}/`.replace('//', '/');
  const path = pathOf(effect?.url);
  return (
    effect?.url !== target?.href && (pathOf(url).startsWith(path) || earlier.some((step) => pathOf(step.url) === path))
  );
}

/** A form that comes back is as likely to have been turned down as taken, so the page must thank or show the result. */
function doubtAboutForm(
  goal: Goal,
  page: PageView,
  done: readonly HistoryEntry[],
  last: HistoryEntry,
): string | undefined {
  const { url, target, effect } = last;
  const edits = done
    .slice(done.slice(0, -1).findLastIndex(({ operation }) => !isEdit(operation)) + 1, -1)
    .filter((edit) => edit.argument && edit.target?.inputType !== 'password');
  if (edits.length === 0 || !effect?.navigated) return undefined;
  // "You're on the waiting list" answers "Join waiting list".
  const object = /^\S+ (\S+ .+)/.exec(fold(target?.name ?? ''))?.[1];
  const says = (pattern: RegExp): boolean =>
    effect.appeared.some((text) => pattern.test(text) || (object && fold(text).includes(object)));
  const isIn =
    (texts: string[]) =>
    ({ argument = '' }: HistoryEntry): boolean =>
      texts.some((text) => fold(text).includes(fold(argument)));
  const typed = edits.filter(({ operation }) => operation === 'type');
  const shown = [...page.blocks.map(({ text }) => text), ...page.elements.map(({ value }) => value ?? '')];
  if (effect.url === url && typed.length > 0 && !typed.some(isIn(shown)) && !says(SUCCESS))
    return 'The page neither says that it worked nor shows what was typed.';
  const isKept = ({ target: field, argument }: HistoryEntry): boolean =>
    page.elements.some(({ name, value, checked }) => name === field?.name && String(checked ?? value) === argument);
  const isBack = page.elements.some(({ name, submits }) => submits && name === target?.name) && edits.some(isKept);
  if (!isBack || !target?.submits || says(CONFIRMS) || onlyLooksUp(target)) return undefined;
  const isUntouched =
    goal.intent === 'do' && typed.length > 0 && typed.every((edit) => isKept(edit) && !edit.target?.value);
  const hasRemark = effect.appeared.length > 0 && !edits.some(isIn(effect.appeared));
  return isUntouched || hasRemark || effect.writeStatuses.length === 0
    ? 'The form came back as it was sent, and nothing says that it was accepted.'
    : undefined;
}

function showsChange(goal: Goal, { page, task }: View, done: readonly HistoryEntry[], last: HistoryEntry): boolean {
  const { operation, target, effect, url } = last;
  const hasWritten = done.some((step) => step.url === url && step.effect?.writeStatuses.length);
  if (
    !effect ||
    hasWritten ||
    isEdit(operation) ||
    /dialog/.test(operation) ||
    effect.downloads.length > 0 ||
    hasFlipped(last, page)
  )
    return true;
  const isThanks = (text: string): boolean => (effect.navigated ? REPORTS : SUCCESS).test(text) && !text.endsWith('?');
  const alerts = page.blocks.flatMap(({ kind, text }) =>
    kind === 'status' && effect.appeared.includes(text) ? text : [],
  );
  const isLink = target?.role === 'link' && effect.navigated;
  if (
    (isLink
      ? [...alerts, page.title, contentHeadings(page)[0]?.text ?? '', effect.appeared[0] ?? '']
      : effect.appeared
    ).some(isThanks)
  )
    return true;
  const fresh = contentKeys(effect.appeared.filter((text) => !text.endsWith('?') || task.includes(text)).join(' '));
  const showsValue =
    !deletes(goal) && goal.tokens.some((token) => matters(token) && !token.verb && heldBy(token, fresh) === 1);
  const hasSent = !isLink && done.some((step) => isEdit(step.operation));
  if (effect.navigated) return hasSent || (!isLink && showsValue) || (hasReturned(last, done) && alerts.length === 0);
  const asksMore = page.elements.some(
    (field) => isTypable(field) && isEmpty(field) && effect.revealed.includes(field.key),
  );
  if (hasSent) return showsValue || !asksMore;
  return (
    showsValue || (!asksMore && (effect.targetGone || effect.disappeared.length > 0 || effect.appeared.length === 0))
  );
}

/** Why the steps do not show that the goal's change was made, if it asks for one. */
export function lackOfEvidence(goal: Goal, view: View, done: readonly HistoryEntry[]): string | undefined {
  const { page, task } = view;
  const [last, verb] = [done.at(-1), goal.verb?.word ?? ''];
  if (!last || LEADS_ON.test(verb)) return undefined;
  const denied = changes(goal) ? denial(goal, last, task) : undefined;
  if (denied) return `The page answered: "${denied}"`;
  // A link may be the choice or the new value itself, as that of a plan or a language is.
  const about = [
    ...sceneOf(page),
    ...contentKeys(last.target?.name ?? '').filter((key) => goal.verb?.keys.includes(key)),
  ];
  if (
    /^(?:select|choose|pick|use)$/.test(verb) &&
    (CHECKS_OUT.test(page.title) ||
      goal.tokens.some((token) => (matters(token) || token.verb) && heldBy(token, about) > 0))
  )
    return undefined;
  const stores =
    goal.intent === 'set'
      ? changes(goal) && last.target?.role !== 'link'
      : goal.intent === 'enter' ||
        (goal.intent === 'do' && (ordersChange(`${verb} it`) || ticks(goal) || deletes(goal)));
  if (!stores || showsChange(goal, view, done, last))
    return changes(goal) ? doubtAboutForm(goal, page, done, last) : undefined;
  return `${last.target?.role === 'link' ? 'A link was followed' : 'A control was pressed'}, and nothing says that anything has changed.`;
}
