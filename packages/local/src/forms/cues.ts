import type { Control } from '@fastbrowse/core';
import { contentKeys, keys, likeness } from '../language/keys.ts';
import { heldBy, mentions, partsName } from '../language/mentions.ts';
import { nameIn, subjectOf } from '../language/roles.ts';
import { indexesOf, matters, type Token, textOf } from '../language/tokens.ts';
import { GRAMMAR, ordinalIndex, TICKING, wordSet } from '../language/vocabulary.ts';
import { alike, remembered } from '../remembered.ts';
import { WEIGHTS } from '../weights.ts';
import type { Setting } from './binding.ts';
import { isEmpty, isLongText, isTypable, LAST_NAME, labelsOf, typableFields } from './fields.ts';

/** Words of the task that point at a field. */
export interface Cue {
  tokens: Token[];
  strength: number;
  /** It is a word such as "from", which only ever stands before its value. */
  introduces: boolean;
}

/** Words that introduce a value, and the labels of the fields that such a value goes into. */
const INTRODUCERS = Object.entries({
  'from leaving departing between':
    'from origin departure source start sender pickup checkin minimum country nationality city',
  'to until till through arriving': 'to destination recipient arrival end dropoff checkout return maximum',
  'in near at': 'location city where destination place country',
  'as account': 'username name email signin role',
  for: 'search name guest passenger quantity seat ticket night',
  'saying says say reading reads containing': 'message reply text description review content editor',
  "called named titled rename i'm": 'name title subject task',
  'about regarding': 'subject topic search',
  by: 'author sort',
  'under below': 'maximum name',
  'over above': 'minimum',
  'find up locate': 'search',
  'of at': 'company',
  'buy order purchase add put': 'quantity',
  aged: 'age',
  home: 'return',
}).map(([introducers, labels]) => ({ introducers: introducers.split(' '), labels: keys(labels) }));

const MIN_COVERAGE = 1 / 3;
const VAGUE_VERBS = keys('add edit enter type');
const FIELD_NOUNS = wordSet('text input field box textbox textarea area');
export const BODY_WORDS = wordSet('text content contents body saying says reads containing');
const PROSE_WORDS = wordSet('description details message');
const TITLE_WORDS = wordSet('title titled called named');

function labelCues(field: Control, tokens: Token[]): Cue[] {
  // The "Street" of "Harbour Street" is part of a name.
  const endsName = ([first]: Token[]): boolean =>
    first?.sort === 'value' &&
    first.gap === ' ' &&
    !first.literal &&
    tokens.some(({ index, sort, literal }) => index === first.index - 1 && sort === 'value' && !literal) &&
    !tokens.some(({ index, gap }) => index === first.index + 1 && /[:=]/.test(gap));
  // The "change" of "change the time" does not point at "Edit summary".
  const isVague = (run: Token[]): boolean =>
    run.every(({ verb, keys }) => verb && likeness(keys[0] ?? '', VAGUE_VERBS) > 0);
  // A label such as "Draft of Soup" repeats what the field holds, and those words name the record.
  const quotesValue = (run: Token[]): boolean =>
    run[0]?.sort === 'value' && textOf(run) === field.value && field.value !== field.name && isTypable(field);
  const found = labelsOf(field).flatMap((label, rank) =>
    mentions(label, tokens)
      .filter(
        (mention) =>
          !endsName(mention.tokens) && !quotesValue(mention.tokens) && !partsName([field.name], mention.tokens),
      )
      // A long label that holds a word of the task in passing is not named by it.
      .filter(
        ({ coverage, tokens: run }) =>
          coverage >= MIN_COVERAGE ||
          !isTypable(field) ||
          isEmpty(field) ||
          run.some((token) => heldBy(token, label.slice(0, 1)) > 0),
      )
      // A verb may be in a field's internal name only because the whole form is for it.
      .filter(
        ({ coverage, tokens: run }) =>
          rank === 0 || coverage > WEIGHTS.control.covered || !run.every(({ verb }) => verb),
      )
      .filter((mention) => !mention.tokens.every(({ word, sort }) => GRAMMAR.has(word) && sort === 'filler'))
      .filter(
        ({ coverage, tokens: run }) =>
          coverage === 1 || !run.every(({ word }) => TICKING.has(word) && !/^t/.test(word)),
      )
      .filter(
        ({ coverage, tokens: run }) =>
          coverage > WEIGHTS.control.covered || (run.every(({ literal }) => !literal) && !isVague(run)),
      )
      .map(({ tokens: run, coverage }) => ({
        tokens: run,
        strength:
          WEIGHTS.field.labelled *
          (0.55 + 0.45 * coverage) *
          (rank === 0 && field.name !== field.value ? 1 : 0.8 + Number(rank > 0) / 10),
        introduces: false,
      })),
  );
  // Of two mentions that overlap, the one that holds more words says more.
  return found.filter(
    (cue) =>
      !found.some(
        (other) => other.tokens.length > cue.tokens.length && cue.tokens.every((token) => other.tokens.includes(token)),
      ),
  );
}

