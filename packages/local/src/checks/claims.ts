import { type Claim, fold, type Verdict } from '@fastbrowse/core';
import { contentKeys, share } from '../language/keys.ts';
import { coverage, heldIn, parseQuestion } from '../reading/question.ts';

/** Lower than the reader's bar, as the reader also sees the text around the quote. */
const LEAST_COVERAGE = 0.2;
const SUPERLATIVE = /^(?:\w{3,}est|most|least|expensive)$/i;

/** A claim holds when its quotes say it, and they or their headings speak of the question's subject. */
export function checkClaim(task: string, { id, question, text, quotes, context = '', derived }: Claim): Verdict {
  if (derived) return { id, verdict: 'holds' };
  const evidence = [...quotes, context].join('\n');
  const quoted = contentKeys(evidence);
  const said = contentKeys(text);
  if (!fold(evidence).includes(fold(text)) && !URL.canParse(text)) {
    if (said.some((key) => /\d/.test(key) && !quoted.includes(key)))
      return { id, verdict: 'fails', reason: 'It states a figure that its quote does not.' };
    if (share(said, [...quoted, ...contentKeys(question)]) < 1)
      return { id, verdict: 'unsure', reason: 'It says more than its quote does.' };
  }
  const asked = parseQuestion(question, task);
  const held = heldIn(asked, evidence);
  const names = held.filter((_, term) => asked.terms[term]?.role === 'name');
  const named = names.length === 0 || names.some(Boolean);
  // A quote shows what is cheapest without the word.
  const weights = asked.terms.map(({ role, word }) =>
    Number(role === 'name' || (role === 'subject' && !SUPERLATIVE.test(word))),
  );
  const inPart = held.some((like, term) => like > 0 && asked.terms[term]?.role === 'verb');
  return named && (inPart || coverage(held, weights) >= LEAST_COVERAGE)
    ? { id, verdict: 'holds' }
    : { id, verdict: 'unsure', reason: 'Its quote does not speak of what was asked.' };
}
