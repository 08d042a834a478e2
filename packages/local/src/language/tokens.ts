import { fold, type Value } from '@fastbrowse/core';
import { WEIGHTS } from '../weights.ts';
import { contentKeys } from './keys.ts';
import { FILLERS, GENERIC, GRAMMAR, wordSet } from './vocabulary.ts';

/** A word of the task, or a whole literal such as a quotation or a date. */
export interface Token {
  /** Its position in the whole task. */
  index: number;
  /** As written, without quotation marks. */
  text: string;
  /** Folded; empty for a literal, which is never an instruction. */
  word: string;
  keys: string[];
  /** The spaces and punctuation before it. */
  gap: string;
  sort: keyof typeof WEIGHTS.word;
  /** It is the verb of its clause. */
  verb?: boolean;
  /** It gives only one end of the value, as in "starts with". */
  affix?: 'start' | 'end';
  /** It stands for a record that an earlier clause named, and is nothing to type. */
  refers?: boolean;
  /** It is the opposite of what its keys say, as "inactive" is. */
  denies?: boolean;
  /** Its part in saying which record is meant: "the battery crash ticket", "ticket 5". */
  points?: 'kind' | 'description' | 'number';
  /** The keys of the page's name that it helps to spell, where their order or a small word tells that name from others. */
  partOf?: string;
  literal?: Value['kind'];
  normalized?: string;
}

const QUOTED = /"([^"]*)"|“([^”]*)”|«([^»]*)»|`([^`]*)`|(?<![\p{L}\p{N}])['‘](.+?)['’](?![\p{L}\p{N}])/suy;
export const QUOTATION = new RegExp(QUOTED.source, 'gsu');
const ABBREVIATION = /^(?:[B-HJ-Z]|Mrs?|Ms|Dr|St)$/;
const ALSO_NOUNS = wordSet('help travel reading love set');
const COMPOUND =
  /(?:(?:log|sign) (?:(?:me|us) )?(?:in(?:to)?|on|out|off|up)|check out|get rid of|(?:old(?:er)?|earlier|previous|past) (?:versions|revisions)|(?:phone|telephone|mobile) number|e-?mail address|user name|(?:zip|post|postal) code)\b/iy;
const WORD =
  /(?:[$€£#@+]|(?<= )\/)?[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:[-.'’_/+&@!$*#%]+|(?<=\d)[,:](?=\d))[\p{L}\p{N}\p{M}]+)*[%+#]*|\p{So}+/uy;

type Piece = Pick<Token, 'text' | 'literal' | 'normalized'> & { length: number };

function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

function pieceAt(text: string, position: number, literals: readonly Value[]): Piece | undefined {
  const quoted = matchAt(QUOTED, text, position);
  if (quoted) {
    const inner = quoted.slice(1).find((group) => group !== undefined) ?? '';
    const known = literals.find((value) => value.text === inner);
    const literal = known?.kind ?? (/^\S+@\S+\.\S+$/.test(inner) ? 'email' : 'quoted');
    return { text: inner, length: quoted[0].length, literal, normalized: known?.normalized };
  }
  const word = (matchAt(COMPOUND, text, position) ?? matchAt(WORD, text, position))?.[0];
  const value = literals.find(
    (each) => text.startsWith(each.text, position) && each.text.length >= (word?.length ?? 0),
  );
  if (value) return { text: value.text, length: value.text.length, literal: value.kind, normalized: value.normalized };
  return word === undefined ? undefined : { text: word, length: word.length };
}

function sortOf({ text, literal }: Piece, word: string, opensSentence: boolean): Token['sort'] {
  if (literal || /\d|^\//.test(text)) return 'value';
  if (/\p{Lu}/u.test(text) && !opensSentence && !/^i(?:'|$)/.test(word)) return 'value';
  if (GRAMMAR.has(word.replace(/'.*/, '')) || FILLERS.has(word)) return 'filler';
  return GENERIC.has(word) ? 'generic' : 'plain';
}

/** Cuts a sentence into tokens numbered from `firstIndex`. Quotations and `literals` stay whole. */
export function tokenize(text: string, literals: readonly Value[] = [], firstIndex = 0): Token[] {
  const tokens: Token[] = [];
  let gap = '';
  for (let position = 0; position < text.length;) {
    const piece = pieceAt(text, position, literals);
    if (!piece) {
      gap += text[position++];
      continue;
    }
    const { length, ...written } = piece;
    const word = piece.literal ? '' : fold(piece.text).replaceAll('’', "'");
    const sort = sortOf(
      piece,
      word,
      tokens.length === 0 ||
        (/[.!?\n]/.test(gap) && !(gap === '. ' && ABBREVIATION.test(tokens.at(-1)?.text ?? ''))) ||
        (/[;,]/.test(gap) && word.length > 1 && GRAMMAR.has(word)),
    );
    // After an article, a word such as "help" or "travel" is a noun.
    const isNoun =
      sort === 'filler' && gap === ' ' && /^(?:the|my)$/.test(tokens.at(-1)?.word ?? '') && ALSO_NOUNS.has(word);
    const index = firstIndex + tokens.length;
    tokens.push({ ...written, index, word, keys: contentKeys(piece.text), gap, sort: isNoun ? 'plain' : sort });
    position += length;
    gap = '';
  }
  return tokens;
}

export function weightOf(token: Token): number {
  return WEIGHTS.word[token.sort];
}

/** Whether a task is unfinished for as long as nothing on a page accounts for this token. */
export function matters(token: Token): boolean {
  return (token.sort === 'value' && !/^(?:the|my|our|your)$/.test(token.word)) || token.sort === 'plain';
}

/** Whether punctuation parts this token from the one before. */
export function followsBreak(token: Token): boolean {
  return /[,;.?\n()]| \/ /.test(token.gap) || (token.gap.includes('!') && !/^\p{Ll}/u.test(token.text));
}

/** Neighbouring tokens as they were written. */
export function textOf(tokens: readonly Token[]): string {
  return tokens.map((token, position) => (position === 0 ? '' : token.gap) + token.text).join('');
}

export function indexesOf(tokens: readonly Token[]): number[] {
  return tokens.map(({ index }) => index);
}

/** The number that a token states, in digits. */
export function numberOf(token: Token): string | undefined {
  const digits = /^[$€£#]?(\d[\d,]*(?:\.\d+)?)%?$/.exec(token.text)?.[1]?.replaceAll(',', '');
  if (digits !== undefined) return /-$/.test(token.gap) && /\s/.test(token.gap) ? `-${digits}` : digits;
  return token.keys.length === 1 && /^\d+$/.test(token.keys[0] ?? '') ? token.keys[0] : undefined;
}

/** Cuts tokens into stretches of neighbours. */
export function runsOf(tokens: readonly Token[]): Token[][] {
  const runs: Token[][] = [];
  for (const token of tokens) {
    const run = runs.at(-1);
    if (run?.at(-1)?.index === token.index - 1) run.push(token);
    else runs.push([token]);
  }
  return runs;
}
