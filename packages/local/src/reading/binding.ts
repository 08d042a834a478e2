import type { Features, Reading } from './features.ts';
import { coverage, heldIn, strongest } from './held.ts';
import { isListed, isRow } from './passages.ts';
import type { Question } from './question.ts';
import { wordsOf } from './words.ts';

// Whether what a passage says belongs to what is asked, or only stands near it.

const CLAUSE_END = /;|,(?!\d)| (?:and|but|while|whereas) /;

/** Whether a figure counts something else than was asked: "213 species", "18 months" or the year 1986. */
function countsOther({ match }: Question, text: string, span: string): boolean {
  const at = text.indexOf(span);
  const following = wordsOf(text.slice(at).split(CLAUSE_END, 1)[0] ?? '').slice(1, 4);
  if (following.some(match)) return false;
  return following.length > 0 || /^(?:19|20)\d\d$/.test(span);
}

/** How the question stands to the clauses that hold a value of the sort that it wants. */
function clauseFeatures({ survey: { question, weights }, site, values = [] }: Reading): Features {
  const { passage, own, topic, above } = site;
  const { text, label, block } = passage;
  if (values.length === 0) return { inClause: 0, otherClause: 0, countsOther: 0 };
  const clauses = text.split(CLAUSE_END).filter((clause) => values.some((value) => clause.includes(value)));
  const bound = strongest(topic, above, isRow(block) ? own : heldIn(question, [label, ...clauses].join('\n')));
  const strayed = own.map((like, term) => (bound[term] ? 0 : like));
  return {
    inClause: coverage(bound, weights),
    otherClause: -coverage(strayed, weights),
    countsOther: -Number(question.sort === 'count' && values.every((span) => countsOther(question, text, span))),
  };
}

/** With no sort of value to go by: whether the property that is asked for is there, or only the thing that would have it. */
function focusFeatures({ survey: { question }, site, values }: Reading): Features {
  const { passage, own, topic, above, scope } = site;
  const { terms, focus } = question;
  const lacksFocus = focus !== undefined && !scope[focus] && !isListed(passage);
  const lacksAny =
    lacksFocus || terms.some(({ role }, term) => (role === 'subject' || role === 'verb') && !scope[term]);
  const addsNothing = own.every((like, term) => !like || topic[term] || above[term]);
  return {
    focusLacking: -Number(!values && lacksFocus),
    onlyNamed: -Number(!values && lacksAny && addsNothing),
  };
}

export function bindingFeatures(reading: Reading): Features {
  return { ...clauseFeatures(reading), ...focusFeatures(reading) };
}
