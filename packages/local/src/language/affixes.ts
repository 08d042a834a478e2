import { fold } from '@fastbrowse/core';
import type { Token } from './tokens.ts';

// A text may be told by one of its ends: "the card ending in 4242", "a name starting with Ann".

const SIDES = [
  ['start', /^(?:start|begin|beginn)(?:s|ing)$/],
  ['end', /^end(?:s|ing)$/],
] as const;

/** Marks the values that give only one end of a text. The verbs before them need no counterpart on the page. */
export function markAffixes(tokens: Token[]): void {
  for (const [place, verb] of tokens.entries()) {
    const [side] = SIDES.find(([, verbs]) => verbs.test(verb.word)) ?? [];
    const [link, value] = tokens.slice(place + 1, place + 3);
    if (!side || value?.sort !== 'value' || !/^(?:with|in)$/.test(link?.word ?? '')) continue;
    // What "starts in Paris" or "ends in 3 days" is no text.
    const isCode = /\d{3}/.test(value.text) && !/^(?:19|20)\d\d$/.test(value.text);
    if (link?.word === 'in' && value.literal !== 'quoted' && !isCode) continue;
    Object.assign(verb, { sort: 'filler', keys: [] });
    value.affix = side;
  }
}

/** Whether the token gives an end of this text. */
export function isAffixOf({ affix, text }: Token, whole: string): boolean {
  return affix !== undefined && fold(whole)[affix === 'start' ? 'startsWith' : 'endsWith'](fold(text));
}