function introducerCues(field: Control, tokens: Token[]): Cue[] {
  const own = labelsOf(field)
    .flatMap((label) => (isEmpty(field) ? label : label.slice(0, 1 / MIN_COVERAGE)))
    .concat(
      keys(field.name).filter(
        (key, at, all) => (key === 'from' || key === 'to') && (at === 0 || at === all.length - 1),
      ),
    );
  // Before the verb, "under Notifications" says where to go.
  const verb = tokens.find((token) => token.verb)?.index ?? 0;
  return tokens.flatMap((token) => {
    if (token.index < verb && /^(?:under|in|at|for)$/.test(token.word) && field.value) return [];
    // In "put 'Hi' as the greeting" the value has come first.
    const [previous, next] = [-1, 1].map((offset) => tokens.find(({ index }) => index === token.index + offset));
    if (token.word === 'as' && previous?.literal && /^(?:the|my|its)$/.test(next?.word ?? '')) return [];
    // In "rename A to B" the verb introduces the old name.
    if (token.word === 'rename' && tokens.some(({ word }) => word === 'to')) return [];
    const labels = INTRODUCERS.flatMap((entry) => (entry.introducers.includes(token.word) ? entry.labels : []));
    const rank = labels.findIndex((key) => likeness(key, own) > 0);
    return rank < 0 ? [] : [{ tokens: [token], strength: WEIGHTS.field.introduced - rank / 100, introduces: true }];
  });
}

/** The words for the title and the text of an editor, whatever its boxes are called. A new title comes filled in and focused. */
export function editorCues(field: Control, { fields, tokens }: Setting): Cue[] {
  const [body, another] = fields.filter(isLongText);
  if (!body || another) return [];
  const isTitle = field.focused && field.value && field.id < body.id;
  const words = field === body ? BODY_WORDS : isTitle ? TITLE_WORDS : undefined;
  const labels = fields.flatMap(({ name }) => contentKeys(name));
  const isProse = (token: Token): boolean =>
    field === body && isEmpty(body) && !token.verb && PROSE_WORDS.has(token.word) && heldBy(token, labels) === 0;
  return tokens
    .filter((token) => words?.has(token.word) || isProse(token))
    .map((token) => ({ tokens: [token], strength: WEIGHTS.field.introduced, introduces: false }));
}

/** "The second box". */
export function placeCues(field: Control, { view, tokens }: Setting): Cue[] {
  return tokens.flatMap((token, at) => {
    const place = ordinalIndex(token.word);
    const nouns = tokens
      .slice(at + 1, at + 4)
      .filter(
        ({ word }, offset) =>
          FIELD_NOUNS.has(word) && (offset === 0 || FIELD_NOUNS.has(tokens[at + offset]?.word ?? '')),
      );
    if (place === undefined || nouns.length === 0 || typableFields(field.form, view.page).at(place)?.key !== field.key)
      return [];
    return [{ tokens: [token, ...nouns], strength: WEIGHTS.field.labelled, introduces: false }];
  });
}

export function cuesFor(field: Control, tokens: Token[]): Cue[] {
  const cues = [...labelCues(field, tokens), ...introducerCues(field, tokens)];
  // A bare "name" is the whole name, which starts in the first name's field.
  return LAST_NAME.test(field.name)
    ? cues.filter((cue) => cue.tokens.some((token) => /^(?:last|famili)$/.test(token.keys[0] ?? '')))
    : cues;
}

const namesakesOf = alike(({ role, name }: Control) => `${role} ${name}`);

/** For each row or group of the fields that share a name, the words of the task that it holds. */
const rowWords = remembered(({ goals: [goal], tokens: open }: Setting) => {
  // A record's name picks its row for each of the row's fields.
  const tokens = [...new Set([...open, ...(goal ? nameIn(subjectOf(goal)) : [])])].filter(matters);
  return remembered((twins: readonly Control[]) => {
    const free = tokens.filter((token) => heldBy(token, contentKeys(twins[0]?.name ?? '')) === 0);
    const byRow = new Map(
      twins.map(({ context }) => [context, free.filter((token) => heldBy(token, contentKeys(context ?? '')) === 1)]),
    );
    return { byRow, kinds: [...new Map([...byRow.values()].map((held) => [indexesOf(held).join(), held])).values()] };
  });
});

/**
 * The words that pick a field out from others of the same name by its row or group: none when it has no twin, and
 * undefined when the task does not pick it.
 */
export function qualifierOf(field: Control, setting: Setting): Token[] | undefined {
  const namesakes = namesakesOf(field, setting.view.page.elements);
  const { byRow, kinds } = rowWords(setting)(namesakes);
  if (byRow.size < 2) return [];
  const own = byRow.get(field.context) ?? [];
  const holdsAll = (held: Token[]): boolean => own.every((token) => held.includes(token));
  if (!kinds.every(holdsAll)) return kinds.some((held) => held.length > own.length && holdsAll(held)) ? undefined : own;
  const twins = byRow.size > 3 ? undefined : namesakes.filter(({ context }) => context !== field.context);
  return twins && twins.length <= 2 && twins.every(({ form }) => form !== field.form) ? [] : undefined;
}
