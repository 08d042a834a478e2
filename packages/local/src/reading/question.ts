import { contentKeys, keys } from '../language/keys.ts';
import { matters, type Token, tokenize } from '../language/tokens.ts';
import { wordSet } from '../language/vocabulary.ts';

/** The sort of thing that a question wants to hear. */
export type Expected =
  'money' | 'number' | 'count' | 'date' | 'time' | 'email' | 'phone' | 'person' | 'place' | 'thing' | 'yes_no' | 'any';

export interface Term {
  key: string;
  /** `name` must be in the evidence; `light` need not be, nor a `category` as in "which module"; `kind` is met by an answer of the expected sort. */
  role: 'name' | 'subject' | 'light' | 'kind' | 'category';
}

export interface Question {
  expects: Expected;
  terms: Term[];
  keys: string[];
  /** Keys that the question implies, such as "price" for "how much". */
  hints: string[];
  /** The keys of all of its words, to tell a heading that asks the same. */
  wording: string[];
  /** Its answer is likely to be a figure, though it need not be. */
  measures: boolean;
  /** It asks how things were. */
  past: boolean;
  /** What to type into a site's search. */
  query: string;
}

/** The first pattern that fits gives the sort of answer, and the words that a page uses for it. */
const EXPECTATIONS: [RegExp, Expected, string][] = [
  [
    /^(?:is|are|was|were|does|do|did|has|have|can|will)\b(?! you (?:tell|find|give|know|look|check|get|show|please))|\bwhether\b/,
    'yes_no',
    '',
  ],
  [/\b(?:which|what|default) (?:port|size|limit)\b/, 'number', ''],
  [
    /^(?:which|what) (?!is|are|was|does|do|year|date|day|time|month|e-?mail|phone|price|number|percent)\w+ /,
    'thing',
    '',
  ],
  [/\be-?mail(?: address)?\W*$|\be-?mail (?:address|of|for)\b/, 'email', 'email contact address'],
  [
    /\b(?:tele)?phone(?: number)?\W*$|\b(?:tele)?phone (?:number|of|for)\b|\bnumber (?:to|do i|should i|can i) call/,
    'phone',
    'phone contact number call',
  ],
  [
    /\bhow much (?:is|are|was|for|to|does it|do i|would)\b(?!.*\b(?:weigh|hold))|\b(?:price|costs?|fee|fare)\b/,
    'money',
    'price cost pay',
  ],
  [/\bhow (?:tall|high)\b/, 'number', 'height'],
  [/\bhow long\b/, 'number', 'length duration last take'],
  [/\bhow heavy\b|\bweighs?\b/, 'number', 'weight'],
  [/\bhow (?:big|large)\b/, 'number', 'size area'],
  [/\bhow far\b/, 'number', 'distance'],
  [/\bhow fast\b/, 'number', 'speed'],
  [/\bhow old\b/, 'number', 'age'],
  [/\bhow many\b/, 'count', 'number'],
  [/\bhow (?:much|deep|wide)\b|\b(?:number of|population|percentage)\b/, 'number', 'number'],
  [/\bwhat time\b|\b(?:opening|closing) (?:hours|times?)\b/, 'time', 'time hours'],
  [
    /^(?:\w+ ){0,4}when (?:is|was|were|are|did|does|do|will)\b|\b(?:tell me|out|know) when\b|\b(?:what|which) (?:year|date|day|month)\b|\bdate of\b/,
    'date',
    'date year day month',
  ],
  [/\bwho(?:m|se)?\b/, 'person', 'name person'],
  [/\bwhere\b/, 'place', 'location address city'],
  [/\bwhich\b|\bcalled\W*$/, 'thing', ''],
];

const FRAMING = wordSet(`tell find give show look know check see report return read wondering wonder curious according
  many much whether exactly currently current explain describe identify determine out listed stated mentioned says
  documentation docs here kind sort actually usually anyone someone s moment meaning tells told
  otherwise unless if instead another isn't don't doesn't not`);
