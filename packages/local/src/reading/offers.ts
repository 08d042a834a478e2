import { best } from '../language/keys.ts';
import { type Sort, spansOfSort } from './expectation.ts';
import type { Features, Reading } from './features.ts';
import { bareTitle, coverage, fitOf, hasHint, heldIn, strongest } from './held.ts';
import { isListed, isRow, type Passage } from './passages.ts';
import type { Question } from './question.ts';
import { isIdentifier, WORD, wordsOf } from './words.ts';

// Whether a passage gives the sort of thing that is asked for.

const LITERAL =
  /(?<![\w.])\d+(?:[.,]\d+)*|['"‘“][^'"’”]{1,40}['"’”]|\b(?:True|False|None|two|three|four|five|six|seven|eight|nine|ten)\b/g;
const NAMED =
  /(?<![\w-])(?:--?|[%\\.])[a-zA-Z][\w-]*|[\w-]+\(\d\)|\w+(?:[._/]\w+)+|\w+\(|(?<=\b[Tt]he )[a-z][\w-]+(?= (?:command|program|tool|utility|package)\b)|\w*\p{Ll}\p{Lu}\w*|(?<=[\p{Ll},] )\p{Lu}\w+|\p{Lu}{2}\w*|['"‘“]\S+['"’”]/gu;
const DEFAULT = /(?<=\bdefault(?: \w+)?(?: is|:) |\bdefaults to )(?!(?:an?|the|to|not|\w+ed|taken|set)\b)[\w./-]*\w/gi;
const PATTERNS: Partial<Record<Sort, RegExp[]>> = { value: [DEFAULT, LITERAL, NAMED], thing: [NAMED], means: [NAMED] };
const STATES_DEFAULT = /\bdefault(?:s|ing)?(?: \w+)?(?: (?:is|to|of)\b|:)|\b(?:is the|by) default\b/i;
const ABBREVIATION = /^[A-Z]{2,6}$/;
const TIME_UNIT = /[ -](?:second|minute|hour|day|night|week|month|year)s?\b/;
const MAX_SPANS = 12;
const PERSON = /^(?:\p{Lu}[\p{L}.'’-]*(?: |$)){2,4}$/u;
const LINKED = /(?:\b(?:is|are|was|of|to|by|be|means|equals|costs|called|named|as|uses?)|[:=(])\s*(?:an? |the )?$/i;

/** The ways to ask for an upper and a lower bound, each with the ways to give one. */
const BOUNDS: [asked: RegExp, said: RegExp][] = [
  [
    /\b(?:max\w*|most|limit|(?:bigg|larg|long|high|lat)est)\b|\bhow \w+ .*\b(?:can|may|should|allow\w*)\b/i,
    /\b(?:up to|at most|max\w*|limit\w*|exceed\w*|within|(?:more|less|\w+er) than)\b/i,
  ],
  [
    /\b(?:min\w*|least|(?:small|short|low|old|earli)est|need\w*|require\w*)\b/i,
    /\b(?:at least|min\w*|(?:or|and) (?:later|higher|newer|above|more|over|older|up))\b/i,
  ],
];

/** Whether a figure only numbers something, as in "Section 4.2", "#310" or "ls(1)". */
function isReference(text: string, span: string): boolean {
  const before = text.slice(0, text.indexOf(span)).slice(-12);
  return /(?:\b(?:section|chapter|table|figure|step|example|year|grade|room|gate|level|route|flat)\s|[#[]|\w\()$/i.test(
    before,
  );
}

/** Whether a text says something that the question does not. */
export function isNew({ match }: Question, text: string): boolean {
  const words = wordsOf(text);
  return words.length === 0 || words.some((word) => !match(word)?.includes(1)) || /['"‘“]\W+['"’”]/.test(text);
}

/** Whether a section is the entry of a reference, whose topic is the name of what it describes. */
export function isEntry({ topic, titled }: Passage['section']): boolean {
  const name = bareTitle(topic);
  return titled || wordsOf(name).some(isIdentifier) || /\p{L}\.\p{L}|^\W|^\p{Ll}\S*$|^\S+ [—–-] |^\p{Lu}+$/u.test(name);
}

/** Whether the question asks which thing is described, so that the topic of the passage could be the answer. */
export function offersTopic(question: Question, { section, block }: Passage): boolean {
  const { sort } = question;
  const asksWhich = sort === 'thing' || sort === 'means' || (sort === 'person' && PERSON.test(section.topic));
  return asksWhich && !isRow(block) && isEntry(section) && isNew(question, bareTitle(section.topic));
}

/** A year, a length of time or the number of a room counts nothing, unless the question is about such. */
function canCount({ text: asked, match }: Question, text: string, span: string): boolean {
  const rest = text.slice(text.indexOf(span));
  const isYear = /^(?:19|20)\d\d$/.test(span) && /\b(?:in|the|since|of|©) $/.test(text.slice(0, text.indexOf(span)));
  const isDuration = new RegExp(`^\\S+${TIME_UNIT.source}`).test(rest) && !TIME_UNIT.test(asked);
  const countsIt = wordsOf(rest).slice(1, 2).some(match) && !isReference(text, span);
  return countsIt || !(isYear || isDuration || isReference(text, span));
}

/** The spans of the expected sort that the question does not hold itself. Undefined when any text would do. */
export function valuesIn(question: Question, passage: Passage): string[] | undefined {
  const spans = spansOfSort(passage.text, question.sort)?.filter(
    (span) => isNew(question, span) && (question.sort !== 'count' || canCount(question, passage.text, span)),
  );
  return spans && offersTopic(question, passage) ? [passage.section.topic] : spans;
}

/** How many words that carry meaning part a span from the nearest word that fits, on either side. */
function distanceTo(text: string, span: string, fits: (word: string) => unknown): number {
  const at = text.indexOf(span);
  const sides = [wordsOf(text.slice(0, at)).reverse(), wordsOf(text.slice(at).replace(/^\S+/, ''))];
  return Math.min(...sides.map((words) => words.findIndex(fits)).filter((distance) => distance >= 0));
}

function wordsAround(text: string, span: string): string[] {
  const at = text.indexOf(span);
  return [...wordsOf(text.slice(0, at)).slice(-5), ...wordsOf(text.slice(at + span.length)).slice(0, 4)];
}

/** Whether a word of the question leads straight to a span, as in "the limit is 4". */
function leadsTo({ match }: Question, text: string, span: string): boolean {
  const before = text.slice(0, text.indexOf(span)).slice(-80);
  return LINKED.test(before) && wordsOf(before).slice(-2).some(match);
}

/** Whether some words in a row spell an abbreviation. One may give two letters, as "Multiversion" and "Index" do. */
function spells(short: string, words: string[]): boolean {
  const others = words.map((word) => (word.toUpperCase().startsWith(short) ? '|' : word)).join(' ');
  const spelling = new RegExp(`\\b${[...short].join('(?:\\w* |\\w{0,5})')}`, 'i');
  const used = spelling.exec(others)?.[0].split(' ').length ?? 0;
  return used >= (short.length > 3 ? short.length - 1 : short.length);
}

/** Whether a text writes out an abbreviation of the question, with or without its small words. */
export function spellsOut({ terms }: Question, text: string): boolean {
  return terms.some(
    ({ word }) => ABBREVIATION.test(word) && (spells(word, text.match(WORD) ?? []) || spells(word, wordsOf(text))),
  );
}

export function asksDefault({ terms }: Question): boolean {
  return terms.some(({ key }) => key === 'default');
}

/** In words, under a label, or as `level=9` in a signature. */
export function statesDefault({ match }: Question, { text, label, kind, section, depth }: Passage): boolean {
  const signed = kind === 'title' && (text.match(/\w+(?==[^<])/g) ?? []).some(match);
  return signed || /^default/i.test(label) || STATES_DEFAULT.test(depth === 0 ? `${section.topic} ${text}` : text);
}

/** The spans of a passage that could be the answer. */
function spansOf({ survey: { question, pervades }, site, values }: Reading): string[] {
  const patterns = PATTERNS[question.sort] ?? [];
  const found = patterns.flatMap((pattern) => site.passage.text.match(pattern) ?? []);
  return (values ?? found.filter((span) => isNew(question, span) && !pervades(span))).slice(0, MAX_SPANS);
}

/** What a passage would answer, in a word: its topic, or the fitting span that stands nearest to the question's words. */
export function gistOf(reading: Reading): string | undefined {
  const { question } = reading.survey;
  const { passage } = reading.site;
  if (offersTopic(question, passage) && question.shape?.test(passage.section.topic) !== false)
    return bareTitle(passage.section.topic).replace(/[ =[].*/, '');
  const spans = spansOf(reading).filter((span) => question.shape?.test(span) ?? true);
  return best(spans, (span) => 1 / (1 + Math.min(99, distanceTo(passage.text, span, question.match))));
}

/** How the spans that could be the answer stand to the question's words. */
function valueFeatures({ survey: { question, weights }, site, values }: Reading, spans: string[]): Features {
  const { passage, own, topic, above, paragraph, entry } = site;
  const { text, label } = passage;
  const { sort, terms, match, counted, units } = question;
  const kinds = terms.flatMap(({ role }, term) => (role === 'category' || counted.includes(term) ? [term] : []));
  const isKind = (word: string): boolean => kinds.some((term) => match(word)?.[term]);
  const givesDefault = asksDefault(question) && statesDefault(question, passage);
  return {
    hinted: Number(hasHint(question, `${label} ${text}`)),
    valueStated: Number(spans.some((span) => leadsTo(question, text, span))),
    valueAmid: Math.max(0, ...spans.map((span) => coverage(heldIn(question, wordsAround(text, span)), weights))),
    valueOfKind: 1 / (1 + Math.min(...spans.map((span) => distanceTo(text, span, isKind)))),
    defaultOfEntry: Number(givesDefault) * coverage(strongest(own, topic, above, paragraph, entry), weights) ** 3,
    figureSpelled:
      Number(spans.length > 0 && (sort === 'count' || sort === 'number') && !spans.some((span) => /\d/.test(span))) *
      -1,
    bounded: Number(spans.length > 0 && BOUNDS.some(([asked, said]) => asked.test(question.text) && said.test(text))),
    reference: -Number(values !== undefined && spans.length > 0 && spans.every((span) => isReference(text, span))),
    offersNothing: -Number(
      sort === 'thing' && spans.length === 0 && !offersTopic(question, passage) && !isListed(passage),
    ),
    lacksFigure: -Number(sort === 'value' && !text.match(LITERAL) && !text.match(DEFAULT)),
    otherUnit: -Number(units !== undefined && !units.test(text) && !hasHint(question, label)),
  };
}

/** Whether the passage or its topic is the kind of thing that is asked for. */
function kindFeatures({ survey: { question }, site: { passage, scope } }: Reading, spans: string[]): Features {
  const { text, label, section, kind, place, depth } = passage;
  const { sort, terms, shape, category } = question;
  const named = offersTopic(question, passage);
  const offered = kind === 'cell' || kind === 'code' || label !== '' ? [text] : spans;
  const topicShaped = named && shape?.test(section.topic) === true;
  const shaped = topicShaped || offered.some((span) => shape?.test(span));
  const expands = spellsOut(question, `${text} ${section.topic}`);
  const listed = isListed(passage);
  const opensCode = kind === 'code' && section.passages[place - 1]?.kind !== 'code';
  return {
    describesTopic: named && depth === 0 ? fitOf(question, text) : 0,
    misshapen: -Number(shape !== undefined && !shaped),
    categoryLacking: -Number(!shaped && !listed && terms.some(({ role }, term) => role === 'category' && !scope[term])),
    expands: Number(expands && (sort === 'expansion' || sort === 'any')),
    unexpanded: -Number(sort === 'expansion' && !expands && terms.some(({ word }) => ABBREVIATION.test(word))),
    command: Number(opensCode && (sort === 'means' || category === 'command')),
  };
}

export function offerFeatures(reading: Reading): Features {
  const spans = spansOf(reading);
  return { ...valueFeatures(reading, spans), ...kindFeatures(reading, spans) };
}
