import { RECORD_NOUN } from '@fastbrowse/read';
import { verbOfRoot } from './verbs.ts';

/** Stands for one quotation while the wording around it is rewritten. */
export const HELD = '\uE000\\d+\uE001';

const WANT = "(?:I|we)(?: need| want|['’]d like| would like)";
const OUGHT = '(?:should|must|needs? to|has to|ought to)(?: now| really| just| only)?';
const PASSAGE = '(?:line|sentence|paragraph|words?|phrase|text)';
const EDGE = '(?:at|to|onto) the (?:very )?(?:top|start|beginning|end|bottom)\\b';
const NEW_THING = `an? (?:new .+|.+?,? (?:called|named|titled|with the (?:title|name|subject)) .+|(?:\\w+ )?${HELD}.*)`;
const SIGN_IN = '(?:log|sign) ?(?:me )?(?:in|on)';
const MEND = '(?:fix|correct|change|update)';

type Rule = [wording: string, order: string];

/** Words that say why, how soon or by what way, and nothing of what is to be done. */
const ASIDES: Rule[] = [
  [`^${MEND} (?:the|a|this) (?:typo|mistake|error|spelling)( (?:in|on) [^:]+)?: `, '$1, '],
  ['^(?:find|locate|(?:look|browse|page) through [a-z ]+?|[a-z ]+?,? to find) and ', ''],
  [
    '^(?!add|new|remind|comment|reply|type|enter|write)([^:]+?),? (?:for me|for good|from now on|right (?:now|away)|straight away|asap|as well|accordingly)\\W*$',
    '$1',
  ],
  [`(?<!^)(?:, | \\()(?:but )?not (?:the |an? )?(?:${HELD}|[\\w'’-]+(?: [\\w'’-]+)?)\\)?(?=$|[.,] )`, ''],
  [`[.,] [\\w ]*${MEND} (?:it|that|this)(?:,? please)?\\W*$`, ''],
  ['(?<=^\\w+(?: \\w+){1,2}) (?:please|pls)[.,:] ', ': '],
  // Whoever signs in does so to the site, whatever they call it.
  [`(?<=\\b${SIGN_IN}) ?to (?:the|my|our|this) (?:(?!as |with |using |and )[a-z]+ ?){1,2}\\b`, ' '],
  [`^(?:there(?: is|['’]s) )?an? (?:typo|mistake|error) in `, ''],
  ['^from now on,? ', ''],
  [`(?<=^${SIGN_IN})(?: please)?[,.:] (?:I['’]m|I am|this is) `, ' as '],
  ['^[ ,]+', ''],
];

/** A wish says how things should be. */
const WISHES: Rule[] = [
  [`^${WANT} (${NEW_THING})`, 'create $1'],
  [`^${WANT} (.+) in ((?:my|the) (?:cart|basket|bag))`, 'add $1 to $2'],
  [`^${WANT} (.+) to (be|read|say) `, '$1 should $2 '],
  [
    `^(?:${MEND} )?the (?:typo|misspelling) (${HELD})(.*?)[,;:] it ${OUGHT} (?:be|read|say) (.+)`,
    '$2, replace $1 with $3',
  ],
  [`^${MEND} the spelling of `, 'change '],
  ['^([^,;:]+?) now lives in ', "set $1's city to "],
  ['^([^,;:]+?) (?:is [^,;:]+ and )?can go$', 'delete $1'],
  ['^an? (table|room|seat) for ', 'book a $1 for '],
  ['^(?:reservation|booking): ', 'book: '],
  ['^([^,;:]+?) has a new ([^,:]+)[:,] ', "set $1's $2 to "],
  [`^([^,;:]+?) (?:->|=>?|→|is now|has changed to|${OUGHT} go (?:up|down) to) (?=[^,;=>]+$)`, 'set $1 to '],
  ['^(?:my )?(settings|preferences|profile|account): ', 'in $1, set '],
  ["^(?:I|we)(?:['’]d| would)? prefer ", 'use '],
  [`^${MEND} ([^,;:]+)[,;:] it (?=${OUGHT} )`, '$1 '],
  [`^(?:make sure|ensure)(?: that)? (.+) (?:is|are) `, '$1 should be '],
  [`^(${HELD}) ${OUGHT} (?:be|read|say) (${HELD})`, 'replace $1 with $2'],
  [
    `^((?:on|in) .+?(?: page|,) )?(.+) ${OUGHT} (?:be|read|say) (.+?),? (?:instead of|rather than) (.+)`,
    '$1, change $2 from $4 to $3',
  ],
  [`^([^,.;:]+?) ${OUGHT} be (?:called|named|titled) `, 'rename $1 to '],
  [`^(?!do not|don.t)([^,.;:]+?) ${OUGHT} (?:read|say) `, 'set the text of $1 to '],
  [`^(?!do not|don.t)([^,.;:]+?) ${OUGHT} be (?:(?:set|changed|updated) to )?`, 'set $1 to '],
  ['^edit (.+) so (?:that )?it (?:reads|says) ', 'change the text of $1 to '],
  ["^(?!edit)\\w+ (.+?)(?:['’]s \\w+)? so (?:that )?(?:it|they|he|she) (.+)", 'edit $1: $2'],
  ["^(?:I|we) (?:do not|don['’]t|no longer) need (.+?)(?: any ?more| any longer)?$", 'delete $1'],
  [
    "^(?:(?:I|we) (?:do not|don['’]t|no longer) want(?: to (?:get|receive))?|stop \\w+ing(?: me| us)?|no more) (.+?)(?: any ?more)?$",
    'turn off $1',
  ],
];

