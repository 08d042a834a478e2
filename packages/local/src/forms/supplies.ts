import { type Control, type Value, words } from '@fastbrowse/core';
import { best, contentKeys, share, unpack } from '../language/keys.ts';
import { mentions } from '../language/mentions.ts';
import { type Token, textOf } from '../language/tokens.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { cuesFor } from './cues.ts';
import { formatDate } from './dates.ts';
import { formatOf, labelsOf } from './fields.ts';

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

export function supplyReadings(field: Control, { view, tokens }: Setting): Binding[] {
  const format = formatOf(field);
  const { typed, supplied, suppliedBeside } = WEIGHTS.field;
  // A code that is typed into the first of its boxes fills the rest.
  const codeField = view.page.elements.find(
    ({ maxLength, autocomplete }) => maxLength === 1 || autocomplete === 'one-time-code',
  );
  const supplies = [
    ...view.secrets.map((name) => ({
      name,
      wanted: { secret: name },
      fits: /code|otp|2fa/i.test(name)
        ? field.key === codeField?.key
        : format === 'password' && !/user|mail|login/i.test(name),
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
    if (fit < typed && !fits && !(beside && /[_A-Z]/.test(textOf(value)))) return [];
    const score = Math.max(fit, typed) * supplied + (beside ? suppliedBeside : 0);
    const given = view.values.find((each) => each.name === name)?.text ?? '';
    const own = [...(beside ? value : []), ...repeating(given, tokens)];
    return [{ field, wanted, value: own, cue: cues.flatMap((cue) => cue.tokens), supply: name, score }];
  });
}
