import { stem } from '@fastbrowse/core';
import { relatedKeys } from './related.ts';
import { SAME_ON_CONTROLS, SAME_TOPIC } from './synonyms.ts';

export function wordSet(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Words that hold a sentence together and say nothing about the page. */
export const GRAMMAR =
  wordSet(`a an the and or but of to in on at by for from with as into onto about is are was were be
  been am do does did has have had i me my we us our you your it its this that these those there here what which who whom
  whose when where why how can could would should will shall may might s d ll m re ve t them their they he she his her him
  so if than then also both each via per under up out`);

/** Politeness and framing, which a task can lose without changing. */
export const FILLERS =
  wordSet(`please kindly thanks thank hi hello hey want wants need needs like love help let lets try
  ahead just now finally afterwards after once again too well make sure using use called named titled labelled labeled
  saying says say reads reading some any set going go get got followed instead there's i'd i'm i'll let's it's that's
  what's off mind possible able quickly must belonging whose given provided supplied following
  actually already really yet anymore immediately completely entirely accordingly better containing contains
  whoever fly flying travel travelling traveling coming come`);

/** Words for the parts of a page or for things in general. They help to choose, but need no counterpart on the page. */
export const GENERIC =
  wordSet(`form field fields box boxes input button buttons link links page screen tab menu row entry
  item record option options site website section dropdown list table checkbox checkboxes radio switch toggle slider icon
  text textbox textarea area value detail details info information new account user credentials secret result results bar
  panel dialog popup picker setting one ones thing current existing only all every each changes change everything file next
  person fares prices deals matching x lives below above spinner whole entire system database shop store right correct proper wrong typo hit stored article rows items entries records`);

/** Words that ticking a box accounts for. */
export const TICKING = wordSet(
  'mark unmark done complete completed finish finished task todo reopen undone unfinished incomplete active',
);

/** Tells whether two stems share a group of a table. */
function relation(table: string): (first: string, second: string) => boolean {
  const related = relatedKeys(table, (group) => [...wordSet(group)].map(stem));
  return (first, second) => related(first)?.has(second) ?? false;
}

export const sameMeaning = relation(SAME_ON_CONTROLS);
export const sameTopic = relation(SAME_TOPIC);

export const NUMBER_WORDS = new Map(
  [...wordSet('zero one two three four five six seven eight nine ten eleven twelve')].map((word, value) => [
    word,
    String(value),
  ]),
);

const ORDINALS = [...wordSet('first second third fourth fifth sixth seventh eighth ninth tenth')];

/** The index that a word such as "second", "3rd" or "last" names, as `Array.at` takes it. */
export function ordinalIndex(word: string): number | undefined {
  if (word === 'last') return -1;
  if (word === 'top') return 0;
  const position = ORDINALS.indexOf(word) + 1 || Number(/^(\d+)(?:st|nd|rd|th)$/.exec(word)?.[1] ?? 0);
  return position > 0 ? position - 1 : undefined;
}