/** Verbs of several words, and verbs whose sense hangs on what follows them. */
const PHRASAL: Rule[] = [
  [
    `^(?:make|start|set up|open|file|raise|enter|put(?: in)?|input|write|draft|submit|have)(?: me| us)? (${NEW_THING})`,
    'create $1',
  ],
  [`^(?:(?:suggest|propose|set up) (?=an? )|(?:open|start|raise) (?=an? (?:\\w+ ){0,2}${RECORD_NOUN}\\b))`, 'create '],
  ['^(?:bookmark|save) (https?://\\S*[^\\s,])(?: as (?=\\S))', 'create a link with url $1, called '],
  ['^bookmark (?=https?://)', 'create a link with url '],
  ['^get (?:me|us) (?=a (?:table|room|seat)\\b)', 'book '],
  ['^(?:(?:tell|ask) (?:them|support)|let (?:them|support) know)(?: that)? ', 'send a message saying '],
  ['^use the (?:\\w+ )?search(?: \\w+)? to (?:look for|look up|find|search for) ', 'search for '],
  ['^(?:list|show)(?: me)? (.+) (?:sorted|ordered) by ', 'sort $1 by '],
  ['^remind me to (.+)', 'add "$1"'],
  ['^(?:note|jot|write) down |^(?:one more|another) (?=\\w+:)', 'add '],
  ['(?:[.,]|,? and) (?:call|name|title) it ', ' called '],
  ['^(?:take|cross|strike) (.+) (?:off|out of) (.+)', 'remove $1 from $2'],
  [
    '^(?:(?:move|send|put) (.+) (?:in|into|to) (?:the )?(?:trash|bin)|throw (?:away|out) (.+)|throw (.+) away)$',
    'delete $1$2$3',
  ],
  ['^(?:cross (?:off|out)|put a (?:tick|check(?: ?mark)?) (?:next to|beside|against|by|in|on)) ', 'tick '],
  [
    '^make (?!an? |sure )(.+?) (?:an? (\\w+)|(private|public|urgent|(?:in)?active|hidden|visible|\\w+ priority))$',
    'set $1 to $2$3',
  ],
  ['^put (.+) as (my [^,.]+)$', 'set $2 to $1'],
  ['^(?:the )?(?:product|details?|profile|wiki) page (?:for|of) ', 'open '],
  ['(?<=^| and )take out ', 'remove '],
  ['^make (?:it|that) (\\d+) (.+?)(?:,? (?:instead of|rather than) \\d+)?$', 'set the quantity of $2 to $1'],
  ['^pin (.+) (?:to|at) the top$', 'pin $1'],
  ['^take (.+) (?:offline|down)$', 'unpublish $1'],
  ['(?:,? and|[.,]) describe it as ', ', description '],
  ['^(?:put me on|add me to) the (?:mailing list|newsletter) (?:with|at|using) ', 'subscribe with '],
  ['^make (?:me|us) (?=an account)', 'create '],
  [
    '^(?:find|look for) (?:the |all )?(?:pages|articles|posts|anything) (?:that mentions?|mentioning|containing) ',
    'search for ',
  ],
  ['^(?:run|put) (.+) through the (?:\\w+ )?search.*', 'search for $1'],
  ['\\buse the (\\w+ form) to (?:say|ask|send)\\b', 'send the $1 saying'],
  ['(?:,? and|[.,]) (?:keep me|stay) (?:logg|sign)ed in\\b', ' and tick remember'],
  ['^(?:blank|clear|empty) (.+?) and (?:write|put|type) (.+?)(?: instead)?$', 'set the text of $1 to $2'],
  ['(?<=^| and )swap (.+) for ', 'replace $1 with '],
  ['^rename (?!.* to )(.+) as ', 'rename $1 to '],
  ['^(?:get|receive) (.+ (?:alerts|notifications|emails|newsletter|digest))$', 'turn on $1'],
  ['^switch to (?:the )?(.+ (?:theme|mode|plan|layout))$', 'use $1'],
  ['^get (?:me|us) (?:sign|logg)ed (in|out)', 'sign $1'],
  ['^use (.+) to ((?:log|sign) ?in)$', '$2 as $1'],
  ['^after (log|sign)g?ing in', '$1 in'],
  ['^(?:do|run|perform) a search (?:for|on) ', 'search for '],
  ['^look up (.+) (?:in|with|using) the (?:\\w+ )?search.*', 'search for $1'],
  ['^(?:can I (?:see|view)|(?:have a |take a )?look at|read(?= the )) ', 'open '],
  [
    '^(?:only (?:show|list|display)(?: me)?|(?:show|list|display|see|view)(?: me)? (?:only|just)|(?:narrow|filter) .*? to(?: (?:just|only|show|those))*) ',
    'filter by ',
  ],
  ['^(?:show|list) (?:me )?the (\\w+s) (?:that are|that have|whose|where) ', 'filter the $1 by '],
  ['^order (?=(?:the|these|them)\\b.* by )', 'sort '],
  ['(?<=^\\w+ (?:off |out )?)(?:everything|all of them|them all)\\b', 'all'],
  ['\\bthe (?:\\w+ (?:(?:that )?(?:it|you) finds?|that (?:comes up|matches|appears))|matching \\w+$)', 'the result'],
];

