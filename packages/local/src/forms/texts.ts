import type { Control } from '@fastbrowse/core';
import { contentKeys, share } from '../language/keys.ts';
import { heldBy, mentions } from '../language/mentions.ts';
import { isRecordNoun } from '../language/references.ts';
import {
  arranges,
  deletes,
  detailsOf,
  givesValue,
  homeOf,
  kindOf,
  NAMING,
  nameIn,
  subjectOf,
} from '../language/roles.ts';
import { matters, runsOf, type Token } from '../language/tokens.ts';
import { wordSet } from '../language/vocabulary.ts';
import { WEIGHTS } from '../weights.ts';
import { stepped } from './amounts.ts';
import type { Binding, Setting } from './binding.ts';
import { BODY_WORDS, type Cue, cuesFor, editorCues, placeCues } from './cues.ts';
import { type Format, formatOf, hasSaveButton, isEmpty, isLongText, isPicker, labelsOf } from './fields.ts';
import { keepingItems, removalReadings } from './lists.ts';
import { phraseAfter, phraseBefore, type Sentence } from './phrases.ts';
import { addsTo, rewriteReadings } from './rewrites.ts';
import { unlabelledReadings } from './unlabelled.ts';
import { timesFor, wantedFor } from './values.ts';

const LOOSE = wordSet('for of at under by');

/** Whether a word such as "for" or "about" really introduces this value, as they stand before anything at all. */
function isIntroduced(format: Format, [word]: Token[], value: Token[], { goals }: Setting): boolean {
  if (format === 'search') return goals.some(({ intent }) => intent === 'search');
  if (format === 'number') return true;
  if (format === 'text' && /^\d+$/.test(value.flatMap(({ keys }) => keys).join(''))) return false;
  const follows = value.some(({ sort }) => sort === 'value') && value[0]?.index === (word?.index ?? 0) + 1;
  return follows || !LOOSE.has(word?.word ?? '');
}

/** Whether the words only say what the form is for, as the name of the record that is being edited does. */
function describesForm(value: Token[], { ambient, goals: [goal] }: Setting): boolean {
  const record = goal && givesValue(goal) && detailsOf(goal).length > 0 ? nameIn(subjectOf(goal)) : [];
  // In "add a comment to ticket 11", the ticket is where it goes.
  const home = goal ? homeOf(goal) : [];
  if (isRecordNoun(home[0]?.word ?? '') && value.every((token) => home.includes(token))) return true;
  return value.every(
    (token) =>
      (token.sort !== 'value' || token.points === 'number' || record.includes(token)) &&
      (!matters(token) || heldBy(token, ambient) > 0),
  );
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
  // Where each row has the one field, the row's name may stand for it: "gas 7790".
  const isSole = setting.fields.every((other) => other === field || other.context !== field.context);
  const rows =
    isSole && isEmpty(field)
      ? runsOf(qualifier).map((tokens) => ({ tokens, strength: WEIGHTS.field.introduced, introduces: false }))
      : [];
  return [
    ...cuesFor(field, setting.tokens),
    ...editorCues(field, setting),
    ...placeCues(field, setting),
    ...rows,
  ].flatMap((cue) =>
    phrasesAt(cue, format, passing, sentence, setting).flatMap((value) => {
      const wanted = wantedFor(field, value, setting, !cue.introduces);
      const near = runsOf(qualifier)
        .filter((run) => run.some(({ index }) => cue.tokens.some((token) => Math.abs(token.index - index) <= 2)))
        .flat();
      const unnamed = Number(value.every(({ sort }) => sort !== 'value'));
      // A small word and a common noun are too little to type over what a field holds.
      const isLabel = field.name.toLowerCase() === cue.tokens[0]?.word;
      if (unnamed && cue.introduces && !isLabel && field.value && !isLongText(field) && !field.focused) return [];
      if (isLongText(field) && field.value && !cue.introduces && !namesText(field, cue)) return [];
      // A box that filters by one thing is the second choice for a plain search.
      const narrow = Number(format === 'search' && /\bby\b/i.test(field.name));
      // What a new record says is its text, and what it is called no option of a list.
      const before = sentence.at.get((value[0]?.index ?? 0) - 1)?.word ?? '';
      const isDictated = /^say/.test(cue.tokens[0]?.word ?? '') || (before === 'saying' && !isEmpty(field));
      if (isDictated && !isLongText(field) && setting.fields.some(isLongText)) return [];
      if (isPicker(field) && cue.tokens[0] === kindOf(setting.goals[0]) && NAMING.test(before)) return [];
      const score = cue.strength + WEIGHTS.field.word * (cue.tokens.length - 1 + 2 * near.length - unnamed - narrow);
      return wanted
        ? [{ field, wanted, value, cue: [...cue.tokens, ...(near.length > 0 ? near : qualifier)], score }]
        : [];
    }),
  );
}

/** What is searched for follows "for", and what is filtered by is a term that none of the form's lists offers. */
function isQuery(value: Token[], { goals: [goal], fields }: Setting): boolean {
  const isOption = ({ text }: Token): boolean =>
    fields.some(({ options }) => options?.some(({ label }) => label === text));
  if (goal && arranges(goal)) return value.filter(({ sort }) => sort === 'filler').length < 2 && !value.some(isOption);
  const start = goal?.verb?.word === 'search' ? goal.tokens.find(({ word }) => word === 'for') : undefined;
  return !start || value.some(({ index, sort }) => index > start.index || sort === 'value');
}

/** Every way in which the task could give a value to a field that is typed into or picked from. */
export function textReadings(field: Control, qualifier: Token[], sentence: Sentence, setting: Setting): Binding[] {
  const removals = removalReadings(field, setting);
  const rewrites = removals.length > 0 ? removals : rewriteReadings(field, setting);
  // In a record's editor, to delete is only ever to take something out.
  const onlyRemoves = setting.goals.every(deletes) && hasSaveButton(field.form, setting.view.page);
  if (rewrites.length > 0 || onlyRemoves || addsTo(field, setting)) return rewrites;
  const cued = cuedReadings(field, qualifier, sentence, setting)
    .filter(({ value }) => formatOf(field) !== 'search' || isQuery(value, setting))
    .flatMap((binding) => keepingItems(binding, setting));
  const unqualified = unlabelledReadings(field, sentence, setting);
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
  ].flatMap((binding) => stepped(binding, setting));
}
