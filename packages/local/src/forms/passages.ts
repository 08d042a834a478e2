import type { Control } from '@fastbrowse/core';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { followsBreak, matters, type Token, textOf } from '../language/tokens.ts';
import { wordSet } from '../language/vocabulary.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { isLongText } from './fields.ts';

// Changes to a part of the text that a field holds.

const FIGURE = /[$€£]?\d+(?:[.,:/-]\d+)*/g;
/** Words for the added text and for its place. */
export const FRAMING = wordSet(
  'sentence line paragraph word words phrase note end bottom start beginning top article document body content',
);
const STARTS = wordSet('start beginning top prepend');

function occurrences(part: string, text: string): number[] {
  const places: number[] = [];
  const isLetter = (at: number): boolean => /[\p{L}\p{N}]/u.test(text.charAt(at));
  for (let at = text.indexOf(part); part && at >= 0; at = text.indexOf(part, at + part.length)) {
    if (!isLetter(at - 1) && !isLetter(at + part.length)) places.push(at);
  }
  return places;
}

/** The content with `fresh` in the place of `old`. What is taken out leaves no gap behind. */
function spliced(content: string, at: number, old: string, fresh: string): string {
  const [head, tail] = [content.slice(0, at), content.slice(at + old.length)];
  if (fresh) return head + fresh + tail;
  return tail.trim() ? head + tail.replace(/^\s/, '') : head.trimEnd();
}

/** The new value that ends "change A to B", and the words before it. */
export function sidesOf(clause: Token[]): { before: Token[]; fresh: Token[] } {
  const link = clause.findIndex(({ word, partOf }) => (word === 'to' || word === 'with') && !partOf);
  const after = link < 0 ? [] : clause.slice(link + 1);
  const end = after.findIndex(
    (token, place) =>
      place > 0 &&
      (followsBreak(token) ||
        after[0]?.literal ||
        (/^(?:and|in|on)$/.test(token.word) &&
          /^(?:the|this|my|set|save|change)$/.test(after[place + 1]?.word ?? 'the'))),
  );
  const run = after.slice(0, end < 0 ? undefined : end);
  return {
    before: clause.slice(0, Math.max(link, 0)),
    fresh: run.slice(0, run.findLastIndex(({ sort }) => sort !== 'filler') + 1),
  };
}

/** "Change A to B" and "change the time from A to B", where A stands once in the field. */
export function replacement(field: Control, content: string, clause: Token[], { ambient, fields }: Setting): Binding[] {
  const { before, fresh } = sidesOf(clause);
  const from = before.findIndex(({ word }) => word === 'from');
  // "The 8:15 departure" quotes the text by its name or number, and "replace bread with" by a bare word.
  const start = before.findIndex(
    (token, place) =>
      place > from &&
      (token.sort === 'value' ||
        (matters(token) &&
          !token.verb &&
          !FRAMING.has(token.word) &&
          content.includes(token.text) &&
          (from >= 0 || !before.some(({ sort }) => sort === 'value')))),
  );
  const named = start < 0 ? [] : before.slice(start);
  const old = named.slice(0, named.findLastIndex((_, last) => content.includes(textOf(named.slice(0, last + 1)))) + 1);
  const [at, again] = occurrences(textOf(old), content);
  // In "change Ada's email to …", the name only says whose field is meant.
  const labels = fields.flatMap((other) => (isLongText(other) ? [] : contentKeys(other.name)));
  const isFraming = (token: Token): boolean =>
    token.verb ||
    FRAMING.has(token.word) ||
    !matters(token) ||
    (token.sort === 'plain' && heldBy(token, contentKeys(field.name)) > 0) ||
    (from >= 0 && token.sort === 'plain' && heldBy(token, labels) === 0) ||
    (heldBy(token, ambient) === 1 && heldBy(token, labels) === 0);
  const onlyText = before.every((token) => old.includes(token) || isFraming(token));
  const namesField = old.every(
    (token) => token.sort !== 'value' && heldBy(token, [...labels, ...contentKeys(field.name)]) > 0,
  );
  // "Change the door code to 5" speaks of what the code is, and not of those two words.
  const namesSlot =
    old.every(({ sort }) => sort !== 'value') &&
    before[start - 1]?.word === 'the' &&
    !fresh.every(({ sort }) => sort !== 'value');
  if (namesField || namesSlot || !onlyText || at === undefined || again !== undefined || fresh.length === 0) return [];
  const text = spliced(content, at, textOf(old), textOf(fresh));
  const cue = before.filter((token) => !old.includes(token) && !token.verb && matters(token));
  const score = WEIGHTS.field.rewritten + (content === textOf(old) ? WEIGHTS.field.word : 0);
  return [{ field, wanted: { text }, value: [...old, ...fresh], cue, score }];
}

/** "Change the door code to 5522" and "replace the line about lunch", where one line of a text has those words. */
export function lineReplacement(
  field: Control,
  content: string,
  clause: Token[],
  { tokens, ambient }: Setting,
): Binding[] {
  const { before, fresh } = sidesOf(clause);
  const words = before.filter((token) => tokens.includes(token) && matters(token) && !FRAMING.has(token.word));
  const holds = (text: string): boolean =>
    words.every((token) => heldBy(token, [...contentKeys(text), ...ambient]) > 0);
  const [line, another] = content.split(/\n|(?<=[.!?]) /).filter(holds);
  if (!isLongText(field) || words.length === 0 || fresh.length === 0 || !line || another) return [];
  const isWhole = before.some(({ word }) => word === 'line');
  const [figure, more] = (line.match(FIGURE) ?? []).filter((each) => !words.some(({ text }) => text === each));
  if (!isWhole && (!figure || more || textOf(fresh).match(FIGURE)?.[0] !== textOf(fresh))) return [];
  const text = spliced(
    content,
    content.indexOf(line) + (isWhole ? 0 : line.lastIndexOf(figure ?? '')),
    isWhole ? line : (figure ?? ''),
    textOf(fresh),
  );
  return [{ field, wanted: { text }, value: fresh, cue: before.filter(matters), score: WEIGHTS.field.option }];
}

/** "Add X to the end" and "insert X after Y", which keep what the field holds. */
export function addition(field: Control, content: string, clause: Token[]): Binding[] {
  const side = clause.find(({ word }) => word === 'after' || word === 'before');
  // What follows "with" is for another field.
  const further = clause.find(({ word }) => word === 'with')?.index ?? Number.POSITIVE_INFINITY;
  const quoted = clause.filter(({ literal, index }) => literal === 'quoted' && index < further);
  const anchor = quoted.find(({ index }) => side && index > side.index);
  const [added, another] = quoted.filter((token) => token !== anchor);
  if (!added || another || field.inputType !== 'textarea') return [];
  const [at, again] = anchor ? occurrences(anchor.text, content) : [0];
  if (at === undefined || again !== undefined || (side && !anchor)) return [];
  const around = anchor?.text ?? content.trimEnd();
  const goesFirst = side ? side.word === 'before' : clause.some(({ word }) => STARTS.has(word));
  const joint = !anchor || content.split('\n').includes(around) ? '\n' : ' ';
  const parts = goesFirst ? [added.text, around] : [around, added.text];
  const text = content.slice(0, at) + parts.join(joint) + (anchor ? content.slice(at + around.length) : '');
  const cue = clause.filter((token) => FRAMING.has(token.word) || token === side);
  return [{ field, wanted: { text }, value: quoted, cue, score: WEIGHTS.field.introduced }];
}
