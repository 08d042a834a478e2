import { type Candidate, cutSpans } from '@fastbrowse/read';

/** The sort of thing that a question wants to hear. */
export type Sort =
  | 'money'
  | 'number'
  | 'count'
  | 'date'
  | 'time'
  | 'email'
  | 'phone'
  | 'person'
  | 'place'
  | 'address'
  | 'thing'
  | 'value'
  | 'means'
  | 'expansion'
  | 'yes_no'
  | 'any';

export interface Expectation {
  sort: Sort;
  /** The words that a page uses for it, such as "price" for "how much". */
  implied: string;
  /** The units that a figure of this kind comes in. */
  units?: RegExp;
  /** The noun for a kind of thing that has a look of its own, and that look. */
  category?: string;
  shape?: RegExp;
  /** The noun after "what" is a property of what is named, and no kind of thing. */
  property?: boolean;
}

/** Any price or address would pass for one of these, so the evidence must have all that is asked. */
export const EXACTING: Sort[] = ['money', 'time', 'email', 'phone', 'address'];

const DISTANCE = /[\d\s](?:[kcm]?m|ft|feet|in|inch(?:es)?|miles?|yards?|\w*met(?:re|er)s?)\b|″/i;
const LENGTH = new RegExp(
  `${DISTANCE.source}|[\\d\\s-](?:h|hrs?|mins?|ms|(?:second|minute|hour|day|night|week|month|year|character|byte|page|word)s?)\\b`,
  'i',
);
const WEIGHT = /[\d\s](?:[km]?g|lbs?|oz|\w*grams?|tonnes?|tons?|pounds?)\b/i;

/** More than a time of day. */
const DAY =
  /[a-z]{3}\.? \d\d?\b(?!:)|(?<![:\d])\d\d?(?:st|nd|rd|th)? [a-z]{3}|\d[/-]\d\d?[/-]|\b(?:mon|tue|wed|thu|fri|sat|sun|daily|every)/i;
/** "What colour is the Arc Lamp" asks for a property, where "which lamp is the cheapest" asks for a thing. */
const ASKS_PROPERTY = /^[Ww]h(?:at|ich) \w+ (?:is|are) (?:the )?\p{Lu}\w*(?: \w+){0,3}\W*$/u;

const PREMISES = 'shop store restaurant cafe hotel office company venue museum';

