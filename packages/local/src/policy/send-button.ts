import type { Control } from '@fastbrowse/core';
import { can, isField, isTypable } from '../forms/fields.ts';
import type { Goal } from '../language/goals.ts';
import { best, contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { changes, givesValue } from '../language/roles.ts';
import { matters } from '../language/tokens.ts';
import {
  ADVANCES,
  DESTROYS,
  KEEPS,
  PREVIEWS,
  RETREATS,
  SAVES,
  SEARCHES,
  SIGNS_IN,
  soundsCommitting,
} from '../language/wording.ts';
import { WEIGHTS } from '../weights.ts';
import { namesWhole } from './controls.ts';
import { onlyLooksUp } from './effects.ts';
import type { Situation } from './situation.ts';

const MAX_CAPTION_WORDS = 3;

export function isAskedFor(button: Control, goal: Goal): boolean {
  // "Save and add another" is no answer to "add".
  const own = contentKeys(button.name.replace(/ (?:and|&) .*/, ''));
  // A synonym in a long caption is chance, as with "save" and "Apply bold formatting to selection".
  return goal.verb !== undefined && heldBy(goal.verb, own) > (own.length > MAX_CAPTION_WORDS ? WEIGHTS.synonym : 0);
}

/** The button that sends a form, preferring the one that the goal's words name. */
export function submitButton({ view, goal, steps }: Situation, form: string | undefined): Control | undefined {
  const buttons = view.page.elements.filter(
    (control) =>
      control.form === form &&
      can(control, 'click') &&
      !isField(control) &&
      (control.submits || control.expanded === undefined) &&
      (control.submits || control.role === 'button'),
  );
  const hasSubmit = buttons.some(({ submits }) => submits);
  const hasKeep = buttons.some(({ submits, name }) => submits && KEEPS.test(name));
  const isTyped = view.page.elements.some((field) => field.form === form && isTypable(field));
  // A text that was changed is kept by Save, and the Delete beside it is for the whole record.
  const isRewritten =
    hasKeep && steps.some(({ operation, target }) => operation === 'type' && target?.form === form && target?.value);
  return best(buttons, (button) => {
    const { name, submits } = button;
    const asked = isAskedFor(button, goal);
    // "Discard changes" is no answer to "change".
    const askedOutright = isAskedFor({ ...button, name: name.split(' ')[0] ?? '' }, goal);
    if (!askedOutright && (RETREATS.test(name) || DESTROYS.test(name)) && !/^(?:confirm|pay|buy)/i.test(name)) return 0;
    if (isRewritten && DESTROYS.test(name) && !/^confirm/i.test(name)) return 0;
    const sends =
      [SAVES, SEARCHES, SIGNS_IN, ADVANCES].some((pattern) => pattern.test(name)) ||
      soundsCommitting(name) ||
      /^add\b/i.test(name);
    const own = contentKeys(name);
    // "Add heading" is a tool of the form, unless the task speaks of a heading.
    const isTool =
      /^(?:add|set|edit|start)\b/i.test(name) &&
      own.length > 1 &&
      !goal.tokens.some((token) => heldBy(token, own.slice(1)) > 0) &&
      (hasSubmit || !isTyped || (givesValue(goal) && !asked));
    // One of many rows' buttons sends no form.
    const isOfRow = buttons.some((other) => other.name === name && other.context !== button.context);
    if (
      !submits &&
      ((!asked && (!sends || isOfRow)) ||
        isTool ||
        (hasKeep && !soundsCommitting(name) && !namesWhole(name, goal.tokens)))
    )
      return 0;
    const named = goal.tokens.filter(
      (token) =>
        matters(token) && (asked || !token.verb) && heldBy(token, own) > 0 && !(token.verb && / (?:and|&) /.test(name)),
    ).length;
    const weights = WEIGHTS.button;
    const signs =
      weights.submits * Number(submits === true) + weights.verb * Number(asked) + weights.wording * Number(sends);
    const onlyLooks = changes(goal) && !askedOutright && (onlyLooksUp(button) || PREVIEWS.test(name));
    return signs + weights.looks * Number(onlyLooks) + weights.word * named + weights.length * own.length;
  });
}
