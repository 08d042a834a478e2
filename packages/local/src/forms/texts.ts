import type { Control } from '@fastbrowse/core';
import { contentKeys, share } from '../language/keys.ts';
import { heldBy, mentions } from '../language/mentions.ts';
import { creates, kindOf } from '../language/roles.ts';
import { matters, numberOf, type Token, textOf } from '../language/tokens.ts';
import { wordSet } from '../language/vocabulary.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { copyReadings } from './copies.ts';
import { BODY_WORDS, type Cue, cuesFor, editorCues, placeCues } from './cues.ts';
import { type Format, formatOf, isEmpty, isLongText, isPicker, isTypable, labelsOf, takesYear } from './fields.ts';
import { phraseAfter, phraseBefore, phraseFrom, type Sentence, titleFrom } from './phrases.ts';
import { addsTo, rewriteReadings } from './rewrites.ts';
import { shapeReadings } from './shapes.ts';
import { supplyReadings } from './supplies.ts';
import { STRICT, timesFor, wantedFor } from './values.ts';

const LOOSE = wordSet('for of at under by');
const TYPES = wordSet('enter type input write put paste fill');
const WRITES = wordSet('add create post send reply comment answer submit apply track execute run start new put leave');
/** How many words after its verb a bare number may stand. */
const VERB_REACH = 4;

/** Whether a word such as "for" or "about" really introduces this value, as they stand before anything at all. */
function isIntroduced(format: Format, [word]: Token[], value: Token[], { goals }: Setting): boolean {
  if (format === 'search') return goals.some(({ intent }) => intent === 'search');
  if (format === 'number') return true;
  if (format === 'text' && /^\d+$/.test(value.flatMap(({ keys }) => keys).join(''))) return false;
  const follows = value.some(({ sort }) => sort === 'value') && value[0]?.index === (word?.index ?? 0) + 1;
  return follows || !LOOSE.has(word?.word ?? '');
}

function describesForm(value: Token[], { ambient }: Setting): boolean {
  return value.every((token) => token.sort !== 'value' && (!matters(token) || heldBy(token, ambient) > 0));
}

/** The phrases on either side of a cue that could be the field's value. */
function phrasesAt(cue: Cue, format: Format, passing: Token[], sentence: Sentence, setting: Setting): Token[][] {
  const { tokens, introduces } = cue;
  const terse = introduces && /^(?:for|as|in|at)$/.test(tokens[0]?.word ?? '');
  const prose = format === 'search' || (format === 'prose' && !terse);
  const phrases = introduces
    ? [phraseAfter(tokens, [], sentence, prose)]
    : [phraseAfter(tokens, passing, sentence, prose), phraseBefore(tokens, passing, sentence, prose)];
  const takesAnyWord = format === 'number' || (format === 'password' && !introduces);
  return phrases
    .map((phrase) =>
      format === 'number'
        ? phrase.slice(0, 1)
        : phrase.filter((token) => !setting.goals.some(({ verb }) => verb === token)),
    )
    .filter((value) => takesAnyWord || !describesForm(value, setting))
    .filter((value) => !introduces || isIntroduced(format, tokens, value, setting));
}

/** Whether a cue names a long text as a whole. One word of a label such as "Type the text for this note" does not. */
function namesText(field: Control, { tokens }: Cue): boolean {
  const said = tokens.flatMap(({ keys }) => keys);
  return tokens.some(({ word }) => BODY_WORDS.has(word)) || labelsOf(field).some((label) => share(label, said) >= 0.5);
}

function cuedReadings(field: Control, qualifier: Token[], sentence: Sentence, setting: Setting): Binding[] {
  const format = formatOf(field);
  const group = format === 'search' ? [] : contentKeys(field.context ?? '');
  const ofGroup = (token: Token): boolean =>
    heldBy(token, group) === 1 && token.sort !== 'value' && !sentence.labels.has(token);
  const passing = [...qualifier, ...setting.tokens.filter(ofGroup)];
  return [...cuesFor(field, setting.tokens), ...editorCues(field, setting), ...placeCues(field, setting)].flatMap(
    (cue) =>
      phrasesAt(cue, format, passing, sentence, setting).flatMap((value) => {
        const wanted = wantedFor(field, value, setting, !cue.introduces);
        const near = qualifier.filter(({ index }) => cue.tokens.some((token) => Math.abs(token.index - index) <= 2));
        const unnamed = Number(value.every(({ sort }) => sort !== 'value'));
        // A small word and a common noun are too little to type over what a field holds.
        if (unnamed && cue.introduces && field.value && !isLongText(field) && !field.focused) return [];
        if (isLongText(field) && field.value && !cue.introduces && !namesText(field, cue)) return [];
        const score = cue.strength + WEIGHTS.field.word * (cue.tokens.length - 1 + 2 * near.length - unnamed);
        return wanted
          ? [{ field, wanted, value, cue: [...cue.tokens, ...(near.length > 0 ? near : qualifier)], score }]
          : [];
      }),
  );
}

