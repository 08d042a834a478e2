import { HELD } from '@fastbrowse/read';
import { paraphrase } from './paraphrases.ts';
import { DICTATES, plainRequest, withRemarkApplied } from './remarks.ts';
import { QUOTATION } from './tokens.ts';
import { opensWithVerb } from './verbs.ts';

/** A longer clause is dictated text, and the patterns here are not linear. */
const MAX_CLAUSE_CHARS = 400;
const WHERE_TO =
  /^where(?:['’]s| is| are| (?:do|can) I(?: find| see)?) (.+)\? (?:please )?(?:open|take|get|go) (?:it|them|that|me|there)\b.*/i;
const REASON =
  /(?:,? (?:because|since(?= (?:it|he|she|they|we|I)\b)|as(?= (?:it|he|she|they)\b))|(?:[,.;]| [-–—]) (?:it|he|she|they|we|I|that)(?:['’](?:s|re|ve)| (?:is|are|was|were|ha[sd]|have|got|do|does|needs|works|left|sold|\w+ed|no longer)(?:n['’]t)?))\b[^,.;]*$/i;

/** Whether a clause only says how things stand, as in "Order 7 has shipped", and the next one acts on that. */
export function leadsUpTo(clause: string, next: string): boolean {
  if (clause.length + next.length > MAX_CLAUSE_CHARS || /["“]/.test(clause)) return false;
  return withRemarkApplied(clause) === undefined && withRemarkApplied(`${clause}. ${next}`) !== undefined;
}

/** A reason after the order changes nothing about it, unless it is dictated or gives a value. */
function withoutReason(text: string): string {
  const { index, 0: reason = '' } = REASON.exec(text) ?? {};
  const order = text.slice(0, index);
  const describes =
    /^(?:add|create|new|register|book|reserve|sign|apply|send|reply|comment|post|type|enter|write|search)\b|\b(?:message|comment|note|reason|text|bio|description)\b/i.test(
      order,
    );
  return DICTATES.test(order) || describes || /\b(?:should|must)\b|\uE000/.test(reason) ? text : order;
}

const LISTING = new RegExp(
  `^(?<verb>add|create|put|insert)(?: (?:these|two|three|four|five|\\d|new))*(?: (?<kind>\\w+?)s(?!,))?(?: called| named)?:? (?<items>${HELD}(?:,? (?:and )?${HELD})+|the [\\w ]+? and the [\\w ]+?(?= to )|[\\w ]+? and [\\w ]+?(?= to \\w+ (?:cart|basket|bag|\\w+list|favou?rites))|(?:\\w+, )+\\w+,? and \\w+)(?<rest>(?: (?:to|on|in|into) .*)?)$`,
  'i',
);

/** "Add A and B to the list" is one order for each. */
function oneByOne(text: string): string {
  const { verb, kind, items = '', rest } = LISTING.exec(text)?.groups ?? {};
  if (!verb) return text;
  const orders = items
    .split(/,? and |, | (?=\uE000)/)
    .map((item) => `${verb.toLowerCase()} ${kind ? `a ${kind} ` : ''}${item}${rest}`);
  return orders.join(', then ');
}

/** All that follows "Comment:" is the comment, unless it goes on to other fields. */
function withDictation(text: string): string {
  return text.replace(
    /^((?:[^:]* )?(?:comment|reply|note|with|saying|says|task|todo|to-do|ticket|issue|bug)|(?:comment|reply|add a (?:note|comment)) [^:]*): ([^:\uE000"]+)$/i,
    (whole, lead: string, said: string) =>
      /^(?:add|create|new|fill)\b.*with$|^edit /i.test(lead) || /\b(?:name|title|priority|status)\b/.test(said)
        ? whole
        : `${lead}: "${said}"`,
  );
}

/** "Ann Lee: city Graz, plan Plus" names a record, and then its new values. */
function asEdit(text: string): string {
  return /^[^:,]+: (?:\p{Ll}+ ){1,2}[^:,]+, \p{Ll}+ [^:]+$/u.test(text) && !opensWithVerb(text) && !/^new /i.test(text)
    ? `edit ${text}`
    : text;
}

function asOrders(clause: string): string {
  const request = plainRequest(clause).replace(WHERE_TO, 'open $1');
  const order = withoutReason(withRemarkApplied(request) ?? request);
  const [said = '', dictated = ''] = order.split(/(?<! it)(?= (?:saying|says)\b)(.*)/s);
  return oneByOne(withDictation(asEdit(paraphrase(said)) + dictated));
}

/** Rewrites a wish, a remark or a list as plain orders. Quotations stay as they are. */
export function restate(text: string): string {
  const quotations: string[] = [];
  const masked = text.replace(QUOTATION, (quotation) => `\uE000${quotations.push(quotation) - 1}\uE001`);
  if (masked.length > MAX_CLAUSE_CHARS || /[\uE000\uE001]/.test(text)) return text;
  return asOrders(masked).replace(/\uE000(\d+)\uE001/g, (held, place) => quotations[place] ?? held);
}
