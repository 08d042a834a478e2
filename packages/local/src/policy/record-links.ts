import type { Block, Control, Decision } from '@fastbrowse/core';
import { CONTEXT_SEPARATOR } from '@fastbrowse/core';
import { can, isField } from '../forms/fields.ts';
import type { Goal } from '../language/goals.ts';
import { contentKeys, keys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { changes, creates, givesValue } from '../language/roles.ts';
import { indexesOf, matters, type Token } from '../language/tokens.ts';
import { untriedOf } from './detours.ts';
import { leavesSite, takesEffect } from './effects.ts';
import { isPeripheral, openTokens, pendingName, type Situation } from './situation.ts';
import { act } from './trail.ts';

// A list may offer nothing for the goal but the way to its record's own page.

interface Way {
  control: Control;
  /** The goal's words that say it is this record. */
  told: Token[];
}

const MAX_RECORD_LINES = 12;

function partsOf({ cells, text }: Block): string[] {
  return cells?.map((cell) => cell.text) ?? text.replaceAll(CONTEXT_SEPARATOR, '\n').split('\n', MAX_RECORD_LINES);
}

/** The unbroken run of tokens that spells out the text, whatever part of speech each seemed to be. */
function spelling(text: string, tokens: readonly Token[]): Token[] {
  const wanted = keys(text).join();
  for (let start = 0; start < tokens.length && wanted; start++) {
    let said = '';
    for (let end = start; end < tokens.length && wanted.startsWith(said); end++) {
      said = [said, ...keys(tokens[end]?.text ?? '')].filter(Boolean).join();
      if (said === wanted) return tokens.slice(start, end + 1);
    }
  }
  return [];
}

/** The words that name a record: one of its lines or cells in full, or a first name as its owner. */
function naming(record: Block, goal: Goal, tokens: Token[], name: Token[]): Token[] {
  const owner = name.length === 1 && /['’]s$/.test(name[0]?.text ?? '') ? name : [];
  const runs = partsOf(record).map((part) =>
    owner.length > 0 && owner.every((token) => heldBy(token, keys(part).slice(0, 1)) === 1)
      ? owner
      : spelling(part, tokens),
  );
  const isName = (run: Token[]): boolean =>
    run.filter(matters).length > 1 || (name.length > 0 && name.every((token) => run.includes(token)));
  if (!runs.some(isName)) return [];
  // To a goal that changes a value, a column's header names the field, which is still to be found.
  const headers = givesValue(goal) ? [] : (record.cells ?? []).map(({ header }) => header);
  const shown = contentKeys([record.text, ...headers].join(' '));
  return tokens.filter(
    (token) => runs.some((run) => run.includes(token)) || (matters(token) && heldBy(token, shown) === 1),
  );
}

/** The link with a record's title, or the card itself where all of it can be clicked. A link that every row has is neither. */
function openerOf(record: Block, controls: readonly Control[], told: Token[]): Control | undefined {
  const whole = keys(record.text).join();
  const card = controls.find(({ name }) => partsOf(record).length > 1 && keys(name).join() === whole);
  const links = (record.links ?? []).flatMap(({ href, text }) => {
    const [link, twin] = controls.filter((each) => each.href === href && each.name === text && !takesEffect(each));
    return link && (!twin || !/#$|^javascript:/.test(href)) ? link : [];
  });
  return card ?? links.find(({ name }) => told.some((token) => heldBy(token, contentKeys(name)) === 1)) ?? links[0];
}

/** Opens the one record of a list that the goal names. */
export function openRecord(situation: Situation): Decision | undefined {
  const { view, goal, position, steps, satisfied } = situation;
  const hasBegun = steps.some(({ mark }) => mark.step !== 'aside' && mark.step !== 'click');
  if (hasBegun || creates(goal) || (!changes(goal) && goal.intent !== 'open')) return undefined;
  const controls = view.page.elements.filter(
    (control) => can(control, 'click') && !isField(control) && !leavesSite(control, view.page.url),
  );
  const tokens = openTokens(situation).filter((token) => token !== goal.verb);
  const name = pendingName(situation).filter(({ sort }) => sort === 'value');
  const [first, second] = view.page.blocks
    .filter((block) => !isPeripheral(block) && (block.list !== undefined || block.kind === 'card'))
    .flatMap((record): Way[] => {
      const told = naming(record, goal, tokens, name);
      const control = told.length > 0 ? openerOf(record, controls, told) : undefined;
      return control ? [{ control, told }] : [];
    })
    .sort((one, other) => other.told.length - one.told.length);
  if (!first || first.told.length === second?.told.length || untriedOf(situation, [first.control]).length === 0)
    return undefined;
  const uses = indexesOf([...satisfied, ...first.told]);
  return act({ operation: 'click', target: first.control.id }, { goal: position, step: 'click', uses });
}
