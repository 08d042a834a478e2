import { type Candidate, cutCandidates } from '@fastbrowse/read';

/** The sort of thing that a question wants to hear. */
export type Sort =
  'money' | 'number' | 'count' | 'date' | 'time' | 'email' | 'phone' | 'person' | 'place' | 'thing' | 'yes_no' | 'any';

export interface Expectation {
  sort: Sort;
  /** The words that a page uses for it, such as "price" for "how much". */
  implied: string;
  /** The units that a figure of this kind comes in. */
  units?: RegExp;
}

const DISTANCE = /[\d\s](?:[kcm]?m|ft|feet|in|inch(?:es)?|miles?|yards?|\w*met(?:re|er)s?)\b|″/i;
const LENGTH = new RegExp(
  `${DISTANCE.source}|[\\d\\s-](?:h|hrs?|mins?|ms|(?:second|minute|hour|day|night|week|month|year|character|byte|page|word)s?)\\b`,
  'i',
);
const WEIGHT = /[\d\s](?:[km]?g|lbs?|oz|\w*grams?|tonnes?|tons?|pounds?)\b/i;

/** The first pattern that fits decides. */
const EXPECTATIONS: [RegExp, Sort, string?, RegExp?][] = [
  [
    /^(?:is|are|was|were|does|do|did|has|have|can|will)\b(?! you (?:tell|find|give|know|look|check|get|show|please))|\bwhether\b/,
    'yes_no',
  ],
  [
    /\b(?:which|what) (?:(?:(?!is|are)\w+ )?(?:port|size|limit|length|versions?)|status code)\b|\bdefault (?:port|size|limit)\b/,
    'number',
  ],
  [/\bwhat time\b|\b(?:opening|closing|open) (?:hours|times?)\b/, 'time', 'time hours'],
  [/\bwhen (?:does|do|is|are|will) .*\b(?:open|close|shut)\b(?! day)/, 'time', 'time hours'],
  [
    /^(?:which|what) (?!(?:is|are|was|does|do|did|year|date|day|month|e-?mail|phone|price|number|percent\w*)\b)\S+ /,
    'thing',
  ],
  [/\be-?mail(?: address)?\W*$|\be-?mail (?:address|of|for)\b|\bwhere .*\be-?mail\b/, 'email', 'email contact address'],
  [
    /\b(?:tele)?phone(?: number)?\W*$|\b(?:tele)?phone (?:number|of|for)\b|\bnumber (?:to|do i|should i|can i) call/,
    'phone',
    'phone contact number call',
  ],
  [
    /\bhow much (?:is|are|was|for|to|does it|do i|would)\b(?!.*\b(?:weigh|hold))|\b(?:price|costs?|fee|fare)\b|\bwhat .*\bpay for\b/,
    'money',
    'price cost pay',
  ],
  [/\bhow (?:tall|high)\b|\bheight of\b/, 'number', 'height', DISTANCE],
  [/\bhow long\b/, 'number', 'length duration last take', LENGTH],
  [/\bhow heavy\b|\bweighs?\b|\bweight of\b/, 'number', 'weight', WEIGHT],
  [/\bhow (?:big|large)\b/, 'number', 'size area'],
  [/\bhow far\b/, 'number', 'distance', DISTANCE],
  [/\bhow fast\b/, 'number', 'speed', /knots?\b|mph|\/[hs]\b|bps\b|hz\b/i],
  [/\bhow old\b/, 'number', 'age', /\byears?\b/i],
  [/\bstands? for\b|\bshort for\b/, 'any', 'short abbreviation acronym'],
  [/\b(?:an)?other names?\b/, 'any', 'known alias'],
  [/\bhow (?:often|frequently)\b/, 'any', 'every'],
  [/\bhow many\b/, 'count', 'number'],
  [
    /\bhow (?:much|deep|wide)\b|(?:^|\b(?:the|total|maximum|minimum|default) )number of\b|\b(?:population|percentage)\b/,
    'number',
    'number',
  ],
  [
    /(?:^|[,:.] )when (?:is|was|were|are|did|does|do|will)\b|\b(?:tell me|out|know) when\b|^when\b|\b(?:what|which) (?:year|date|day|month)\b|\bdate of\b/,
    'date',
    'date year day month',
  ],
  [/\bwho(?:m|se)?\b/, 'person', 'name person'],
  [/\bwhere\b/, 'place', 'location address city'],
  [/\bwhich\b|\b(?:called|named)\W*$|\bname of\b/, 'thing'],
];

export function expectationOf(question: string): Expectation {
  const request = question.toLowerCase().replace(/^(?:please |(?:can|could) you |tell me |find out |and |also )+/, '');
  const [, sort = 'any', implied = '', units] = EXPECTATIONS.find(([pattern]) => pattern.test(request)) ?? [];
  return { sort, implied, units };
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
  place: ['url'],
};

/** What else counts as an answer of each sort. */
const WORDED: Partial<Record<Sort, RegExp>> = {
  money: /\bfree\b|\bno (?:charge|cost)\b|^\d[\d.,]*$/gi,
  date: /\b(?:1\d|20)\d\ds?\b|\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b|\b(?:January|February|March|April|May(?= \d)|June|July|August|September|October|November|December)\b|\b(?:version|release) \d[\d.]*|\b(?:daily|every \w+)/gi,
  number: /\b\d+(?:\.\d+){2,}/g,
  place:
    /\b(?:in|at|on|near|under|inside|behind|beside|from) (?:the )?(?!\d\d?(?:[:.]\d\d| ?[ap]m))\S+|\b\d+ [A-Z]\w+|(?<!\w)~?\/\w\S*/g,
  time: /\b(?:noon|midnight|closed|dusk|dawn)\b/gi,
  count: /\b(?:unlimited|twice|hundreds?|thousands?|dozen)\b/gi,
};

/** The spans of a text that are of a sort, or undefined when any text would do. */
export function spansOfSort(text: string, sort: Sort): string[] | undefined {
  const kinds = KINDS[sort];
  if (!kinds) return undefined;
  const cut = cutCandidates({ text }).filter(
    ({ kind, text: span }) =>
      kinds.includes(kind) && (kind !== 'name' || span.includes(' ') || span === text || !text.startsWith(span)),
  );
  const worded = WORDED[sort];
  return [...cut.map((candidate) => candidate.text), ...((worded && text.match(worded)) ?? [])];
}