/** Values that fit by their format alone. Of several, the first goes to the first such field. */
function formatReadings(field: Control, setting: Setting): Binding[] {
  const format = formatOf(field);
  const { typed, displaced, emailAsUser } = WEIGHTS.field;
  const signsIn = format === 'text' && /user|login|mail/i.test(`${field.name} ${field.autocomplete}`);
  const place = setting.fields.filter((other) => formatOf(other) === format).indexOf(field);
  return setting.tokens
    .filter(
      ({ literal, text }) =>
        literal === (signsIn ? 'email' : format) || (takesYear(field) && /^(?:19|20)\d\d$/.test(text)),
    )
    .flatMap((token, rank) => {
      const wanted = wantedFor(field, [token], setting, false);
      const score = typed + displaced * (Math.abs(rank - place) + place / 10) + (signsIn ? emailAsUser : 0);
      return wanted ? [{ field, wanted, value: [token], cue: [], score }] : [];
    });
}

/** The fields of the same form that would take the same sort of value. */
function peersOf(field: Control, { view }: Setting): Control[] {
  const numeric = formatOf(field) === 'number';
  return view.page.elements.filter((other) => {
    const format = formatOf(other);
    const loose = !STRICT.has(format) && format !== 'password';
    return other.form === field.form && isTypable(other) && loose && numeric === (format === 'number');
  });
}

/** The phrase without an ending that says where it goes, as in "milk to the list" and "Bergen as the town". */
function withoutPlace(phrase: Token[], { ambient }: Setting): Token[] {
  const label = phrase.findIndex(({ word }, at) => word === 'as' && /^(?:the|my)$/.test(phrase[at + 1]?.word ?? ''));
  if (label > 0) return phrase.slice(0, label);
  const place = phrase.findLastIndex(({ word }) => /^(?:to|in|into|on)$/.test(word));
  const known = phrase.slice(place).every((token) => !matters(token) || heldBy(token, ambient) > 0);
  return place > 0 && known ? phrase.slice(0, place) : phrase;
}

/** The phrases that a goal may want written into a field of this format, although it names no field. */
function lonePhrases(
  field: Control,
  alone: boolean,
  sentence: Sentence,
  { goals: [goal], tokens, ambient }: Setting,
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
  if (!types && (format === 'search' || !writes)) return [];
  const quoted = tokens.filter(({ literal }) => literal === 'quoted');
  const first = tokens.find(
    (token) => matters(token) && !token.verb && (token.sort === 'value' || heldBy(token, ambient) === 0),
  );
  const free = quoted.length === 0 && alone && (types || /^(?:add|new|put|create)$/.test(verb));
  return free && first ? [phraseFrom(first, sentence, true)] : quoted.map((token) => [token]);
}

/** A value that the task gives no field for, when only one field could take it. */
function loneReadings(field: Control, sentence: Sentence, setting: Setting): Binding[] {
  const peers = peersOf(field, setting);
  const [sole, another] = peers.length === 1 ? peers : peers.filter(isLongText);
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
  const first = setting.view.page.elements.find((other) => other.form === field.form && isTypable(other));
  if (
    !goal ||
    !creates(goal) ||
    first?.key !== field.key ||
    !/\b(?:title|(?:user)?name|subject|summary)\b/i.test(field.name)
  )
    return [];
  const after = (kindOf(goal) ?? goal.verb)?.index ?? 0;
  const start = setting.tokens.find((token) => token.index > after && !/^(?:for|about|that)$/.test(token.word));
  if (
    start?.sort !== 'value' ||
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

/** Every way in which the task could give a value to a field that is typed into or picked from. */
export function textReadings(field: Control, qualifier: Token[], sentence: Sentence, setting: Setting): Binding[] {
  const rewrites = rewriteReadings(field, setting);
  if (rewrites.length > 0 || addsTo(field, setting)) return rewrites;
  const cued = cuedReadings(field, qualifier, sentence, setting);
  const guessed = mayGuess(field, setting)
    ? [...shapeReadings(field, sentence, setting), ...loneReadings(field, sentence, setting)]
    : [];
  const unqualified = [
    ...formatReadings(field, setting),
    ...guessed,
    ...titleReadings(field, sentence, setting),
    ...copyReadings(field, setting),
    ...codeReadings(field, setting),
    ...monthReadings(field, sentence, setting),
    ...supplyReadings(field, setting),
  ];
  const times = timesFor(field, setting.tokens);
  const shown = isPicker(field) ? mentions(contentKeys(field.value ?? field.name), setting.tokens) : [];
  return [
    ...cued.map((binding) => ({ ...binding, cue: [...binding.cue, ...times] })),
    ...unqualified.map((binding) => ({ ...binding, cue: [...binding.cue, ...times, ...qualifier] })),
    ...shown
      .filter(({ coverage }) => coverage === 1 && field.value)
      .map(({ tokens }) => ({
        field,
        wanted: { text: field.value ?? '' },
        value: tokens,
        cue: [],
        score: WEIGHTS.field.option,
      })),
  ];
}
