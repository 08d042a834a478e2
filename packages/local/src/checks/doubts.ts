import type { Control, HistoryEntry, View } from '@fastbrowse/core';
import type { Goal } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { deletes } from '../language/roles.ts';
import { textOf } from '../language/tokens.ts';
import { MISSING_PAGE, SUCCESS } from '../language/wording.ts';
import { contentHeadings } from '../policy/situation.ts';
import { lackOfEvidence } from './evidence.ts';

/** Whether the row whose own button was to delete it is still there, with no word that it worked. */
function rowRemains({ page }: View, done: HistoryEntry[], { verb }: Goal): boolean {
  const at = done.findLastIndex(({ target }) => verb && target?.context && heldBy(verb, contentKeys(target.name)) > 0);
  const { key, name, context = '' } = done[at]?.target ?? {};
  const hasWritten = done.slice(at).some(({ effect }) => effect?.writeStatuses.length);
  const isThanked = done
    .slice(at)
    .some(({ effect }) => effect?.appeared.some((text) => SUCCESS.test(text) && !text.endsWith('?')));
  const isRow = !/^\d+ of \d+$/.test(context) && !done[at]?.effect?.disappeared.length;
  const isKept = (control: Control): boolean =>
    control.context === context
      ? isRow && control.name === name
      : control.key === key && !control.context && !hasWritten;
  return at >= 0 && !isThanked && page.elements.some(isKept);
}

/** Whether the page that was reached only says that it is not there. */
function isMissing({ page }: View, { tokens }: Goal): boolean {
  const headings = contentHeadings(page).slice(0, 2);
  return !MISSING_PAGE.test(textOf(tokens)) && headings.some(({ text }) => MISSING_PAGE.test(text));
}

/** What the page shows against a goal's steps having had their effect. */
export function doubtAbout(goal: Goal, view: View, done: HistoryEntry[]): string | undefined {
  if (goal.intent === 'open') return isMissing(view, goal) ? 'The page says that it is missing or closed.' : undefined;

  const unshown = lackOfEvidence(goal, view, done);
  if (unshown || goal.intent !== 'do') return unshown;

  return deletes(goal) && rowRemains(view, done, goal) ? 'The row is still there.' : undefined;
}
