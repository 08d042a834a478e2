import type { Control, PageView } from '@fastbrowse/core';
import { contentKeys } from '../language/keys.ts';
import { heldBy, labelKeys, mentions } from '../language/mentions.ts';
import type { Token } from '../language/tokens.ts';
import { wordSet } from '../language/vocabulary.ts';
import { WEIGHTS } from '../weights.ts';
import type { Binding, Setting } from './binding.ts';
import { isEmpty, typableFields } from './fields.ts';

const COPIES = wordSet('enter type fill input copy');
/** Words that point at what the page shows. */
const POINTERS = contentKeys('value correspond match shown listed displayed table label above below');

interface Source {
  label: string[];
  text: string;
}

/** What the page states under a label: rows of two cells, and definitions. */
function sourcesOn({ blocks }: PageView): Source[] {
  return blocks.flatMap(({ kind, text }) => {
    const [label, value, more] = kind === 'row' || kind === 'definition' ? text.split('\n') : [];
    return label && value && more === undefined ? [{ label: labelKeys(label), text: value }] : [];
  });
}

/** Values that the task takes from the page: the one that it names, or the one that bears the field's own label. */
export function copyReadings(field: Control, { view, goals: [goal], tokens }: Setting): Binding[] {
  if (!goal?.verb || !COPIES.has(goal.verb.word) || !isEmpty(field)) return [];
  const peers = typableFields(field.form, view.page);
  const sources = sourcesOn(view.page);
  const pointers = tokens.filter((token) => token.sort !== 'value' && heldBy(token, POINTERS) === 1);
  const namedIn = ({ label }: Source): Token[] | undefined =>
    mentions(label, goal.tokens).find(({ coverage }) => coverage === 1)?.tokens;
  const named = sources.filter(namedIn);
  if (pointers.length === 0 && goal.verb.word !== 'copy') return [];
  const own = (named.length > 0 ? named : sources).filter(({ label }) => label.join() === labelKeys(field.name).join());
  const [source, another] = own.length === 0 && peers.length === 1 ? named : own;
  if (!source || another) return [];
  const cue = [...(namedIn(source) ?? []), ...pointers, ...(goal.verb.word === 'copy' ? [goal.verb] : [])];
  return [{ field, wanted: { text: source.text }, value: [], cue, score: WEIGHTS.field.typed }];
}
