import { fold } from '@fastbrowse/core';
import type { Token } from './tokens.ts';

// A text may be told by one of its ends: "the file that ends in .tmp", "a name starting with Ann".

const SIDES = [
  ['start', /^(?:start|begin|beginn)(?:s|ing)$/],
  ['end', /^end(?:s|ing)$/],
] as const;

/** Marks the values that give only one end of a text. The verbs before them need no counterpart on the page. */
export function markAffixes(tokens: Token[]): void {
  for (const [place, verb] of tokens.entries()) {
    const [side] = SIDES.find(([, verbs]) => verbs.test(verb.word)) ?? [];
    const [link, value] = tokens.slice(place + 1, place + 3);
    const isText = value?.literal === 'quoted' || (value?.sort === 'value' && !value.literal && link?.word === 'with');
    if (!side || !value || !isText || !/^(?:with|in)$/.test(link?.word ?? '')) continue;
    Object.assign(verb, { sort: 'filler', keys: [] });
    value.affix = side;
  }
}

/** Whether the token gives an end of this text. */
export function isAffixOf({ affix, text }: Token, whole: string): boolean {
  return affix !== undefined && fold(whole)[affix === 'start' ? 'startsWith' : 'endsWith'](fold(text));
}
