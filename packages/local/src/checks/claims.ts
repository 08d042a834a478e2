import { type Claim, fold, type Verdict } from '@fastbrowse/core';
import { contentKeys, share } from '../language/keys.ts';
import { supportFor } from '../reading/evidence.ts';
import { parseQuestion } from '../reading/question.ts';

/** Lower than the reader's bar, as the reader also knows which words are rare on the page. */
const LEAST_COVERAGE = 0.55;

/** A claim holds when its quotes say it, and they or their headings speak of the question's subject. */
export function checkClaim(task: string, { id, question, text, quotes, context = '', derived }: Claim): Verdict {
  if (derived) return { id, verdict: 'holds' };
  const evidence = quotes.join('\n');
  const quoted = contentKeys(evidence);
  const said = contentKeys(text);
  if (!fold(evidence).includes(fold(text)) && !URL.canParse(text)) {
    if (said.some((key) => /\d/.test(key) && !quoted.includes(key)))
      return { id, verdict: 'fails', reason: 'It states a figure that its quote does not.' };
    if (share(said, [...quoted, ...contentKeys(`${question} ${context}`)]) < 1)
      return { id, verdict: 'unsure', reason: 'It says more than its quote does.' };
  }
  const { coverage } = supportFor(parseQuestion(question, task), [[[...quoted, ...contentKeys(context)], 1]], true);
  return coverage >= LEAST_COVERAGE
    ? { id, verdict: 'holds' }
    : { id, verdict: 'unsure', reason: 'Its quote does not speak of what was asked.' };
}
