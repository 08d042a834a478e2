import type { Control } from '@fastbrowse/core';
import { contentKeys, keys, likeness, share } from '../language/keys.ts';
import { heldBy, labelKeys } from '../language/mentions.ts';
import { creates, kindOf, NAMING } from '../language/roles.ts';
import { matters, numberOf, type Token, textOf } from '../language/tokens.ts';
import { wordSet } from '../language/vocabulary.ts';
import { alike } from '../remembered.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { copyReadings } from './copies.ts';
import {
  formatOf,
  isEmpty,
  isLongText,
  takesMoney,
  takesName,
  takesYear,
  typableFields,
  wordedFormat,
} from './fields.ts';
import { phraseFrom, type Sentence, titleFrom } from './phrases.ts';
import { shapeReadings } from './shapes.ts';
import { supplyReadings } from './supplies.ts';
import { STRICT, wantedFor } from './values.ts';

const TYPES = wordSet('enter type input write put paste fill');
const HEADS_MESSAGE = /name\b|author|\bfrom\b|subject/i;
const DESCRIBES = /^(?:description|label|item|text)\b/i;
const MESSAGE = /^(?:comment|reply|message|answer|review|remark)$/;
const WRITES = wordSet('add create post send reply comment answer submit apply track execute run start new put leave');
const PROMPTS = keys('name title text task todo item entry message value what type write enter');
/** How many words after its verb a bare number may stand. */
const VERB_REACH = 4;

/** In "set the price to 25 tomorrow" the new value is no date, so the date says when to do it. */
function timesOrder(token: Token, { goals: [goal] }: Setting): boolean {
  const isWhen = ({ literal }: Token): boolean => literal === 'date' || literal === 'time';
  if (goal?.intent !== 'set' || !isWhen(token) || !goal.tokens.includes(token)) return false;
  const values = goal.tokens.flatMap(({ word }, at) =>
    word === 'to' ? (goal.tokens.slice(at).find(matters) ?? []) : [],
  );
  return values.length > 0 && !values.some(isWhen);
}

/** Values that fit by their format alone. Of several, the first goes to the first such field. */
function formatReadings(field: Control, setting: Setting): Binding[] {
  const format = formatOf(field);
  const { typed, displaced, emailAsUser } = WEIGHTS.field;
  const takesEmail =
    format === 'text' && /user|login|mail|recipient|^to\b/i.test(`${field.name} ${field.autocomplete}`);
  const place = setting.fields.filter((other) => formatOf(other) === format).indexOf(field);
  return setting.tokens
    .filter(
      ({ literal, text }) =>
        literal === (takesEmail ? 'email' : (wordedFormat(field) ?? format)) ||
        (takesYear(field) && /^(?:19|20)\d\d$/.test(text)) ||
        (takesMoney(field) && (isEmpty(field) ? /^[$€£]?\d+(?:\.\d\d)?$/ : /^[$€£]\d/).test(text)),
    )
    .filter((token) => !timesOrder(token, setting))
    .flatMap((token, rank) => {
      const wanted = wantedFor(field, [token], setting, false);
      const score = typed + displaced * (Math.abs(rank - place) + place / 10) + (takesEmail ? emailAsUser : 0);
      return wanted ? [{ field, wanted, value: [token], cue: [], score }] : [];
    });
}

const takingAlike = alike((field: Control) => {
  const format = formatOf(field);
  return STRICT.has(format) || format === 'password' ? format : format === 'number';
});

/** The phrase without an ending that says where it goes, as in "milk to the list" and "Bergen as the town". */
function withoutPlace(phrase: Token[], { ambient, view }: Setting): Token[] {
  const roles = view.page.elements.flatMap(({ submits, name }) => (submits ? contentKeys(name) : []));
  const label = phrase.findIndex(({ word }, at) => {
    const [article, role] = phrase.slice(at + 1);
    // "As a collaborator" is the button's, where "as a steward" may be a part of the text.
    const isRole = /^an?$/.test(article?.word ?? '') && role && heldBy(role, [...ambient, ...roles]) > 0;
    return word === 'as' && (isRole || /^(?:the|my)$/.test(article?.word ?? ''));
  });
  if (label > 0) return phrase.slice(0, label);
  const place = phrase.findLastIndex(({ word }) => /^(?:to|in|into|on)$/.test(word));
  const known = phrase.slice(place).every((token) => !matters(token) || heldBy(token, ambient) > 0);
  return place > 0 && known ? phrase.slice(0, place) : phrase;
}

