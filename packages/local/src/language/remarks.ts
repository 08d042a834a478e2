import { HELD, RECORD_NOUN, verbOfRoot, withoutCourtesy } from '@fastbrowse/read';
import { paraphrase } from './paraphrases.ts';
import { isVerb, opensWithVerb } from './verbs.ts';
import { GRAMMAR } from './vocabulary.ts';

// People say how things stand, and then what to do about it. The remark fills what the order leaves open: which record
// is meant, and what it is to become.

interface Remark {
  subject: string;
  /** What is said of the subject, from its verb on. */
  news: string;
}

const AUXILIARY = "(?:is|are|was|were|has|have|had|does|do|did)(?:n['’]t)?";
const FINITE = `(?:${AUXILIARY}|got|moved|left|changed|sold|quit|resigned|(?<=[a-z] )(?:cancell?|retir|relocat|clos|expir|arriv|ship|finish|ask|join)p?ed|lives|needs|wants|works|says|costs|now|no longer)`;
const STATEMENT = new RegExp(
  `^(?<subject>(?:(?!\\b(?:that|which|who|whose|where|when|if|sure|I|we)\\b)[^,.;:]|[.:](?=\\S))+?)(?<news>(?: ${FINITE}\\b|['’]s(?<=^it..)|: ).*)$`,
  'i',
);
/** "I have", "we no longer" and "there is" only lead up to what the remark is about. */
const SPEAKER = new RegExp(
  `^(?:I|we|there)(?:['’]\\w+)?(?: (?:${AUXILIARY}|am|after|anything (?:on|about)|just|already|no longer|not?))* (?:(?!an? |the |\\w+ed the )[a-z ]+ (?=[^a-z]))?`,
  'i',
);
const BREAK = /[.;!?:,] | so | [-–—] /g;
const VALUE = new RegExp(
  `(?:${HELD}|https?://\\S+|\\S+@\\S*\\w|[$€£+]?\\b[\\p{Lu}\\d](?:\\S*[\\p{L}\\d])?)(?: [\\p{Lu}\\d](?:\\S*[\\p{L}\\d])?)*`,
  'gu',
);
const PERSON = new RegExp(
  `\\b(?:him|(?<owner>his|her(?= (?!(?:off|too|again|${[...GRAMMAR].join('|')})\\b)\\w))|her)\\b`,
);
const THING =
  /\b(?:it|them|those|both(?=$| to | from )|(?<owner>its|their)|that (?!says|reads|is\b)(?<kind>\p{Ll}+)|that$)\b/u;
const UPDATE =
  /^(?:update|change|correct|fix|edit|amend|adjust|bump|raise|set|save|record) (?:it|that|this|them|both \w+|(?:its|his|her|their|the|my) (?<field>\w+(?: (?!to |as |in |on |and\b)\w+)?))(?<place> (?:in|on) [\w ]+)?\W*$/i;
const WHOLE_RECORD = /^(?:record|entry|details|row|page|profile|item|one)$/;
const DESCRIBED = new RegExp(`\\bthe (?:\\S+ )+${RECORD_NOUN}\\b|${RECORD_NOUN} about `);
/** Whatever its verb, a remark that names only one person or record says who "him" is, or what "it" is. */
const namingOnly = (subject: string): RegExp =>
  new RegExp(`^(?:(?:I|[Ww]e)\\b[\\p{Ll}'’ ]+? )?(?<subject>${subject})(?<news>(?: \\p{Ll}[\\p{Ll}'’]*)*)$`, 'u');
const ABOUT_PERSON = namingOnly(String.raw`\p{Lu}[\p{L}-]+(?: \p{Lu}[\p{L}-]+)*`);
const ABOUT_RECORD = namingOnly(String.raw`${HELD}|\p{L}+ #?\d+|(?:the|my|our) (?:\S+ ){1,3}?${RECORD_NOUN}`);
const CONDITION = /\b(?:if|unless|when|once|until|after)\b/i;
export const DICTATES = /\b(?:saying|says|reading)\b|: /i;

