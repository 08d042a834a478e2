import type { Control, PageView } from '@fastbrowse/core';
import { assign } from '../forms/assign.ts';
import type { Binding } from '../forms/binding.ts';
import { addressOf, formatOf, hasSaveButton, isCheckable, isField, isTypable, selectsRow } from '../forms/fields.ts';
import type { Goal } from '../language/goals.ts';
import { best, contentKeys, sum } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { isRecordNoun } from '../language/references.ts';
import { addsValues, changes, givesValue, nameIn, subjectOf, ticks } from '../language/roles.ts';
import { matters, type Token, weightOf } from '../language/tokens.ts';
import { TICKING } from '../language/vocabulary.ts';
import { namesWhole } from './controls.ts';
import { explainedBy, isPeripheral, type Situation, sceneOf, unexplained } from './situation.ts';
import { type Step, usedBy } from './trail.ts';

const MAX_NAME_CHARS = 120;

/** How the task's words fall on one form of the page. */
export interface Filling {
  form: string | undefined;
  bindings: Binding[];
  /** The tokens that the form's fields, buttons and title account for. */
  explained: Token[];
  /** The goal's own tokens that still matter afterwards. */
  left: Token[];
}

export function tokensOf({ value, cue }: Binding): Token[] {
  return [...value, ...cue];
}

/** The steps since the goal last submitted or left a form. */
export function editsInHand({ steps }: Situation): Step[] {
  const since = steps.findLastIndex(({ mark }) => mark.step === 'submit' || mark.step === 'click');
  return steps
    .slice(since + 1)
    .filter(({ mark }) => mark.step === 'edit' || mark.step === 'unfold' || mark.step === 'pick');
}

/** The goal, and the clauses after it that only add values: "Book a table. Set the time to 7 pm." */
function goalsInPlay({ goals, position, goal }: Situation): Goal[] {
  if (goal.intent === 'enter') return [goal];
  const end = goals.findIndex((_, place) => place > position && !addsValues(goals[place]));
  return goals.slice(position, end < 0 ? undefined : end);
}

function fillingWith(situation: Situation, form: string | undefined, controls: Control[], spent: Token[]): Filling {
  const { view, goal, open } = situation;
  const goals = goalsInPlay(situation);
  const tokens = goals
    .flatMap((each) => each.tokens)
    .filter(
      (token) => open.has(token) || spent.includes(token) || (token.sort === 'filler' && !situation.steps.length),
    );
  const edited = new Set(
    editsInHand(situation).flatMap(({ operation, target }) => (operation === 'press' ? [] : [target?.key])),
  );
  const fields = controls.filter(
    (control) =>
      isField(control) && !edited.has(control.key) && (goal.intent === 'enter' || !selectsRow(control, view.page)),
  );
  const buttons = controls
    .filter((control) => !isField(control) && control.role === 'button' && form !== undefined)
    .map(({ name }) => name);
  const own = contentKeys([view.page.forms.find(({ id }) => id === form)?.name, ...buttons].join(' '));
  const address = contentKeys(addressOf(form, view.page));
  const bindings = assign({ view, goals, tokens, spent, fields, ambient: [...sceneOf(view.page), ...own] });
  const labels = contentKeys(
    controls
      .filter((control) => isField(control) && !isCheckable(control))
      .map(({ name, context }) => `${name} ${context ?? ''}`)
      .join(' '),
  );
  const bound = bindings.flatMap(tokensOf);
  const mine = goal.tokens.filter((token) => open.has(token) && token !== goal.verb);
  const spare = mine.filter(
    (token) =>
      token.sort === 'plain' &&
      (heldBy(token, labels) > 0 || heldBy(token, address) === 1) &&
      !/^\d/.test(token.keys[0] ?? '') &&
      (edited.size > 0 || bindings.length > 0),
  );
  const scenic = explainedBy(view.page, mine, own);
  // In "apply for a library card" the page need not say "card": the word ends a phrase that it has begun to explain.
  const heads = mine.filter(
    (token) =>
      token.sort === 'plain' &&
      scenic.some(({ index }) => index === token.index - 1) &&
      goal.tokens.every((other) => other.index >= token.index || other.sort !== 'value'),
  );
  // The noun of "the garden folder" goes with the name that led here.
  const kinds = mine.filter(
    ({ word, index }) =>
      isRecordNoun(word) &&
      goal.tokens.some((name) => name.index === index - 1 && matters(name) && !name.verb && !open.has(name)),
  );
  const isTicking =
    editsInHand(situation).some(({ operation }) => operation === 'toggle') ||
    bindings.some(({ field }) => isCheckable(field));
  const ticking = mine.filter(({ sort, word }) => isTicking && sort === 'plain' && TICKING.has(word));
  // What a field holds already, or held until it was edited, says which record the form is for.
  const held = [...controls, ...editsInHand(situation).flatMap(({ target }) => target ?? [])].filter(
    (field) =>
      isTypable(field) && field.value && field.value.length < MAX_NAME_CHARS && namesWhole(field.value, goal.tokens),
  );
  const subject = subjectOf(goal).filter((token) =>
    held.some(({ value = '' }) => heldBy(token, contentKeys(value)) === 1),
  );
  // "Assign" is done by the field "Assignee".
  const done = editsInHand(situation).flatMap(({ target, argument }) => contentKeys(`${target?.name} ${argument}`));
  const verb = goal.verb && !goal.verb.keys.includes('add') && heldBy(goal.verb, done) > 0 ? [goal.verb] : [];
  const explained = [...bound, ...scenic, ...spare, ...heads, ...kinds, ...ticking, ...subject, ...verb];
  return { form, bindings, explained, left: unexplained(mine, explained) };
}

