import type { Control } from '@fastbrowse/core';
import { formatOf, isField, isPicker } from '../forms/fields.ts';
import type { Goal } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { isRecordNoun } from '../language/references.ts';
import { arranges, changes, creates, kindOf, speaksOfMine, speaksOfSettings, subjectOf } from '../language/roles.ts';
import { matters } from '../language/tokens.ts';
import { sameTopic } from '../language/vocabulary.ts';
import { FINDS, HOLDS_SETTINGS, LISTS_RECORDS, MAKES, MANAGES, OPENS_MENU } from '../language/wording.ts';
import { isSection, leadsBelow, opensMore } from './effects.ts';
import { isAtRecord } from './records.ts';
import { isPeripheral, openTokens, pendingName, type Situation } from './situation.ts';
import { hintKeys } from './surroundings.ts';

// How promising a closed menu or a link is, when no word of the goal matches it.

const OPENS_MESSAGE = /^\W*(?:contact|get in touch|compose|(?:new|write an?) (?:message|e-?mail))\b/i;

function writesMessage({ verb }: Goal): boolean {
  return /^(?:send|write|message|email|mail|ask|tell)$/.test(verb?.word ?? '');
}

/** How likely a control is to bring hidden controls into view. */
export function promise({ goal }: Situation, control: Control): number {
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
export function relevanceFor(situation: Situation, absent: boolean): (link: Control) => number {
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
  const [makes, kind, atRecord] = [creates(goal), kindOf(goal), isAtRecord(situation)];
  return (link) => {
    const own = contentKeys(link.name);
    // One guess is not followed by another from the page that it led to.
    const isFirstGuess = isPeripheral(link) || isAtHub || !hasGuessed;
    const signs = [
      absent && steps.length > 0 && LISTS_RECORDS.test(link.name),
      absent && !isInSettings && listsKind(situation, link),
      (isInSettings || goal.intent === 'sign_in' || (absent && speaksOfMine(goal))) && HOLDS_SETTINGS.test(link.name),
      (writesMessage(goal) && OPENS_MESSAGE.test(link.name)) ||
        (goal.intent === 'search' && FINDS.test(link.name) && own.length <= 2),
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
    // Among links with the same sign, one that shares a word with the goal comes first, as do a record's own settings.
    const lead =
      wanted.some((token) => heldBy(token, own) > 0) || (atRecord && leadsBelow(link, view.page.url)) ? 1 / 2 : 0;
    return signs.includes(true) ? 1 / (1 + signs.indexOf(true) - lead) : 0;
  };
}
