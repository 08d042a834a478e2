/** Stands for one quotation while the wording around it is rewritten. */
export const HELD = '\uE000\\d+\uE001';

const WANTS = "(?:I|we)(?: need| want|['’]d like| would like)";
const OUGHT = '(?:should|must|needs? to|has to|ought to) (?:now |really )?(?:be|read|say)';
const PASSAGE = '(?:line|sentence|paragraph|words?|phrase|text)';
const EDGE = '(?:at|to) the (?:top|start|beginning|end|bottom)\\b';
const NEW_THING = 'an? new .+|an? \\S+ (?:called|named|titled) .+';

/** Ways to ask for something, each with the order that it comes to. They apply in turn. */
const PARAPHRASES: [wording: string, order: string][] = [
  // Words that add nothing.
  ['^(?:fix|correct) (?:the|a|this) (?:typo|mistake|error|spelling)(?: on this page)?: ', ''],
  ['^(?:fix|correct) (?:the|a|this) (?:typo|mistake|error|spelling) ((?:in|on) [^:]+): ', '$1, '],
  ['^[a-z ]+?,? to find and |^(?:look|browse|page) through [a-z ]+? and |^(?:find|locate) and ', ''],
  [
    '^(?!add|new|remind|comment|reply|type|enter|write)([^:]+?),? (?:for me|right (?:now|away)|straight away|asap|as well)\\W*$',
    '$1',
  ],
  ['(?<=^\\w+ (?:off |out )?)(?:everything|all of them|them all)\\b', 'all'],
  ['\\bthe \\w+ (?:(?:that )?(?:it|you) finds?|that (?:comes up|matches|appears))', 'the result'],
  // Making.
  [`^${WANTS} (${NEW_THING}|an? .+ (?:called|named|titled) .+)`, 'add $1'],
  [`^(?:make|start|set up|open|file|raise|enter|put(?: in)?|input) (${NEW_THING})`, 'create $1'],
  [`^${WANTS} (.+) in ((?:my|the) (?:cart|basket|bag))`, 'add $1 to $2'],
  ['^remind me to (.+)', 'add "$1"'],
  ['^(?:note|jot|write) down ', 'add '],
  // Deleting.
  [`^(.+?) ${OUGHT} (?:deleted|removed)`, 'delete $1'],
  ['^take (.+) (?:off|out of) (.+)', 'remove $1 from $2'],
  ['^(?:move|send|put) (.+) (?:in|into|to) (?:the )?(?:trash|bin)$', 'delete $1'],
  // Changing a text.
  [`^(${HELD}) ${OUGHT} (${HELD})`, 'replace $1 with $2'],
  [`^(?:it|this page|the page) says (.+?),? but (?:it )?${OUGHT} ([^,]+?)(?:[.,] .*)?$`, 'replace $1 with $2'],
  [`^(?:remove|delete) the ${PASSAGE} (${HELD})(?: from (.+))?`, 'in $2, replace $1 with ""'],
  ['^overwrite ', 'replace '],
  ['^mention (?:on|in) (.+?) that (.+)', 'add "$2" to $1'],
  [`^(?:write|put) (.+ ${EDGE})`, 'add $1'],
  [`^(add|append) (?!(?:an?|the) )([^\uE000"]+) (${EDGE})`, '$1 "$2" $3'],
  [`^(add|append) (?:an?|the following|this) (?:new )?${PASSAGE} (to [^:]+): (.+)`, '$1 "$3" $2'],
  [`^(add|append) an? (?:new )?${PASSAGE} `, '$1 '],
  ['^copy (.+?),? (?:and |then )+paste (?:it |them )?(in(?:to)? )', 'copy $1 $2'],
  // Setting a value.
  [`^((?:on|in) .+?(?: page|,) )?(.+) ${OUGHT} (.+?),? (?:instead of|rather than) (.+)`, '$1, change $2 from $4 to $3'],
  [
    `^(?!do not|don.t)([^,.;:]+?) ${OUGHT} (.+?)(?:, not [^,.]+)?(?:[.,] [\\w ]*(?:fix|correct|change|update) (?:it|that|this).*)?$`,
    'set $1 to $2',
  ],
  [`^${WANTS} (.+) to be (.+)`, 'set $1 to $2'],
  ['^(?:make sure|ensure)(?: that)? (.+) (?:is|are) (?:set to )?(.+)', 'set $1 to $2'],
  ['^edit (.+) so (?:that )?it reads ', 'change $1 to '],
  ["^(?!edit)\\w+ (.+?)(?:['’]s \\w+)? so (?:that )?(?:it|they|he|she) (.+)", 'edit $1: $2'],
  ['^switch to (?:the )?(.+ (?:theme|mode|plan|layout))$', 'use $1'],
  ['^hand (.+?) (?:over )?to ', 'assign $1 to '],
  ['^answer (?=\\S+:)', 'reply to '],
  ['^retitle ', 'rename '],
  ['^cross (?:off|out) ', 'tick '],
  // Switching on and off.
  ['^(?:get|receive) (.+ (?:alerts|notifications|emails|newsletter|digest))$', 'turn on $1'],
  [
    "^(?:(?:I|we) (?:do not|don['’]t|no longer) want(?: to (?:get|receive))?|stop \\w+ing(?: me| us)?|no more) (.+?)(?: any ?more)?$",
    'turn off $1',
  ],
  ['^get (?:me|us) (?:sign|logg)ed (in|out)', 'sign $1'],
  // Looking.
  [
    '^(?:only (?:show|list|display)(?: me)?|(?:show|list|display|see|view)(?: me)? (?:only|just)|narrow .*? to) ',
    'filter by ',
  ],
  ['^show (?:me )?the (\\w+s) that (?:are|have) ', 'filter the $1 by '],
  ['^order (?=(?:the|these|them)\\b.* by )', 'sort '],
  ['^can I (?:see|view) ', 'open '],
];

/** The plain order for a clause whose quotations are held. */
export function paraphrase(clause: string): string {
  const plain = PARAPHRASES.reduce((text, [wording, order]) => text.replace(new RegExp(wording, 'i'), order), clause);
  // A rule may have put quotation marks around a quotation.
  return plain.replace(/"(\uE000\d+\uE001)"/, '$1');
}