/** A word may lead to a page and then name a field on it, as "title" does by way of "Title and logo". */
function fillingOf(situation: Situation, form: string | undefined, controls: Control[]): Filling {
  const { goal, steps } = situation;
  const plain = fillingWith(situation, form, controls, []);
  const followed = usedBy(steps.filter(({ mark }) => mark.step === 'click'));
  const spent = goal.tokens.filter(({ index }) => followed.has(index));
  if (plain.left.length === 0 || spent.length === 0 || goal.intent !== 'set') return plain;
  const again = fillingWith(situation, form, controls, spent);
  return again.left.length === 0 ? again : plain;
}

/** A search box is a way to a record, and no place for the values of a goal that changes one. */
function isWanted(goal: Goal, field: Control, controls: Control[], page: PageView): boolean {
  const searches =
    page.forms.some(({ id, method }) => id === field.form && method === 'GET') &&
    controls.some((other) => other.form === field.form && formatOf(other) === 'search');
  // A "Spam filter" that is saved is a setting.
  const heading = hasSaveButton(field.form, page) ? /^filters?\b/i : /^(?:\w+ )?filters?\b/i;
  const isFilter = heading.test(field.context ?? '') || /^(?:add )?filters?$/i.test(field.name);
  if (isFilter && changes(goal) && !goal.tokens.some(({ word }) => /^(?:filter|quer|search|view)/.test(word)))
    return false;
  if (searches && changes(goal) && givesValue(goal) && nameIn(subjectOf(goal)).length > 0) return false;
  if (
    formatOf(field) !== 'search' ||
    !(changes(goal) || ticks(goal) || goal.intent === 'sign_in' || goal.verb?.word === 'sort')
  )
    return true;
  const caption = controls.find(({ form, submits }) => form === field.form && submits)?.name ?? '';
  return goal.tokens.some(
    (token) => token.word === 'search' || (token.verb && heldBy(token, contentKeys(caption)) === 1),
  );
}

/** The form that the goal has begun to fill, or else the one that accounts for most of its words. */
export function chooseFilling(situation: Situation): Filling | undefined {
  const { view, goal } = situation;
  const usable = view.page.elements.filter(({ operations }) => operations.length > 0);
  const modal = usable.some((control) => control.region === 'dialog' && isField(control));
  const controls = modal ? usable.filter(({ region }) => region === 'dialog') : usable;
  const forms = [
    ...new Set(
      controls
        .filter((control) => isField(control) && isWanted(goal, control, controls, view.page))
        .map(({ form }) => form),
    ),
  ];
  const fillings = forms.map((form) =>
    fillingOf(
      situation,
      form,
      controls.filter((control) => control.form === form),
    ),
  );
  const lastEdited = editsInHand(situation).findLast(({ target }) => target && isField(target))?.target;
  // A page may have drawn the field anew.
  const present =
    controls.find(({ key }) => key === lastEdited?.key) ??
    controls.find(({ name, context }) => name === lastEdited?.name && context === lastEdited.context);
  const begun = lastEdited && fillings.find(({ form }) => form === (present ?? lastEdited).form);
  if (begun && (begun.bindings.length > 0 || begun.left.length === 0)) return begun;
  const worth = ({ bindings, explained, form }: Filling): number => {
    const named = controls.some(
      (control) =>
        control.form === form && control.submits && goal.verb && heldBy(goal.verb, contentKeys(control.name)) > 0,
    );
    const central = bindings.some(({ field }) => !isPeripheral(field));
    return bindings.length === 0
      ? 0
      : sum(bindings, ({ score }) => score) +
          sum([...new Set(explained)], weightOf) / 4 +
          Number(named) / 2 +
          Number(central) / 10;
  };
  return best(fillings, worth) ?? begun;
}
