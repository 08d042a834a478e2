import { contentKeys, keys, likeness, share } from './keys.ts';
import { followsBreak, matters, type Token } from './tokens.ts';
import { GRAMMAR, TICKING } from './vocabulary.ts';

const STATES = /^(?:no|not|yes|without|(?:en|dis)abled|(?:un)?(?:check|tick)ed)$/;

/** A stretch of the task that speaks of some text on the page. */
export interface Mention {
  tokens: Token[];
  /** The share of that text which the stretch holds. */
  coverage: number;
}

/** The keys of a label, without its asides such as "(optional)". */
export function labelKeys(label: string): string[] {
  const bare = label.replace(/\([^)]*\)|\b(?:optional|required)\b/gi, ' ');
  return [...new Set(contentKeys(/[\p{L}\p{N}]/u.test(bare) ? bare : label))];
}

/** How well `found` holds a token. A name or number counts only as itself, never as a word of the same meaning. */
export function heldBy(token: Token, found: readonly string[]): number {
  if (token.keys.length === 0) return 0;
  if (token.literal) return token.keys.every((key) => found.includes(key)) ? 1 : 0;
  return Math.min(...token.keys.map((key) => likeness(key, found)));
}

/** Every unbroken stretch of `tokens` made of the words in `label`, which may have small words between them. */
export function mentions(label: readonly string[], tokens: readonly Token[]): Mention[] {
  const runs: Token[][] = [];
  let run: Token[] = [];
  let between: Token[] = [];
  for (const token of tokens) {
    const previous = between.at(-1) ?? run.at(-1);
    const repeats = !token.partOf && run.some((earlier) => earlier.keys.join() === token.keys.join());
    const broken = previous?.index !== token.index - 1 || /[;\n]/.test(token.gap);
    if (broken || repeats || (followsBreak(token) && label.length < 3)) [run, between] = [[], []];
    if (heldBy(token, label) > 0) {
      if (run.length === 0) runs.push(run);
      run.push(...between, token);
      between = [];
    } else if (
      run.length > 0 &&
      GRAMMAR.has(token.word) &&
      label.length > run.filter(({ word }) => !GRAMMAR.has(word)).length
    )
      between.push(token);
    else [run, between] = [[], []];
  }
  return runs.map((each) => ({
    tokens: each,
    coverage: share(
      label,
      each.flatMap((token) => token.keys),
    ),
  }));
}

/**
 * Whether the task and a label agree on some words and differ on the word beside them, as "monthly digest" and "Weekly
 * digest" do. They then name two different things.
 */
export function contradicts(label: string, tokens: readonly Token[]): boolean {
  const own = contentKeys(label);
  const said = tokens.flatMap(({ keys }) => keys);
  const places = (token: Token): number[] => (token.verb ? [] : token.keys.map((key) => own.indexOf(key)));
  const differs = (token: Token | undefined, key: string | undefined): boolean =>
    token !== undefined &&
    key !== undefined &&
    matters(token) &&
    !token.verb &&
    !token.literal &&
    !STATES.test(token.word) &&
    !TICKING.has(token.word) &&
    heldBy(token, own) === 0 &&
    likeness(key, said) === 0;
  return tokens.some((token, at) => {
    const [place = -1] = places(token);
    if (place < 0 || !matters(token) || token.literal) return false;
    const [previous, next] = [tokens[at - 1], tokens[at + 1]];
    // In "the customer Berger" and "Berger's city" the name stands alone.
    const leads =
      previous?.index === token.index - 1 &&
      token.gap === ' ' &&
      !/['’]s$/.test(previous.text) &&
      (previous.sort === 'value' || token.sort !== 'value');
    const follows =
      next?.index === token.index + 1 &&
      next.gap === ' ' &&
      !/['’]s$/.test(token.text) &&
      (next.sort === 'value' ? token.sort === 'value' : true);
    return (leads && differs(previous, own[place - 1])) || (follows && differs(next, own[place + token.keys.length]));
  });
}

/** Whether texts have words of a name that the task gives in full, and none has the name: "In tray" for "Out tray". */
export function partsName(texts: readonly string[], tokens: readonly Token[]): boolean {
  return tokens.some(
    (token) =>
      token.partOf !== undefined &&
      heldBy(token, contentKeys(texts.join(' '))) > 0 &&
      texts.every((text) => !`${keys(text).join(' ')} `.includes(`${token.partOf} `)),
  );
}