/** Whether a value without a label may go here: the field is a prompt, or is labelled by a word of the task. */
function mayHoldAnything(field: Control, said: Token[]): boolean {
  const label = labelKeys(field.name);
  return (
    isLongText(field) ||
    label.length === 0 ||
    /\?$/.test(field.name) ||
    label.some((key) => likeness(key, PROMPTS) > 0 || said.some((token) => !token.verb && heldBy(token, [key]) > 0))
  );
}

/** The phrases that a goal may want written into a field of this format, although it names no field. */
function lonePhrases(
  field: Control,
  alone: boolean,
  sentence: Sentence,
  { goals: [goal], tokens, ambient, view }: Setting,
): Token[][] {
  const format = formatOf(field);
  const { word: verb = '', index } = goal?.verb ?? {};
  if (format === 'number') {
    const isNear = (token: Token): boolean => token.index - (index ?? token.index) <= VERB_REACH;
    return tokens
      .filter((token) => numberOf(token) !== undefined && token.sort === 'value' && isNear(token))
      .map((token) => [token]);
  }
  const types = TYPES.has(verb) || goal?.intent === 'search';
  const writes =
    WRITES.has(verb) ||
    (verb === 'replace' && (field.focused === true || isLongText(field)) && tokens.filter(matters).length === 1) ||
    (verb === 'rename' && !isLongText(field));
  // "Add collaborator" says what the field beside it is for.
  const isForGoal = view.page.elements.some(
    ({ form, submits, name }) =>
      submits &&
      form === field.form &&
      name.includes(' ') &&
      share(contentKeys(name), goal?.tokens.flatMap((token) => token.keys) ?? []) === 1,
  );
  if (!types && ((format === 'search' && !isForGoal) || !writes)) return [];
  // What is meant for a field that the task names is not for the site's search.
  const namesField = tokens.some(
    ({ word }, at) => word === 'as' && /^(?:the|my|its)$/.test(tokens[at + 1]?.word ?? ''),
  );
  if (format === 'search' && (namesField || verb === 'put')) return [];
  if (!types && !isForGoal && !mayHoldAnything(field, goal?.tokens ?? [])) return [];
  const quoted = tokens.filter(({ literal }) => literal === 'quoted');
  const first = tokens.find(
    (token) => matters(token) && !token.verb && (token.sort === 'value' || heldBy(token, ambient) === 0),
  );
  // A box that shows only a figure is for a number, whatever its type.
  const takesWords = !/^[\d\W]+$/.test(field.name);
  const free = quoted.length === 0 && alone && (types || (takesWords && /^(?:add|new|put|create)$/.test(verb)));
  return free && first ? [phraseFrom(first, sentence, true)] : quoted.map((token) => [token]);
}

/** A value that the task gives no field for, when only one field could take it. */
function loneReadings(field: Control, sentence: Sentence, setting: Setting): Binding[] {
  if (STRICT.has(formatOf(field)) || formatOf(field) === 'password') return [];
  const peers = takingAlike(field, typableFields(field.form, setting.view.page));
  // A new record cannot do without the one field that its form requires. A message is not its writer or its subject.
  const needed = setting.goals.some(creates)
    ? peers.filter((peer) => peer.required && isEmpty(peer) && !HEADS_MESSAGE.test(peer.name))
    : [];
  const [sole, another] = [peers, needed].find(({ length }) => length === 1) ?? peers.filter(isLongText);
  if (sole !== field || another) return [];
  return lonePhrases(field, peers.length === 1, sentence, setting).flatMap((phrase) => {
    const value = withoutPlace(phrase, setting);
    const wanted = wantedFor(field, value, setting, false);
    return wanted ? [{ field, wanted, value, cue: [], score: WEIGHTS.field.alone }] : [];
  });
}

