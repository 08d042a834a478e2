import { type Control, OMISSION_MARK } from '@fastbrowse/core';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { followsBreak, matters, type Token, textOf } from '../language/tokens.ts';
import { wordSet } from '../language/vocabulary.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { can, formatOf, isLongText } from './fields.ts';

const REPLACES = wordSet('change replace correct update fix rename swap');
const ADDS = wordSet('add append prepend insert');
const STARTS = wordSet('start beginning top prepend');
/** Words for the added text and for its place. */
const FRAMING = wordSet(
  'sentence line paragraph word words phrase note end bottom start beginning top article document body content',
);

/** The field's whole text. One that the snapshot cut short, or that has formatting, cannot be typed back without loss. */
function contentOf(field: Control): string | undefined {
  const whole = can(field, 'type') && field.inputType !== 'editor' && !field.value?.endsWith(OMISSION_MARK);
  return whole && formatOf(field) !== 'search' ? field.value : undefined;
}

function occurrences(part: string, text: string): number[] {
  const places: number[] = [];
  const isLetter = (at: number): boolean => /[\p{L}\p{N}]/u.test(text.charAt(at));
  for (let at = text.indexOf(part); part && at >= 0; at = text.indexOf(part, at + part.length)) {
    if (!isLetter(at - 1) && !isLetter(at + part.length)) places.push(at);
  }
  return places;
}

/** "Change A to B", where A stands once in the field. */
function replacement(field: Control, content: string, clause: Token[], { ambient, fields }: Setting): Binding[] {
  const link = clause.findIndex(({ word }) => word === 'to' || word === 'with');
  const [before, after] = [clause.slice(0, Math.max(link, 0)), clause.slice(link + 1)];
  const named = before.slice(before.findIndex(({ sort }) => sort === 'value'));
  // In "the Boiler note", only the first words may be the text.
  const old = named.slice(0, named.findLastIndex((_, last) => content.includes(textOf(named.slice(0, last + 1)))) + 1);
  const fresh = after[0]?.literal
    ? after.slice(0, 1)
    : after.slice(0, after.findLastIndex(({ sort }) => sort !== 'filler') + 1);
  const [at, again] = occurrences(textOf(old), content);
  // In "change Ada's email to …", the name only says whose field is meant.
  const labels = fields.flatMap((other) => (isLongText(other) ? [] : contentKeys(other.name)));
  const isFraming = (token: Token): boolean =>
    token.verb ||
    FRAMING.has(token.word) ||
    !matters(token) ||
    (heldBy(token, ambient) === 1 && heldBy(token, labels) === 0);
  const onlyText = before.every((token) => old.includes(token) || isFraming(token));
  if (old[0]?.sort !== 'value' || !onlyText || at === undefined || again !== undefined || fresh.length === 0) return [];
  const text = content.slice(0, at) + textOf(fresh) + content.slice(at + textOf(old).length);
  const cue = before.filter(({ word }) => FRAMING.has(word));
  const score = WEIGHTS.field.rewritten + (content === textOf(old) ? WEIGHTS.field.word : 0);
  return [{ field, wanted: { text }, value: [...old, ...fresh], cue, score }];
}

/** "Rename this to B" or "move it to B", for the field that holds the name of what the page is about. */
function renaming(field: Control, content: string, clause: Token[], { view, tokens }: Setting): Binding[] {
  const link = clause.findIndex(({ word }) => word === 'to');
  const rest = link < 0 ? [] : clause.slice(link + 1);
  const end = rest.findIndex(
    (token, place) => place > 0 && (followsBreak(token) || token.word === 'and' || rest[0]?.literal),
  );
  const value = rest.slice(0, end < 0 ? undefined : end);
  const isSubject = !isLongText(field) && /\p{L}{3}/u.test(content) && view.page.title.includes(content);
  if (!isSubject || value[0]?.sort !== 'value' || !tokens.includes(value[0])) return [];
  return [{ field, wanted: { text: textOf(value) }, value, cue: [], score: WEIGHTS.field.introduced }];
}

/** "Add X to the end", which keeps what the field holds. */
function addition(field: Control, content: string, clause: Token[]): Binding[] {
  const [added, another] = clause.filter(({ literal }) => literal === 'quoted');
  if (!added || another || field.inputType !== 'textarea') return [];
  const parts = [content.trimEnd(), added.text];
  const text = (clause.some(({ word }) => STARTS.has(word)) ? parts.reverse() : parts).join('\n');
  const cue = clause.filter(({ word }) => FRAMING.has(word));
  return [{ field, wanted: { text }, value: [added], cue, score: WEIGHTS.field.introduced }];
}

/** Whether the goal adds to a text that the field holds already, so that typing over it would destroy it. */
export function addsTo(field: Control, { goals: [goal] }: Setting): boolean {
  const extend =
    ADDS.has(goal?.verb?.word ?? '') && !goal?.tokens.some(({ word }) => /^(?:new|called|named|titled)$/.test(word));
  return extend && Boolean(field.value?.trim()) && isLongText(field);
}

/** Readings that change a part of a field's text and keep the rest. */
export function rewriteReadings(field: Control, setting: Setting): Binding[] {
  const content = contentOf(field);
  if (!content) return [];
  return setting.goals.flatMap(({ verb, tokens }) => {
    const clause = tokens.filter(({ index }) => index >= (verb?.index ?? 0));
    const renamed = /^(?:rename|move)$/.test(verb?.word ?? '') ? renaming(field, content, clause, setting) : [];
    if (renamed.length > 0) return renamed;
    if (REPLACES.has(verb?.word ?? '')) {
      return replacement(field, content, clause, setting).filter(({ value }) =>
        value.some((token) => setting.tokens.includes(token)),
      );
    }
    return addsTo(field, setting)
      ? addition(
          field,
          content,
          clause.filter((token) => setting.tokens.includes(token)),
        )
      : [];
  });
}
