import type { Control, Decision } from '@fastbrowse/core';
import { can, formatOf, isField, isPicker } from '../forms/fields.ts';
import { best, contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { indexesOf, matters } from '../language/tokens.ts';
import { sameTopic } from '../language/vocabulary.ts';
import { ADVANCES, PAGES_ON } from '../language/wording.ts';
import { opensMore, takesEffect } from './clicking.ts';
import { openTokens, type Situation } from './situation.ts';
import { act } from './trail.ts';

const MAX_DETOURS = 8;
const MAX_PAGES = 20;

/** With nothing that matches, looks where the wanted control may be hidden: further pages, closed menus, related pages. */
export function lookFurther(situation: Situation): Decision | undefined {
  const { view, goal, position, steps, satisfied } = situation;
  const wanted = openTokens(situation).filter(matters);
  const asides = steps.filter(({ mark }) => mark.step === 'aside');
  const mark = { goal: position, step: 'aside' as const, uses: indexesOf(satisfied) };
  const usable = view.page.elements.filter((control) => can(control, 'click') && !takesEffect(control));
  const untried = usable.filter(
    ({ key, href }) =>
      !steps.some(({ target }) => target?.key === key || (href !== undefined && target?.href === href)) &&
      href !== view.page.url,
  );
  const hasRecords = view.page.blocks.some(({ list, kind }) => list !== undefined && kind !== 'paragraph');
  const shown = contentKeys(
    view.page.blocks
      .map(({ text }) => text)
      .join(' ')
      .slice(0, 20_000),
  );
  const absent = wanted.some((token) => !token.verb && heldBy(token, shown) === 0);
  const pager =
    hasRecords && absent && asides.length < MAX_PAGES
      ? usable.find(({ name, rel, submits }) => !submits && (rel === 'next' || PAGES_ON.test(name)))
      : undefined;
  if (pager && !steps.some((step) => step.mark.step === 'submit'))
    return act({ operation: 'click', target: pager.id }, mark);
  if (asides.length >= MAX_DETOURS) return undefined;
  const sent = steps.at(-1)?.mark.step === 'submit';
  const onward = sent && goal.intent === 'do' ? untried.find(({ name }) => ADVANCES.test(name)) : undefined;
  const twins = (control: Control): boolean => usable.some((other) => other !== control && other.name === control.name);
  const fills = goal.intent === 'enter' || goal.intent === 'set' || goal.intent === 'do' || goal.intent === 'search';
  const closed = best(untried, (control) => {
    if (isField(control)) return fills && isPicker(control) && formatOf(control) !== 'date' ? 3 : 0;
    if (twins(control)) return 0;
    // A search box that takes no text, or a button for searching, opens the real one.
    if (goal.intent === 'search' && control.role !== 'link' && !control.submits && /\bsearch\b/i.test(control.name))
      return 3;
    return opensMore(control) ? 2 : Number(control.role === 'tab' && !control.selected);
  });
  const hovered = view.page.elements.find(
    (control) => can(control, 'hover') && !twins(control) && !steps.some(({ target }) => target?.key === control.key),
  );
  const related = sent
    ? undefined
    : untried.find(
        ({ name, role }) =>
          role === 'link' &&
          contentKeys(name).some((key) => wanted.some(({ keys }) => keys.some((own) => sameTopic(own, key)))),
      );
  const target = onward ?? closed ?? related;
  if (target) return act({ operation: 'click', target: target.id }, mark);
  if (hovered && !sent) return act({ operation: 'hover', target: hovered.id }, mark);
  const panel = view.page.elements.find((control) => can(control, 'scroll_down'));
  return panel && absent ? act({ operation: 'scroll_down', target: panel.id }, mark) : undefined;
}
