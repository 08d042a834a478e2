import { followsBreak, matters, type Token, textOf } from '../language/tokens.ts';
import { GRAMMAR, wordSet } from '../language/vocabulary.ts';

/** The tokens in play, with those at which a value written without quotes must end. */
export interface Sentence {
  at: Map<number, Token>;
  /** The first token of each mention of a field's label. */
  labels: Set<Token>;
  /** Tokens that introduce a value or name an option. */
  markers: Set<Token>;
  /** Tokens that say what the page as a whole is about. */
  scenic: Set<Token>;
}

const LINKS = wordSet(
  'field box input area slider dropdown menu picker to as is of with be should set at for on by reads in that',
);
const OWNS = wordSet('of for on in');
const LEADS = wordSet('in into as for to under on');
const DETERMINERS = wordSet('the my a an your their his her its');
const JOINS = wordSet('and with then but using');
/** Words that label a value on some form, if not on this one. */
const FIELD_WORDS = wordSet(
  'title name username description summary subject email phone url tag tags priority status category price quantity',
);
const NAME_PARTICLES = wordSet('de da del der di du la le van von of upon am the');

function isSmall(token: Token): boolean {
  return (
    token.sort === 'filler' &&
    (GRAMMAR.has(token.word) || JOINS.has(token.word) || /^(?:please|thanks)$/.test(token.word))
  );
}

function trimEnd(run: Token[]): Token[] {
  const joinsOn = (token: Token): boolean =>
    isSmall(token) && !/^(?:me|you|it|us|them|up|out|this|that|t?here)$/.test(token.word);
  return run.slice(0, run.findLastIndex((token) => !joinsOn(token)) + 1);
}

/** Whether the next field's label starts here, perhaps after "and the". */
function startsNextField(token: Token, sentence: Sentence): boolean {
  let next: Token | undefined = token;
  while (next && isSmall(next) && !sentence.markers.has(next)) next = sentence.at.get(next.index + 1);
  if (!next) return false;
  const joined = followsBreak(token) || JOINS.has(token.word);
  const following = sentence.at.get(next.index + 1);
  if (joined && FIELD_WORDS.has(next.word) && following && !followsBreak(following) && matters(following)) return true;
  if (sentence.markers.has(next))
    return joined || /^say/.test(next.word) || sentence.at.get(next.index + 1)?.sort === 'value';
  return (
    sentence.labels.has(next) &&
    (joined || LEADS.has(token.word) || /[:=]/.test(sentence.at.get(next.index + 1)?.gap ?? ''))
  );
}

function continues(run: Token[], token: Token, sentence: Sentence, prose: boolean): boolean {
  if (token.gap.includes('\n') || token.verb) return false;
  if (prose) return !startsNextField(token, sentence) && token.literal !== 'quoted' && token.literal !== 'email';
  const abbreviated = token.gap === '. ' && /^\p{Lu}\p{Ll}?$/u.test(run.at(-1)?.text ?? '');
  if ((followsBreak(token) && !abbreviated) || token.literal) return false;
  const named = run[0]?.sort === 'value' && /\p{Lu}/u.test(run.map(({ text }) => text).join(''));
  if (sentence.labels.has(token) || sentence.markers.has(token))
    return named && /^\p{Lu}/u.test(token.text) && !/[:=]/.test(sentence.at.get(token.index + 1)?.gap ?? '');
  if (!named) return !isSmall(token);
  const next = sentence.at.get(token.index + 1);
  return token.sort === 'value' || (NAME_PARTICLES.has(token.word) && next?.sort === 'value' && !next.literal);
}

/** The value that starts at a token. Prose runs on to the next field; any other value ends at the first small word. */
export function phraseFrom(first: Token, sentence: Sentence, prose: boolean): Token[] {
  if (first.literal === 'quoted' || first.literal === 'url' || (first.literal && !prose)) return [first];
  const run = [first];
  for (
    let next = sentence.at.get(first.index + 1);
    next && continues(run, next, sentence, prose);
    next = sentence.at.get(next.index + 1)
  ) {
    run.push(next);
  }
  return trimEnd(run);
}

/** A name that may go on in lower case, as "Board review" does, up to the next small word or field. */
export function titleFrom(first: Token, sentence: Sentence): Token[] {
  // After a colon, all up to the next field is the name.
  const isDictated = first.gap.includes(':') && !first.literal;
  const run = phraseFrom(first, sentence, isDictated);
  const givesRole = ({ word, index }: Token): boolean =>
    word === 'as' &&
    (run.some((next) => next.index === index + 1 && /^an?$/.test(next.word)) ||
      [...sentence.markers].some((marker) => marker.index > index && marker.index <= index + 2));
  const end = run.findIndex((token) => token !== first && (followsBreak(token) || givesRole(token)));
  if (first.literal || isDictated) return run.slice(0, end < 0 ? undefined : end);
  for (let next = sentence.at.get((run.at(-1)?.index ?? -2) + 1); next; next = sentence.at.get(next.index + 1)) {
    const isJoint = isSmall(next) && !/^(?:of|the|an?)$/.test(next.word);
    if (
      isJoint ||
      followsBreak(next) ||
      next.literal ||
      (sentence.labels.has(next) && sentence.at.has(next.index + 1)) ||
      (sentence.markers.has(next) && !isSmall(next))
    )
      break;
    run.push(next);
  }
  return trimEnd(run);
}

