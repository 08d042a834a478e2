import type { Control, Decision, PageView } from '@fastbrowse/core';
import { can, formatOf, isField } from '../forms/fields.ts';
import { heldBy, labelKeys } from '../language/mentions.ts';
import { amends, changes, creates, deletes, isPlaceIn, nameIn, speaksOfSettings, titleOf } from '../language/roles.ts';
import { indexesOf, matters, runsOf, type Token, textOf } from '../language/tokens.ts';
import { FINDS } from '../language/wording.ts';
import { isAtRecord, isListed } from './records.ts';
import { collects, openSubject, type Situation } from './situation.ts';
import { act } from './trail.ts';

const DAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day/;

/** Whether a value is one that a record may be known by, and not only one for a field. */
function namesRecord({ goal }: Situation, { literal, word }: Token): boolean {
  if (literal === 'date' || literal === 'time' || DAY.test(word)) return false;
  return (literal !== 'email' && literal !== 'phone') || goal.intent === 'open' || deletes(goal) || amends(goal);
}

/** Whether the goal says in which of the site's places its record is, as "from my basket" does, and that is no dead end. */
function namesPlace({ view, goal, steps }: Situation): boolean {
  const places = goal.tokens.filter((token) => token.sort === 'plain' && isPlaceIn(goal, token));
  return view.page.elements.some(({ role, name, href }) => {
    const label = labelKeys(name);
    return (
      role === 'link' &&
      label.length <= 2 &&
      places.some((token) => heldBy(token, label) === 1) &&
      !steps.some(({ mark, target }) => mark.abandoned && target?.href === href)
    );
  });
}

/** What a record is called in lower case: "the leather gloves", or whatever is to go into a basket. */
function plainName({ goal }: Situation, subject: Token[]): Token[] {
  const words = subject.filter(matters);
  if (goal.intent === 'open' || collects(goal)) return words;
  const [run = []] = runsOf(words);
  const article = goal.tokens.find(({ index }) => index + 1 === run[0]?.index);
  return goal.intent === 'do' && article?.word === 'the' && run.length > 1 ? run : [];
}

/** Whether a field is a search box, or the only field of a form such as "Find my booking". */
function findsRecords(field: Control, { elements }: PageView): boolean {
  if (!can(field, 'type') || field.coveredBy) return false;
  const others = elements.filter((other) => other !== field && other.form === field.form);
  if (formatOf(field) === 'search') return !others.some(({ submits, name }) => submits && /^save/i.test(name));
  return field.form !== undefined && !others.some(isField) && others.some(({ name }) => FINDS.test(name));
}

/** A box in the page's frame searches the whole site, and one above a list only that list. */
function searchesSite({ region }: Control): boolean {
  return region === 'search' || region === 'header' || region === 'navigation';
}

function isSearched({ view, steps }: Situation, box: Control, text: string): boolean {
  const pathOf = (url = ''): string | undefined => URL.parse(url)?.pathname;
  const results = pathOf(view.page.forms.find(({ id }) => id === box.form)?.action ?? view.page.url);
  return steps.some(
    ({ operation, argument, target, url, effect }, place) =>
      operation === 'type' &&
      argument === text &&
      (searchesSite(box)
        ? target !== undefined && searchesSite(target)
        : (url === view.page.url && target?.name === box.name) ||
          [url, effect?.url, steps[place + 1]?.effect?.url].some((each) => pathOf(each) === results)),
  );
}

/** Looks up a record that the goal names and the page does not show, once in each search box that it comes by. */
export function searchForRecord(situation: Situation): Decision | undefined {
  const { view, goal, position, steps, satisfied } = situation;
  const hasBegun = steps.some(({ mark }) => mark.step !== 'aside' && mark.step !== 'click' && mark.step !== 'confirm');
  if ((goal.intent !== 'open' && !changes(goal)) || hasBegun || speaksOfSettings(goal)) return undefined;
  // Where nothing makes a record, as on a wiki, a search for its name may offer to.
  const subject = creates(goal) ? titleOf(goal) : openSubject(situation);
  const name = nameIn(subject).length > 0 ? nameIn(subject) : plainName(situation, subject);
  if (!name[0] || !namesRecord(situation, name[0])) return undefined;
  const boxes = view.page.elements.filter((field) => findsRecords(field, view.page));
  const last = steps.at(-1);
  const mark = { goal: position, step: 'aside' as const, uses: indexesOf(satisfied) };
  if (last?.operation === 'type' && !last.effect?.navigated) {
    const typed = boxes.find((box) => box.name === last.target?.name) ?? boxes[0];
    return typed && act({ operation: 'press', target: typed.id, key: 'Enter' }, mark);
  }
  if (isListed(situation, name) || isAtRecord(situation)) return undefined;
  const text = textOf(name).replace(/['’]s?$/, '');
  const [own] = boxes.filter((box) => !searchesSite(box));
  const site = namesPlace(situation) ? undefined : boxes.find(searchesSite);
  const box = [own, site].find((each) => each && !isSearched(situation, each, text));
  return box && act({ operation: 'type', target: box.id, text }, mark);
}
