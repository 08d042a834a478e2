import type { Control, Decision } from '@fastbrowse/core';
import { can } from '../forms/fields.ts';
import { isPurchase } from '../language/goals.ts';
import { indexesOf, numberOf } from '../language/tokens.ts';
import { ADDS_TO_CART, CHECKS_OUT, OPENS_CART } from '../language/wording.ts';
import { explainedBy, openTokens, type Situation } from './situation.ts';
import { act } from './trail.ts';

/** Buying goes from the item's page to the cart and on to the checkout, whether or not the task spells that out. */
export function towardsCheckout(situation: Situation): Decision | undefined {
  const { view, goal, position, satisfied } = situation;
  if (!isPurchase(goal) || !goal.verb || !situation.open.has(goal.verb)) return undefined;
  const pressed = (pattern: RegExp): boolean =>
    view.history.some(({ target, outcome }) => outcome !== 'rejected' && pattern.test(target?.name ?? ''));
  const matching = (pattern: RegExp): Control[] =>
    view.page.elements.filter((control) => can(control, 'click') && pattern.test(control.name));
  const item = explainedBy(
    view.page,
    openTokens(situation).filter(({ sort }) => sort === 'value'),
  );
  // In "the Desk lamp" only the first word is a name, and the item's page accounts for both.
  const kind = explainedBy(
    view.page,
    openTokens(situation).filter(
      ({ sort, index }) => sort === 'plain' && item.some((name) => name.index === index - 1),
    ),
  );
  const [add, another] = matching(ADDS_TO_CART);
  const counted = openTokens(situation).some(
    (token) => numberOf(token) !== undefined && token.index === (goal.verb?.index ?? 0) + 1,
  );
  const chosen = !counted && (item.length > 0 || situation.steps.length > 0);
  const mark = { goal: position, step: 'click' as const, uses: indexesOf([...satisfied, ...item, ...kind]) };
  if (!pressed(ADDS_TO_CART) && !CHECKS_OUT.test(goal.verb.word))
    return add && !another && chosen ? act({ operation: 'click', target: add.id }, mark) : undefined;
  const onward = pressed(CHECKS_OUT)
    ? undefined
    : (matching(CHECKS_OUT)[0] ?? (pressed(OPENS_CART) ? undefined : matching(OPENS_CART)[0]));
  return onward && act({ operation: 'click', target: onward.id }, mark);
}
