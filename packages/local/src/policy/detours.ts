import type { Control, Decision } from '@fastbrowse/core';
import { can, formatOf, isField, isPicker } from '../forms/fields.ts';
import { type Goal, isBare } from '../language/goals.ts';
import { best, contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { isRecordNoun } from '../language/references.ts';
import {
  arranges,
  changes,
  creates,
  deletes,
  givesValue,
  isAboutThis,
  kindOf,
  nameIn,
  speaksOfMine,
  speaksOfSettings,
  subjectOf,
} from '../language/roles.ts';
import { indexesOf, matters } from '../language/tokens.ts';
import { sameTopic } from '../language/vocabulary.ts';
import { ADVANCES, HOLDS_SETTINGS, LISTS_RECORDS, MAKES, MANAGES, OPENS_MENU, PAGES_ON } from '../language/wording.ts';
import { hintKeys } from './controls.ts';
import { isSection, leadsBelow, leavesSite, opensMore, takesEffect } from './effects.ts';
import { editsInHand } from './filling.ts';
import { guessAmong } from './guesses.ts';
import { openEditor } from './records.ts';
import { explainedBy, isPeripheral, openTokens, pendingName, type Situation, unexplained } from './situation.ts';
import { act, arrivalIn, opensEditor } from './trail.ts';

/** Steps, of which a dead end takes two. */
const MAX_DETOURS = 32;
/** A link with this relevance is named by the task, and comes before closed menus. */
const NAMED_LINK = 1 / 4;
const MAX_PAGES = 20;
/** Hovers or clicks on one page that bring up text but no control, as those on tooltips and FAQs do. */
const MAX_IDLE_TRIES = 2;
const MAX_READ_CHARS = 20_000;

const OPENS_MESSAGE = /^\W*(?:contact|get in touch|compose|(?:new|write an?) (?:message|e-?mail))\b/i;
const OPENS_SEARCH = /^\W*(?:(?:advanced )?search|find)\W*$/i;

function writesMessage({ verb }: Goal): boolean {
  return /^(?:send|write|message|email|mail|ask|tell)$/.test(verb?.word ?? '');
}

/** How likely a control is to bring hidden controls into view. */
function promise({ goal }: Situation, control: Control): number {
  const { role, name, submits, selected } = control;
  const fills = ['enter', 'set', 'do', 'search'].includes(goal.intent);
  if (isPicker(control)) return fills && formatOf(control) !== 'date' ? 3 : 0;
  // A search box that takes no text, or a button for searching, opens the real one.
  if (goal.intent === 'search' && role !== 'link' && !isField(control) && !submits && /\bsearch\b/i.test(name))
    return 3;
  if (arranges(goal) && !submits && !isField(control) && /^(?:(?:add|show) )?(?:filters?|search)$/i.test(name))
    return 3;
  if (role === 'button' && !submits && writesMessage(goal) && OPENS_MESSAGE.test(name)) return 3;
  if (role === 'button' && OPENS_MENU.test(name) && control.expanded !== true) return 2.5;
  if (/^(?:hide|close|help)\b/i.test(name) || (MAKES.test(name) && !creates(goal) && !arranges(goal))) return 0;
  if (opensMore(control) && !isField(control))
    return 2 + Number(/\b(?:settings|account|profile)\b/i.test(name) && goal.intent !== 'open') / 4;
  return Number(role === 'tab' && !selected);
}

/** Whether the goal says which collection it means, so that no other is worth a look. */
function namesSection({ view, goal }: Situation): boolean {
  const sections = view.page.elements.filter(isSection).map(({ name }) => contentKeys(name).join());
  return subjectOf(goal).some(({ sort, keys }) => sort !== 'value' && sections.includes(keys.join()));
}

function isHub(name: string): boolean {
  return MANAGES.test(name) || HOLDS_SETTINGS.test(name);
}

/** Whether a link leads to a list of the goal's kind of record, as "All tickets" does. */
function listsKind({ goal }: Situation, { name }: Control): boolean {
  const own = contentKeys(name).filter((key) => key !== 'list');
  return goal.tokens.some((token) =>
    token.points === 'kind' || token === kindOf(goal)
      ? /^(?:\S+ ){0,3}\p{L}+s$/u.test(name) && heldBy(token, own.slice(-1)) > 0 && !MAKES.test(name)
      : token.sort === 'generic' && token.keys.join() === own.join(),
  );
}

/** How likely a link is to lead to what the goal speaks of. Records are in collections, and settings under "Settings". */
function relevanceFor(situation: Situation, absent: boolean): (link: Control) => number {
  const { view, goal, steps } = situation;
  const wanted = openTokens(situation).filter(matters);
  const seeksRecord = absent && (changes(goal) || goal.intent === 'open') && pendingName(situation).length > 0;
  const seeksSetting =
    absent && (goal.intent === 'set' || /^(?:use|choose|pick|(?:un)?subscribe)$/.test(goal.verb?.word ?? ''));
  const arrival = view.history.findLast(
    ({ effect, operation }) => operation === 'click' && effect?.navigated && effect.url === view.page.url,
  );
  const isAtHub = isHub(arrival?.target?.name ?? '');
  const hasGuessed = steps.some(
    ({ mark, target }) => mark.step === 'aside' && !mark.abandoned && target?.role === 'link',
  );
  const isMine = goal.intent === 'set' && !seeksRecord && subjectOf(goal).some(({ word }) => word === 'my');
  const isInSettings = isMine || speaksOfSettings(goal);
  const triesSections = seeksRecord && !isInSettings && !namesSection(situation);
  const [makes, kind] = [creates(goal), kindOf(goal)];
  return (link) => {
    const own = contentKeys(link.name);
    // One guess is not followed by another from the page that it led to.
    const isFirstGuess = isPeripheral(link) || isAtHub || !hasGuessed;
    const signs = [
      absent && steps.length > 0 && LISTS_RECORDS.test(link.name),
      absent && !isInSettings && listsKind(situation, link),
      (isInSettings || goal.intent === 'sign_in' || (absent && speaksOfMine(goal))) && HOLDS_SETTINGS.test(link.name),
      (writesMessage(goal) && OPENS_MESSAGE.test(link.name)) ||
        (goal.intent === 'search' && OPENS_SEARCH.test(link.name)),
      makes && kind?.sort !== 'plain' && !MAKES.test(link.name) && MAKES.test(hintKeys(link)[0] ?? ''),
      own.length <= 2 &&
        isFirstGuess &&
        own.some((key) => wanted.some(({ keys }) => keys.some((each) => sameTopic(each, key)))) &&
        !makes,
      triesSections && isFirstGuess && isSection(link) && link.region !== 'footer',
      isRecordNoun(kind?.word ?? '') &&
        isFirstGuess &&
        isRecordNoun(link.name.toLowerCase().replace(/.* /, '')) &&
        isSection(link),
      seeksSetting && HOLDS_SETTINGS.test(link.name),
      seeksSetting && isAtHub && leadsBelow(link, view.page.url),
      (seeksSetting || makes || (absent && (goal.intent === 'open' || changes(goal)))) && MANAGES.test(link.name),
    ];
    // Among links with the same sign, one that shares a word with the goal comes first.
    const lead = wanted.some((token) => heldBy(token, own) > 0) ? 1 / 2 : 0;
    return signs.includes(true) ? 1 / (1 + signs.indexOf(true) - lead) : 0;
  };
}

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

/** Whether a control stands in a row or card that lacks the name of the goal's record. */
function isOfOtherRecord({ view, goal }: Situation, { context, name }: Control): boolean {
  const wanted = nameIn(subjectOf(goal)).filter(({ sort }) => sort === 'value');
  const [title] = context?.split(' · ') ?? [];
  if (!title || wanted.length === 0 || !context?.includes(' · ')) return false;
  const isRecord = view.page.blocks.some(
    ({ kind, text }) => (kind === 'row' || kind === 'card') && text.includes(title),
  );
  return isRecord && wanted.some((token) => heldBy(token, contentKeys(`${name} ${context}`)) === 0);
}

/** Whether such tries on this page keep bringing up no control. */
function isIdle({ view, steps }: Situation, tried: 'click' | 'hover'): boolean {
  const tries = steps.filter(
    ({ operation, url, effect }) => operation === tried && url === view.page.url && !effect?.navigated,
  );
  return tries.length >= MAX_IDLE_TRIES && tries.slice(-MAX_IDLE_TRIES).every(({ effect }) => !effect?.revealed.length);
}

/** Whether the goal's words have led to the page of the record that it names. */
function isAtRecord({ view, goal, steps }: Situation): boolean {
  const name = nameIn(subjectOf(goal)).filter(({ sort }) => sort === 'value');
  const isNamed = name.length > 0 && unexplained(name, explainedBy(view.page, name)).length === 0;
  return isNamed && steps[arrivalIn(steps)]?.mark.step === 'click';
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
  if (pager && hasRecords && absent && asides < MAX_PAGES && !sent && !creates(goal)) return aside('click', pager);
  if (asides >= MAX_DETOURS) return undefined;
  const untried = untriedOf(situation, usable).filter((control) => !isOfOtherRecord(situation, control));
  const justSent = steps.at(-1)?.mark.step === 'submit';
  const onward = justSent && goal.intent === 'do' ? untried.find(({ name }) => ADVANCES.test(name)) : undefined;
  if (onward || sent) return aside('click', onward);
  const isUnique = (control: Control): boolean =>
    !elements.some((other) => other !== control && other.name === control.name);
  const unfoldsOnlyText = changes(goal) && isIdle(situation, 'click');
  const hiding = untried.filter(
    (control) =>
      promise(situation, control) > 0 &&
      !(unfoldsOnlyText && control.expanded === false && !control.popup && !isPeripheral(control)) &&
      control.region !== 'footer' &&
      (isPicker(control) || isUnique(control)),
  );
  const staysHere =
    justSent ||
    editsInHand(situation).length > 0 ||
    isAboutThis(goal) ||
    steps.some((step) => opensEditor(step) && !step.mark.abandoned);
  const atRecord = isAtRecord(situation);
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
    (goal.intent === 'do' && (isBare(goal) || atRecord) && !deletes(goal) && !creates(goal)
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
