import type { Control, Decision } from '@fastbrowse/core';
import { can, isCheckable, listsActions } from '../forms/fields.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { amends, changes, creates, detailsOf, selectsAll, wantsCleared } from '../language/roles.ts';
import { indexesOf, matters } from '../language/tokens.ts';
import { TICKING } from '../language/vocabulary.ts';
import { described, namesWhole, toldBy } from './controls.ts';
import { supporting } from './gestures.ts';
import { isNamesake } from './records.ts';
import { firstItem } from './seeking.ts';
import {
  explainedBy,
  isPeripheral,
  type Move,
  openSubject,
  openTokens,
  type Situation,
  unexplained,
} from './situation.ts';
import { act } from './trail.ts';

// Ways to act on a row that has no button of its own for it.

const MAX_BATCH = 100;
const SELECTION = contentKeys('selected checked item row');

function boxesOf({ view }: Situation, ...roles: string[]): Control[] {
  const isMaster = ({ name, fieldName = '' }: Control): boolean =>
    /\ball\b/i.test(`${name} ${fieldName.replace('_', ' ')}`);
  return view.page.elements.filter(
    (box) => roles.includes(box.role) && isCheckable(box) && !isPeripheral(box) && !isMaster(box),
  );
}

/** The button or option that does the goal's verb to whatever rows are ticked. */
function bulkAction(situation: Situation, form: string | undefined): { control: Control; option?: string } | undefined {
  const { view, goal } = situation;
  const { verb } = goal;
  if (!verb) return undefined;
  const wanted = [verb, ...detailsOf(goal).filter(matters)];
  const does = (caption: string): boolean => wanted.every((token) => heldBy(token, contentKeys(caption)) > 0);
  const doesNoMore = (caption: string): boolean =>
    contentKeys(caption).every(
      (key) => SELECTION.includes(key) || goal.tokens.some((token) => heldBy(token, [key]) > 0),
    );
  const own = view.page.elements.filter((control) => control.form === form);
  const buttons = own.filter(({ role, name }) => role === 'button' && does(name));
  const options = own.flatMap((control) =>
    (control.options ?? [])
      .filter(({ label }) => listsActions(control) && does(label))
      .map(({ label }) => ({ control, option: label })),
  );
  const [only, another] = [...buttons.map((control) => ({ control, option: undefined })), ...options];
  return only && !another && (only.option || doesNoMore(only.control.name)) ? only : undefined;
}

/** Ticks the named rows, and chooses the action that a list offers for them. */
export function useSelection(situation: Situation): Decision | undefined {
  const { view, goal, position, satisfied } = situation;
  if (goal.intent !== 'do' || creates(goal) || !goal.verb || !situation.open.has(goal.verb)) return undefined;
  const boxes = boxesOf(situation, 'checkbox');
  const action = boxes.length > 1 ? bulkAction(situation, boxes.at(-1)?.form) : undefined;
  if (!action) return undefined;
  const subject = firstItem(situation, openSubject(situation));
  const ticked = boxes.filter(({ checked }) => checked);
  const isOurs = ({ key }: Control): boolean => view.history.some(({ target }) => target?.key === key);
  const row =
    subject.some(matters) && ticked.every(isOurs)
      ? described(
          view,
          boxes.filter(({ checked }) => !checked),
          subject,
        )
      : undefined;
  if (row?.left.length === 0 && toldBy(row).some(matters) && !isNamesake(situation, row)) {
    const uses = indexesOf([...satisfied, ...subject]);
    return act({ operation: 'toggle', target: row.control.id, checked: true }, { goal: position, step: 'click', uses });
  }
  const { control, option } = action;
  const isReady = ticked.length > 0 && unexplained(subject, explainedBy(view.page, subject)).length === 0;
  if (!isReady || option === undefined || control.value === option) return undefined;
  return act(
    { operation: 'select', target: control.id, options: [option] },
    { goal: position, step: 'edit', uses: indexesOf([...subject, ...detailsOf(goal)]) },
  );
}

/** Brings up what a row hides: its editor by a double click, or its buttons by hovering. */
export function revealRow(situation: Situation): Decision | undefined {
  const { view, goal, position, steps } = situation;
  if (!changes(goal)) return undefined;
  const subject = firstItem(situation, openSubject(situation));
  const edits = amends(goal) || goal.verb?.word === 'edit';
  for (const operation of edits ? (['double_click', 'hover'] as const) : (['hover'] as const)) {
    const able = supporting(situation, operation);
    const row =
      described(
        view,
        able.filter(({ role }) => role === 'group'),
        subject,
      ) ?? described(view, able, subject);
    const isTried = steps.some((step) => step.operation === operation && step.target?.key === row?.control.key);
    if (!row || isTried || !toldBy(row).some(matters)) continue;
    const opens = operation === 'double_click';
    const uses = opens ? indexesOf(toldBy(row)) : [];
    return act({ operation, target: row.control.id }, { goal: position, step: opens ? 'click' : 'aside', uses });
  }
  return undefined;
}

/** "Mark all as done" and "tick every topping except ham", box by box. */
export function tickAll(situation: Situation): Move {
  const { view, goal, position, satisfied } = situation;
  if (!selectsAll(goal)) return undefined;
  const open = openTokens(situation);
  const exception = open.find(({ word }) => word === 'except' || word === 'but')?.index ?? Number.POSITIVE_INFINITY;
  const excepted = open.filter((token) => token.index > exception && matters(token));
  const group = open.filter(
    (token) => token.index < exception && matters(token) && !token.verb && !TICKING.has(token.word.replace(/s$/, '')),
  );
  const inGroup = ({ name, context }: Control): boolean => {
    const caption = context ?? view.page.blocks.find(({ text }) => text.includes(name))?.headings.at(-1) ?? '';
    return group.every((token) => heldBy(token, contentKeys(caption)) > 0);
  };
  const boxes = boxesOf(situation, 'checkbox', 'switch').filter((box) => can(box, 'toggle') && inGroup(box));
  const spared = boxes.filter(({ name }) => namesWhole(name, excepted));
  const isUnderstood = excepted.every((token) => spared.some(({ name }) => heldBy(token, contentKeys(name)) > 0));
  if (!isUnderstood || boxes.length === 0 || boxes.some(({ form }) => form !== boxes[0]?.form)) return undefined;
  const checked = !wantsCleared(goal);
  const choices = boxes
    .filter((box) => box.checked !== checked && !spared.includes(box))
    .map(({ id }) => ({ operation: 'toggle' as const, target: id, checked }));
  if (choices.length > 0) return act(choices.slice(0, MAX_BATCH), { goal: position, step: 'unfold' });
  satisfied.push(...open);
  return 'reached';
}
