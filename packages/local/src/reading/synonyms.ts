import { relatedKeys } from '../language/related.ts';
import { keysOfWord } from './words.ts';

// Stems already join most forms of a word. These are the everyday words that people use for a page's own.

const SAME_MEANING = `
  maximum max limit largest biggest highest most longest | minimum min smallest lowest oldest least shortest
  big large size | weight weigh heavy | height tall high | length long | depth deep | width wide | space storage size
  price cost fee charge fare | pay paid | salary pay wage earn | buy bought purchase order | sell sold | cheap low
  delivery shipping ship deliver | warranty guarantee | quantity qty amount | month mo monthly | year yr yearly annual | hours open | close shut
  phone telephone tel mobile | email mail | address located location based | city town | zip postcode
  company organisation organization employer firm | employee employ staff | job position role title
  population inhabitant resident | people person guest | child children kid | birth born | depart departure leave
  found founder establish start form | begin began start | lead led head manage run | win won winner
  author write written wrote | build built construct | make made create generate produce | develop invent design
  hold held capacity contain | keep kept retain preserve store save remember | send sent | choose chosen pick select
  delete remove erase discard drop purge | change modify edit alter | add added introduce new
  display show shown output print list | enable activate | disable deactivate | stop prevent abort
  skip bypass ignore omit | check verify validate test | convert turn translate transform | raise throw
  require need | suggest recommend | default omitted standard usual | name call | pass supply provide specify give
  folder directory dir | argument parameter | option flag switch | config configuration setting | picture photo image
  program tool utility command | guide documentation docs manual | error mistake failure | bug issue problem
  fast quick speed | text string | letter character | previous last prior | latest recent newest | concurrent simultaneous parallel
  client visitor user | website site | password passphrase | signin authenticate authentication`;

const SAME_TOPIC = `
  price cost fee plan pricing pay subscription rate ticket fare admission
  contact phone email address reach call office location located hours open store
  about found founder history company mission story headquarters ceo
  team staff people founder ceo director lead head manager
  help faq support question policy return refund warranty shipping delivery
  visit hours open close ticket admission parking | job career hiring vacancy | product shop catalogue catalog store
  docs documentation guide manual reference | news blog press announce release changelog
  limit maximum big large many | install build compile require`;

const keysOfGroup = (group: string): string[] => group.match(/\w+/g)?.flatMap(keysOfWord) ?? [];
const meanings = relatedKeys(SAME_MEANING, keysOfGroup);
const topics = relatedKeys(SAME_TOPIC, keysOfGroup);

export function sameMeaning(first: string, second: string): boolean {
  return meanings.get(first)?.has(second) ?? false;
}

/** The keys of the words that a site would file these under. */
export function topicsOf(keys: string[]): Set<string> {
  return new Set(keys.flatMap((key) => [...(topics.get(key) ?? [])]));
}
