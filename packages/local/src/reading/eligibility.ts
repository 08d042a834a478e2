import type { Block } from '@fastbrowse/core';
import { FINDS_NOTHING } from '../language/wording.ts';
import { EXACTING } from './expectation.ts';
import type { Reading } from './features.ts';
import { coverage, fitOf, type Held, hasHint, heldIn } from './held.ts';
import { isNew, offersTopic, spellsOut } from './offers.ts';
import { isRecord, isRow, neighboursOf } from './passages.ts';
import { swappedTerms } from './placing.ts';
import type { Question } from './question.ts';
import { wordsOf } from './words.ts';

// What no weight may outvote.

const LEAST_COVERAGE = 0.3;
/** A word that this many sentences hold names the page's general subject, which a passage may leave out. */
const PERVASIVE = 4;
const MAX_CONTRASTED_WORDS = 12;
const MAX_PLAIN_WORDS = 5;
const NO_STATEMENT =
  /\b(?:pages?|results?|matches|items?|page\(s\)) (?:found|for|matching)\b|^(?:no|sorry|nothing|your search)\b.*[“"]|^(?:\[\d+\]|\d+\.)$|^(?:sorry|see|read|refer to|for (?:more|details|further)|learn more|click)\b|\p{L}["”]?\?["”]?$/iu;

const MEASURE = /\b(?:height|width|depth|length)\b|\d ?\w+ (?:high|tall|wide|deep|long)\b/i;
/** After a name, these make it another model's. */
const VARIANT = / (?:Pro|Plus|Max|Mini|Lite|Ultra|Air|XL|II|III|IV|Junior)\b/;
const BARE_FIGURE = /^[\d.,]+$/;
const TOPICS = /^[\p{L} ]+(?:,[\p{L} ]+){2,}$/u;
const SMALL_PRINT = /©|\bcopyright|\blicen[sc]e/i;

/** A teaser is cut from its context, so the page that it links to is read instead. */
function isExcerpt({ kind, text, links }: Block): boolean {
  return (
    (kind === 'card' || kind === 'item') &&
    Boolean(links?.length) &&
    /(?:^|\n)(?:\.{3}|…)|(?:\.{3}|…)$/.test(text.replace(links?.at(-1)?.text ?? '', '').trim())
  );
}

/** A short passage with a value is about the other thing for certain. */
function contrasts(reading: Reading): boolean {
  const { survey, site, values } = reading;
  const { length } = site.passage.words;
  if (length > MAX_CONTRASTED_WORDS) return false;
  return swappedTerms(reading, 1).some((term) => values || (length <= MAX_PLAIN_WORDS && !survey.holders[term]));
}

/** Among labelled values, a name in another's label picks that one. */
function isLabelledOtherwise({ survey: { question }, site: { passage, own, topic } }: Reading): boolean {
  const labels = passage.label ? neighboursOf(passage, 12).filter(({ block }) => block === passage.block) : [];
  const held = heldIn(question, labels.map(({ label }) => label).join(' '));
  return question.terms.some(({ role }, term) => role === 'name' && held[term] === 1 && !own[term] && !topic[term]);
}

/** Whether a row has both parts of a name, but in cells apart: Tom in one and Ruiz in another. */
function splitsName({ survey: { question }, site: { passage } }: Reading): boolean {
  const { terms, text, match } = question;
  const cells = passage.block.cells?.map((cell) => heldIn(question, cell.text)) ?? [];
  const inRow = cells.length > 1 ? wordsOf(passage.block.text).map(match) : [];
  return terms.some(({ role, word }, term) => {
    const next = terms[term + 1];
    if (role !== 'name' || next?.role !== 'name' || !/\p{Ll}$/u.test(word) || !text.includes(`${word} ${next.word}`))
      return false;
    const both = (held: Held | undefined, other = held): unknown => held?.[term] && other?.[term + 1];
    const together =
      cells.some((held) => both(held)) ||
      inRow.some((held, at) => both(held, inRow[at + 1] ?? []) || both(held, inRow[at - 1] ?? []));
    return (
      !together &&
      /^\p{Lu}\p{Ll}+$/u.test(next.word) &&
      [term, term + 1].every((each) => cells.some((held) => held[each]))
    );
  });
}

/** Whether the record is a variant of the one that is named: the Arc Lamp Pro, for the Arc Lamp. */
function isVariant({ survey: { question }, site: { passage } }: Reading): boolean {
  const name = question.terms.findLast(({ role }) => role === 'name')?.word;
  const title = isRow(passage.block) ? passage.block.text : passage.section.topic;
  const [, rest = '', again] = name ? title.split(name) : [];
  const { 0: suffix, index } = VARIANT.exec(rest) ?? {};
  return index === 0 && again === undefined && !question.text.toLowerCase().includes(suffix?.toLowerCase() ?? '');
}

/** Whether the page or the section is about another number of what is named: the Aero 14, for the Aero 16. */
function isOtherNumber({ survey: { question, pageTitle }, site: { passage } }: Reading): boolean {
  const { section, label, block } = passage;
  const around = [pageTitle, ...section.above, section.topic].join('\n');
  return [...question.text.matchAll(/\b(\p{L}{3,}) (\d{1,3})\b(?![.,]\d)/gu)].some(([whole, name = '']) => {
    const has = (pattern: string, text: string): boolean => new RegExp(`\\b${pattern}\\b`, 'i').test(text);
    return (
      wordsOf(name).length > 0 &&
      has(`${name} \\d{1,3}(?![.,]\\d)`, around) &&
      !has(whole, `${around} ${label} ${block.text}`)
    );
  });
}

/** Whether the column that is asked for is blank in this row, so that its other cells are beside the point. */
function missesColumn({ survey: { question }, site: { passage } }: Reading): boolean {
  const asked = passage.block.cells?.filter(({ header }) => header && fitOf(question, header) === 1) ?? [];
  return isRow(passage.block) && asked.length > 0 && asked.every(({ text }) => text === '');
}

/** Whether a cell's column is not the one that is asked for, in a row that the question names. */
function isOtherColumn({ survey: { question }, site: { passage } }: Reading): boolean {
  const { kind, label, block } = passage;
  const { cells = [] } = block;
  const holds = (text: string): boolean => heldIn(question, text).some(Boolean);
  if (kind !== 'cell' || !label || fitOf(question, label) > 0 || holds(passage.text)) return false;
  const isAsked = cells.some(({ header, text }) => header && text && fitOf(question, header) === 1 && !holds(text));
  if (question.sort === 'person') return isAsked;
  // The row is known by its title, so "which colour" asks for a column, and it has none.
  const inRow = heldIn(question, cells.map(({ header, text }) => `${header} ${text}`).join(' '));
  const lacksCategory = question.terms.some(({ role }, term) => role === 'category' && !inRow[term]);
  return question.sort === 'thing' && lacksCategory && holds(cells[0]?.text ?? '') && !/\d/.test(cells[0]?.text ?? '');
}

/** Under "Status" and a word that gives it, a table that has none of the question's words is about something else. */
function followsValue({ survey: { question, title }, site: { passage } }: Reading): boolean {
  const { kind, section, block, label } = passage;
  const [first] = section.passages;
  const isValue = first?.block.kind === 'paragraph' && first.words.length <= 2 && !first.text.endsWith(':');
  if (kind !== 'cell' || !isValue || fitOf(question, section.topic) < 1) return false;
  const tells = (text: string): boolean => heldIn(question, text).some((like, term) => like && !title[term]);
  return tells(section.topic) && !tells(`${label} ${block.cells?.[0]?.text}`);
}

/** Whether the record's title differs from the question in its middle word: the Sunday coast ride, for the Sunday hill ride. */
function isSibling({ survey: { question }, site: { passage, scope } }: Reading): boolean {
  const title = passage.section.titled ? wordsOf(passage.section.topic).map(question.match) : [];
  const phrase = (term: number): string =>
    question.terms
      .slice(term, term + 3)
      .map(({ word }) => word)
      .join(' ');
  return title.some((held, at) => {
    const term = held?.indexOf(1) ?? -1;
    const isSwapped = term >= 0 && !title[at + 1] && title[at + 2]?.[term + 2] === 1 && !scope[term + 1];
    return isSwapped && question.terms[term]?.role === 'name' && question.text.includes(phrase(term));
  });
}

function lacksName({ survey: { question, inProse, found }, site: { scope, passage } }: Reading): boolean {
  const { topic } = passage.section;
  // The entry for `time_out` may mention `TIME_OUT`, and is still not about it.
  if (question.terms.some(({ word }) => word.includes('_') && word !== topic && word === topic.toUpperCase()))
    return true;
  const { section, place, words } = passage;
  // In a list of cases, a name picks the case that has it.
  const cases =
    isRecord(passage) && words.length <= MAX_PLAIN_WORDS
      ? section.passages.slice(Math.max(0, place - 2), place + 3)
      : [];
  const pervades = (term: number, text: string): boolean =>
    /^\p{L}+$/u.test(text) && (inProse[term] ?? 0) >= PERVASIVE && !cases.some((other) => found.get(other)?.[term]);
  return question.terms.some(({ role, text }, term) => role === 'name' && !scope[term] && !pervades(term, text));
}

function lacksSubject({ survey: { question, weights, holders }, site: { scope, passage } }: Reading): boolean {
  const { terms, sort, counted, focus } = question;
  const subjects = terms.flatMap(({ role }, term) => (role === 'subject' ? [term] : []));
  const lacking = subjects.filter((term) => !scope[term]);
  if (coverage(scope, weights) < LEAST_COVERAGE) return true;
  if (counted.length > 0 && !counted.some((term) => scope[term]) && subjects.length - lacking.length < 2) return true;
  if (EXACTING.includes(sort))
    return lacking.length > Number(subjects.length > 2) || lacking.some((term) => !holders[term]);
  // Any name or date would do for "who" or "when", if what was done did not count.
  if ((sort === 'person' || sort === 'date') && terms.some(({ role }, term) => role === 'verb' && !scope[term]))
    return true;
  if (sort === 'yes_no' && lacking.some((term) => !holders[term])) return true;
  // A name alone says which thing is meant, and a header what its cell is. Neither is what was asked of it.
  const isNamed = terms.some(({ role }) => role === 'name') && !hasHint(question, `${passage.label} ${passage.text}`);
  // A record may be the one that is named and still lack the property.
  const property = focus ?? subjects[0];
  const lacksProperty = property !== undefined && !scope[property] && /^(?:row|card)$/.test(passage.block.kind);
  if (isNamed && lacksProperty && (sort === 'any' || sort === 'value')) return true;
  const isLabelled = passage.kind === 'cell' && passage.label !== '';
  return (
    (isNamed || isLabelled) &&
    !['thing', 'means'].includes(sort) &&
    lacking.length > 0 &&
    lacking.length === subjects.length
  );
}

function isOtherMeasure({ match, implied }: Question, label: string, text: string): boolean {
  return (
    (MEASURE.test(label) && !wordsOf(label).some(match)) ||
    (MEASURE.test(implied) && !implied.includes('length') && MEASURE.test(text))
  );
}

function isOfSort({ survey: { question }, site: { passage }, values }: Reading): boolean {
  const { kind, text, label, words, section, block } = passage;
  if (question.sort === 'expansion')
    return (
      hasHint(question, text) ||
      spellsOut(question, `${text} ${section.topic}`) ||
      section.titled ||
      / (?:=|means) /.test(text)
    );
  // A place need not look like one, but a list of topics gives none.
  if (question.sort === 'place')
    return /\p{L}|\//u.test(text) && Boolean(values?.length || label || kind !== 'sentence' || !TOPICS.test(text));
  if (values === undefined) return true;
  if (question.sort === 'count' && /^(?:#|id)$/i.test(label)) return false;
  // "Price: 40" gives a price, though it has no currency.
  if (hasHint(question, label) && (kind === 'cell' || /^[^:]*:\s*\d/.test(text))) return true;
  // An application knows people by their user names.
  if (
    question.sort === 'person' &&
    /\b(?:by|to|assigned):?$|[eo]r:?$/i.test(label) &&
    wordsOf(label).some(question.match)
  )
    return true;
  // A word under "Day" or "Cost" is nobody's name.
  if (question.sort === 'person' && label && !text.includes(' ') && !wordsOf(label).some(question.match))
    return /name|\bby\b|[eo]r\b|coach|host|lead|contact/i.test(label) && values.length > 0;
  if (values.length === 0) return false;
  // A figure under "Height" is no width.
  if (question.units && !hasHint(question, `${label} ${text}`))
    return question.units.test(text) && !isOtherMeasure(question, label, text);
  if (question.sort === 'money' && label && BARE_FIGURE.test(text))
    return hasHint(question, block.cells?.[0]?.text ?? '');
  const inTopic = (section.titled || section.topic.endsWith('?')) && wordsOf(section.topic).some(question.match);
  // A sentence with an amount is about something, which must be what was asked.
  return (
    question.sort !== 'money' ||
    hasHint(question, `${label} ${text}`) ||
    wordsOf(text).length <= 3 ||
    words.some(question.match) ||
    inTopic
  );
}

function saysSomething({ survey: { question }, site: { passage } }: Reading): boolean {
  const { text, block } = passage;
  const namesIt = offersTopic(question, passage);
  const asksContact = ['email', 'phone', 'address'].includes(question.sort);
  const smallPrint = SMALL_PRINT.test(block.text.slice(0, 20)) && !SMALL_PRINT.test(question.text) && !asksContact;
  // A bare label, such as that of a switch, says neither yes nor no.
  const affirms =
    question.sort === 'yes_no' && (/[.!]$/.test(text) || text.split(' ').length > 2 || passage.label !== '');
  const states = !NO_STATEMENT.test(text) && !FINDS_NOTHING.test(text) && !smallPrint;
  return states && (isNew(question, text) || namesIt || affirms);
}

/** A link's caption or blurb says what another page is about, and so answers only "which". */
function pointsAway({ survey: { question }, site: { passage, own }, values }: Reading): boolean {
  const { sort, terms } = question;
  const { block, text, label, section } = passage;
  const title = section.titled ? section.topic : undefined;
  const [first] = block.links ?? [];
  if (block.kind === 'item' && first && text.startsWith(`${first.text} (`) && text.endsWith(')')) return true;
  const caption = block.links?.find(
    (link) => link.text === title || (text.includes(link.text) && link.text.length > 0.6 * text.length),
  );
  if (!caption || block.kind === 'row' || sort === 'email' || sort === 'phone' || caption.href.startsWith('mailto:'))
    return false;
  if (caption.text !== title) return sort !== 'thing';
  if (question.shape && !question.shape.test(title)) return true;
  const inTitle = heldIn(question, title);
  const tellsMore = heldIn(question, text).some((like, term) => like > 0 && !inTitle[term]);
  const isOfCategory = terms.some(({ role }, term) => role === 'category' && own[term]);
  return !tellsMore && !isOfCategory && (text === title || (!values?.length && label === ''));
}

export function isEligible(reading: Reading): boolean {
  const isOtherwise = [
    lacksName,
    lacksSubject,
    splitsName,
    isVariant,
    isOtherNumber,
    missesColumn,
    isOtherColumn,
    followsValue,
    isSibling,
    isLabelledOtherwise,
    contrasts,
    pointsAway,
  ];
  return (
    isOfSort(reading) &&
    !isOtherwise.some((rule) => rule(reading)) &&
    saysSomething(reading) &&
    !isExcerpt(reading.site.passage.block)
  );
}
