import { type Control, type Value, words } from '@fastbrowse/core';
import { best, contentKeys, share, unpack } from '../language/keys.ts';
import { heldBy, mentions } from '../language/mentions.ts';
import { matters, numberOf, type Token, textOf } from '../language/tokens.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { cuesFor } from './cues.ts';
import { formatDate } from './dates.ts';
import { can, type Format, formatOf, isPicker, isTypable, labelsOf } from './fields.ts';
import { phraseAfter, phraseBefore, phraseFrom, type Sentence } from './phrases.ts';
import { shapeReadings } from './shapes.ts';

const STRICT = new Set<string>(['email', 'phone', 'url', 'date', 'time']);

/** What to put into the field for these tokens, unless their format rules the field out. */
function wantedFor(
  field: Control,
  value: Token[],
  { view, tokens }: Setting,
  labelled: boolean,
): Binding['wanted'] | undefined {
  const [first] = value;
  if (!first) return undefined;
  const format = formatOf(field);
  const text = textOf(value);
  if (format === 'number') {
    const number = numberOf(first);
    return number === undefined ? undefined : { text: number };
  }
  if (
    first.literal === 'date' &&
    first.normalized &&
    value.length === 1 &&
    (format === 'date' || (labelled && format === 'text'))
  ) {
    // Whoever writes 03/04/2027 for a text field writes it in the field's own order.
    if (
      can(field, 'type') &&
      !can(field, 'set_value') &&
      /^\d\d?\/\d\d?\/\d{4}$/.test(text) &&
      !/y-m|\.m/i.test(field.placeholder ?? '')
    )
      return { text };
    if (field.inputType !== 'datetime-local')
      return { text: formatDate(first.normalized, field, view.page.language), date: first.normalized };
    const time = tokens.find(({ literal }) => literal === 'time')?.normalized;
    return time === undefined ? undefined : { text: `${first.normalized}T${time}` };
  }
  if (format === 'time' && first.literal === 'time')
    return { text: field.inputType === 'time' ? (first.normalized ?? text) : text };
  if (format === 'phone') return /\d{3}/.test(text) ? { text } : undefined;
  if (STRICT.has(format))
    return first.literal === format || (labelled && first.literal === 'quoted') ? { text } : undefined;
  const dated = value.length === 1 && (first.literal === 'date' || first.literal === 'time');
  return dated && !labelled ? undefined : { text };
}

function isProse(format: Format): boolean {
  return format === 'prose' || format === 'search';
}

function cuedReadings(field: Control, qualifier: Token[], sentence: Sentence, setting: Setting): Binding[] {
  const format = formatOf(field);
  const verbs = setting.goals.map(({ verb }) => verb);
  const passing = [
    ...qualifier,
    ...setting.tokens.filter(
      (token) =>
        field.context &&
        heldBy(token, contentKeys(field.context)) === 1 &&
        token.sort !== 'value' &&
        !sentence.labels.has(token) &&
        format !== 'search',
    ),
  ];
  return cuesFor(field, setting.tokens).flatMap((cue) => {
    const prose =
      isProse(format) &&
      !(cue.introduces && format === 'prose' && /^(?:for|as|in|at)$/.test(cue.tokens[0]?.word ?? ''));
    const after = phraseAfter(cue.tokens, cue.introduces ? [] : passing, sentence, prose);
    const before = cue.introduces ? [] : phraseBefore(cue.tokens, passing, sentence, prose);
    return [after, before].flatMap((phrase) => {
      const value = format === 'number' ? phrase.slice(0, 1) : phrase.filter((token) => !verbs.includes(token));
      const wanted = wantedFor(field, value, setting, !cue.introduces);
      const describesForm = value.every(
        (token) => token.sort !== 'value' && (!matters(token) || heldBy(token, setting.ambient) > 0),
      );
      const bareNumber =
        cue.introduces && format === 'text' && /^\d+$/.test(value.flatMap(({ keys }) => keys).join(''));
      if (!wanted || bareNumber || (describesForm && format !== 'number' && (cue.introduces || format !== 'password')))
        return [];
      const named = value.some(({ sort }) => sort === 'value');
      // "For" and "of" introduce anything at all, so only a name straight after them counts.
      const loose = cue.introduces && format !== 'search' && /^(?:for|of|at|under|by)$/.test(cue.tokens[0]?.word ?? '');
      if (loose && format !== 'number' && (!named || value[0]?.index !== (cue.tokens[0]?.index ?? 0) + 1)) return [];
      const near = qualifier.filter(({ index }) => cue.tokens.some((token) => Math.abs(token.index - index) <= 2));
      const explicit = named ? 0 : -WEIGHTS.field.word;
      const score = cue.strength + explicit + WEIGHTS.field.word * (cue.tokens.length - 1 + 2 * near.length);
      return [{ field, wanted, value, cue: [...cue.tokens, ...(near.length > 0 ? near : qualifier)], score }];
    });
  });
}

/** Values that fit by their format alone. Of several, the first goes to the first such field. */
function formatReadings(field: Control, setting: Setting): Binding[] {
  const format = formatOf(field);
  const signsIn = format === 'text' && /user|login|mail/i.test(`${field.name} ${field.autocomplete}`);
  const place = setting.fields.filter((other) => formatOf(other) === format).indexOf(field);
  return setting.tokens
    .filter(({ literal }) => literal === (signsIn ? 'email' : format))
    .flatMap((token, rank) => {
      const wanted = wantedFor(field, [token], setting, false);
      const score = WEIGHTS.field.typed - (Math.abs(rank - place) + place / 10) / 20 - (signsIn ? 0.1 : 0);
      const times =
        field.inputType === 'datetime-local' ? setting.tokens.filter(({ literal }) => literal === 'time') : [];
      return wanted ? [{ field, wanted, value: [token], cue: times, score }] : [];
    });
}

