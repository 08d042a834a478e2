import { best } from '../language/keys.ts';
import { type Sort, spansOfSort } from './expectation.ts';
import type { Features, Reading } from './features.ts';
import { isRow, type Passage } from './passages.ts';
import { bareTitle, fitOf, hasHint, type Question } from './question.ts';
import { isIdentifier, WORD, wordsOf } from './words.ts';

// Whether a passage gives the sort of thing that is asked for.

const LITERAL =
  /(?<![\w.])\d+(?:[.,]\d+)*|['"‘“][^'"’”]{1,40}['"’”]|\b(?:True|False|None|two|three|four|five|six|seven|eight|nine|ten)\b/g;
const NAMED =
  /(?<![\w-])(?:--?|[%\\.])[a-zA-Z][\w-]*|\w+(?:[._/]\w+)+|\w+\(|\w*\p{Ll}\p{Lu}\w*|(?<=[\p{Ll},] )\p{Lu}\w+|\p{Lu}{2}\w*|['"‘“]\S+['"’”]/gu;
const PATTERNS: Partial<Record<Sort, RegExp[]>> = { value: [LITERAL, NAMED], thing: [NAMED], means: [NAMED] };
const PERSON = /^(?:\p{Lu}[\p{L}.'’-]*(?: |$)){2,4}$/u;
const LINKED = /(?:\b(?:is|are|was|of|to|by|be|means|equals|costs|called|named|as|uses?)|[:=(])\s*(?:an? |the )?$/i;

/** Whether a text says something that the question does not. */
export function isNew({ match }: Question, text: string): boolean {
  const words = wordsOf(text);
  return words.length === 0 || words.some((word) => !match(word)?.includes(1)) || /['"‘“]\W+['"’”]/.test(text);
}

/** Whether a section is the entry of a reference, whose topic is the name of what it describes. */
export function isEntry({ topic, titled }: Passage['section']): boolean {
  const name = bareTitle(topic);
  return titled || wordsOf(name).some(isIdentifier) || /\p{L}\.\p{L}|^\W|^\p{Ll}\S*$|^\p{Lu}+$/u.test(name);
}

/** Whether the question asks which thing is described, so that the topic of the passage could be the answer. */
export function offersTopic(question: Question, { section, block }: Passage): boolean {
  const { sort } = question;
  const asksWhich = sort === 'thing' || sort === 'means' || (sort === 'person' && PERSON.test(section.topic));
  return asksWhich && !isRow(block) && isEntry(section) && isNew(question, bareTitle(section.topic));
}

/** The spans of the expected sort that the question does not hold itself. Undefined when any text would do. */
export function valuesIn(question: Question, passage: Passage): string[] | undefined {
  const spans = spansOfSort(passage.text, question.sort)?.filter((span) => isNew(question, span));
  return spans && offersTopic(question, passage) ? [passage.section.topic] : spans;
}

/** How many words that carry meaning part a span from the nearest word that fits, on either side. */
function distanceTo(text: string, span: string, fits: (word: string) => unknown): number {
  const at = text.indexOf(span);
  const sides = [wordsOf(text.slice(0, at)).reverse(), wordsOf(text.slice(at).replace(/^\S+/, ''))];
  return Math.min(...sides.map((words) => words.findIndex(fits)).filter((distance) => distance >= 0));
}

/** Whether a word of the question leads straight to a span, as in "the limit is 4". */
function leadsTo({ match }: Question, text: string, span: string): boolean {
  const before = text.slice(0, text.indexOf(span)).slice(-80);
  return LINKED.test(before) && wordsOf(before).slice(-2).some(match);
}

/** Whether the text has words in a row whose first letters, or whose capitals, spell an abbreviation of the question. */
export function spellsOut({ terms }: Question, text: string): boolean {
  const words = text.match(WORD) ?? [];
  return terms.some(({ word: short }) => {
    if (!/^\p{Lu}{2,8}$/u.test(short)) return false;
    const others = (all: string[]): string[] =>
      all.map((word) => (word.toUpperCase().startsWith(short) ? '| ' : `${word} `));
    // A word may give more letters than its first, as "Multiversion" and "Index" do.
    const letters = [...short].map((letter, place) => (place === 0 ? `\\b${letter}` : `(?:\\w* |\\w{0,5})${letter}`));
    const spelling = new RegExp(letters.join(''), 'i');
    return [words, wordsOf(text)].some(
      (all) =>
        (spelling.exec(others(all).join(''))?.[0].split(' ').length ?? 0) >=
        Math.max(3, short.length - 1) - Number(short.length === 2),
    );
  });
}

/** The spans of a passage that could be the answer. */
function spansOf({ survey: { question }, site, values }: Reading): string[] {
  const patterns = PATTERNS[question.sort] ?? [];
  return (
    values ??
    patterns.flatMap((pattern) => site.passage.text.match(pattern) ?? []).filter((span) => isNew(question, span))
  );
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

export function offerFeatures(reading: Reading): Features {
  const {
    survey: { question, weights },
    site,
  } = reading;
  const { passage } = site;
  const { text, label, section, kind } = passage;
  const { sort, terms, match, counted, shape, units } = question;
  const named = offersTopic(question, passage);
  const spans = spansOf(reading);
  const closeness = (fits: (word: string) => unknown): number =>
    1 / (1 + Math.min(...spans.map((span) => distanceTo(text, span, fits))));
  const kinds = terms.flatMap(({ role }, term) => (role === 'category' || counted.includes(term) ? [term] : []));
  const isBare = kind === 'cell' || label !== '';
  const stated = spans.some((span) => leadsTo(question, text, span));
  const shaped = (shown: string): boolean => shape?.test(shown) === true;
  const topicShaped = named && shaped(section.topic);
  const spanShaped = !topicShaped && (isBare || kind === 'code' ? shaped(text) : spans.some(shaped));
  const states = sort === 'value' && new RegExp(LINKED.source.slice(0, -1), 'i').test(text);
  const expands = spellsOut(question, `${text} ${section.topic}`);
  return {
    describesTopic: named && passage.place <= 1 ? fitOf(question, text) : 0,
    misshapen: -Number(shape !== undefined && !topicShaped && !spanShaped),
    categoryLacking: -Number(!topicShaped && terms.some(({ role }, term) => role === 'category' && !site.scope[term])),
    hinted: Number(hasHint(question, `${label} ${text}`)),
    valueStated: Number(stated),
    valueNear: closeness((word) => match(word)?.some((like, term) => like > 0 && (weights[term] ?? 0) > 0.2)),
    valueOfKind: closeness((word) => kinds.some((term) => match(word)?.[term])),
    defaultStated: Number(
      terms.some(({ key }) => key === 'default') &&
        (/\bdefault(?:s|ing)?(?: \w+)?(?: (?:is|to|of)\b|:)|\b(?:is the|by) default\b/i.test(text) ||
          /^default/i.test(label)),
    ),
    showsNothing: -Number(
      (sort in PATTERNS || sort === 'place') &&
        spans.length === 0 &&
        !named &&
        !isBare &&
        kind !== 'code' &&
        !(states && stated),
    ),
    lacksFigure: -Number(sort === 'value' && !text.match(LITERAL)),
    otherUnit: -Number(units !== undefined && !units.test(text) && !hasHint(question, label)),
    expands: Number(expands && (sort === 'expansion' || sort === 'any')),
    unexpanded: -Number(sort === 'expansion' && !expands && terms.some(({ word }) => /^\p{Lu}{2,}$/u.test(word))),
    command: Number(
      kind === 'code' &&
        (sort === 'means' || question.category === 'command') &&
        section.passages[passage.place - 1]?.kind !== 'code',
    ),
  };
}
