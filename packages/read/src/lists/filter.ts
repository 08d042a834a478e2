import { type SchemaField, stem, terms, words } from '@fastbrowse/core';

// Words of asking and of being a list, which say nothing about any one record.
export const FILLER = new Set(
  terms(`list listed find tell show give get return report extract collect enumerate name all every each any one ones item
    product result record row entry thing option there total much many currently now right here page site website shop store
    catalog catalogue table file document know let them their they along together include including detail cost priced json
    array data sell sold offer offered carry shown displayed overall whole entire just only also buy see out up would actually
    spend spent earn work live made placed located based belong far altogether combined expense write wrote written posted anything exactly
    people person`),
);
const KEPT = /^(?:not|no|non|without|except|excluding|or)$/;

/** In "every laptop with its price and whether it is in stock", the tail names columns and filters nothing. */
export function withoutColumnList(rest: string, columns: SchemaField[] | undefined): string {
  if (!columns) return rest;
  const cut = rest.replace(
    /\b(?:with|including|and) (?:its|their|each one's)\b.*?(?=\b(?:of|for) (?:all|each|every)\b|$)|\b(?:whether|if) (?:it|they|each)\b.*$/gi,
    ' ',
  );
  const flags = columns.filter(({ type }) => type === 'boolean').flatMap(({ name }) => terms(name));
  return cut.replace(/\b(\p{L}+) (?:status|flag|level)\b|\bavailability\b/giu, (whole, word?: string) =>
    word === undefined || flags.includes(stem(word.toLowerCase())) ? ' ' : whole,
  );
}

export function filterOf(rest: string, accounted: (word: string) => boolean): string {
  const text = rest
    .replace(/^\s*times\b/, '')
    .replace(/\b(?:apart from|other than|besides|not counting|ignoring)\b/gi, 'except')
    .replace(/(?<=^(?:what|which)(?:'s| is| are) the +)paid\b/i, 'not free')
    .replace(/\bcan (?:actually (?:buy|order|get)|(?:buy|order|get)(?= (?:right now|now|today)))\b/gi, 'stock')
    .replace(/\b(?:out of stock|sold out)\b/gi, 'not stock')
    .replace(/n['’]t\b/g, ' not');
  const kept = words(text).filter(
    (word) =>
      KEPT.test(word) || word === 'stock' || (terms(word).length > 0 && !FILLER.has(stem(word)) && !accounted(word)),
  );
  return kept
    .join(' ')
    .replace(/\bnot not\b/g, '')
    .trim();
}
