// A wish says how things should be, where an order says what to do. A clause is a wish when a rule here rewrites it.

/** Stands for one quotation, numbered or blanked, while the wording around it is rewritten. */
export const HELD = '\uE000(?:\\d+\uE001|\uE000+)';
export const NEW_THING = `an? (?:new .+|.+?,? (?:called|named|titled|with the (?:title|name|subject)) .+|(?:\\w+ )?${HELD}.*)`;
export const MEND = '(?:fix|correct|change|update)';

const WANT = "(?:I|[Ww]e)(?: need| want|['’]d like| would like)";
const OUGHT = '(?:should|must|needs? to|has to|ought to)(?: now| really| just| only)?';
// In "the file that must be edited" and "the age you must be", nothing is wished for.
const SUBJECT = '(?!do not|don.t)([^,.;:]+?)(?<!\\b(?:that|which|who|you))';

export type Rule = [wording: string, order: string];

const WISHES: Rule[] = [
  [`^${WANT} (${NEW_THING})`, 'create $1'],
  [`^${WANT} (.+) in ((?:my|the) (?:cart|basket|bag))`, 'add $1 to $2'],
  [`^${WANT} (?!to )(.+) to (be|read|say) `, '$1 should $2 '],
  [`^(?:${WANT} |get (?:me|us) )?(?:an? |(?=table))(table|room|seat) for (?!wh|the )`, 'book a $1 for '],
  ['^(?:reservation|booking): (?=.*\\d)', 'book: '],
  ['^my new (.+?) is ', 'set my $1 to '],
  ['^([^,;:]+?) has a new ([^,:]+)[:,] ', "set $1's $2 to "],
  [`^${SUBJECT} (?:->|=>?|→|is now|has changed to|${OUGHT} go(?: up| down)? to) (?=[^,;=>]+$)`, 'set $1 to '],
  ["^(?:I|we)(?:['’]d| would)? (?:prefer|like(?= (?:the )?\\w+ (?:theme|mode)$)) ", 'use '],
  [`^${MEND} ([^,;:]+)[,;:] it (?=${OUGHT} )`, '$1 '],
  ['(?<=\\b(?:should|must) )(only|just) be ', 'be $1 '],
  ['^(?:make sure|ensure)(?: that)? (.+) (?:is|are) ', '$1 should be '],
  [`^(?:the \\w+ )?(${HELD})(.*?) ${OUGHT} (?:be|read|say) (${HELD})`, '$2, replace $1 with $3'],
  [
    `^((?:on|in) .+?(?: page|,) )?(.+) ${OUGHT} (?:be|read|say) (.+?),? (?:instead of|rather than) (.+)`,
    '$1, change $2 from $4 to $3',
  ],
  [`^${SUBJECT} ${OUGHT} be (?:called|named|titled) `, 'rename $1 to '],
  [`^${SUBJECT} ${OUGHT} (?:read|say) `, 'set the text of $1 to '],
  [`^${SUBJECT} ${OUGHT} be (?!at$|in$)(?:(?:set|changed|updated) to )?`, 'set $1 to '],
  ["^(?:I|we) (?:do not|don['’]t|no longer) need (.+?)(?: any ?more| any longer)?$", 'delete $1'],
  ['^stop (watch|follow)ing ', 'un$1 '],
  [
    "^(?:(?:I|we) (?:do not|don['’]t|no longer) want(?: to (?:get|receive))?|stop \\w+ing(?: me| us)?|no more(?! than)) (.+?)(?: any ?more)?$",
    'turn off $1',
  ],
  ['^(?:get|receive) (.+ (?:alerts|notifications|emails|newsletter|digest))$', 'turn on $1'],
  ['^(?:list|show)(?: me)? (.+) (?:sorted|ordered) by ', 'sort $1 by '],
  ['^(?:only (?:show|list|display)(?: me)?|(?:show|list|display|see|view)(?: me)? (?:only|just)) ', 'filter by '],
  ['^show (?:me )?the (\\w+s) (?:that are|that have|whose|where) ', 'filter the $1 by '],
  ['^(?:find|look for) (?:the |all )?(?:\\w+s|anything) (?:that mentions?|mentioning|containing) ', 'search for '],
  [
    '^(?:(?:find )?(?:the )?(?:(?:product|details?|profile|wiki) )?page (?:for|of)|(?:have a |take a )?look at) ',
    'open ',
  ],
  ['^(?:the )?(\\w+(?: \\w+)? page),? please$', 'open $1'],
  [
    `^(?:I|we)(?:['’]d| would) like (an? (?:\\w+ )?(?:viewing|appointment|quote|refund|callback|booking|reservation)\\b)`,
    'request $1',
  ],
  ['^can I (?:see|view) (?=the .*\\b(?:history|page|list|settings|log)\\b)', 'open '],
];
const PASSIVE = new RegExp(`^(?:${WANT} (?!to )(.+?)(?: to be)?|${SUBJECT} (?:${OUGHT}|can) be) ([a-z]+)ed\\b(.*)$`);

/** Applies each rule in turn, whatever the case. */
export function rewriter(rules: Rule[]): (clause: string) => string {
  const patterns = rules.map(([wording, order]) => [new RegExp(wording, 'i'), order] as const);
  return (clause) => patterns.reduce((text, [wording, order]) => text.replace(wording, order), clause);
}

const rewrite = rewriter(WISHES);

/** The verb that is left of a word without its "ed" or "ing". */
export function verbOfRoot(root: string, isVerb: (word: string) => boolean): string | undefined {
  return [root, `${root}e`, root.slice(0, -1)].find(isVerb);
}

/** The order that a wish comes to: "the draft should be archived" is "archive the draft". Other clauses stay as they are. */
export function wishAsOrder(clause: string, isVerb: (word: string) => boolean): string {
  const [, wanted, object = wanted, root = '', rest] = PASSIVE.exec(clause) ?? [];
  const verb = object && !/\b(?:the|an?|of)$/.test(object) && verbOfRoot(root, isVerb);
  return rewrite(verb ? `${verb} ${object}${rest}` : clause).replace(/^[ ,]+/, '');
}