/** The name that follows the kind of a new record, as in "create the group Editors", for the field that names it. */
function titleReadings(field: Control, sentence: Sentence, setting: Setting): Binding[] {
  const [goal] = setting.goals;
  const free = typableFields(field.form, setting.view.page).filter((other) => !STRICT.has(formatOf(other)));
  const [first] = free;
  // A record that has no name is known by its one line of description.
  const isForName = takesName(field) || (!free.some(takesName) && !isLongText(field) && DESCRIBES.test(field.name));
  if (!goal || !creates(goal) || first?.key !== field.key || !isForName) return [];
  const after = (goal.tokens.find(({ word }) => NAMING.test(word)) ?? kindOf(goal) ?? goal.verb)?.index ?? 0;
  const start = setting.tokens.find((token) => token.index > after && !/^(?:for|about|that|in)$/.test(token.word));
  if (
    !start ||
    (start.sort !== 'value' && !(matters(start) && /[,:]/.test(start.gap))) ||
    start.index > after + 2 ||
    sentence.labels.has(start) ||
    (start.literal && start.literal !== 'quoted')
  )
    return [];
  const value = titleFrom(start, sentence);
  return [{ field, wanted: { text: textOf(value) }, value, cue: [], score: WEIGHTS.field.typed }];
}

/** A code that is asked for one character a box. The boxes share it, so each takes it as a cue. */
function codeReadings(field: Control, { view, tokens }: Setting): Binding[] {
  const isBox = ({ maxLength, name }: Control): boolean => maxLength === 1 || /\b(?:digit|character) \d/i.test(name);
  const boxes = isBox(field) ? view.page.elements.filter((other) => other.form === field.form && isBox(other)) : [];
  const code = tokens.find(({ text, sort }) => sort === 'value' && text.length === boxes.length && /\d/.test(text));
  if (!code) return [];
  const cue = [code, ...tokens.filter(({ word }) => /^(?:code|pin|verification)$/.test(word))];
  return [
    { field, wanted: { text: code.text.charAt(boxes.indexOf(field)) }, value: [], cue, score: WEIGHTS.field.labelled },
  ];
}

/** An empty field called only "Month" shares the task's one date, unless the task says which field that is for. */
function monthReadings(field: Control, sentence: Sentence, setting: Setting): Binding[] {
  if (field.inputType !== 'month' || !/^\W*month\W*$/i.test(field.name) || field.value) return [];
  const [date, another] = setting.tokens.filter(({ literal }) => literal === 'date');
  const shared = setting.fields.some(({ inputType }) => inputType === 'date') && sentence.labels.size === 0;
  const wanted = date && !another && shared ? wantedFor(field, [date], setting, false) : undefined;
  return wanted ? [{ field, wanted, value: [], cue: [], score: WEIGHTS.field.alone }] : [];
}

/** A guess may fill an empty field. It types over a text only when the goal is to type or replace, or the page asks for it. */
function mayGuess(field: Control, { goals: [goal] }: Setting): boolean {
  const isOrdered =
    goal?.intent === 'enter' ||
    goal?.intent === 'search' ||
    /^(?:rename|replace|execute|run)$/.test(goal?.verb?.word ?? '');
  return (
    isEmpty(field) ||
    isOrdered ||
    formatOf(field) === 'number' ||
    (field.focused === true && !isLongText(field) && goal !== undefined && creates(goal))
  );
}

/** The values that fit a field although the task does not name it. */
export function unlabelledReadings(field: Control, sentence: Sentence, setting: Setting): Binding[] {
  const [goal] = setting.goals;
  // What is said in a comment is neither its writer's name nor its subject.
  const isHeading =
    HEADS_MESSAGE.test(field.name) && [goal?.verb, kindOf(goal)].some((token) => MESSAGE.test(token?.word ?? ''));
  const [shaped, lone] = mayGuess(field, setting) ? [[shapeReadings], [loneReadings]] : [[], []];
  const guesses = isHeading ? shaped : [...shaped, ...lone, titleReadings];
  return [
    ...formatReadings(field, setting),
    ...[...guesses, monthReadings].flatMap((read) => read(field, sentence, setting)),
    ...[copyReadings, codeReadings, supplyReadings].flatMap((read) => read(field, setting)),
  ];
}