/** Changes to a part of a text, whose new words are put in quotation marks. */
const PASSAGES: Rule[] = [
  [' (?:above|before) the (?:existing|current) (?:text|content)', ' at the top'],
  [' (?:below|after) the (?:existing|current) (?:text|content)', ' at the end'],
  [
    '^(?:remove|delete) the (?:line|sentence|bullet|paragraph) (?:about|mentioning|that mentions) (.+?)(?: from (.+))?$',
    'in $2, replace the line about $1 with ""',
  ],
  [`^(?:remove|delete) the ${PASSAGE} (${HELD})(?: from (.+))?`, 'in $2, replace $1 with ""'],
  [`^(${EDGE}[^,]*), (?:add|write|put|insert):? (.+)`, 'add $2 $1'],
  ['^mention (?:on|in) (.+?) that (.+)', 'add "$2" to $1'],
  [`^(?:write|put|tack|stick) (.+ ${EDGE})`, 'add $1'],
  [`^(add|append) (?!(?:an?|the) )([^\uE000"]+) (${EDGE})`, '$1 "$2" $3'],
  [`^(add|append) (?:an?|the following|this) (?:new )?${PASSAGE} ((?:to|at|on) [^:]+): (.+)`, '$1 "$3" $2'],
  [`^(add|append) an? (?:new )?${PASSAGE} `, '$1 '],
];

function rewriter(...tables: Rule[][]): (clause: string) => string {
  const rules = tables.flat().map(([wording, order]) => [new RegExp(wording, 'i'), order] as const);
  return (clause) => rules.reduce((text, [wording, order]) => text.replace(wording, order), clause);
}

const withoutAsides = rewriter(ASIDES);
const asOrder = rewriter(WISHES, PHRASAL, PASSAGES);
const PASSIVE = new RegExp(`^(?:${WANT} (.+?)(?: to be)?|([^,.;:]+?) (?:${OUGHT}|can) be) ([a-z]+)ed\\b(.*)$`);

/** "The draft should be archived" is "archive the draft". */
function asActive(clause: string): string {
  const [, wanted, object = wanted, root = '', rest] = PASSIVE.exec(clause) ?? [];
  const verb = verbOfRoot(root);
  return object && verb ? `${verb} ${object}${rest}` : clause;
}

/** The plain order for a clause whose quotations are held. */
export function paraphrase(clause: string): string {
  const whole = asOrder(asActive(withoutAsides(clause)));
  const order = whole.replace(/^((?:in|on|for|under) [^,]+, )(.+)/is, (_, place, rest) => place + asOrder(rest));
  // A rule may have put quotation marks around a quotation.
  return order.replace(/"(\uE000\d+\uE001)"/, '$1');
}
