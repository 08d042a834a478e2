import { QUOTATION } from './tokens.ts';

/** Stands for one quotation while the wording around it is rewritten. */
const HELD = '\uE000\\d+\uE001';
const COURTESY =
  /^(?:(?:please|kindly|just|now|permanently|quickly|simply|(?:can|could|would|will) you|(?:I|we)(?:['’]d like| would like| want| need) (?:you )?to|help me),? )+/i;
const WANTS = "(?:I|we)(?: need| want|['’]d like| would like)";
const STATES = "(?:is|are|was|were|has|have|had|got|isn['’]t|aren['’]t|moved|left|changed|sold|resigned|needs)";
const PRONOUN = /\b(?:it|them|him|that one|those|(?<owner>its|his|their|her(?= (?!from|to|as|off)\p{L}))|her)\b/iu;
const PASSAGE = '(?:line|sentence|paragraph|words?|phrase|text)';
const DICTATES = /\b(?:saying|says|reading)\b|: /i;

/** Ways to ask for something, each with the order that it comes to. */
const PARAPHRASES: [wording: string, order: string][] = [
  [`^${WANTS} ((?:an?|another) (?:new .+|.+ (?:called|named|titled) .+))`, 'add $1'],
  [
    '^(?:make|start|set up|open|file|raise|enter|put(?: in)?|input) (an? new .+|an? \\S+ (?:called|named|titled) .+)',
    'create $1',
  ],
  ['^(create an? new \\w+) in:', '$1:'],
  [`^${WANTS} (.+) in ((?:my|the) (?:cart|basket|bag))`, 'add $1 to $2'],
  ['^(?:get|receive) (.+ (?:alerts|notifications|emails|newsletter|digest))$', 'turn on $1'],
  ['^no more ', 'turn off '],
  ['^(?:fix|correct) (?:the|a|this) (?:typo|mistake|error|spelling)[^:]*: ', ''],
  [`^(${HELD}) should (?:be|read|say) (${HELD})`, 'replace $1 with $2'],
  ['^(?:it|this page|the page) says (.+?),? but (?:it )?should (?:be|say) ([^,]+?)(?:[.,] .*)?$', 'replace $1 with $2'],
  ['^edit (.+) so (?:that )?it reads ', 'change $1 to '],
  ['^hand (.+?) (?:over )?to ', 'assign $1 to '],
  ['^answer (?=\\S+:)', 'reply to '],
  ['^mention (?:on|in) (.+?) that (.+)', 'add "$2" to $1'],
  ['^order (?=(?:the|these|them)\\b.* by )', 'sort '],
  ['^narrow .*?(?:down )?to ', 'filter by '],
  ['^show (?:me )?the (\\w+s) that (?:are|have) ', 'filter the $1 by '],
  ['^remind me to (.+)', 'add "$1"'],
  ['^(?:note|jot|write) down ', 'add '],
  ['^get (?:me|us) (?:sign|logg)ed (in|out)', 'sign $1'],
  [
    "^(?:(?:I|we) (?:do not|don['’]t|no longer) want(?: to (?:get|receive))?|stop \\w+ing(?: me| us)?) (.+?)(?: any ?more)?$",
    'turn off $1',
  ],
  ['^(.+?) (?:should|must|needs? to|has to) be (?:deleted|removed)', 'delete $1'],
  [
    '^((?:on|in) .+?(?: page|,) )?(.+) should (?:be|read|say) (.+?),? (?:instead of|rather than) (.+)',
    '$1, change $2 from $4 to $3',
  ],
  ['^copy (.+?),? (?:and |then )+paste (?:it |them )?(in(?:to)? )', 'copy $1 $2'],
  ['^(?:(?:look|browse|go|page) through|expand|switch between|navigate) [\\w ]+?,? to find and ', ''],
  ['^(?:look|browse|page) through [\\w ]+? and |^(?:find|locate) and ', ''],
  ['^overwrite ', 'replace '],
  ['^retitle ', 'rename '],
  ['^(?:write|put) (.+ at the (?:top|start|beginning|end|bottom)\\b)', 'add $1'],
  [`^(add|append) (?!(?:an?|the) )([^\uE000"]+) ((?:at|to) the (?:top|start|beginning|end|bottom)\\b)`, '$1 "$2" $3'],
  [`^(?:remove|delete) the ${PASSAGE} (${HELD})(?: from (.+))?`, 'in $2, replace $1 with ""'],
  [`^(add|append) (?:an?|the following|this) (?:new )?${PASSAGE} (to [^:]+): (.+)`, '$1 "$3" $2'],
  [`^(add|append) an? (?:new )?${PASSAGE} `, '$1 '],
  [
    '^(?!(?:do not|don.t)\\b)([^,.;:]+?) (?:should|must|needs? to|has to|ought to) (?:now |really )?(?:be|read|say) (.+?)(?:, not [^,.]+)?(?:[.,] (?:please |can you |could you )?(?:fix|correct|change|update) (?:it|that|this).*)?$',
    'set $1 to $2',
  ],
  [`^${WANTS} (.+) to be (.+)`, 'set $1 to $2'],
  ['^(?:make sure|ensure)(?: that)? (.+) (?:is|are) (?:set to )?(.+)', 'set $1 to $2'],
  ['^take (.+) (?:off|out of) (.+)', 'remove $1 from $2'],
  ['^cross (?:off|out) ', 'tick '],
  ['^(?:move|send|put) (.+) (?:in|into|to) (?:the )?(?:trash|bin)$', 'delete $1'],
  ['^(?:only (?:show|list|display)(?: me)?|(?:show|list|display|see|view)(?: me)? (?:only|just)) ', 'filter by '],
  ['^can I (?:see|view) ', 'open '],
  ['^switch to (?:the )?(.+ (?:theme|mode|plan|layout))$', 'use $1'],
  ["^(?!edit|protect)\\w+ (.+?)(?:['’]s \\w+)? so (?:that )?(?:it|they|he|she) (.+)", 'edit $1: $2'],
  ['\\bthe (?:one|\\w+) (?:(?:that )?(?:it|you) finds?|that (?:comes up|matches|appears))', 'the result'],
  ['\\b(?:everything|all of them|them all)\\b', 'all'],
  [',? (?:for me|right (?:now|away)|straight away|asap|as well)\\W*$', ''],
];
const PATTERNS = PARAPHRASES.map(([wording, order]) => [new RegExp(wording, 'i'), order] as const);

const STATEMENT = `(?<subject>(?:(?!\\b(?:that|which|who|whose|where|when|if|sure|it|there|I|we)\\b)[^,.;:])+?) ${STATES}\\b(?<news>[^;:]*?)`;
const PREAMBLE = new RegExp(`^${STATEMENT}(?:,? so |[.;,] | [-–—] )(?<order>.+)$`, 'iu');
/** "I watered the plants, so …" and "We no longer stock Salt Roads. …" */
const OWN_NEWS =
  /^(?:I|[Ww]e)(?:['’]ve| have)?(?: just| already)? (?:[\p{Ll}'’ ]+ (?=\p{Lu}|\uE000)|(?=\w+ed ))(?<subject>[^,.;]+?)(?:,? so |[.;,] )(?<order>.+)$/u;
const REASON = new RegExp(
  `(?:,? (?:because|since(?= (?:it|he|she|they|we|I)\\b)|as(?= (?:it|he|she|they)\\b))|(?:[,.;]| [-–—]) (?:it|he|she|they|we|I|that)(?:['’](?:s|re|ve)| ${STATES}| (?:do not|don['’]t|no longer)))\\b[^,.;]*$`,
  'i',
);

/** Whether a clause only says how things stand, as in "The lamp is sold out", and the next one acts on its subject. */
export function leadsUpTo(clause: string, next: string): boolean {
  return PREAMBLE.exec(`${clause}. ${next}`)?.groups?.order === next && PRONOUN.test(next) && !/["“]/.test(clause);
}

/** Puts the subject of a preamble in the place of the order's pronoun. What the preamble reports may be the new value. */
function withSubject(text: string): string {
  const { subject, news = '', order: given = '' } = (OWN_NEWS.exec(text) ?? PREAMBLE.exec(text))?.groups ?? {};
  const order = given.replace(COURTESY, '');
  const pronoun = PRONOUN.exec(order);
  if (!subject || !pronoun || DICTATES.test(order.slice(0, pronoun.index))) return text;
  const [, field] = /^(?:update|change|correct|fix|edit|bump|raise|set) \w+(?: (\w+(?: \w+)?))?\W*$/i.exec(order) ?? [
    null,
    null,
  ];
  if (field === null) return order.replace(PRONOUN, () => (pronoun.groups?.owner ? `${subject}'s` : subject));
  const value = news.replace(/^(?: (?:now|been|just|an?|new|\w+ed|to|in|at|on))*\s*/, '');
  return !field || /^(?:record|entry|details|row|page)/.test(field)
    ? `edit ${subject}: ${value}`
    : `set ${subject}'s ${field} to ${value}`;
}

/** A reason after the order changes nothing about it, unless it is dictated or gives a value. */
function withoutReason(text: string): string {
  const { index, 0: reason = '' } = REASON.exec(text) ?? {};
  const order = text.slice(0, index);
  const describes = /^(?:add|create|new|register|book|reserve|sign|apply|send|reply|comment|post)\b/i.test(order);
  return DICTATES.test(order) || describes || /\b(?:should|must)\b|\uE000/.test(reason) ? text : order;
}

const LISTING = new RegExp(
  `^(?<verb>add|create|put|insert)(?: (?:these|two|three|four|five|\\d|new))*(?: (?<kind>\\p{L}+?)s(?!,))?(?: called| named)?:? (?<items>${HELD}(?:,? (?:and )?${HELD})+|the [\\w ]+? and the [\\w ]+?(?= to )|(?:\\w+, )+\\w+,? and \\w+)(?<rest>(?: (?:to|on|in|into) .*)?)$`,
  'iu',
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

/** Rewrites a wish, a remark or a list as plain orders. Quotations stay as they are. */
export function restate(text: string): string {
  const quotations: string[] = [];
  const masked = text.replace(QUOTATION, (quotation) => `\uE000${quotations.push(quotation) - 1}\uE001`);
  const bare = masked
    .replace(COURTESY, '')
    .replace(/^(?:My|The|Our|This|On|In|Under|For|It)\b/, (word) => word.toLowerCase())
    .replace(/(?:,? please|,? thanks)\W*$/i, '');
  const order = withoutReason(withSubject(/^(?:can|could|would|will) /i.test(text) ? bare.replace(/\?$/, '') : bare));
  const [said = '', dictated = ''] = order.split(/(?<!^it|page)(?= (?:saying|says)\b)(.*)/s);
  const plain = PATTERNS.reduce((result, [wording, plainer]) => result.replace(wording, plainer), said) + dictated;
  return oneByOne(withDictation(plain.replace(/"(\uE000\d+\uE001)"/, '$1'))).replace(
    /\uE000(\d+)\uE001/g,
    (held, place) => quotations[place] ?? held,
  );
}
