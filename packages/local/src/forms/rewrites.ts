import { type Control, fold, OMISSION_MARK } from '@fastbrowse/core';
import { contentKeys } from '../language/keys.ts';
import { heldBy, labelKeys, mentions } from '../language/mentions.ts';
import { nameIn, subjectOf, titleOf } from '../language/roles.ts';
import { matters, type Token, textOf } from '../language/tokens.ts';
import { wordSet } from '../language/vocabulary.ts';
import { OPENS_EDITOR } from '../language/wording.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { can, formatOf, isLongText, isTypable, takesName, typableFields } from './fields.ts';
import { addition, FRAMING, lineReplacement, replacement, sidesOf } from './passages.ts';

const REPLACES = wordSet('change replace correct update fix rename swap edit');
const ADDS = wordSet('add append prepend insert write');

/** The field's whole text. One that the snapshot cut short, or that has formatting, cannot be typed back without loss. */
function contentOf(field: Control): string | undefined {
  const whole = can(field, 'type') && field.inputType !== 'editor' && !field.value?.endsWith(OMISSION_MARK);
  return whole && formatOf(field) !== 'search' ? field.value : undefined;
}

/** Whether the form is for the thing that the task names, as an account's is not for "the file". */
function isAboutSubject(field: Control, { goals: [goal], tokens, ambient, view }: Setting): boolean {
  const subject = goal ? subjectOf(goal) : [];
  const known = [...ambient, ...labelKeys(field.name)];
  return (
    /^\W*(?:edit|rename)\b/i.test(view.history.at(-1)?.target?.name ?? '') ||
    subject.some((token) => token.word === 'this' || (matters(token) && !tokens.includes(token))) ||
    subject.every((token) => token.sort === 'filler' || token.sort === 'value' || heldBy(token, known) > 0)
  );
}

/** Whether the field holds the name of the record: the task or the page calls it so, or the last step opened it for editing. */
function holdsName(field: Control, content: string, setting: Setting): boolean {
  const {
    view,
    goals: [goal],
  } = setting;
  const { operation, effect } = view.history.at(-1) ?? {};
  const revealed = view.page.elements.filter((other) => isTypable(other) && effect?.revealed.includes(other.key));
  const isOpened =
    (field.focused && operation === 'double_click') ||
    (revealed.some(({ key }) => key === field.key) && (field.focused || revealed.length === 1));
  const [named, another] = typableFields(field.form, view.page).filter(takesName);
  const isCalledSo =
    goal?.verb?.word === 'rename' &&
    (fold(textOf(nameIn(subjectOf(goal)))) === fold(content) ||
      (named?.key === field.key && !another && isAboutSubject(field, setting)));
  return (
    !isLongText(field) &&
    /\p{L}{3}/u.test(content) &&
    (Boolean(isOpened) || isCalledSo || view.page.title.includes(content))
  );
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
