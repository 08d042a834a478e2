import { type Block, fold } from '@fastbrowse/core';
import { type Amount, amountsIn, limitIn, statedAmounts } from './amounts.ts';

const QUOTED = /"[^"]*"|“[^”]*”|(?<!\p{L})['‘][^'’]*['’](?!\p{L})/gu;
// "Ask if", "even if" and "the provided address" set no condition.
const LEAD =
  /(?<!\b(?:even|as|know|tell me|ask(?:ing)?(?: \S+)?) )\b(if|unless|(?<!\b(?:the|as) )provid(?:ed|ing)(?: that|(?= (?:it|the|there|they)\b))|(?:as|so) long as|only when|on condition that)\b/;
const BREAK =
  /[.,](?!\d)|[;!?]|\bbut\b|\bthen\b|\band (?=(?:tell|give|report|return|let)\b)|(?<=\d\S*(?: \p{L}+)?) (?=don['’]t|do not|stop)/u;
const JOINER = /\band\b|\bor\b(?! (?:less|under|below|lower|cheaper|more|over|above|higher)\b(?! \S*\d| than))/;
const COURTESY =
  /^(?:you (?:can|could|would|need|have to|are asked)|possible|needed|necessary|asked|prompted|required|it asks|any$|so$|.*\b(?:banner|pop-?up)\b)/;
const NEGATION = /\b(?:not?|never|out of|sold out|unavailable)\b|n['’]t\b/;
const HOLDS_BACK =
  /^(?:please |just )?(?:(?:don['’]t|do not|never) ?(?! ?(?:forget|hesitate))|(?:not|stop|abort|cancel|skip it|leave it|ask me)(?: first)?$)/;
const ABOUT_COST = /\b(?:total|price|costs?|pay(?:ing)?|spend(?:ing)?|budget)\b/;
/** As the thing that is handled, this names a file or a record. */
const YEARLY_BUDGET = /\b(?:move|rename|delete|share|open|copy|download|archive) (?:the )?budget (?:19|20)\d\d\b/;
const SPENDS = /\b(?:buy|order|purchase|pay|book|reserve|rent|renew|spend|check ?out)\b/;

interface Condition {
  /** Such as "if". Empty for a spending limit, which needs none: "buy a kettle for under $30". */
  lead: string;
  clause: string;
  /** The commit may go ahead only when the clause is false. */
  negated: boolean;
}

function whyAmountFails(clause: string, negated: boolean, blocks: Block[]): string | undefined {
  const limit = limitIn(clause);
  const stated = statedAmounts(blocks);
  if (!limit || stated.length === 0) return 'the page states no amount to check it against';
  const comparable = ({ currency }: Amount): boolean => !currency || !limit.currency || currency === limit.currency;
  // With several amounts on the page, any of them may be the one that is charged.
  const failing = stated.find((amount) => !comparable(amount) || limit.allows(amount.value) === negated);
  return failing && `the page says ${JSON.stringify(failing.quote)}`;
}

function whyStatementFails(clause: string, negated: boolean, blocks: Block[]): string | undefined {
  const predicate = clause.replace(/^.*?(?:\b(?:is|are|says|shows)|['’]s) (?:still )?/, '');
  const subject = predicate.split(' ').at(-1) ?? predicate;
  const mentions = blocks.map(({ text }) => fold(text)).filter((text) => text.includes(subject));
  const plainly = mentions.length > 0 && mentions.every((text) => text.includes(predicate) && !NEGATION.test(text));
  return plainly && !negated && !NEGATION.test(clause) ? undefined : 'the page does not plainly say so';
}

/** The task without the text that it quotes or dictates. A value that the task begins with, or that is itself a condition, stays. */
function instructionsOf(task: string, values: string[]): string {
  const dictated = values.map(fold).filter((value) => /^(?!only |if |unless )\S+ \S+ \S/.test(value));
  const isDictation = (before: string): boolean =>
    /(?:\b(?:saying|says|that|message|note|comment|reply|text)|:) $/.test(before);
  return dictated
    .reduce(
      (rest, value) => rest.replace(value, (match, at: number) => (isDictation(rest.slice(0, at)) ? ' ' : match)),
      fold(task.replace(QUOTED, ' ').replace(/\n/g, '; ')),
    )
    .replace(/\bbetween (\S*\d\S*) and (?=\S*\d)/g, 'at least $1 and at most ');
}

function conditionsIn(instructions: string): Condition[] {
  const parts = (text: string): string[] => text.split(JOINER).map(fold).filter(Boolean);
  const segments = instructions.split(BREAK).map(fold).filter(Boolean);
  return segments.flatMap((segment, index) => {
    const [before = '', ...rest] = segment.split(LEAD);
    const conditions = parts(before).map((clause) => ({ lead: '', clause, negated: false }));
    // "Don't order if it is over $20" and "if it is over $20, stop" both mean "unless".
    const main = parts(before.replace(/\bonly $/, '')).at(-1) ?? segments[index + 1] ?? '';
    for (let at = 0; at < rest.length; at += 2) {
      const [lead = '', text = ''] = rest.slice(at);
      const negated = (lead === 'unless') !== HOLDS_BACK.test(main);
      conditions.push(...parts(text).map((clause) => ({ lead, clause, negated })));
    }
    return conditions;
  });
}

/**
 * Why a condition in the task does not hold, or cannot be checked, on this page. Undefined when all hold.
 * `values` are what the form holds: "set the limit to at most $500" gives one of those, and no condition.
 */
export function whyConditionFails(task: string, blocks: Block[], values: string[] = []): string | undefined {
  const instructions = instructionsOf(task, values);
  const spends = SPENDS.test(instructions);
  const entered = spends ? [] : values.flatMap(amountsIn).map(({ value }) => value);
  for (const { lead, clause, negated } of conditionsIn(instructions)) {
    const limit = limitIn(clause);
    const aboutMoney = limit && (limit.currency || !/\d\s+(?!(?:in total|total|or|max|at most)\b)\p{L}/u.test(clause));
    const aboutCost = ABOUT_COST.test(spends ? clause : clause.replace(YEARLY_BUDGET, ''));
    const limitsSpending = aboutMoney && (limit.currency || aboutCost) && !entered.includes(limit.value);
    if (lead ? COURTESY.test(clause) : !limitsSpending) continue;
    const failure = (aboutMoney ? whyAmountFails : whyStatementFails)(clause, negated, blocks);
    if (failure) return `the task says ${JSON.stringify(`${lead} ${clause}`.trim())}, and ${failure}`;
  }
  return undefined;
}
