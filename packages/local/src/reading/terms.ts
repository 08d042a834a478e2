import { keys } from '../language/keys.ts';
import { QUOTATION } from '../language/tokens.ts';
import { GRAMMAR, wordSet } from '../language/vocabulary.ts';
import type { Expectation, Sort } from './expectation.ts';
import { isIdentifier, keysOfWord, WORD, wordsOf } from './words.ts';

/**
 * A `name` must be in the evidence and a `subject` should be. A page may well put a `verb` otherwise, and need not
 * have a `light` word, the `category` of "which module", or a `setting` such as "according to the manual".
 */
export type Role = 'name' | 'subject' | 'verb' | 'light' | 'category' | 'setting';

export interface Term {
  key: string;
  /** The word as written, and all that is written with it: `path` and `os.path`. */
  word: string;
  text: string;
  role: Role;
}

interface Token {
  text: string;
  lower: string;
  /** It is quoted, has a digit, or has a capital that does not open a sentence. */
  marked: boolean;
}

export const ROLE_WEIGHTS: Record<Role, number> = {
  name: 1.3,
  subject: 1,
  verb: 0.8,
  light: 0.3,
  category: 0.3,
  setting: 0.1,
};

/** These only ask, when they open a question. */
const ASKING = wordSet('find look know check see explain describe define identify determine give get show need want');
const FRAMING = wordSet(`tell wondering wonder curious according remind forgot please kindly
  thanks thank hi hello hey like just now many much often whether exactly currently roughly listed stated mentioned
  says say kind actually usually anyone someone moment meaning tells told otherwise unless instead section nothing
  something not any some too again somebody anything else since dont doesnt whats pls plz must still idea clue being`);
const LIGHT =
  wordSet(`use used uses using work works get gets need needs want take takes make makes made provide provides
  offer offers call called named mean means happen happens let lets allow allows allowed handle handles deal deals help
  helps come comes go goes going give gives contain contains include includes available name value one way thing live
  lives hold holds page site website company total located able put specify specified given people stand stands supply
  show shows shown appear appears becomes before after another all only information info details type documentation docs
  module function method package number whole doing original current find see know look shop store place plan tier
  recipe article between own ones lots asking ask query queries enquiries someone right`);
/** After a name, these only say what kind of thing it is: "the Mill Lane branch". */
const CLASSIFIERS = wordSet(
  'branch office location venue model product item book course class event project ticket account',
);
/** With no noun to follow, these mean the site's owner, which a page calls "we". A gym or a restaurant may be one part of it. */
const OWNERS = wordSet('practice firm business charity showroom');
/** What an answer of a sort says by itself: an amount is a fee, and a date is when something takes place. */
const GOES_WITHOUT_SAYING: Partial<Record<Sort, Set<string>>> = {
  money: wordSet('fee fees charge charges rate fare ticket tickets more worth'),
  date: wordSet('begin begins start starts run runs held released out'),
};
/** The adjective of "how tall", for which an answer of the right sort stands. */
const DEGREE = /^(?:tall|high|long|heavy|big|large|far|fast|old|wide|deep|loud|early|late|soon|quickly|hot|cold|warm)$/;
const BEFORE_VERB = /^(?:to|i|you|we|it|that|who|they|he|she|not|don't|doesn't|can)$/;
const SETTING =
  /\b(?:according to|per (?=its|the)|(?:check|see|look in|search) the (?=\S+(?: \S+)?(?:[.:]|$| for\b)))[^,:?]*|(?<=^(?:look up|find) .*) in the \w+(?= and )|\bon file\b/i;
