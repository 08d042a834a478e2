import type { Control } from '@fastbrowse/core';
import { can } from '../forms/fields.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { indexesOf, matters, numberOf } from '../language/tokens.ts';
import { type Move, openTokens, type Situation } from './situation.ts';
import { act } from './trail.ts';

const RAISES = /^(?:increase|increment|more|plus)\b|^\+$/i;
const LOWERS = /^(?:decrease|decrement|fewer|less|minus)\b|^[-−–]$/i;
const MAX_PRESSES = 20;

/** Brings a count that has only a plus and a minus button to the number that the goal gives. */
export function stepTo(situation: Situation): Move {
  const { view, goal, position, steps, satisfied } = situation;
  const open = openTokens(situation).filter((token) => matters(token) && !token.verb);
  const [wanted, another] = open.flatMap((token) => numberOf(token) ?? []);
  const label = open.filter((token) => numberOf(token) === undefined);
  const isAbsolute =
    goal.intent === 'enter' || (goal.intent === 'set' && goal.tokens.every(({ word }) => word !== 'by'));
  if (!isAbsolute || wanted === undefined || another || label.length === 0 || steps.length > MAX_PRESSES)
    return undefined;
  const isLabelled = (text: string): boolean => label.every((token) => heldBy(token, contentKeys(text)) > 0);
  const button = (pattern: RegExp): Control | undefined =>
    view.page.elements.find(({ name, context = '' }) => pattern.test(name) && isLabelled(`${name} ${context}`));
  const [up, down] = [button(RAISES), button(LOWERS)];
  if (!up || !down) return undefined;
  const at = view.page.blocks.findIndex(({ text }) => isLabelled(text));
  const beside = at < 0 ? [] : view.page.blocks.slice(at, at + 2);
  const count = beside.map(({ text }) => /(?:^|[\s−–+])(\d+)(?=$|\s*[+\n])/.exec(text)?.[1]).find(Boolean);
  if (count === undefined) return undefined;
  const press = Number(wanted) > Number(count) ? up : down;
  if (Number(count) !== Number(wanted))
    return can(press, 'click')
      ? act({ operation: 'click', target: press.id }, { goal: position, step: 'aside', uses: indexesOf(satisfied) })
      : undefined;
  satisfied.push(...open);
  return 'reached';
}
