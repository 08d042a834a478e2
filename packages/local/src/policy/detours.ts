import type { Control, Decision } from '@fastbrowse/core';
import { can, isField, isPicker } from '../forms/fields.ts';
import { isBare } from '../language/goals.ts';
import { best, contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { addsPart, changes, creates, deletes, givesValue, isAboutThis, nameIn, subjectOf } from '../language/roles.ts';
import { indexesOf, matters } from '../language/tokens.ts';
import { ADVANCES, OPENS_MENU, PAGES_ON } from '../language/wording.ts';
import { remembered } from '../remembered.ts';
import { namesWhole } from './controls.ts';
import { leavesSite, takesEffect } from './effects.ts';
import { editsInHand } from './filling.ts';
import { guessAmong } from './guesses.ts';
import { promise, relevanceFor } from './prospects.ts';
import { isAtRecord, openEditor } from './records.ts';
import { isPeripheral, openTokens, pendingName, type Situation } from './situation.ts';
import { cellsOf } from './surroundings.ts';
import { act, arrivalIn, isWorn, opensEditor } from './trail.ts';

/** Steps, of which a dead end takes two. */
const MAX_DETOURS = 32;
/** A link with this relevance is named by the task, and comes before closed menus. */
const NAMED_LINK = 1 / 4;
const MAX_PAGES = 20;
/** Hovers or clicks on one page that bring up text but no control, as those on tooltips and FAQs do. */
const MAX_IDLE_TRIES = 2;
const MAX_READ_CHARS = 20_000;

/** Whether the goal has words that the page's text lacks. */
function isAbsent(situation: Situation): boolean {
  const text = situation.view.page.blocks.map((block) => block.text).join(' ');
  const shown = contentKeys(text.slice(0, MAX_READ_CHARS));
  return openTokens(situation).some(
    (token) => matters(token) && !token.verb && (token.points === 'number' || heldBy(token, shown) < 1),
  );
}

export function untriedOf({ view, steps }: Situation, controls: Control[]): Control[] {
  const visited = new Set([view.page.url, ...steps.flatMap(({ target, url }) => [target?.href, url])]);
  return controls.filter(
    ({ key, href, name, context }) =>
      (href === undefined || href.endsWith('#') || !visited.has(href)) &&
      !steps.some(
        ({ target, url }) =>
          target?.key === key ||
          (target?.name === name && target.context === context && (url === view.page.url || isPeripheral(target))),
      ),
  );
}

/** Leaves out the controls of rows and cards that lack the name of the goal's record. */
function withoutOtherRecords({ view, goal }: Situation, controls: Control[]): Control[] {
  const wanted = nameIn(subjectOf(goal)).filter(({ sort }) => sort === 'value');
  if (wanted.length === 0) return controls;
  const records = view.page.blocks.flatMap(({ kind, text }) => (kind === 'row' || kind === 'card' ? text : []));
  const text = records.join('\n');
  const isRecord = remembered((title: string) => text.includes(title));
  return controls.filter((control) => {
    const [title, more] = cellsOf(control);
    if (!title || more === undefined || !isRecord(title)) return true;
    return wanted.every((token) => heldBy(token, contentKeys(`${control.name} ${control.context}`)) > 0);
  });
}

/** Whether such tries on this page keep bringing up no control. */
function isIdle({ view, steps }: Situation, tried: 'click' | 'hover'): boolean {
  const tries = steps.filter(
    ({ operation, url, effect }) => operation === tried && url === view.page.url && !effect?.navigated,
  );
  return tries.length >= MAX_IDLE_TRIES && tries.slice(-MAX_IDLE_TRIES).every(({ effect }) => !effect?.revealed.length);
}

/** Goes back from a page that the goal led to in vain, unless that would send a form again. */
function retreat(situation: Situation): Decision | undefined {
  const { view, steps, position } = situation;
  const arrival = arrivalIn(steps);
  const isLooking = steps.every(
    ({ mark, effect }) => !effect?.writeStatuses.length && (mark.step === 'aside' || mark.step === 'click'),
  );
  const origin = view.history.findLast(({ effect }) => effect?.navigated && effect.url === steps[arrival]?.url);
  const resends = origin?.url === steps[arrival]?.url && Boolean(origin?.effect?.writeStatuses.length);
  if (arrival < 0 || !isLooking || resends || !view.page.canGoBack) return undefined;
  return act({ operation: 'back' }, { goal: position, step: 'retreat' });
}

function guess(situation: Situation, links: readonly Control[]): Decision | undefined {
  const { position, satisfied } = situation;
  const link = guessAmong(situation, links);
  const mark = { goal: position, step: 'aside', uses: indexesOf(satisfied), guess: true } as const;
  return link && act({ operation: 'click', target: link.id }, mark);
}

/** With nothing that matches, looks where the wanted control may be hidden: further pages, closed menus, related pages. */
export function lookFurther(situation: Situation): Decision | undefined {
  const { view, goal, position, steps, satisfied } = situation;
  const { elements, blocks, url } = view.page;
  const asides = steps.filter(({ mark }) => mark.step === 'aside').length;
  const aside = (operation: 'click' | 'hover' | 'scroll_down', control: Control | undefined): Decision | undefined =>
    control && act({ operation, target: control.id }, { goal: position, step: 'aside', uses: indexesOf(satisfied) });
  const usable = elements.filter(
    (control) => can(control, 'click') && !takesEffect(control) && !leavesSite(control, url),
  );
  const absent = isAbsent(situation);
  const sent = steps.some(({ mark, commit }) => mark.step === 'submit' && commit);
  const hasRecords =
    blocks.some(({ list, kind }) => list !== undefined && kind !== 'paragraph') ||
    (pendingName(situation).length > 0 && !elements.some(isField));
  const isSpent = ({ href }: Control): boolean =>
    steps.some(({ mark, target }) => mark.abandoned && target?.href === href);
  const pager = usable
    .filter((control) => !isSpent(control))
    .find(({ name, rel, submits }) => !submits && (rel === 'next' || PAGES_ON.test(name)));
  // On a record's own page, "Next" leads to another record.
  const atRecord = isAtRecord(situation);
  if (pager && !atRecord && hasRecords && absent && asides < MAX_PAGES && !sent && !creates(goal))
    return aside('click', pager);
  if (asides >= MAX_DETOURS) return undefined;
  const untried = withoutOtherRecords(situation, untriedOf(situation, usable)).filter((link) => !isWorn(link, steps));
  const justSent = steps.at(-1)?.mark.step === 'submit';
  const onward = justSent && goal.intent === 'do' ? untried.find(({ name }) => ADVANCES.test(name)) : undefined;
  if (onward || sent) return aside('click', onward);
  const isUnique = (control: Control): boolean =>
    !elements.some((other) => other !== control && other.name === control.name);
  const name = nameIn(subjectOf(goal));
  const unfoldsOnlyText = changes(goal) && isIdle(situation, 'click');
  const hiding = untried.filter(
    (control) =>
      promise(situation, control) > 0 &&
      !(unfoldsOnlyText && control.expanded === false && !control.popup && !isPeripheral(control)) &&
      control.region !== 'footer' &&
      (isPicker(control) || isUnique(control) || (name.length > 0 && namesWhole(control.context ?? '-', name))),
  );
  const staysHere =
    justSent ||
    editsInHand(situation).length > 0 ||
    isAboutThis(goal) ||
    steps.some((step) => opensEditor(step) && !step.mark.abandoned);

  const links = staysHere
    ? []
    : untried.filter((link) => (link.role === 'link' || link.href !== undefined) && !(atRecord && isPeripheral(link)));
  const hovered = untriedOf(situation, elements).find(
    (control) => can(control, 'hover') && isUnique(control) && control.role !== 'group' && !isField(control),
  );
  const relevance = relevanceFor(situation, absent);
  const link = best(links, relevance);
  const hider = best(hiding, (control) => promise(situation, control));
  // A verb that no menu has may still be done by editing the record.
  const editing = givesValue(goal) && !(hider && OPENS_MENU.test(hider.name)) ? openEditor(situation) : undefined;
  return (
    editing ??
    aside('click', link && relevance(link) >= NAMED_LINK && !atRecord ? link : hider) ??
    (goal.intent === 'do' && (addsPart(goal) || ((isBare(goal) || atRecord) && !deletes(goal) && !creates(goal)))
      ? openEditor(situation)
      : undefined) ??
    aside('click', changes(goal) ? link : undefined) ??
    aside('hover', justSent || isIdle(situation, 'hover') ? undefined : hovered) ??
    aside(
      'scroll_down',
      absent
        ? elements.find(
            (control) =>
              can(control, 'scroll_down') &&
              !isPeripheral(control) &&
              !isField(control) &&
              (control.role !== 'listbox' || !changes(goal)),
          )
        : undefined,
    ) ??
    aside('click', link) ??
    retreat(situation) ??
    guess(situation, links)
  );
}