/** The ways to ask for a default without the word. */
const UNLESS_SET =
  /\b(?:(?:if|when) (?:I|you|we) (?:(?:don['’]t|do not) \w+(?: for)? (?:one|it|any\w*)|leave it out|omit it)|unless (?:(?:I|you|we) \w+ it|\w+ otherwise|otherwise \w+)|out of the box|normally)\b/i;
const TOKEN = new RegExp(`(?:${WORD.source})(?:[-./](?:${WORD.source}))*`, 'gu');

function tokensOf(text: string): Token[] {
  const quoted = (text.match(QUOTATION) ?? []).flatMap((span) => span.match(TOKEN) ?? []);
  return [...text.matchAll(TOKEN)].map(({ 0: written, index }, place) => {
    const opens = place === 0 || /[.!?:]\s\W*$/.test(text.slice(Math.max(0, index - 6), index));
    const marked = /\d/.test(written) || quoted.includes(written) || (/^\p{Lu}/u.test(written) && !opens);
    return { text: written, lower: written.toLowerCase().replace('’', "'"), marked: marked && written !== 'I' };
  });
}

function isName({ text, marked }: Token, next: Token | undefined, question: string): boolean {
  const opensName = /^\p{Lu}/u.test(text) && /^\d/.test(next?.text ?? '');
  return marked || opensName || isIdentifier(text) || /\w\.\w|^\p{Lu}{2}/u.test(text) || question.includes(`${text}()`);
}

/** The noun that "which" or "what" asks for, with the words before it: "which environment variable". */
function categoryIn(tokens: Token[]): Token | undefined {
  const start = tokens.findIndex(({ lower }) => lower === 'which' || lower === 'what') + 1;
  // In "what comes with it" and "what caused it", no noun follows.
  const isVerb = /^what \w+(?:ed|(?<!s)s) (?:the|an?|with|to|if|when)$/.test(
    tokens
      .slice(start - 1, start + 2)
      .map(({ lower }) => lower)
      .join(' '),
  );
  const rest = start > 0 && !isVerb ? tokens.slice(start) : [];
  const end = rest.findIndex(({ lower }, place) => GRAMMAR.has(lower) || (place > 0 && /[^s]s$|ed$/.test(lower)));
  // In "which keys close the window", the word before the article is the verb.
  const acts = end > 1 && /^(?:the|an?|my)$/.test(rest[end]?.lower ?? '');
  return rest.slice(0, end < 0 || end > 3 ? 1 : end - Number(acts)).at(-1);
}

/** In "the old ferry Marten" the name says which is meant, and the words before it need not be on the page. */
function describersOfName(tokens: Token[]): Token[] {
  const phrase = tokens.slice(tokens.findLastIndex(({ lower }) => lower === 'the') + 1);
  const start = phrase.findIndex(({ marked, lower }) => marked || GRAMMAR.has(lower));
  const named = start <= 2 && phrase.slice(start).every(({ text }) => /^\p{Lu}\p{Ll}+$/u.test(text));
  return named ? phrase.slice(0, Math.max(0, start)) : [];
}

function isVerb(tokens: Token[], place: number, category: Token | undefined): boolean {
  const [before, word = ''] = [tokens[place - 1], tokens[place]?.lower];
  const follows = before !== undefined && (before === category || BEFORE_VERB.test(before.lower));
  const acts = before?.marked && /^(?:does|did)$/.test(tokens[place - 2]?.lower ?? '');
  // The verb that goes with "does" comes last, unless one has come already.
  const aux = place === tokens.length - 1 ? tokens.findIndex(({ lower }) => /^(?:do|does|did)$/.test(lower)) : -1;
  const hasVerb = ({ lower }: Token, at: number): boolean =>
    at > aux + 1 && at < place && (LIGHT.has(lower) || isVerb(tokens, at, category));
  const ends = aux >= 0 && !tokens.some(hasVerb);
  const isDoing = /ing$/.test(word) && tokens[place - 2]?.lower === 'who' && /^(?:is|s)$/.test(before?.lower ?? '');
  return (
    isDoing ||
    follows ||
    acts ||
    (ends && !/^(?:an?|the|for|of|in|on|at|by)$/.test(before?.lower ?? '')) ||
    /..ed$|^(?:open|close)s?$/.test(word)
  );
}

/** What the asker has done, as in "the page that I saved", is seldom on the page. */
function isAskersDeed(tokens: Token[], place: number): boolean {
  const [before = '', word = ''] = [tokens[place - 1]?.lower, tokens[place]?.lower];
  return before === 've' || (/^(?:i|we)$/.test(before) && /^(?:got|had|lost|bought|\w{3,}ed)$/.test(word));
}

function isOwner(tokens: Token[], place: number): boolean {
  const [before, word, next] = [-1, 0, 1].map((step) => tokens[place + step]);
  const ends = !next || GRAMMAR.has(next.lower) || /ed$|^(?:open|close)$/.test(next.lower);
  return (
    OWNERS.has(word?.lower ?? '') &&
    ends &&
    (before?.marked === true || /^(?:the|this|your)$/.test(before?.lower ?? ''))
  );
}

function onlyFrames(tokens: Token[], place: number): boolean {
  const word = tokens[place]?.lower ?? '';
  const leadsIn = ({ lower }: Token): boolean => [GRAMMAR, FRAMING, ASKING].some((set) => set.has(lower));
  if (ASKING.has(word)) return tokens.slice(0, place).every(leadsIn);
  return FRAMING.has(word) || word.endsWith("n't") || (tokens[place - 1]?.lower === 'how' && DEGREE.test(word));
}

export function termsOf(question: string, { sort, implied, category: asked, property }: Expectation): Term[] {
  const hints = keys(implied);
  const setting = SETTING.exec(question)?.[0] ?? '';
  const tokens = tokensOf(question.replace(setting, '').replace(UNLESS_SET, 'by default'));
  const category = tokens.find(({ lower }) => lower === asked) ?? (property ? undefined : categoryIn(tokens));
  const describers = describersOfName(tokens);
  function roleOf(token: Token, place: number): Role | undefined {
    const { lower } = token;
    if (isName(token, tokens[place + 1], question)) return 'name';
    if (onlyFrames(tokens, place) || keys(lower).every((key) => hints.includes(key))) return undefined;
    if (token === category) return 'category';
    if (
      describers.includes(token) ||
      (CLASSIFIERS.has(lower) && /^\p{Lu}/u.test(tokens[place - 1]?.text ?? '') && tokens[place - 1]?.marked)
    )
      return 'setting';
    const isOrdinal = /^(?:last|first)$/.test(lower) && /ed$|^open$/.test(tokens[place + 1]?.lower ?? '');
    if (GOES_WITHOUT_SAYING[sort]?.has(lower)) return 'light';
    const isHowMuchExtra = lower === 'extra' && tokens[place - 1]?.lower === 'much';
    if (LIGHT.has(lower) || isOrdinal || isHowMuchExtra || isAskersDeed(tokens, place)) return 'light';
    if (isOwner(tokens, place)) return 'light';
    return isVerb(tokens, place, category) ? 'verb' : 'subject';
  }
  return [
    ...tokens.flatMap((token, place) => termsIn(token, roleOf(token, place))),
    ...tokensOf(setting).flatMap((token) =>
      termsIn(token, FRAMING.has(token.lower) ? undefined : /\w[._]\w/.test(token.text) ? 'name' : 'setting'),
    ),
  ];
}

function termsIn({ text }: Token, role: Role | undefined): Term[] {
  return role ? wordsOf(text).map((word) => ({ key: keysOfWord(word)[0] ?? '', word, text, role })) : [];
}
