import { type Control, OMISSION_MARK } from '@fastbrowse/core';
import { contentKeys } from '../language/keys.ts';
import { heldBy, labelKeys, mentions } from '../language/mentions.ts';
import { titleOf } from '../language/roles.ts';
import { followsBreak, matters, type Token, textOf } from '../language/tokens.ts';
import { wordSet } from '../language/vocabulary.ts';
import { OPENS_EDITOR } from '../language/wording.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { can, formatOf, isLongText, isTypable, typableFields } from './fields.ts';

const REPLACES = wordSet('change replace correct update fix rename swap edit');
const ADDS = wordSet('add append prepend insert write');
const STARTS = wordSet('start beginning top prepend');
const FIGURE = /[$€£]?\d+(?:[.,:/-]\d+)*/g;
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

/** The content with `fresh` in the place of `old`. What is taken out leaves no gap behind. */
function spliced(content: string, at: number, old: string, fresh: string): string {
  const [head, tail] = [content.slice(0, at), content.slice(at + old.length)];
  if (fresh) return head + fresh + tail;
  return tail.trim() ? head + tail.replace(/^\s/, '') : head.trimEnd();
}

/** The new value that ends "change A to B", and the words before it. */
function sidesOf(clause: Token[]): { before: Token[]; fresh: Token[] } {
  const link = clause.findIndex(({ word }) => word === 'to' || word === 'with');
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
function replacement(field: Control, content: string, clause: Token[], { ambient, fields }: Setting): Binding[] {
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
function lineReplacement(field: Control, content: string, clause: Token[], { tokens, ambient }: Setting): Binding[] {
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

/** Whether the field holds the name of the record: the page is titled so, or the last step opened it for editing. */
function holdsName(field: Control, content: string, { view }: Setting): boolean {
  const { operation, effect } = view.history.at(-1) ?? {};
  const revealed = view.page.elements.filter((other) => isTypable(other) && effect?.revealed.includes(other.key));
  const isOpened =
    (field.focused && operation === 'double_click') ||
    (revealed.some(({ key }) => key === field.key) && (field.focused || revealed.length === 1));
  return !isLongText(field) && /\p{L}{3}/u.test(content) && (Boolean(isOpened) || view.page.title.includes(content));
}

/** "Rename this to B" or "move it to B", for the field that holds the name. */
function renaming(field: Control, content: string, clause: Token[], setting: Setting): Binding[] {
  const { fresh: value } = sidesOf(clause);
  if (!holdsName(field, content, setting) || !value[0] || !setting.tokens.includes(value[0])) return [];
  if (clause[0]?.word === 'move' && value[0].sort !== 'value') return [];
  return [{ field, wanted: { text: textOf(value) }, value, cue: [], score: WEIGHTS.field.option }];
}

/** "Change the password from A to B" and "rename A to B", where a form asks for both. */
function succession(field: Control, clause: Token[], { view }: Setting): Binding[] {
  const fields = typableFields(field.form, view.page);
  const { before, fresh } = sidesOf(clause);
  const from = before.findIndex(({ word }) => word === 'from');
  const isNew = (other: Control | undefined): boolean => /^new\b/i.test(other?.name ?? '');
  const renames = clause[0]?.word === 'rename' && fields.length === 2 && isNew(fields[1]);
  const isOld = /^(?:current|old)\b/i.test(field.name) || (renames && field.key === fields[0]?.key);
  const old =
    from < 0
      ? before.filter((token) => matters(token) && !token.verb && heldBy(token, labelKeys(field.name)) === 0)
      : before.slice(from + 1);
  const value = isOld ? old : isNew(field) ? fresh : [];
  if ((from < 0 && !renames) || value.length === 0) return [];
  return [{ field, wanted: { text: textOf(value) }, value, cue: [], score: WEIGHTS.field.rewritten }];
}

/** "Clear the phone number". */
function clearing(field: Control, clause: Token[]): Binding[] {
  const label = mentions(labelKeys(field.name), clause).find(({ coverage }) => coverage === 1)?.tokens;
  const [verb] = clause;
  if (
    !label ||
    !verb ||
    clause.some(({ index, literal }) => literal === 'quoted' && index === (label.at(-1)?.index ?? 0) + 1)
  )
    return [];
  return [{ field, wanted: { text: '' }, value: label, cue: [verb], score: WEIGHTS.field.rewritten }];
}

/** "Add X to the end" and "insert X after Y", which keep what the field holds. */
function addition(field: Control, content: string, clause: Token[]): Binding[] {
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

/** Whether the goal adds to a text that the field holds already, so that typing over it would destroy it. */
export function addsTo(field: Control, { goals: [goal], view }: Setting): boolean {
  if (!goal?.verb || !field.value?.trim() || !isLongText(field)) return false;
  const says = (pattern: RegExp): boolean => goal.tokens.some(({ word }) => pattern.test(word));
  // To type into a text that was opened for editing is not to throw it away.
  const isOpened =
    goal.intent === 'enter' &&
    view.history.some(({ target }) => OPENS_EDITOR.test(target?.name ?? '')) &&
    !says(/^(?:as|instead|into|in)$/);
  const isPlaced = isOpened || (says(/^(?:end|bottom|top|beginning|below)$/) && goal.intent !== 'set');
  return (
    isPlaced ||
    (ADDS.has(goal.verb.word) &&
      !says(/^(?:called|named|titled)$/) &&
      !(says(/^(?:says|saying|containing)$/) && titleOf(goal).length > 0) &&
      (!says(/^new$/) || says(/^(?:line|paragraph|sentence)$/)))
  );
}

/** In "add a 'vegan' tag", the word beside the quotation says where it goes. */
function namesOtherField(field: Control, clause: Token[], { view }: Setting): boolean {
  const at = clause.findIndex(({ literal }) => literal === 'quoted');
  const others = view.page.elements.filter((other) => other.key !== field.key && isTypable(other));
  const labels = others.flatMap(({ name }) => contentKeys(name).slice(0, 1));
  return [clause[at - 1], clause[at + 1]].some(
    (token) => token?.sort === 'plain' && !token.verb && !FRAMING.has(token.word) && heldBy(token, labels) === 1,
  );
}

function readingsOf(field: Control, clause: Token[], setting: Setting): Binding[] {
  const verb = clause[0]?.word ?? '';
  const content = contentOf(field);
  if (!content) return REPLACES.has(verb) ? succession(field, clause, setting) : [];
  if (addsTo(field, setting) && namesOtherField(field, clause, setting)) return [];
  if (addsTo(field, setting))
    return addition(
      field,
      content,
      clause.filter((token) => setting.tokens.includes(token)),
    );
  if (/^(?:clear|blank|empty)$/.test(verb)) return clearing(field, clause);
  const ways =
    REPLACES.has(verb) || verb === 'set'
      ? [...(verb === 'set' || clause.some(({ word }) => word === 'about') ? [] : [replacement]), lineReplacement]
      : [];
  const replaced = ways.flatMap((way) => way(field, content, clause, setting)).slice(0, 1);
  // An editor of one field needs no label, once every word before the new value is accounted for.
  const isAll =
    REPLACES.has(verb) &&
    replaced.length === 0 &&
    setting.fields.filter(isTypable).length === 1 &&
    !sidesOf(clause).before.some((token) => matters(token) && setting.tokens.includes(token));
  const renamed = /^(?:rename|move)$/.test(verb) || isAll ? renaming(field, content, clause, setting) : [];
  return renamed.length > 0 ? renamed : replaced;
}

/** Readings that go by what a field holds: they change a part of its text, add to it or empty it. */
export function rewriteReadings(field: Control, setting: Setting): Binding[] {
  return setting.goals
    .flatMap(({ verb, tokens }) =>
      readingsOf(
        field,
        tokens.filter(({ index }) => index >= (verb?.index ?? 0)),
        setting,
      ),
    )
    .filter(({ value }) => value.some((token) => setting.tokens.includes(token)));
}
