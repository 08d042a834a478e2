import type { Control, Decision } from '@fastbrowse/core';
import { can, formatOf, isField, isPicker } from '../forms/fields.ts';
import { best, contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { indexesOf, matters } from '../language/tokens.ts';
import { sameTopic } from '../language/vocabulary.ts';
import { ADVANCES, LISTS_RECORDS, OPENS_MENU, PAGES_ON } from '../language/wording.ts';
import { opensMore, takesEffect } from './clicking.ts';
import { openTokens, type Situation } from './situation.ts';
import { act } from './trail.ts';

const MAX_DETOURS = 8;
const MAX_PAGES = 20;
const MAX_READ_CHARS = 20_000;

/** How likely a control is to bring hidden controls into view. */
function promise({ goal }: Situation, control: Control): number {
  const { role, name, submits, selected } = control;
  const fills = ['enter', 'set', 'do', 'search'].includes(goal.intent);
  if (isPicker(control)) return fills && formatOf(control) !== 'date' ? 3 : 0;
  // A search box that takes no text, or a button for searching, opens the real one.
  if (goal.intent === 'search' && role !== 'link' && !isField(control) && !submits && /\bsearch\b/i.test(name))
    return 3;
  if (role === 'button' && OPENS_MENU.test(name) && control.expanded !== true) return 2.5;
  if (opensMore(control) && !isField(control)) return 2;
  return Number(role === 'tab' && !selected);
}

/** A link to the records that the goal speaks of, or else to a page on its topic. */
function relatedLink(situation: Situation, untried: Control[], absent: boolean): Control | undefined {
  const links = untried.filter(({ role }) => role === 'link');
  const wanted = openTokens(situation)
    .filter(matters)
    .flatMap(({ keys }) => keys);
  const kinds = situation.goal.tokens.filter((_, place, all) =>
    /^(?:named|called|titled)$/.test(all[place + 1]?.word ?? ''),
  );
  const ofKind = ({ name }: Control): boolean => kinds.some(({ keys }) => keys.join() === contentKeys(name).join());
  const lists = ({ name }: Control): boolean => situation.steps.length > 0 && LISTS_RECORDS.test(name);
  const onTopic = ({ name }: Control): boolean =>
    contentKeys(name).some((key) => wanted.some((own) => sameTopic(own, key)));
  return (absent ? (links.find(lists) ?? links.find(ofKind)) : undefined) ?? links.find(onTopic);
}

/** With nothing that matches, looks where the wanted control may be hidden: further pages, closed menus, related pages. */
export function lookFurther(situation: Situation): Decision | undefined {
  const { view, goal, position, steps, satisfied } = situation;
  const { elements, blocks, url } = view.page;
  const asides = steps.filter(({ mark }) => mark.step === 'aside').length;
  const mark = { goal: position, step: 'aside' as const, uses: indexesOf(satisfied) };
  const usable = elements.filter(
    (control) => can(control, 'click') && (OPENS_MENU.test(control.name) || !takesEffect(control)),
  );
  const shown = contentKeys(
    blocks
      .map(({ text }) => text)
      .join(' ')
      .slice(0, MAX_READ_CHARS),
  );
  const absent = openTokens(situation).some((token) => matters(token) && !token.verb && heldBy(token, shown) === 0);
  const hasRecords = blocks.some(({ list, kind }) => list !== undefined && kind !== 'paragraph');
  const pager = usable.find(({ name, rel, submits }) => !submits && (rel === 'next' || PAGES_ON.test(name)));
  if (pager && hasRecords && absent && asides < MAX_PAGES && !steps.some((step) => step.mark.step === 'submit'))
    return act({ operation: 'click', target: pager.id }, mark);
  if (asides >= MAX_DETOURS) return undefined;
  const isNew = ({ key, href, name, context }: Control): boolean =>
    href !== url &&
    !steps.some(
      ({ target }) =>
        target?.key === key ||
        (target?.name === name && target.context === context) ||
        (href !== undefined && target?.href === href),
    );
  const isUnique = (control: Control): boolean =>
    !usable.some((other) => other !== control && other.name === control.name);
  const untried = usable.filter(isNew);
  const hiding = untried.filter(
    (control) => promise(situation, control) > 0 && (isPicker(control) || isUnique(control)),
  );
  const sent = steps.at(-1)?.mark.step === 'submit';
  const target =
    (sent && goal.intent === 'do' ? untried.find(({ name }) => ADVANCES.test(name)) : undefined) ??
    best(hiding, (control) => promise(situation, control)) ??
    (sent ? undefined : relatedLink(situation, untried, absent));
  if (target) return act({ operation: 'click', target: target.id }, mark);
  const hovered = elements.find(
    (control) => can(control, 'hover') && isUnique(control) && !steps.some((step) => step.target?.key === control.key),
  );
  if (hovered && !sent) return act({ operation: 'hover', target: hovered.id }, mark);
  const panel = elements.find((control) => can(control, 'scroll_down'));
  return panel && absent ? act({ operation: 'scroll_down', target: panel.id }, mark) : undefined;
}
