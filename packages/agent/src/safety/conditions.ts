import { type Block, clip, fold, squash } from '@fastbrowse/core';
import { parseNumber } from '@fastbrowse/read';

const COMPARISONS: [RegExp, (found: number, limit: number) => boolean][] = [
  [
    /(?:no|not) more than|at most|up to|max(?:imum)?(?: of)?|within|(?:not|n['’]t) (?:exceed(?:ing)?|over|above)|<=|≤/,
    (a, b) => a <= b,
  ],
  [/(?:no|not) less than|at least|>=|≥/, (a, b) => a >= b],
  [/under|below|(?:less|cheaper|lower) than|</, (a, b) => a < b],
  [/over|above|(?:more|greater|higher) than|exceeds?|>/, (a, b) => a > b],
  [/exactly|equals?|is|costs?|comes to/, (a, b) => a === b],
];
const NUMBER = String.raw`\d(?:[\d.,'’\u00a0\u202f]*\d)?`;
const CURRENCY = String.raw`\p{Sc}|\b(?:usd|eur|gbp|chf|jpy|cad|aud|inr|dollars?|euros?|pounds?|francs?)\b`;
const AMOUNT = new RegExp(String.raw`(?:(${CURRENCY})\s?)?(${NUMBER})(?:\s?(${CURRENCY}))?`, 'giu');
const CURRENCY_SIGNS: Record<string, string> = {
  usd: '$',
  dol: '$',
  eur: '€',
  gbp: '£',
  pou: '£',
  fra: 'chf',
  jpy: '¥',
  inr: '₹',
};

const CLAUSE =
  /\b(if|unless|provided(?: that)?|(?:as|so) long as|only when|on condition that)\b((?:[.,](?=\d)|[^,;.])+)/g;
const COURTESY =
  /^(?:you (?:can|could|would|need|have to|are asked)|possible|needed|necessary|asked|prompted|required|it asks)\b/;
const NEGATION = /\b(?:not?|never|out of|sold out|unavailable)\b|n['’]t\b/;

interface Amount {
  value: number;
  currency: string | undefined;
}

function amountsIn(text: string): Amount[] {
  return [...text.matchAll(AMOUNT)].flatMap(([, before, digits = '', after]) => {
    const value = parseNumber(digits);
    const sign = (before ?? after)?.toLowerCase();
    return typeof value === 'number' ? [{ value, currency: sign && (CURRENCY_SIGNS[sign.slice(0, 3)] ?? sign) }] : [];
  });
}

function limitIn(clause: string): (Amount & { allows(found: number): boolean }) | undefined {
  for (const [wording, compare] of COMPARISONS) {
    const rest = new RegExp(String.raw`(?<!\p{L})(?:${wording.source})\s*((?:(?:${CURRENCY})\s?)?\d.*)`, 'u').exec(
      clause,
    )?.[1];
    const [limit] = amountsIn(rest ?? '');
    if (limit) return { ...limit, allows: (found) => compare(found, limit.value) };
  }
  return undefined;
}

/** What the page says that the commit costs: its totals, else its prices. */
function statedAmounts(blocks: Block[]): (Amount & { quote: string })[] {
  const stated = (label: RegExp, pick: (amounts: Amount[]) => Amount[]): (Amount & { quote: string })[] =>
    blocks.flatMap(({ text }) => {
      const labelled = label.exec(squash(text))?.[0];
      return labelled ? pick(amountsIn(labelled)).map((amount) => ({ ...amount, quote: clip(squash(text), 120) })) : [];
    });
  const money = (amounts: Amount[]): Amount[] => amounts.filter(({ currency }) => currency);
  const first = (amounts: Amount[]): Amount[] => (money(amounts).length > 0 ? money(amounts) : amounts).slice(0, 1);
  const totals = stated(/(?<!sub[- ]?)\b(?:total|amount due|to pay)\b.*/i, first);
  if (totals.length > 0) return totals;
  const prices = stated(/.+/, money);
  return prices.length > 0 ? prices : stated(/\b(?:price|cost|amount)\b.*/i, first);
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

/** Why a condition in the task does not hold, or cannot be checked, on this page. Undefined when all hold. */
export function whyConditionFails(task: string, blocks: Block[]): string | undefined {
  const unquoted = task.replace(/"[^"]*"|“[^”]*”|(?<!\p{L})['‘][^'’]*['’](?!\p{L})/gu, ' ').toLowerCase();
  const conditions = [...unquoted.matchAll(CLAUSE)]
    .flatMap(([, lead = '', text = '']) => text.split(/\band\b/).map((part) => ({ lead, clause: fold(part) })))
    .filter(({ clause }) => clause !== '' && !COURTESY.test(clause));
  // A spending limit needs no "if": "buy a kettle for under $30".
  const rest = fold(unquoted.replace(CLAUSE, ' '));
  const spendingLimit = limitIn(rest);
  if (spendingLimit?.currency) conditions.push({ lead: '', clause: rest });

  for (const { lead, clause } of conditions) {
    const limit = limitIn(clause);
    const aboutMoney = limit && (limit.currency || !/\d\s+(?!(?:then|in total|total|or)\b)\p{L}/u.test(clause));
    const failure = (aboutMoney ? whyAmountFails : whyStatementFails)(clause, lead === 'unless', blocks);
    if (failure) return `the task says ${JSON.stringify(`${lead} ${clause}`.trim())}, and ${failure}`;
  }
  return undefined;
}
