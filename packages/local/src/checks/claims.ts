import { type Claim, fold, type Verdict } from '@fastbrowse/core';
import { contentKeys, share } from '../language/keys.ts';
import { FINDS_NOTHING } from '../language/wording.ts';
import { heldIn } from '../reading/held.ts';
import { parseQuestion, type Question } from '../reading/question.ts';
import type { Role } from '../reading/terms.ts';

/** A quote shows what is cheapest without the word. */
const SUPERLATIVE = /^(?:\w{3,}est|most|least|expensive)$/i;

/** A claim holds when its quotes say it, and they or their headings speak of the question's subject. */
export function checkClaim(task: string, { id, question, text, quotes, context = '', derived }: Claim): Verdict {
  if (derived) return { id, verdict: 'holds' };
  if (quotes.length > 0 && quotes.every((quote) => FINDS_NOTHING.test(quote)))
    return { id, verdict: 'unsure', reason: 'Its quote only says that a search found nothing.' };
  const evidence = [...quotes, context].join('\n');
  const quoted = contentKeys(evidence);
  const said = contentKeys(text);
  if (!fold(evidence).includes(fold(text)) && !URL.canParse(text)) {
    if (said.some((key) => /\d/.test(key) && !quoted.includes(key)))
      return { id, verdict: 'fails', reason: 'It states a figure that its quote does not.' };
    if (share(said, [...quoted, ...contentKeys(question)]) < 1)
      return { id, verdict: 'unsure', reason: 'It says more than its quote does.' };
  }
  return speaksOf(parseQuestion(question, task), evidence)
    ? { id, verdict: 'holds' }
    : { id, verdict: 'unsure', reason: 'Its quote does not speak of what was asked.' };
}

function speaksOf(question: Question, evidence: string): boolean {
  const held = heldIn(question, evidence);
  const having = (...roles: Role[]): number[] =>
    held.filter((_, term) =>
      question.terms.some((each, at) => at === term && roles.includes(each.role) && !SUPERLATIVE.test(each.word)),
    );
  const [names, others] = [having('name'), having('subject', 'verb')];
  const found = others.filter(Boolean).length;
  // The name of a site's own subject goes without saying.
  if (names.length > 0) return names.some(Boolean) || (found >= 3 && found >= others.length * 0.6);
  return found > 0 || others.length === 0;
}
