import { type Control, fold } from '@fastbrowse/core';
import { best } from '../language/keys.ts';
import { contradicts, heldBy, labelKeys, type Mention, mentions } from '../language/mentions.ts';
import { kindOf } from '../language/roles.ts';
import { followsBreak, matters, type Token } from '../language/tokens.ts';
import { remembered } from '../remembered.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import type { Cue } from './cues.ts';
import { namesTime } from './dates.ts';
import { supplyFit } from './supplies.ts';

export type Reading = Pick<Binding, 'value' | 'cue' | 'score' | 'supply'>;
export const NEAR = 4;

function distance(cue: Cue, run: Token[]): number {
  const after = (run[0]?.index ?? 0) - (cue.tokens.at(-1)?.index ?? 0);
  const before = (cue.tokens[0]?.index ?? 0) - (run.at(-1)?.index ?? 0);
  if (after > 0)
    return run[0] && followsBreak(run[0]) ? NEAR + 1 : after + (/^\d+$/.test(run[0]?.keys.join() ?? '') ? 0.5 : 0);
  if (before <= 0 || cue.introduces || (cue.tokens[0] && followsBreak(cue.tokens[0]))) return NEAR + 1;
  return before;
}

/** Whether part of a label is enough: it has a word that neither the other options nor the rest of the form have. */
function isTelling(
  { tokens }: Mention,
  own: string[],
  options: readonly string[],
  { ambient, goals }: Setting,
): boolean {
  return tokens.some(
    (token) =>
      matters(token) &&
      (heldBy(token, own) === 1 || goals.every(({ intent }) => intent !== 'sign_in')) &&
      holdersAmong(options)(token) <= Number(heldBy(token, own) > 0) &&
      heldBy(token, ambient) < 1 &&
      !goals.some(({ verb }) => verb === token && !/subscribe|agree|accept/.test(verb.word)),
  );
}

/** Where the task has a label of several words in full. Its small words count, as they tell "In stock" from "Out of stock". */
function spelledOut(label: string, tokens: readonly Token[]): Token[] {
  const wanted = fold(label).split(' ');
  const start = tokens.findIndex((_, at) =>
    wanted.every((word, place) => fold(tokens[at + place]?.text ?? '') === word),
  );
  return wanted.length > 1 && start >= 0 ? tokens.slice(start, start + wanted.length) : [];
}

/** Each option of a list asks for these, so they are found once for the list. */
const spelledAmong = remembered((labels: readonly string[]) =>
  remembered((tokens: readonly Token[]): Token[][] =>
    labels.map((label) => spelledOut(label, tokens)).filter(({ length }) => length > 0),
  ),
);

const holdersAmong = remembered((labels: readonly string[]) =>
  remembered(
    (token: Token): number => [...new Set(labels)].filter((label) => heldBy(token, labelKeys(label)) > 0).length,
  ),
);

/** The places where the task names an option, given the cues of its field and the labels of the other options. */
export function optionReadings(
  label: string,
  siblings: readonly string[],
  field: Control,
  cues: Cue[],
  setting: Setting,
): Reading[] {
  // The figure in "2. High" only gives the option's place.
  const [, place, rest] = /^(\d)(?:[.)]| [-–]) (\p{L}.*)/u.exec(label) ?? [];
  const own = labelKeys(rest && setting.tokens.every(({ text }) => text !== place) ? rest : label);
  const timed = setting.tokens.filter(
    ({ literal, normalized }) => literal === 'time' && namesTime(label, normalized ?? ''),
  );
  const whole = spelledOut(label, setting.tokens);
  const named = whole.length > 0 ? [{ tokens: whole, coverage: 1 }] : mentions(own, setting.tokens);
  const isPartOfAnother = ({ tokens }: Mention): boolean =>
    spelledAmong(siblings)(setting.tokens).some(
      (run) => run.length > whole.length && tokens.every((token) => run.includes(token)),
    );
  const found = [
    ...named.filter((mention) => !isPartOfAnother(mention)),
    ...timed.map((token) => ({ tokens: [token], coverage: 1 })),
  ];
  const supplied = setting.view.values.flatMap(({ name, text }) =>
    name !== undefined && fold(text) === fold(label)
      ? [{ value: [], cue: [], supply: name, score: supplyFit(name, field) / 2 + WEIGHTS.field.typed }]
      : [],
  );
  if (found.length === 0) return supplied;

  const readings = found.flatMap((mention) => {
    const { tokens: value, coverage } = mention;
    const cue = best(cues, (each) => (distance(each, value) <= NEAR ? each.strength - distance(each, value) / 20 : 0));
    const vague =
      value.every((token) => !matters(token) || /^(?:\d+|ye|no)$/.test(token.keys.join(' '))) && timed.length === 0;
    const numbered =
      own.find((key) => /^\d+$/.test(key)) === own[0] && !value.some(({ keys }) => keys.includes(own[0] ?? ''));
    if (numbered && timed.length === 0) return [];
    if (
      coverage < 1 &&
      contradicts(
        label,
        setting.tokens.filter((token) => value.includes(token) || !cue?.tokens.includes(token)),
      )
    )
      return [];
    // The noun for what is made is no choice, except of its type.
    if (!cue && value.every((token) => token === kindOf(setting.goals[0])))
      return coverage === 1 && (field.role === 'radio' || /^(?:type|kind)\b/i.test(field.name))
        ? [{ value, cue: [], score: WEIGHTS.field.option }]
        : [];
    if (vague && !(cue && (coverage === 1 || value.some(({ keys }) => keys[0] === own[0])))) return [];
    if (coverage < 1 && !vague && !isTelling(mention, own, siblings, setting)) return [];
    const base = cue
      ? Math.max(cue.strength, WEIGHTS.field.option) + 0.1 - distance(cue, value) / 50
      : WEIGHTS.field.option;
    // "Low to high" has all the words of "high to low".
    const said = value.flatMap(({ keys }) => keys).filter((key) => own.includes(key));
    const isInOrder = said.join() === own.filter((key) => said.includes(key)).join();
    const exact = (Number(value.length === 1 && value[0]?.text === label) - Number(!isInOrder)) / 100;
    return [
      {
        value,
        cue: cue?.tokens ?? [],
        score: base * (0.5 + coverage / 2) + exact + WEIGHTS.field.word * 2 * (value.length - 1),
      },
    ];
  });
  return [...readings, ...supplied];
}
