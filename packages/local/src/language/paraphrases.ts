import { HELD, MEND, NEW_THING, RECORD_NOUN, type Rule, rewriter, wishAsOrder } from '@fastbrowse/read';
import { isVerb } from './verbs.ts';

const PASSAGE = '(?:line|sentence|paragraph|words?|phrase|text)';
const EDGE = '(?:at|to|onto) the (?:very )?(?:top|start|beginning|end|bottom)\\b';
const SIGN_IN = '(?:log|sign) ?(?:me )?(?:in|on)';

/** Words that say why, how soon or by what way, and nothing of what is to be done. */
const ASIDES: Rule[] = [
  [`^${MEND} (?:the|a|this) (?:typo|mistake|error|spelling)( (?:in|on) [^:]+)?: `, '$1, '],
  ['^(?:find|locate|(?:look|browse|page) through [a-z ]+?|[a-z ]+?,? to find) and ', ''],
  [
    '^(?!add|new|remind|comment|reply|type|enter|write)([^:]+?),? (?:for me|for good|now|from now on|right (?:now|away)|straight away|asap|as well|accordingly)\\W*$',
    '$1',
  ],
  [`(?<!^)(?:, | \\()(?:but )?not (?:the |an? )?(?:${HELD}|[\\w'’-]+(?: [\\w'’-]+)?)\\)?(?=$|[.,] )`, ''],
  [`[.,] [\\w ]*${MEND} (?:it|that|this)(?:,? please)?\\W*$`, ''],
  ['(?<=^\\w+(?: \\w+){1,2}) (?:please|pls)[.,:] ', ': '],
  // Whoever signs in does so to the site, whatever they call it.
  [`(?<=\\b${SIGN_IN}) ?to (?:the|my|our|this) (?:(?!as |with |using |and )[a-z]+\\b(?![-@.]\\w) ?){1,2}`, ' '],
  [`^(?:there(?: is|['’]s) )?an? (?:typo|mistake|error) in `, ''],
  ['^from now on,? ', ''],
  // The verb says where to already.
  [
    '(?<=^(?:pin|stick|bump) [^:]*) (?:to|at|on) (?:the )?top\\W*$|(?<=^(?:star|bookmark|save|flag) [^:]*) for later\\W*$',
    '',
  ],
  [`(?<=^${SIGN_IN})(?: please)?[,.:] (?:I['’]m|I am|this is) `, ' as '],
  ['^[ ,]+', ''],
];

/** Verbs of several words, and verbs whose sense hangs on what follows them. */
const PHRASAL: Rule[] = [
  [
    `^(?:make|start|set up|open|file|raise|enter|put(?: in)?|input|write|draft|submit|post|have)(?: me| us)? (${NEW_THING})`,
    'create $1',
  ],
  [`^(?:set up (?=an? )|(?:open|start|raise) (?=an? (?:\\w+ ){0,2}${RECORD_NOUN}\\b))`, 'create '],
  ['^(?:(?:tell|ask) (?:them|support)|let (?:them|support) know)(?: that)? ', 'send a message saying '],
  ['^use the (?:\\w+ )?search(?: \\w+)? to (?:look for|look up|find|search for) ', 'search for '],
  [`^${MEND} the spelling of `, 'change '],
  ['^(?:my )?(settings|preferences|profile|account): ', 'in $1, set '],
  ['^edit (.+) so (?:that )?it (?:reads|says) ', 'change the text of $1 to '],
  ["^(?!edit)\\w+ (.+?)(?:['’]s \\w+)? so (?:that )?(?:it|they|he|she) (.+)", 'edit $1: $2'],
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
  ['^(?:set|change) (.+) to (?:be )?(?-i:blank|empty|nothing)\\W*$', 'blank $1'],
  ['^put (.+) as (my [^,.]+)$', 'set $2 to $1'],
  ['(?<=^\\w+(?: on| off)? )not (?:only|just) (.+?),? but (?:also )?', '$1 and '],
  ['(?<=^| and )take out ', 'remove '],
  ['(?:,? and|[.,]) describe it as ', ', description '],
  ['^make (?:me|us) (?=an account)', 'create '],
  ['\\buse the (\\w+ form) to (?:say|ask|send)\\b', 'send the $1 saying'],
  ['(?:,? and|[.,]) (?:keep me|stay) (?:logg|sign)ed in\\b', ' and tick remember'],
  ['^(?:blank|clear|empty) (.+?) and (?:write|put|type) (.+?)(?: instead)?$', 'set the text of $1 to $2'],
  ['(?<=^| and )swap (.+) for ', 'replace $1 with '],
  ['^rename (?!.* to )(.+) as ', 'rename $1 to '],
  ['^switch to (?:the )?(.+ (?:theme|mode|plan|layout))$', 'use $1'],
  ['^sign (?!me |us |up )(.+?) up ((?:for|to) .+)', 'sign up $2 with $1'],
  ['^get (?:me|us) (?:sign|logg)ed (in|out)', 'sign $1'],
  ['^use (.+) to ((?:log|sign) ?in)$', '$2 as $1'],
  ['^after (log|sign)g?ing in', '$1 in'],
  ['^(?:do|run|perform) a search (?:for|on) ', 'search for '],
  ['^look up (.+) (?:in|with|using) the (?:\\w+ )?search.*', 'search for $1'],
  ['^(?:can I (?:see|view)|read(?= the )) ', 'open '],
  ['^(?:narrow|filter) .*? (?:to|so(?: that)? I(?: can)?)(?: (?:just|only|show|see|those|what))* ', 'filter by '],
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

const withoutAsides = rewriter(ASIDES);
const withPlainVerb = rewriter([...PHRASAL, ...PASSAGES]);
const asOrder = (clause: string): string => withPlainVerb(wishAsOrder(clause, isVerb));

/** The plain order for a clause whose quotations are held. */
export function paraphrase(clause: string): string {
  const whole = asOrder(withoutAsides(clause));
  const order = whole.replace(/^((?:in|on|for|under) [^,]+, )(.+)/is, (_, place, rest) => place + asOrder(rest));
  // A rule may have put quotation marks around a quotation.
  return order.replace(/"(\uE000\d+\uE001)"/, '$1');
}
