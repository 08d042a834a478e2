import type { Control, Decision } from '@fastbrowse/core';
import { can, formatOf, isField } from '../forms/fields.ts';
import type { Goal } from '../language/goals.ts';
import { contentKeys, likeness } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { followsBreak, indexesOf, matters, type Token, textOf } from '../language/tokens.ts';
import { OPENS_EDITOR } from '../language/wording.ts';
import { rankControls, rivalOf } from './controls.ts';
import { explainedBy, openTokens, type Situation, sceneOf, unexplained } from './situation.ts';
import { act, opensEditor } from './trail.ts';

function deletes({ verb }: Goal): boolean {
  return likeness(verb?.keys[0] ?? '', contentKeys('delete')) > 0;
}

function amends({ intent, verb }: Goal): boolean {
  if (intent === 'set') return !/^(?:filter|sort|switch)$/.test(verb?.word ?? '');
  return /^(?:add|append|prepend|insert)$/.test(verb?.word ?? '');
}

/** The open words that say which record is meant, as against what it is to become. */
function subjectOf(situation: Situation): Token[] {
  const { goal } = situation;
  const own = goal.tokens.filter((token) => token !== goal.verb);
  const adds = amends(goal) && goal.intent === 'do';
  const link = own.findIndex(
    ({ word, gap, index }) => index > (goal.verb?.index ?? -1) && (/^(?:to|with|so)$/.test(word) || gap.includes(':')),
  );
  const words = adds ? (link < 0 ? [] : own.slice(link)) : own.slice(0, link < 0 ? undefined : link);
  return openTokens(situation).filter((token) => words.includes(token));
}

function editors({ view, steps }: Situation): Control[] {
  if (steps.some((step) => step.mark.step === 'submit' || opensEditor(step))) return [];
  return view.page.elements.filter(
    (control) => can(control, 'click') && !isField(control) && OPENS_EDITOR.test(control.name),
  );
}

function enter({ position, satisfied }: Situation, editor: Control, told: Token[]): Decision {
  return act(
    { operation: 'click', target: editor.id },
    { goal: position, step: 'click', uses: indexesOf([...satisfied, ...told]) },
  );
}

/** Opens the editor of the one row that the goal names. A row with no button to delete it may have one in there. */
export function editRow(situation: Situation): Decision | undefined {
  const { view, goal } = situation;
  if (!amends(goal) && !deletes(goal)) return undefined;
  const subject = subjectOf(situation);
  const matches = rankControls(view, editors(situation), subject);
  const [top] = matches;
  if (!top || rivalOf(matches) || !top.placed.some(matters) || top.named.some(matters)) return undefined;
  // A column's header names the field to change, which is still to be found.
  const told = top.placed.filter((token) => explainedBy(view.page, [token]).length === 0 || token.sort === 'value');
  const left = unexplained(subject, [...top.placed, ...explainedBy(view.page, subject)]);
  if (told.length === 0) return undefined;
  if (deletes(goal)) return left.length === 0 ? enter(situation, top.control, subject) : undefined;
  const isName = (token: Token): boolean => token.sort === 'value' && token.index < (told.at(-1)?.index ?? 0) + 2;
  const scene = sceneOf(view.page);
  return left.some(isName)
    ? undefined
    : enter(situation, top.control, [...told, ...subject.filter((token) => heldBy(token, scene) > 0)]);
}

/** Opens the editor of the page itself, when the goal is about this page or about text that stands on it. */
export function editPage(situation: Situation): Decision | undefined {
  const { view, goal } = situation;
  if (!amends(goal)) return undefined;
  const subject = subjectOf(situation);
  const names = subject.filter(({ sort }) => sort === 'value');
  const linked = contentKeys(
    view.page.elements.map(({ name, href }) => (href === undefined || href === view.page.url ? '' : name)).join(' '),
  );
  const [scene, text] = [sceneOf(view.page), contentKeys(view.page.blocks.map((block) => block.text).join(' '))];
  const isHere = (token: Token): boolean =>
    heldBy(token, scene) > 0 || (heldBy(token, text) > 0 && heldBy(token, linked) === 0);
  const pointed = goal.tokens.some(({ word }) => /^(?:this|it|append|prepend)$/.test(word));
  const arrived = situation.steps.length > 0 || situation.position > 0;
  if (!names.every(isHere) || (names.length === 0 && !pointed && !arrived)) return undefined;
  const all = editors(situation);
  const matches = rankControls(view, all, subject);
  const [first] = all;
  const single = all.every(({ href }) => all.length === 1 || (href !== undefined && href === first?.href));
  const opened = view.history.findLast(({ target }) => target?.role === 'link')?.target?.name;
  const own = all.find(({ context }) => names.length === 0 && context?.split(' · ')[0] === opened && opened);
  if (own) return enter(situation, own, []);
  const editor = single
    ? first
    : rivalOf(matches)
      ? undefined
      : matches.find(({ placed }) => placed.length > 0)?.control;
  return editor && enter(situation, editor, []);
}

/** The first name in the subject, with the words in lower case that go on from it, as in "Old price list". */
function nameIn(subject: Token[]): Token[] {
  const start = subject.findIndex(({ sort, text }) => sort === 'value' && /\p{L}/u.test(text));
  const rest = start < 0 ? [] : subject.slice(start);
  if (rest[0]?.literal) return rest.slice(0, 1);
  const end = rest.findIndex(
    (token, place) =>
      place > 0 &&
      (!matters(token) || followsBreak(token) || token.literal || /['’]s$/.test(rest[place - 1]?.text ?? '')),
  );
  return rest.slice(0, end < 0 ? undefined : end);
}

/** Looks up a record that the goal names and the page does not show, in the site's search. */
export function searchForRecord(situation: Situation): Decision | undefined {
  const { view, goal, position, steps, satisfied } = situation;
  if (
    !['open', 'set', 'do'].includes(goal.intent) ||
    steps.some(({ mark }) => mark.step !== 'aside' && mark.step !== 'click')
  )
    return undefined;
  const subject = subjectOf(situation);
  const name = goal.intent === 'open' && nameIn(subject).length === 0 ? subject.filter(matters) : nameIn(subject);
  const shown = contentKeys(
    [view.page.title, view.page.text, ...view.page.elements.map((control) => control.name)].join(' '),
  );
  const box = view.page.elements.find(
    (field) => can(field, 'type') && formatOf(field) === 'search' && !field.coveredBy,
  );
  const last = steps.at(-1);
  const mark = { goal: position, step: 'aside' as const, uses: indexesOf(satisfied) };
  if (!box) return undefined;
  if (last?.operation === 'type' && !last.effect?.navigated)
    return act({ operation: 'press', target: box.id, key: 'Enter' }, mark);
  if (steps.some(({ operation }) => operation === 'type') || name.every((token) => heldBy(token, shown) === 1))
    return undefined;
  return act({ operation: 'type', target: box.id, text: textOf(name).replace(/['’]s$/, '') }, mark);
}