/** A value that the task gives no field for, when only one field could take it. */
function loneReadings(field: Control, sentence: Sentence, setting: Setting): Binding[] {
  const format = formatOf(field);
  const peers = setting.view.page.elements.filter(
    (other) =>
      other.form === field.form &&
      isTypable(other) &&
      (format === 'number') === (formatOf(other) === 'number') &&
      !STRICT.has(formatOf(other)) &&
      formatOf(other) !== 'password',
  );
  const dictated = peers.filter(({ inputType }) => inputType === 'textarea' || inputType === 'editor');
  const sole = peers.length === 1 ? peers[0] : dictated.length === 1 ? dictated[0] : undefined;
  const [goal] = setting.goals;
  if (sole !== field || !goal) return [];
  const types = /^(?:enter|type|input|write|put|paste|fill)$/.test(goal.verb?.word ?? '');
  const adds = /^(?:add|create|post|send|reply|comment|answer|submit|apply|track|rename)$/.test(goal.verb?.word ?? '');
  const searches = goal.intent === 'search';
  if (format === 'search' ? !searches && !types : !types && !adds && !searches && format !== 'number') return [];
  const quoted = setting.tokens.filter((token) =>
    format === 'number'
      ? numberOf(token) !== undefined && token.sort === 'value' && token.index - (goal.verb?.index ?? token.index) <= 4
      : token.literal === 'quoted',
  );
  const first = setting.tokens.find(
    (token) =>
      matters(token) && token !== goal.verb && (token.sort === 'value' || heldBy(token, setting.ambient) === 0),
  );
  const free = peers.length === 1 && first && format !== 'number' && (types || searches || goal.verb?.word === 'add');
  const phrases = quoted.length > 0 || !free ? quoted.map((token) => [token]) : [phraseFrom(first, sentence, true)];
  return phrases.flatMap((phrase) => {
    const place = phrase.findLastIndex(({ word }) => /^(?:to|in|into|on)$/.test(word));
    const namesPlace =
      place > 0 && phrase.slice(place).every((token) => !matters(token) || heldBy(token, setting.ambient) > 0);
    const value = namesPlace ? phrase.slice(0, place) : phrase;
    const wanted = wantedFor(field, value, setting, false);
    return wanted ? [{ field, wanted, value, cue: [], score: WEIGHTS.field.alone }] : [];
  });
}

/** How well the name of one of the caller's inputs or secrets fits a field. */
export function supplyFit(name: string, field: Control): number {
  const own = contentKeys(unpack(name));
  const fits = labelsOf(field).map((label) => (share(own, label) + share(label, own)) / 2);
  return Math.max(0, ...fits);
}

function inputWanted({ text, kind, normalized }: Value, field: Control, language: string | null): Binding['wanted'] {
  const dated = kind === 'date' && normalized !== undefined && formatOf(field) === 'date';
  return dated ? { text: formatDate(normalized, field, language), date: normalized } : { text };
}

/** The run of the task's tokens that repeats an input's text. */
function repeating(text: string, tokens: Token[]): Token[] {
  const wanted = words(text);
  for (const [start, token] of tokens.entries()) {
    if (words(token.text)[0] !== wanted[0]) continue;
    const run = tokens.slice(start, start + wanted.length);
    const end = run.findIndex((_, last) => words(textOf(run.slice(0, last + 1))).join() === wanted.join());
    if (end >= 0) return run.slice(0, end + 1);
  }
  return [];
}

function supplyReadings(field: Control, { view, tokens }: Setting): Binding[] {
  const format = formatOf(field);
  const supplies = [
    ...view.secrets.map((name) => ({
      name,
      wanted: { secret: name },
      fits: format === 'password' && !/user|mail|login|code|otp/i.test(name),
    })),
    ...view.values.flatMap((value) =>
      value.name === undefined
        ? []
        : [{ name: value.name, wanted: inputWanted(value, field, view.page.language), fits: value.kind === format }],
    ),
  ];
  const cues = cuesFor(field, tokens).filter(({ introduces }) => !introduces);
  return supplies.flatMap(({ name, wanted, fits }) => {
    const fit = supplyFit(name, field);
    const value =
      best(mentions(contentKeys(unpack(name)), tokens), ({ coverage }) => (coverage === 1 ? 1 : 0))?.tokens ?? [];
    const beside =
      value.length > 0 &&
      cues.some((cue) => cue.tokens.some(({ index }) => Math.abs(index - (value[0]?.index ?? 0)) <= 3));
    if (fit < 0.5 && !fits && !(beside && /[_A-Z]/.test(textOf(value)))) return [];
    const score = Math.max(fit, WEIGHTS.field.typed) * 0.9 + (beside ? 0.3 : 0);
    const given = view.values.find((each) => each.name === name)?.text ?? '';
    const own = [...(beside ? value : []), ...repeating(given, tokens)];
    return [{ field, wanted, value: own, cue: cues.flatMap((cue) => cue.tokens), supply: name, score }];
  });
}

/** Every way in which the task could give a value to a field that is typed into or picked from. */
export function textReadings(field: Control, qualifier: Token[], sentence: Sentence, setting: Setting): Binding[] {
  const cued = cuedReadings(field, qualifier, sentence, setting);
  const unqualified = [
    ...formatReadings(field, setting),
    ...shapeReadings(field, sentence, setting),
    ...loneReadings(field, sentence, setting),
    ...supplyReadings(field, setting),
  ];
  const shown = isPicker(field) ? mentions(contentKeys(field.value ?? field.name), setting.tokens) : [];
  return [
    ...cued,
    ...unqualified.map((binding) => ({ ...binding, cue: [...binding.cue, ...qualifier] })),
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