export function plainRequest(text: string): string {
  const request = withoutCourtesy(text);
  // A first word that is moved into the sentence must not pass for a name.
  return (request === text ? text : request.replace(/\?(?=$| Thank)/, ''))
    .replace(/^(?:mind|try) (\p{L}+)ing\b/iu, (whole, root) => verbOfRoot(root, isVerb) ?? whole)
    .replace(/^Both /, '')
    .replace(/^(?:(?:My|The|Our|This|On|In|At|Under|For|It|Two|Three)\b|\p{L}+(?= #?\d+\b))/u, (word) =>
      word.toLowerCase(),
    )
    .replace(/[,.]? (?:please|pls|thanks|thank you|cheers)\W*$/i, (end) => (DICTATES.test(text) ? end : ''));
}

function valuesIn(text: string): string[] {
  return text.match(VALUE)?.filter((value) => !/^I\b/.test(value)) ?? [];
}

function remarkOf(text: string, order: string): Remark | undefined {
  const about = PERSON.test(order) ? ABOUT_PERSON : THING.test(order) ? ABOUT_RECORD : undefined;
  const { subject: named, news: aside = '' } = about?.exec(text)?.groups ?? {};
  // A condition is no remark, and an order to update needs the remark's verb to find the new value.
  if (
    named &&
    named !== text &&
    !UPDATE.test(order) &&
    !CONDITION.test(text) &&
    (!opensWithVerb(text) || /\d$/.test(named))
  )
    return { subject: named, news: aside };
  const [speaker] = SPEAKER.exec(text) ?? [];
  if (speaker) {
    const subject = text
      .slice(speaker.length)
      .replace(/^(?!an? |the |my )[a-z]+ (?=my |[A-Z])| (?:yet|now|today|any ?more)$/g, '');
    return { subject, news: subject };
  }
  // In "two have to go: A and B", what follows the colon is what is meant.
  const [, listed] = /: ([^:]+ and [^:]+)$/.exec(text) ?? [];
  if (listed && /^(?:two|three|these)\b/i.test(text)) return { subject: listed, news: '' };
  const { subject, news = '' } = STATEMENT.exec(text)?.groups ?? {};
  // "Order 7 has shipped" is a remark, and "Add a task called Lift is stuck" an order.
  const isOrder =
    (opensWithVerb(text) || /^new \p{Ll}/iu.test(text)) &&
    (news.startsWith(':') || /\b(?:an?|with|to|called|named|titled)\b/.test(subject ?? ''));
  return subject === undefined || isOrder || /\b(?:should|must)\b/.test(subject) ? undefined : { subject, news };
}

/** The news without its verb: "shelf C2" of "has moved to shelf C2". */
function gistOf({ news }: Remark): string {
  const verbs = `(?: ${FINITE}\\b|:| (?:been|just|an?|new|(?:to )?\\w+(?= (?:to|in|at|on) )|to|in|at|on)\\b)*`;
  return news.replace(new RegExp(`^${verbs}\\s*`), '');
}

/** "It says A but should be B" and "it is B, not A". */
function correction({ subject, news }: Remark): string | undefined {
  const [, old, fresh] =
    /\bsays (.+?),? but (?:.* (?:be|is|at|say|read) )(.+?)(?: now)?$/.exec(news) ??
    (valuesIn(subject).length === 0 ? / from (.+) to (.+)$/.exec(news) : undefined) ??
    [];
  if (old && fresh) return `replace ${old} with ${fresh}`;
  const [right, wrong, more] = valuesIn(news);
  const contrasts =
    right && !more && /,? (?:not|instead of|rather than) $/.test(news.slice(0, news.lastIndexOf(wrong ?? '')));
  return wrong && contrasts && valuesIn(subject).length === 0 ? `replace ${wrong} with ${right}` : undefined;
}

/** An order to update that gives no new value takes it from the remark. */
function updateFrom(remark: Remark, field: string | undefined, place = ''): string {
  const { subject, news } = remark;
  const gist = gistOf(remark);
  const values = valuesIn(gist);
  const value = values.length === 1 ? values[0] : gist;
  if (subject === news) return `set the ${field}${place} to ${value}`;
  if (/['’]s? /.test(subject) || (!field && /^my /.test(subject))) return `set ${subject} to ${value}`;
  if (field && /\b(?:user|account)$/.test(field)) return `edit the user ${subject}: ${gist.replace(/, (?=\S+$)/, ' ')}`;
  if (!field || WHOLE_RECORD.test(field) || values.length > 1)
    return `edit ${subject}${place}: ${gist.replace(/, (?=\d\S*$)/, ' ')}`;
  return `set ${subject}'s ${field}${place} to ${value}`;
}

/** The order with the remark's subject in the place of its pronoun. With a person as well, "it" is what the news speaks of. */
function withReferents(order: string, remark: Remark): string | undefined {
  const { subject, news } = remark;
  const [person, thing] = [PERSON.exec(order), THING.exec(order)];
  const first = person ?? thing;
  if (!first || DICTATES.test(order.slice(0, first.index))) return undefined;
  const object = person && /\bthe .+?(?= instead| now|[,;]|$)/.exec(news)?.[0];
  const { owner, kind = 'one' } = first.groups ?? {};
  const noun = WHOLE_RECORD.test(kind) || subject.includes(kind) ? '' : ` ${kind}`;
  // "Bo's email is wrong. Change his …" speaks of Bo.
  const [name, another] = valuesIn(subject);
  const described = noun && name && !another && subject === news ? `the ${name}` : subject.replace(/^need /, '');
  const referent = person ? subject.replace(/['’]s .*/, '') : described;
  const named = order.replace(person ? PERSON : THING, () =>
    owner ? `${referent}'s` : referent === 'this' ? 'it' : referent + noun,
  );
  if (object && thing) return named.replace(/\bit\b/, () => object);
  // What is said of a new record belongs in it.
  const isNew = /^(?:add|create|register|enrol|sign)\b/i.test(order) && subject !== news && valuesIn(news).length > 0;
  return isNew ? `${named}, ${gistOf(remark).replace(';', ',')}` : named;
}

function resolve(remark: Remark, order: string): string | undefined {
  if (/^(?:log|sign) (?:me )?(?:out|off)\b/.test(order)) return order;
  // Whoever gives a name and asks to be signed in has given the account's.
  const account = /^(?:is )?(\S+)$/.exec(remark.news.trim())?.[1];
  if (account && /^(?:log|sign) ?(?:me )?(?:in|on)\W*$/.test(order)) return `sign in as ${account}`;
  // "I'd like X to be Y. Switch that on."
  const [, wished, state] = /^(?:like|want|need) (.+) to be (.+)/.exec(remark.subject) ?? [];
  if (wished && /^(?:(?:switch|turn) (?:that|it|this) on|enable (?:that|it|this))$/.test(order))
    return `turn on ${wished} ${state}`;
  const [, denial, quality] =
    /^ (?:is|are|has|have) (?:now |(no longer |not ))?(\p{Ll}+(?: \p{Ll}+)?)$/u.exec(remark.news) ?? [];
  const [, undoes, rest] =
    /^(un)?(?:tick|check) (?:that(?: box)?|the (?:check)?box)($|,? (?:and|then) .*)/.exec(order) ?? [];
  if (quality && rest !== undefined && !undoes === !denial)
    return `mark ${remark.subject} as ${denial ? 'not ' : ''}${quality}${rest}`;
  // What is said to be mine is added by setting it.
  const update = UPDATE.exec(
    /^my /.test(remark.subject) ? order.replace(/^(?:add|put) (it|that) (?:to|in|on) /, 'set $1 in ') : order,
  )?.groups;
  if (update) return correction(remark) ?? updateFrom(remark, update.field, update.place);
  const [, name] = /\bis (?:now )?called (.+?)(?: now)?$/.exec(remark.news) ?? [];
  if (name && /^rename \w+$/.test(order)) return `rename ${remark.subject} to ${name}`;
  const resolved = withReferents(order, remark);
  if (resolved) return resolved;
  const said = order.toLowerCase();
  const [ofSubject, ofNews] = [remark.subject, remark.news].map((text) =>
    valuesIn(text).filter((value) => !said.includes(value.toLowerCase())),
  );
  // Values that only the remark gives, or that it labels, may be for a form.
  if (ofNews?.length || remark.news.startsWith(':') || /^my .* is \S+$/.test(remark.subject + remark.news))
    return undefined;
  const object = order.replace(/^\S+| (?:to|as|with) .*/g, '');
  const namesNothing = valuesIn(object).length === 0 && !/\b(?:this|my)\b/.test(order) && !DESCRIBED.test(object);
  return ofSubject?.length && namesNothing ? `for ${remark.subject}, ${order}` : order;
}

/** Whether a sentence only says why, as "Too many alerts." does: it names nothing, and the order stands without it. */
function isPreamble(text: string, gap: string, order: string): boolean {
  const hedges =
    /\b(?:not|never|no|if|unless|only|except|before|after|first|in|on|under|for|from|is)\b|n['’]t\b|[,:]/i.test(text);
  const isWhole =
    opensWithVerb(order) && order.split(' ').length > 2 && ![PERSON, THING, UPDATE].some((sign) => sign.test(order));
  return (
    /^[.!]/.test(gap) &&
    isWhole &&
    !hedges &&
    text.split(' ').length > 2 &&
    valuesIn(text.slice(1)).length === 0 &&
    !opensWithVerb(paraphrase(text))
  );
}

/** The text as one order, when it is a remark followed by an order. */
export function withRemarkApplied(text: string): string | undefined {
  for (const { 0: gap, index } of text.matchAll(BREAK)) {
    const order = paraphrase(plainRequest(text.slice(index + gap.length)));
    const remark = opensWithVerb(order) ? remarkOf(text.slice(0, index).replace(/,$/, ''), order) : undefined;
    if (!remark && isPreamble(text.slice(0, index), gap, order)) return order;
    // A remark that reads like an order counts only when the order points back at it.
    if (!remark || (opensWithVerb(text) && ![PERSON, THING, UPDATE].some((sign) => sign.test(order)))) continue;
    const resolved = resolve(
      remark,
      order.replace(/^\p{Lu}/u, (letter) => letter.toLowerCase()),
    );
    if (resolved) return resolved;
  }
  return undefined;
}
