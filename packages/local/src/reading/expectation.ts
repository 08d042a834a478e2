import { type Candidate, cutSpans } from '@fastbrowse/read';

/** The sort of thing that a question wants to hear. */
export type Sort =
  | 'money'
  | 'number'
  | 'count'
  | 'date'
  | 'time'
  | 'frequency'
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

const DISTANCE =
  /\d[\s-]?(?:(?:[kcm]?m|mi|ft|in)\b|["″])|(?:\d|\b(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|\w{3,}ty|half|hundred|thousand))[\s-](?:feet|foot|inch(?:es)?|miles?|yards?|\w*met(?:re|er)s?)\b/i;
const DURATION = /[\d\s-](?:h|hrs?|mins?|ms|(?:second|minute|hour|day|night|week|month|year)s?)\b|\bsince \d{4}/i;
const LENGTH = new RegExp(`${DISTANCE.source}|${DURATION.source}|[\\d\\s-](?:character|byte|page|word)s?\\b`, 'i');
const SIZE = new RegExp(
  `${DISTANCE.source}|[\\d\\s-](?:[kmgt]i?b|\\w*bytes?|bits?|sq|square|acres?|hectares?|lit(?:re|er)s?|people|members|staff|employees)\\b|²`,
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
    /^(?:is|are|was|were|does|do|did|has|have|can|will)\b(?! you (?:tell|find|give|know|look|check|get|show|please)| i (?:get|have) (?:the\b|your\b|(?:\S+ )?\S+['’]s )| there an? \w+ (?:that|to|for)\b)|\bwhether\b/,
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
  [
    /\bhow (?:early|late) .*\bopen\b|\bwhen (?:does|do|is|are) (?!.*\b(?:20\d\d|new|expected)\b).*\b(?:open|close|shut)\b(?![ -](?:day|house|morning|evening|down|top))/,
    'time',
    'time hours',
  ],
  [
    /^(?!how).*\b(?:\w+day|weekend|office|your|their) hours\b|^(?!how|wh).*\p{L}(?<!\bin) hours\W*$/u,
    'time',
    'time hours',
  ],
  [/\b(?:what|which) (?:\w+ )?temperature\b|\bhow (?:hot|cold|warm)\b/, 'number', 'temperature', /°|degrees/],
  [/\b(?:what|which) days\b/, 'date', 'date day', DAY],
  [
    /\bwhat (?:\w+ ){1,4}costs?\W*$|\bwhat (?:do|will|would) (?:i|we|you|they) (?:have to )?(?:pay|charge)\b|\bhow much (?:extra|more) (?:is|for)\b|\b(?:hour|dai|night|week|month)ly rate\W*$/,
    'money',
    'price cost pay',
  ],
  [
    /^(?:which|what) (?!(?:is|are|was|does|do|did|happens|should|can|will|would|year|date|day|month|e-?mail|phone|price|number|percent\w*)\b)\S+ /,
    'thing',
  ],
  [
    /^(?!how (?:long|much|many)).*\be-?mail(?: address)?\W*$|^e-?mail to\b|\bwho (?:do|can|should) (?:i|we) (?:e-?mail|write)|^(?:\S+ ){0,4}wh\w+ e-?mail\b|\be-?mail (?:address|of|for)\b|\bwhere .*\be-?mail\b/,
    'email',
    'email contact address',
  ],
  [
    /^(?!how (?:long|much|many)).*\b(?:tele)?phone(?: number)?\W*$|\b(?:tele)?phone (?:number|of|for)\b|\b(?:number to|(?:number|who) (?:do|should|can) (?:i|we)) (?:call|ring|phone)|\b(?:the|their|your|emergency|helpline|contact) number(?: for\b|\W*$)/,
    'phone',
    'phone contact number call ring',
  ],
  [
    /\bhow much (?:is|are|was|for|to|does it|do i|would)\b(?!.*\b(?:weigh|hold|save))|\b(?:price|costs?|fees?|fares?|salary|wages?|surcharge|(?<!\b(?:in|to|do \w+) )charge(?= for| if|\W*$))\b(?<!\b(?:how many|default) .*)|\bwhat .*\bpay for\b/,
    'money',
    'price cost pay',
  ],
  [/\bhow (?:tall|high)\b|\bheight of\b/, 'number', 'height tall high', DISTANCE],
  [
    /\bhow long (?:does|do|did|has|have|until|before|after|(?:can|should|will) (?:i|we|you))\b|\bhow long .*\b(?:valid|left|take|last)\b/,
    'number',
    'duration last take',
    DURATION,
  ],
  [/\bhow (?:early|late|soon|quickly)\b/, 'date'],
  [/\bhow long\b/, 'number', 'length duration last take', LENGTH],
  [/\bhow heavy\b|\bweighs?\b|\bweight(?: of\b|\W*$)/, 'number', 'weight', WEIGHT],
  [/\bhow (?:big|large)\b/, 'number', 'size area', SIZE],
  [/\bhow far\b(?! along)/, 'number', 'distance', DISTANCE],
  [/\bhow wide\b/, 'number', 'width wide', DISTANCE],
  [/\bhow deep\b/, 'number', 'depth deep', DISTANCE],
  [/\bhow loud\b/, 'number', 'noise volume', /dba?\b|decibel/i],
  [/\bdeadline\b/, 'date', 'deadline close due'],
  [/\bhow fast\b/, 'number', 'speed', /knots?\b|mph|\/[hs]\b|bps\b|hz\b/i],
  [/\bhow old\b/, 'number', 'age', /\byears?\b|\baged?\b|, \d\d,/i],
  [/\bstands? for\b|\bshort for\b/, 'expansion', 'short abbreviation acronym stands'],
  [/\b(?:an)?other names?\b/, 'any', 'known alias'],
  [/\bhow (?:often|frequently)\b/, 'frequency', 'every'],
  [/\b(?:what|which) day\b/, 'date', 'date day', DAY],
  [/\bhow many\b/, 'count', 'number'],
  [
    /\bhow (?:much|far)\b|(?:^|\b(?:the|total|maximum|minimum|default) )number of\b|\b(?:population|percentage)\b/,
    'number',
    'number',
  ],
  [
    /(?:^|[,:.] )when (?:is|was|were|are|did|does|do|will)\b|\b(?:me|out|know|idea|since|until) when\b|^when\b(?!.*, (?:wh|how))|\b(?:what|which) (?:year|date|day|month)\b|\bdate of\b|^(?!wh|how).* date\W*$/,
    'date',
    'date year day month',
  ],
  [/(?:^|[,:.] |\b(?:me|out|know|by|to|for|with|is) )who(?:m|se)?\b/, 'person', 'name person'],
  [
    new RegExp(`^where (?:is|are) (?:it|you|they|(?:the|your) (?:${PREMISES.replaceAll(' ', '|')}))(?: located)?\\W*$`),
    'address',
    `location address based ${PREMISES}`,
  ],
  [/(?:^|[,:.] |\b(?:me|out|know|from) )where\b|^(?!wh|how).* location\W*$/, 'place', 'location address city'],
  [
    /^(?:\S+ ){0,3}(?<!ip |web |mac )address\W*$|\b(?:street|postal|mailing) address\b|\baddress (?:of|for) .*\b(?:shop|store|branch|office|showroom)\b|\b(?:post|zip) ?code(?: for\b|\W*$)/,
    'address',
    'location address postcode',
  ],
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
      ['count', 'money', 'date', 'time'].includes(sort) || (sort === 'value' && /\b(?:default|value)/.test(request));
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
  frequency: [],
};

/** What else counts as an answer of each sort. */
const WORDED: Partial<Record<Sort, RegExp>> = {
  money:
    /\bfree\b|\bno (?:charge|cost)\b|^\d[\d.,]*$|(?<=\b(?:fee|charge) (?:is|of) )\d[\d.]*%|\d[\d.]*%(?= (?:\w+ )?(?:fee|charge)| of (?:the )?(?:rent|price|sale|value|cost|total))|\b\d\d?(?:p| cents)\b/gi,
  date: /\b(?:1\d|20)\d\ds?\b|\b(?:mon|tues|wednes|thurs|fri|satur|sun|week)days?\b|\b(?:January|February|March|April|May(?= \d)|(?<=\d )May|June|July|August|September|October|November|December)\b|\b(?:version |release |v(?=\d+\.))\d[\d.]*|\b(?:daily|every \w+|\w+ \w+ ago|yesterday|tomorrow|[01]\d\/\d\d|the \d\d?(?:st|nd|rd|th)|(?:within|after) \w+ (?:\w+ )?(?:hours|days|weeks|months)|\w+ (?:\w+ )?(?:minutes|hours|days|weeks) (?:before|after|ahead|in advance))\b/gi,
  number: /\b\d+(?:\.\d+){2,}|(?<=\bv)\d+(?:\.\d+)+/g,
  place:
    /\b(?:in|at|on|near|under|inside|behind|beside|from) (?:the )?(?!\d\d?(?:[:.]\d\d| ?[ap]m))\S+|\b\d+ [A-Z]\w+|(?<!\w)~?\/\w\S*/g,
  address:
    /\b\d{1,5}\w?,? (?:\p{Lu}\p{L}+\.? ){1,3}(?:St|Street|Rd|Road|Ave|Avenue|Lane|Way|Drive|Boulevard|Blvd|Square|Place|Court|Row|Quay|Parkway|Highway|Terrace|Crescent|Close|Gardens|Wharf|Walk|Hill|Circle)\b.*|\b(?:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]{2} \d{5})\b|(?<=^Address: ).+/gu,
  frequency:
    /\b(?:(?:every|each|per|an?) (?:\S+ ){0,2}(?:second|minute|hour|day|night|week|month|year|time|\w+day)s?|every \S+|(?:hour|dai|night|week|month|quarter|year|annual)ly|once|twice|\w+days|\d+ (?:ms|seconds?|minutes?))\b/gi,
  time: /(?<=\bopens (?:on |in )?)(?:\d\d? )?(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)\w*|(?<=(?:day|Mon|Fri|Sat|Sun):? )\d\d?[–-]\d\d?\b|\b(?:noon|midnight|closed|dusk|dawn)\b/gi,
  count: /\b(?:unlimited|twice|hundreds?|thousands?|dozen)\b/gi,
};

const STREET = / (?:Street|Road|Avenue|Lane|Place|Square)$/;

/** One capitalised word is a person only when it stands alone, or where a doer would. */
function isPerson(name: string, text: string): boolean {
  if (/\b(?:Manual|Guide|Contents|Documentation|Reference|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?)\b/.test(name))
    return false;
  const [before = '', after = ''] = text.split(name);
  if (STREET.test(name) && !/\b(?:is|was|by) $|: $/.test(before) && name !== text) return false;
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