/** The token after a cue, or after the words that say whose it is, as in "the price of the lamp in stock to 5". */
function tokenAfter(cue: Token[], sentence: Sentence): Token | undefined {
  const end = cue.at(-1)?.index ?? -2;
  const rest = [...sentence.at.values()].filter(({ index }) => index > end);
  const joint = rest.findIndex(({ word }) => word === 'to' || word === 'with');
  const owner = rest.slice(0, Math.max(joint, 0));
  const isOwner = (token: Token): boolean => !matters(token) || sentence.scenic.has(token);
  const next = sentence.at.get(end + 1);
  if ((next && !OWNS.has(next.word)) || cue.every(isSmall)) return next;
  // An owner that a step has accounted for is no longer among the tokens.
  const isSpent = (rest[joint]?.index ?? 0) - end - 1 > owner.length;
  const isClear = owner.every((token) => !followsBreak(token) && !JOINS.has(token.word) && isOwner(token));
  const isNamed =
    rest[joint]?.word === 'to' &&
    sentence.at.get((cue[0]?.index ?? 0) - 1)?.word !== 'a' &&
    /^of \D/.test(textOf(owner)) &&
    owner.some(({ sort, word }) => sort === 'value' || DETERMINERS.has(word)) &&
    owner.every((token) => !followsBreak(token) && !JOINS.has(token.word));
  if (joint >= 0 && (isNamed || (isClear && (owner.length > 1 || isSpent)))) return rest[joint];
  const value = rest.find((token) => !isOwner(token));
  const skipped = value && value.index - end - 1 > rest.indexOf(value);
  return next && /^(?:of|for)$/.test(next.word) && skipped ? value : next;
}

/** The value that follows a cue, as in "name Ada", "the name field to Ada" or "from Paris". */
export function phraseAfter(cue: Token[], passing: Token[], sentence: Sentence, prose: boolean): Token[] {
  let token = tokenAfter(cue, sentence);
  const passes = (each: Token): boolean =>
    passing.includes(each) ||
    (/^(?:it|this)$/.test(each.word) && cue.at(-1)?.verb === true) ||
    (!/[:=]/.test(each.gap) &&
      each.sort !== 'value' &&
      (LINKS.has(each.word) ||
        /^(?:saying|says|containing|called|named|titled)$/.test(each.word) ||
        sentence.at.get(each.index + 2)?.affix === 'start' ||
        (DETERMINERS.has(each.word) && (!prose || passing.length > 0))));
  while (token && !followsBreak(token) && passes(token)) token = sentence.at.get(token.index + 1);
  if (!token || followsBreak(token) || JOINS.has(token.word)) return [];
  // "The address of Ada" says whose it is, and "a quantity of 3" what it is.
  if (
    sentence.at.get(token.index - 1)?.word === 'of' &&
    cue.at(-1)?.word !== 'of' &&
    !(cue[0]?.word === 'name' && /^(?:in|under)$/.test(sentence.at.get(cue[0].index - 2)?.word ?? '')) &&
    !token.literal &&
    !/\d/.test(token.text)
  )
    return [];
  if (token.sort !== 'value' && (sentence.labels.has(token) || (!prose && isSmall(token))) && !/[:=]/.test(token.gap))
    return [];
  // A word that a quotation follows is that quotation's label.
  const following = sentence.at.get(token.index + 1);
  if (token.sort !== 'value' && following?.literal === 'quoted' && !followsBreak(following)) return [];
  const isTitle = !prose && /^(?:called|named|titled|name|title|subject)$/.test(cue.at(-1)?.word ?? '');
  return isTitle ? titleFrom(token, sentence) : phraseFrom(token, sentence, prose);
}

/** The value that comes before a cue, as in "Ada in the name field" or "2 adults". */
export function phraseBefore(cue: Token[], passing: Token[], sentence: Sentence, prose: boolean): Token[] {
  const previous = (token: Token | undefined): Token | undefined =>
    token && !followsBreak(token) ? sentence.at.get(token.index - 1) : undefined;
  let token = previous(cue[0]);
  if (token && /^\d+(?:p\d+)?$/.test(token.keys.join(' '))) return [token];
  if (token?.literal === 'quoted' && /^(?:an?|the)$/.test(previous(token)?.word ?? '')) return [token];
  // "To the Legal team".
  if (
    token?.sort === 'value' &&
    previous(token)?.word === 'the' &&
    LEADS.has(previous(previous(token))?.word ?? '') &&
    !sentence.at.get((cue.at(-1)?.index ?? 0) + 1) &&
    !sentence.scenic.has(token)
  )
    return [token];
  // A tag is any word, so it may stand before its noun as no name does: "the urgent label", unlike "the billing address".
  if (
    token?.sort === 'plain' &&
    /^(?:tag|label|keyword)$/.test(cue[0]?.word ?? '') &&
    DETERMINERS.has(previous(token)?.word ?? '')
  )
    return [token];
  while (token && (DETERMINERS.has(token.word) || passing.includes(token))) token = previous(token);
  if (!token || !LEADS.has(token.word)) return [];
  const run: Token[] = [];
  for (token = previous(token); token; token = previous(token)) {
    if (token.literal) return run.length === 0 ? [token] : run;
    const ends = prose
      ? JOINS.has(token.word) || (token.sort === 'filler' && !GRAMMAR.has(token.word))
      : token.sort === 'filler';
    if (ends || (token.sort !== 'value' && sentence.labels.has(token))) break;
    run.unshift(token);
  }
  return run;
}
