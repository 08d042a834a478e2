import { stem } from '@fastbrowse/core';
import { relatedKeys } from './related.ts';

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
  fly flying travel travelling traveling coming come`);

/** Words for the parts of a page or for things in general. They help to choose, but need no counterpart on the page. */
export const GENERIC =
  wordSet(`form field fields box boxes input button buttons link links page screen tab menu row entry
  item record option options site website section dropdown list table checkbox checkboxes radio switch toggle slider icon
  text textbox textarea area value detail details info information new account user credentials secret result results bar
  panel dialog popup picker setting one ones thing current existing only all every each changes change everything file next
  person fares prices deals matching x lives below above spinner whole entire article rows items entries records`);

/** Words that ticking a box accounts for. */
export const TICKING = wordSet(
  'mark unmark done complete completed finish finished task todo reopen undone unfinished incomplete active',
);

const SAME_MEANING = `delete remove erase discard trash destroy drop | edit change modify update rename amend correct
  add added create new insert put compose register | save apply update store | submit send post publish
  search find lookup query keyword | buy purchase order checkout | book reserve reservation booking
  signin authenticate | signup register join enrol enroll | subscribe signup newsletter | accept agree consent
  history revision | duplicate copy clone | coupon promo voucher discount | filter search | assign assignee reassign | expire expiry expiration
  close dismiss | reply respond answer | star favourite favorite | complete done finish
  cart basket bag | email mail | phone telephone tel mobile cell | username user userid signin
  password passphrase passcode pwd pass | family last | given first
  zip postcode postal zipcode | city town | company organisation organization employer firm
  message comment note body enquiry inquiry feedback | subject topic title | quantity qty amount
  guest people person party diner attendee | passenger traveller traveler adult | child children kid
  birth birthday dob born | depart departure leave outbound | return back inbound | destination arrive arrival
  cabin class | colour color | settings preferences | sort order | picture photo image avatar
  price cost fee charge fare | cheap low | found establish | author write written wrote | big large | begin start
  maximum max limit | minimum min | weight weigh heavy | height tall high | length long | located location based
  population inhabitant resident | warranty guarantee | delivery shipping ship deliver | nonstop direct
  maximum largest biggest highest | minimum smallest lowest oldest least | require need | raise throw | employee employ staff
  found founder | display show output print | enable activate | folder directory | argument parameter | config configuration
  employee staff | depth deep | width wide | build built construct | hours open | ceo chief
  lead led head manage run | make made generate produce | introduce added new | suggest recommend | stop prevent | guide documentation docs manual | default omitted standard | name call | hold held capacity | sell sold | pay paid | win won winner | begin began`;

const SAME_TOPIC = `price cost fee plan pricing pay subscription rate ticket fare admission
  contact phone email address reach call office location located hours open
  about found founder history company mission story headquarters ceo
  team staff people founder ceo director lead head manager
  help faq support question policy return refund warranty shipping delivery
  visit hours open close ticket admission parking | job career hiring vacancy | product shop catalogue catalog store
  docs documentation guide manual reference | news blog press announce release changelog
  settings preferences account profile password notification theme language`;

/** Tells whether two stems share a group of a table. */
function relation(table: string): (first: string, second: string) => boolean {
  const related = relatedKeys(table, (group) => [...wordSet(group)].map(stem));
  return (first, second) => related.get(first)?.has(second) ?? false;
}

export const sameMeaning = relation(SAME_MEANING);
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
