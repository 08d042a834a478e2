import type { Decision } from '@fastbrowse/core';
import { can } from '../forms/fields.ts';
import { isBare } from '../language/goals.ts';
import { best, contentKeys, share } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { changes } from '../language/roles.ts';
import { indexesOf, matters } from '../language/tokens.ts';
import { ordinalIndex } from '../language/vocabulary.ts';
import { isPeripheral, openTokens, type Situation } from './situation.ts';
import { act } from './trail.ts';

// Goals that point at a control without naming it.

/** "Expand the section": the only control that is folded, when the goal names none. */
export function unfoldSole(situation: Situation): Decision | undefined {
  const { view, goal, position } = situation;
  if (!isBare(goal) || !/^(?:expand|collapse)$/.test(goal.verb?.word ?? '')) return undefined;
  const foldable = view.page.elements.filter(({ expanded }) => expanded === (goal.verb?.word === 'collapse'));
  const hinted = foldable.filter(({ name }) => goal.tokens.some((token) => heldBy(token, contentKeys(name)) === 1));
  const [only, another] = hinted.length > 0 ? hinted : foldable;
  if (!only || another || situation.steps.length > 0) return undefined;
  return act({ operation: 'click', target: only.id }, { goal: position, step: 'click', uses: indexesOf(goal.tokens) });
}

/** "Open the result", or the way to "it", after a search for words that one link holds. */
export function openResult({ view, goal, goals, position, steps }: Situation): Decision | undefined {
  const query = view.history.findLast(({ operation }) => operation === 'type')?.argument;
  const opens = goal.intent === 'open' && isBare(goal);
  const isForIt = changes(goal) && steps.length === 0 && goal.tokens.some(({ word }) => word === 'it');
  if (!(opens || isForIt) || goals[position - 1]?.intent !== 'search' || !query) return undefined;
  const hits = view.page.elements.filter(
    (link) => link.href !== undefined && !isPeripheral(link) && share(contentKeys(query), contentKeys(link.name)) === 1,
  );
  // The words may have been found in the text of a record, and not in its name.
  const { blocks } = view.page;
  const rows = blocks.flatMap(({ kind, links, text }, place) => {
    const isHit =
      kind === 'row' ||
      kind === 'card' ||
      (kind !== 'heading' && !text.includes(`"${query}"`) && share(contentKeys(query), contentKeys(text)) === 1);
    const title = blocks[place - 1]?.kind === 'heading' ? blocks[place - 1] : undefined;
    return (isHit && (links?.[0] ?? title?.links?.[0])?.href) || [];
  });
  const results =
    hits.length > 0
      ? hits
      : view.page.elements.filter(
          (link) => rows.includes(link.href ?? '') && !isPeripheral(link) && !/^(?:download|export)/i.test(link.name),
        );
  const [hit] = results;
  if (!hit || results.some(({ href }) => href !== hit.href)) return undefined;
  return act(
    { operation: 'click', target: hit.id },
    { goal: position, step: 'click', uses: opens ? indexesOf(goal.tokens) : [] },
  );
}

/** "The first result": a link by its place among the page's records. */
export function clickByPlace(situation: Situation): Decision | undefined {
  const { view, goal, position } = situation;
  const tokens = openTokens(situation);
  const ordinal = tokens.find(({ word }) => ordinalIndex(word) !== undefined);
  if (
    !ordinal ||
    !['open', 'click', 'enter'].includes(goal.intent) ||
    tokens.some((token) => token !== ordinal && token.sort === 'value')
  )
    return undefined;
  const records = view.page.blocks.filter(
    (block) => block.links?.length && !isPeripheral(block) && (block.list !== undefined || block.kind === 'heading'),
  );
  const list = best(records, ({ list: own }) => records.filter((other) => other.list === own).length)?.list;
  const href = records.filter((block) => block.list === list).at(ordinalIndex(ordinal.word) ?? 0)?.links?.[0]?.href;
  const link = view.page.elements.find(
    (control) => href !== undefined && control.href === href && can(control, 'click'),
  );
  const plain = tokens.filter((token) => token !== ordinal && matters(token));
  return link && plain.length <= 1
    ? act({ operation: 'click', target: link.id }, { goal: position, step: 'click', uses: indexesOf(tokens) })
    : undefined;
}