/** The first pattern that fits decides. */
const EXPECTATIONS: [RegExp, Sort, string?, RegExp?][] = [
  [
    /^(?:is|are|was|were|does|do|did|has|have|can|will)\b(?! you (?:tell|find|give|know|look|check|get|show|please)| there an? \w+ (?:that|to|for)\b)|\bwhether\b/,
    'yes_no',
  ],
  [
    /^how (?:do|can|would|should) (?:i|you|we)\b|^how to\b|\bwhat (?:do|should) (?:i|you|we) (?:pass|type|add|run|press)\b/,
    'means',
  ],
  [
    /\b(?:which|what) (?:(?:(?!is|are)\w+ )?(?:port|size|limit|length|versions?(?! control)|share)|(?:status|exit) (?:code|status))\b|\bdefault (?:port|size|limit)\b|^what(?:'s| is) the (?:max|min)\w* (?:\w+ )?length\b/,
    'number',
  ],
  [/^(?:which|what) (?!is|are|was|does|do|did)\S+ .*\p{Sc}\d/u, 'thing', 'price cost'],
  [/\bwhat time\b|\b(?:opening|closing|open) (?:hours|times?)\b/, 'time', 'time hours'],
  [/\bwhen (?:does|do|is|are) .*\b(?:open|close|shut)\b(?! day)/, 'time', 'time hours'],
  [
    /^(?:which|what) (?!(?:is|are|was|does|do|did|happens|should|can|will|would|year|date|day|month|e-?mail|phone|price|number|percent\w*)\b)\S+ /,
    'thing',
  ],
  [
    /\be-?mail(?: address)?\W*$|^(?:\S+ ){0,4}wh\w+ e-?mail\b|\be-?mail (?:address|of|for)\b|\bwhere .*\be-?mail\b/,
    'email',
    'email contact address',
  ],
  [
    /\b(?:tele)?phone(?: number)?\W*$|\b(?:tele)?phone (?:number|of|for)\b|\bnumber (?:to|do i|should i|can i) (?:call|ring)|\b(?:the|their|your) number(?: for\b|\W*$)/,
    'phone',
    'phone contact number call',
  ],
  [
    /\bhow much (?:is|are|was|for|to|does it|do i|would)\b(?!.*\b(?:weigh|hold|save))|\b(?:price|costs?|fee|fare|salary|wages?)\b(?<!\b(?:how many|default) .*)|\bwhat .*\bpay for\b/,
    'money',
    'price cost pay',
  ],
  [/\bhow (?:tall|high)\b|\bheight of\b/, 'number', 'height tall high', DISTANCE],
  [/\bhow long\b/, 'number', 'length duration last take', LENGTH],
  [/\bhow heavy\b|\bweighs?\b|\bweight of\b/, 'number', 'weight', WEIGHT],
  [/\bhow (?:big|large)\b/, 'number', 'size area'],
  [/\bhow far\b(?! along)/, 'number', 'distance', DISTANCE],
  [/\bhow wide\b/, 'number', 'width wide', DISTANCE],
  [/\bhow deep\b/, 'number', 'depth deep', DISTANCE],
  [/\bhow loud\b/, 'number', 'noise volume', /db\b|decibel/i],
  [/\bdeadline\b/, 'date', 'deadline close due'],
  [/\bhow fast\b/, 'number', 'speed', /knots?\b|mph|\/[hs]\b|bps\b|hz\b/i],
  [/\bhow old\b/, 'number', 'age', /\byears?\b/i],
  [/\bstands? for\b|\bshort for\b/, 'expansion', 'short abbreviation acronym stands'],
  [/\b(?:an)?other names?\b/, 'any', 'known alias'],
  [/\bhow (?:often|frequently)\b/, 'any', 'every'],
  [/\b(?:what|which) day\b/, 'date', 'date day', DAY],
  [/\bhow many\b/, 'count', 'number'],
  [
    /\bhow (?:much|far)\b|(?:^|\b(?:the|total|maximum|minimum|default) )number of\b|\b(?:population|percentage)\b/,
    'number',
    'number',
  ],
  [
    /(?:^|[,:.] )when (?:is|was|were|are|did|does|do|will)\b|\b(?:me|out|know|idea|since|until) when\b|^when\b(?!.*, (?:wh|how))|\b(?:what|which) (?:year|date|day|month)\b|\bdate of\b/,
    'date',
    'date year day month',
  ],
  [/(?:^|[,:.] |\b(?:me|out|know|by|to|for|with|is) )who(?:m|se)?\b/, 'person', 'name person'],
  [
    new RegExp(
      `^where (?:is|are) (?:it|you|they|(?:the|your) (?:${PREMISES.replaceAll(' ', '|')}))(?: located| based)?\\W*$`,
    ),
    'address',
    `location address based ${PREMISES}`,
  ],
  [/(?:^|[,:.] |\b(?:me|out|know|from) )where\b/, 'place', 'location address city'],
  [/^(?:\S+ ){0,3}(?<!ip |web |mac )address\W*$/, 'address', 'location address'],
  [/\bhow (?:do|can|would|should) (?:i|you|we)\b|\bhow to\b/, 'means'],
  [/\bwhich\b|\b(?:called|named)\W*$|\bname of\b|\bthere an? \w+ (?:that|to|for)\b/, 'thing'],
  [/\b(?:defaults?|value|limit|size|length|port|level|code|rate|version|\w+est|max\w*|min\w*)\b/, 'value'],
];

/** The kinds of things that are written in a way of their own. */
const SHAPES: [RegExp, RegExp][] = [
  [/options?|flags?|switch/, /(?<![\w-])--?\w|\[\w+\]|^[A-Z_]{2,}\b|\w_\w/],
  [/functions?|methods?|decorator/, /\w ?\(|^@/],
  [/variable|constant|signal/, /\b[A-Z][A-Z\d_]{2,}\b|\w_\w|\$\w/],
  [/setting|parameter|directive|attribute|property/, /\w[_.-]\w|[a-z][A-Z]|^%|^\w{3,}$/],
  [/exception|error|class/, /[a-z][A-Z]|\w\.[a-z]*[eE]rror|^(?:class|exception) /],
  [/file|folder|directory/, /\w\.\w|(?<!\w)[./~]\w|\w\/\w|^[A-Z]{4,}$/],
  [/command|program|tool|utility/, /^[$#>] |\(\d\)|\\\w|\w[-_]\w|\b[A-Z]{3,}\b|^[a-z]+$/],
  [/placeholder|specifier/, /%\w|^#?\d|^#\w/],
];

/** The kind of thing that is asked for, as in "which pg option", "the command for" and "the ignore case flag". */
function shapeIn(request: string, sort: Sort): Pick<Expectation, 'category' | 'shape'> {
  for (const [nouns, shape] of SHAPES) {
    const asked = `\\b(?:which|what) (?:(?!is|are|does|do)\\S+ ){0,2}(${nouns.source})\\b`;
    const described = `\\b(${nouns.source})(?: of(?: \\S+){1,2})? (?:to|for|that)\\b|^(?!wh|how).* (${nouns.source})\\W*$`;
    const wantsValue =
      sort === 'count' || sort === 'money' || (sort === 'value' && /\b(?:default|value)/.test(request));
    const found = new RegExp(wantsValue ? asked : `${asked}|${described}`).exec(request);
    if (found) return { category: found.slice(1).find(Boolean), shape };
  }
  return {};
}

/** A name's later words say nothing of what is asked, though one may be Price. */
const SURNAME = /(?<=\b\p{Ll}+ \p{Lu}\p{Ll}+ )\p{Lu}\p{Ll}+/gu;

export function expectationOf(question: string): Expectation {
  const request = question
    .replace(SURNAME, 'x')
    .toLowerCase()
    .replace(/^(?:please |(?:can|could) you |tell me |find out |and |also )+/, '');
  const [, sort = 'any', implied = '', units] = EXPECTATIONS.find(([pattern]) => pattern.test(request)) ?? [];
  const shaped = shapeIn(request, sort);
  if (sort === 'thing' && !shaped.shape && ASKS_PROPERTY.test(question))
    return { sort: 'any', implied, property: true };
  return { sort: shaped.shape ? 'thing' : sort, implied: shaped.shape ? '' : implied, units, ...shaped };
}

const KINDS: Partial<Record<Sort, Candidate['kind'][]>> = {
  money: ['money'],
  number: ['quantity', 'number', 'money'],
  count: ['quantity', 'number'],
  date: ['date', 'time'],
  time: ['time'],
  email: ['email'],
  phone: ['phone'],
  person: ['name'],
  place: ['url', 'email'],
  address: [],
};

/** What else counts as an answer of each sort. */
const WORDED: Partial<Record<Sort, RegExp>> = {
  money: /\bfree\b|\bno (?:charge|cost)\b|^\d[\d.,]*$|(?<=\b(?:fee|charge) (?:is|of) )\d[\d.]*%|\b\d\d?p\b/gi,
  date: /\b(?:1\d|20)\d\ds?\b|\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b|\b(?:January|February|March|April|May(?= \d)|June|July|August|September|October|November|December)\b|\b(?:version |release |v(?=\d+\.))\d[\d.]*|\b(?:daily|every \w+|\w+ \w+ ago|yesterday|tomorrow|[01]\d\/\d\d)\b/gi,
  number: /\b\d+(?:\.\d+){2,}|(?<=\bv)\d+(?:\.\d+)+/g,
  place:
    /\b(?:in|at|on|near|under|inside|behind|beside|from) (?:the )?(?!\d\d?(?:[:.]\d\d| ?[ap]m))\S+|\b\d+ [A-Z]\w+|(?<!\w)~?\/\w\S*/g,
  address:
    /\b\d{1,5}\w?,? (?:\p{Lu}\p{L}+\.? ){1,3}(?:St|Street|Rd|Road|Ave|Avenue|Lane|Way|Drive|Boulevard|Blvd|Square|Place|Court|Row|Quay)\b.*|(?<=^Address: ).+/gu,
  time: /\b(?:noon|midnight|closed|dusk|dawn)\b/gi,
  count: /\b(?:unlimited|twice|hundreds?|thousands?|dozen)\b/gi,
};

/** One capitalised word is a person only when it stands alone, or where a doer would. */
function isPerson(name: string, text: string): boolean {
  if (/\b(?:Manual|Guide|Contents|Documentation|Reference)\b/.test(name)) return false;
  const [before = '', after = ''] = text.split(name);
  return (
    name.includes(' ') ||
    name === text ||
    /(?:by|is|was|ed to|:)(?: the)? $/.test(before.slice(-9)) ||
    /^ (?:\w+ed|is|was|wrote|won)\b/.test(after)
  );
}

/** The spans of a text that are of a sort, or undefined when any text would do. */
export function spansOfSort(text: string, sort: Sort): string[] | undefined {
  const kinds = KINDS[sort];
  if (!kinds) return undefined;
  const cut = cutSpans(text).filter(
    ({ kind, text: span }) => kinds.includes(kind) && (kind !== 'name' || isPerson(span, text)),
  );
  const worded = WORDED[sort];
  return [...cut.map((candidate) => candidate.text), ...((worded && text.match(worded)) ?? [])];
}
