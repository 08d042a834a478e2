import type { Block } from '@fastbrowse/core';
import type { Sort } from './expectation.ts';
import { type Reading, ringsOf } from './features.ts';
import { isRow, titleOf } from './passages.ts';
import { coverage, hasHint, heldIn, type Question } from './question.ts';
import { wordsOf } from './words.ts';

// What no weight may outvote.

const LEAST_COVERAGE = 0.4;
/** A capitalised word that this many paragraphs hold names the page's general subject, which a passage may leave out. */
const PERVASIVE = 4;
/** Any price, name or date would pass for one of these, so the evidence must have all that is asked. */
const EXACTING: Sort[] = ['money', 'person', 'date', 'time', 'email', 'phone'];
const NO_STATEMENT =
  /\b(?:pages?|results?|matches|items?|page\(s\)) (?:found|for|matching)\b|^(?:no|sorry|nothing|your search)\b.*[“"]|^(?:see|read|refer to|for (?:more|details|further)|learn more|click)\b|\?$/i;

/** A teaser is cut from its context, so the page that it links to is read instead. */
export function isExcerpt({ kind, text, links }: Block): boolean {
  return (
    (kind === 'card' || kind === 'item') && Boolean(links?.length) && /(?:^|\n)(?:\.{3}|…)|(?:\.{3}|…)$/.test(text)
  );
}

/** Whether a text says something that the question does not. */
export function addsTo({ match }: Question, text: string): boolean {
  return wordsOf(text).some((word) => !match(word)?.includes(1)) || /['"‘“]\W+['"’”]|^\W{1,2}$|^\w$/.test(text);
}

/** Whether the passage has another word where the question has one that it lacks: "night bus" for "airport bus". */
function contrasts({ survey: { question }, passage }: Reading, held: number[]): boolean {
  return question.terms.some(({ role, text }, term) => {
    const next = question.terms[term + 1];
    if (role !== 'subject' || held[term] || !next || !question.text.includes(`${text} ${next.text}`)) return false;
    const before = [...passage.text.matchAll(/([\p{L}\d]+) (?=(\p{L}+))/gu)]
      .filter(([, , word = '']) => question.match(word)?.[term + 1])
      .flatMap(([, word = '']) => wordsOf(word));
    return before.some((word) => !question.match(word) && !word.toLowerCase().startsWith(text));
  });
}

function isOnSubject(reading: Reading): boolean {
  const { question, weights, holders, records } = reading.survey;
  const { scope, close } = ringsOf(reading);
  const { terms, sort, counted } = question;
  const named = terms.every(({ role, text }, term) => {
    if (role !== 'name') return true;
    if (/^\d/.test(text)) return close[term] === 1;
    return scope[term] || (/^\p{L}+$/u.test(text) && (holders[term] ?? 0) - (records[term] ?? 0) >= PERVASIVE);
  });
  const subjects = scope.filter((_, term) => terms[term]?.role === 'subject');
  const lacking = subjects.filter((like) => like === 0).length;
  const unknown = terms.some(({ role }, term) => role === 'subject' && !scope[term] && !holders[term]);
  const deed = !['person', 'date'].includes(sort) || terms.every(({ role }, term) => role !== 'verb' || scope[term]);
  const exacting = EXACTING.includes(sort) || isRow(reading.site.block);
  const enough = unknown
    ? !exacting && lacking < subjects.length / 2
    : !EXACTING.includes(sort) || lacking <= Number(subjects.length > 2);
  const counts = counted.length === 0 || counted.some((term) => close[term]);
  return named && !contrasts(reading, scope) && deed && enough && counts && coverage(scope, weights) >= LEAST_COVERAGE;
}

function isOfSort({ survey: { question }, site, passage: { text, label }, values }: Reading): boolean {
  if (values === undefined || (isRow(site.block) && hasHint(question, label))) return true;
  if (values.length === 0) return false;
  if (hasHint(question, `${label} ${text}`)) return true;
  // A sentence with an amount is about something, which must be what was asked.
  if (question.sort === 'money') return wordsOf(text).length <= 3 || wordsOf(text).some(question.match);
  return question.units?.test(text) ?? true;
}

function saysSomething({ survey: { question }, site, passage: { text, topic } }: Reading): boolean {
  const namesIt = question.sort === 'thing' && !isRow(site.block) && text !== topic && addsTo(question, topic);
  return (addsTo(question, text) || namesIt || question.sort === 'yes_no') && !NO_STATEMENT.test(text);
}

/** A link's caption or blurb says what another page is about, and so answers only "which". */
function pointsAway({
  survey: { question },
  site: { block, own },
  passage: { text, label },
  values,
}: Reading): boolean {
  const { sort, terms } = question;
  const title = titleOf(block);
  const [first] = block.links ?? [];
  if (block.kind === 'item' && first && text.startsWith(`${first.text} (`) && text.endsWith(')')) return true;
  const caption = block.links?.find(
    (link) => link.text === title || (text.includes(link.text) && link.text.length > 0.8 * text.length),
  );
  if (!caption || isRow(block) || sort === 'email' || sort === 'phone') return false;
  if (caption.text !== title) return sort !== 'thing';
  const inTitle = heldIn(question, title);
  const tellsMore = heldIn(question, text).some((like, term) => like > 0 && !inTitle[term]);
  const isOfCategory = terms.some(({ role }, term) => role === 'category' && own[term]);
  return !tellsMore && !isOfCategory && (text === title || (values === undefined && label === ''));
}

export function isEligible(reading: Reading): boolean {
  return isOfSort(reading) && saysSomething(reading) && !pointsAway(reading) && isOnSubject(reading);
}