const LIGHT =
  wordSet(`use used uses using work works get gets need needs take takes make makes made provide provides offer
  offers call mean means happen happens let lets allow allows handle handles deal deals help helps come comes go
  goes give gives contain contains include includes available support supports supported name value new one way thing
  live lives hold holds run runs have want do page site website company total located able create put keep specify
  specified given long first person people stand stands supply leave brought follow becomes treat shown function method
  class module attribute package library`);

function roleOf(token: Token, incidental: boolean, hints: string[]): Term['role'] {
  if (token.sort === 'value' || /\w[._]\w/.test(token.text)) return 'name';
  if (
    token.keys.every((key) => hints.includes(key)) ||
    (/^(?:tall|high|heavy|big|large|far|fast|old)$/.test(token.word) && hints.length > 0)
  )
    return 'kind';
  if (incidental) return 'category';
  return LIGHT.has(token.word) ? 'light' : 'subject';
}

/** In "the old ferry Marten" the name says which is meant, and the words before it need not be on the page. */
function describersOfName(tokens: Token[]): Token[] {
  const phrase = tokens.slice(tokens.findLastIndex(({ word }) => word === 'the') + 1);
  const describers = phrase.slice(
    0,
    phrase.findIndex(({ sort }) => sort === 'value'),
  );
  const named =
    /^\p{Lu}\p{Ll}/u.test(phrase.at(-1)?.text ?? '') &&
    phrase.slice(describers.length).every(({ sort }) => sort === 'value');
  return named && describers.length <= 2 && describers.every(({ sort }) => sort === 'plain') ? describers : [];
}

/** Reads a question. One that says "it" takes the names in the rest of the task as its subject. */
export function parseQuestion(text: string, task: string = text): Question {
  const lower = text.toLowerCase().replace(/^(?:please |(?:can|could) you |tell me |find out |and |also )+/, '');
  const [, expects = 'any', implied = ''] = EXPECTATIONS.find(([pattern]) => pattern.test(lower)) ?? [];
  const hints = keys(implied);
  const all = tokenize(text.replace(/^according to [^,]*,/i, ''));
  const own = all.filter(
    (token) =>
      (matters(token) ||
        (/^(?:called|named)$/.test(token.word) && token === all.at(-1)) ||
        (token.sort === 'generic' &&
          !/^(?:page|site|website|section|table|information|info|details?)$/.test(token.word))) &&
      !FRAMING.has(token.word),
  );
  const refers = /\b(?:it|its|they|their|he|she|his|her)\b/.test(lower) && !own.some(({ sort }) => sort === 'value');
  const earlier = refers
    ? tokenize(task.slice(0, Math.max(0, task.indexOf(text)))).filter(({ sort }) => sort === 'value')
    : [];
  const tokens = [...own, ...earlier.slice(-3)];
  const focus =
    expects === 'thing' ? own.find(({ index }) => /^(?:which|what)$/.test(all[index - 1]?.word ?? '')) : undefined;
  const incidental = [focus, ...describersOfName(all)];
  const terms = new Map<string, Term>();
  for (const token of tokens) {
    for (const key of contentKeys(token.text))
      if (!terms.has(key)) terms.set(key, { key, role: roleOf(token, incidental.includes(token), hints) });
  }
  const telling = tokens.filter((token) =>
    ['name', 'subject'].includes(roleOf(token, incidental.includes(token), hints)),
  );
  const names = telling.filter((token) => roleOf(token, false, hints) === 'name');
  return {
    expects,
    terms: [...terms.values()],
    keys: [...terms.values()].filter(({ role }) => role !== 'light' && role !== 'category').map(({ key }) => key),
    hints,
    wording: keys(text),
    measures: /\b(?:default|value|limit|size|port|level|period|rate|smallest|largest|maximum|minimum)\b/.test(lower),
    past: /\b(?:was|were|did|used to|originally|formerly|before|version|deprecated|changed|added)\b/.test(lower),
    query: (names.length > 0 ? names : telling.filter(({ word }) => telling.length < 3 || !/ed$/.test(word)))
      .map((token) => token.text.replace(/['’]s$/, ''))
      .join(' '),
  };
}
