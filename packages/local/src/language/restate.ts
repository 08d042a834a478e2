import { HELD, paraphrase } from './paraphrases.ts';
import { QUOTATION } from './tokens.ts';

/** A longer clause is dictated text, and the patterns here are not linear. */
const MAX_CLAUSE_CHARS = 400;
const COURTESY =
  /^(?:(?:please|kindly|just|now|permanently|quickly|simply|(?:can|could|would|will) you|(?:I|we)(?:['’]d like| would like| want| need) (?:you )?to|help me),? )+/i;
const STATES = "(?:is|are|was|were|has|have|had|got|isn['’]t|aren['’]t|moved|left|changed|sold|resigned|needs|works)";
const PRONOUN =
  /\b(?:it|them|him|that (?:one|item|task|issue|ticket|entry)|those|(?<owner>its|his|their|her(?= (?!from|to|as|off)\w))|her)\b/i;
const DICTATES = /\b(?:saying|says|reading)\b|: /i;

const STATEMENT = `(?<subject>(?:(?!\\b(?:that|which|who|whose|where|when|if|sure|it|there|I|we)\\b)[^,.;:])+?) ${STATES}\\b(?<news>[^;:]*?)`;
const PREAMBLE = new RegExp(`^${STATEMENT}(?:,? so |[.;,] | [-–—] )(?<order>.+)$`, 'i');
/** "I watered the plants, so …" and "We no longer stock Salt Roads. …" */
const OWN_NEWS =
  /^(?:I|[Ww]e)(?:['’]ve| have)?(?: just| already)? (?:[a-z'’ ]+ (?=[^a-z])|(?=\w+ed ))(?<subject>[^,.;]+?)(?:,? so |[.;,] )(?<order>.+)$/;
const REASON = new RegExp(
  `(?:,? (?:because|since(?= (?:it|he|she|they|we|I)\\b)|as(?= (?:it|he|she|they)\\b))|(?:[,.;]| [-–—]) (?:it|he|she|they|we|I|that)(?:['’](?:s|re|ve)| ${STATES}| (?:do not|don['’]t|no longer)))\\b[^,.;]*$`,
  'i',
);

/** Whether a clause only says how things stand, as in "The lamp is sold out", and the next one acts on its subject. */
export function leadsUpTo(clause: string, next: string): boolean {
  if (clause.length + next.length > MAX_CLAUSE_CHARS) return false;
  return PREAMBLE.exec(`${clause}. ${next}`)?.groups?.order === next && PRONOUN.test(next) && !/["“]/.test(clause);
}

/** Puts the subject of a preamble in the place of the order's pronoun. What the preamble reports may be the new value. */
function withSubject(text: string): string {
  const { subject, news = '', order: given = '' } = (OWN_NEWS.exec(text) ?? PREAMBLE.exec(text))?.groups ?? {};
  const order = given.replace(COURTESY, '');
  const pronoun = PRONOUN.exec(order);
  if (!subject || !pronoun || DICTATES.test(order.slice(0, pronoun.index))) return text;
  const update =
    /^(?:update|change|correct|fix|edit|bump|raise|set) \w+(?: (?<field>(?!to |as )\w+(?: \w+)?))?\W*$/i.exec(order);
  if (!update) return order.replace(PRONOUN, () => (pronoun.groups?.owner ? `${subject}'s` : subject));
  const field = update.groups?.field;
  const value = news.replace(/^(?: (?:now|been|just|an?|new|\w+ed|to|in|at|on))*\s*/, '');
  return !field || /^(?:record|entry|details|row|page)/.test(field)
    ? `edit ${subject}: ${value}`
    : `set ${subject}'s ${field} to ${value}`;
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
  `^(?<verb>add|create|put|insert)(?: (?:these|two|three|four|five|\\d|new))*(?: (?<kind>\\w+?)s(?!,))?(?: called| named)?:? (?<items>${HELD}(?:,? (?:and )?${HELD})+|the [\\w ]+? and the [\\w ]+?(?= to )|(?:\\w+, )+\\w+,? and \\w+)(?<rest>(?: (?:to|on|in|into) .*)?)$`,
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
        : `${lead} "${said}"`,
  );
}

function withoutCourtesy(text: string): string {
  const request = /^(?:can|could|would|will) /i.test(text) ? text.replace(/\?$/, '') : text;
  // A first word that is moved into the sentence must not pass for a name.
  return request
    .replace(COURTESY, '')
    .replace(/^(?:My|The|Our|This|On|In|Under|For|It)\b/, (word) => word.toLowerCase())
    .replace(/,? (?:please|thanks)\W*$/i, (end) => (DICTATES.test(text) ? end : ''));
}

function asOrders(clause: string): string {
  const order = withoutReason(withSubject(withoutCourtesy(clause)));
  const [said = '', dictated = ''] = order.split(/(?<!^it|^this page|^the page)(?= (?:saying|says)\b)(.*)/s);
  return oneByOne(withDictation(paraphrase(said) + dictated));
}

/** Rewrites a wish, a remark or a list as plain orders. Quotations stay as they are. */
export function restate(text: string): string {
  const quotations: string[] = [];
  const masked = text.replace(QUOTATION, (quotation) => `\uE000${quotations.push(quotation) - 1}\uE001`);
  if (masked.length > MAX_CLAUSE_CHARS || /[\uE000\uE001]/.test(text)) return text;
  return asOrders(masked).replace(/\uE000(\d+)\uE001/g, (held, place) => quotations[place] ?? held);
}
