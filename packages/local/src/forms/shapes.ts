import type { Control } from '@fastbrowse/core';
import { keys } from '../language/keys.ts';
import { heldBy, labelKeys } from '../language/mentions.ts';
import { followsBreak, matters, type Token, textOf } from '../language/tokens.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { isTypable, LAST_NAME } from './fields.ts';
import type { Sentence } from './phrases.ts';

const CREDENTIALS = keys('password username email name');
const PERSON = /^\p{Lu}[\p{L}'’.-]+(?: \p{Lu}[\p{L}'’.-]*){1,2}$/u;
const STREET = /^\d+\p{L}? \p{Lu}\p{L}+|^\p{Lu}\p{L}+(?:strasse|straße|weg|laan) \d+/u;
const POSTCODE = /^(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{4,5}(?:-\d{4}| ?[A-Z]{2})?)$/;

interface Run {
  text: string;
  tokens: Token[];
  /** The text of the run before it, and the word after it. */
  previous: string;
  next: string;
}

/** Labels, each with what a value for it looks like when the task gives no label. */
const SHAPES: [label: RegExp, fits: (run: Run) => boolean][] = [
  [
    /^(?!.*\b(?:user|company|organi[sz]ation|file|product|project|card)\b).*\bname\b|forename|^first\W*$/i,
    ({ text }) => PERSON.test(text),
  ],
  [/^(?!.*(?:mail|\b2\b)).*\b(?:street|address)\b/i, ({ text }) => STREET.test(text)],
  [/\b(?:city|town)\b/i, ({ text, previous }) => STREET.test(previous) && !/\d/.test(text)],
  [/\b(?:zip|post(?:al)? ?code)\b/i, ({ text, previous }) => previous !== '' && POSTCODE.test(text)],
  [
    /^\W*(?:from|origin|where from|leaving from|depart\w* (?:city|airport|station))\b/i,
    ({ text, next }) => next === 'to' && !/\d/.test(text),
  ],
];

/** The stretches of names and numbers in the task. A sentence's first word is capitalised anyway, so it may be one too. */
function runsOf(tokens: readonly Token[], sentence: Sentence): Run[] {
  const runs: Token[][] = [];
  for (const token of tokens) {
    const opens = token.sort !== 'filler' && !token.verb && /^\p{Lu}/u.test(token.text) && !sentence.labels.has(token);
    if (token.literal || (token.sort !== 'value' && !opens)) continue;
    const run = runs.at(-1);
    if (run?.at(-1)?.index === token.index - 1 && !followsBreak(token) && !token.gap.includes(':')) run.push(token);
    else runs.push([token]);
  }
  return runs.map((run, place) => ({
    text: textOf(run),
    tokens: run,
    previous: textOf(runs[place - 1] ?? []),
    next: sentence.at.get((run.at(-1)?.index ?? 0) + 1)?.word ?? '',
  }));
}

/** In "search for Thai restaurants", the word before the things that are sought gives their kind. */
function kindReadings(field: Control, { goals: [goal], tokens }: Setting): Binding[] {
  if (goal?.intent !== 'search' || !/\b(?:genre|category|type|kind|cuisine)\b/i.test(field.name)) return [];
  const [kind, things] = tokens.filter((token) => matters(token) && !token.verb);
  if (!kind || things?.index !== kind.index + 1 || !/s$/.test(things.word)) return [];
  return [{ field, wanted: { text: kind.text }, value: [kind], cue: [things], score: WEIGHTS.field.typed }];
}

/** The one name that an order to sign in gives before its password is the account's. */
function accountFor(field: Control, { goals: [goal], fields, tokens, ambient }: Setting): Token | undefined {
  const secret = goal?.intent === 'sign_in' ? fields.find(({ inputType }) => inputType === 'password') : undefined;
  if (!secret || secret === field || fields.find(isTypable) !== field) return undefined;
  const words = tokens.filter((token) => matters(token) && !token.verb);
  const end = words.findIndex((token) => heldBy(token, labelKeys(secret.name)) > 0);
  const [account, more] = words.slice(0, end > 0 ? end : undefined).filter((token) => heldBy(token, CREDENTIALS) === 0);
  return account && !more && heldBy(account, ambient) === 0 ? account : undefined;
}

/** The first value that looks like what the field takes: a person's name, a part of an address, the start of a route. */
export function shapeReadings(field: Control, sentence: Sentence, setting: Setting): Binding[] {
  const { tokens } = setting;
  // Credentials are often written as "name / password".
  const paired = field.inputType === 'password' ? tokens.find(({ gap }) => gap === ' / ') : undefined;
  if (paired) return [{ field, wanted: { text: paired.text }, value: [paired], cue: [], score: WEIGHTS.field.typed }];
  const account = accountFor(field, setting);
  if (account)
    return [{ field, wanted: { text: account.text }, value: [account], cue: [], score: WEIGHTS.field.alone }];
  const fits = LAST_NAME.test(field.name) ? undefined : SHAPES.find(([label]) => label.test(field.name))?.[1];
  // A name may end in the word for its kind, as "Mill Street" and "Park Hotel" do.
  const isOfKind = ({ tokens: [, ...rest] }: Run): boolean =>
    rest.slice(-1).some((last) => heldBy(last, labelKeys(field.name)) === 1);
  const runs = runsOf(tokens, sentence);
  const run = (fits && runs.find(fits)) ?? runs.find(isOfKind);
  return run
    ? [{ field, wanted: { text: run.text }, value: run.tokens, cue: [], score: WEIGHTS.field.typed }]
    : kindReadings(field, setting);
}
