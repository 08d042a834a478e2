import { type Block, words } from '@fastbrowse/core';

/** The parts of a text directive: `prefix-,start,end,-suffix`. */
export interface TextFragment {
  prefix?: string;
  start: string;
  end?: string;
  suffix?: string;
}

interface Token {
  text: string;
  /** Its line among all of the page's. A term cannot cross a line, since the browser matches inside one box. */
  line: number;
  /** The position of its first word among all of the page's. */
  word: number;
}

/** Tokens from `from` up to, but not including, `to`. */
type Run = [from: number, to: number];

const TERM_TOKENS = 6;
const WHOLE_TOKENS = 14;
const MAX_TERM_TOKENS = 40;
const MAX_LINES_BACK = 40;
const CONTEXT_TOKENS = [1, 3, 8, 20];

/** The address with a text directive. An existing hash stays, as the place to fall back to. */
export function withFragment(url: string, { prefix, start, end, suffix }: TextFragment): string {
  const [page = ''] = url.split(':~:');
  const terms = [prefix && `${encode(prefix)}-`, encode(start), end && encode(end), suffix && `-${encode(suffix)}`];
  return `${page}${page.includes('#') ? '' : '#'}:~:text=${terms.filter(Boolean).join(',')}`;
}

// A dash is directive syntax, and the others would end or style a Markdown link.
function encode(term: string): string {
  return encodeURIComponent(term.toWellFormed()).replace(
    /[-!'()*~]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** A block's text up to an offset, as the browser's search reads it. The two differ only by line breaks. */
function searchedUpTo({ text, searchText }: Block, offset: number): string {
  if (searchText === undefined) return text.slice(0, offset);
  let length = 0;
  for (let at = 0; at < offset; at++) if (text[at] === searchText[length]) length++;
  return searchText.slice(0, length);
}

/** A page's words by position, so that telling a quote from its twins does not scan the page for each quote. */
export class PageText {
  readonly #tokens: Token[] = [];
  readonly #words: string[] = [];
  readonly #positions = new Map<string, number[]>();
  readonly #firstToken = new Map<Block, number>();

  constructor(blocks: readonly Block[]) {
    let line = 0;
    for (const block of blocks) {
      this.#firstToken.set(block, this.#tokens.length);
      // Preformatted text keeps its runs of spaces, which a term with single spaces would not match.
      for (const text of (block.searchText ?? block.text).split(/\n|\s{2,}|\t/)) {
        for (const token of text.match(/\S+/g) ?? []) this.#add(token, line);
        line++;
      }
    }
  }

  #add(text: string, line: number): void {
    this.#tokens.push({ text, line, word: this.#words.length });
    const own = words(text);
    // A sign that stands alone, such as a separator, may be all that tells two copies apart.
    for (const word of own.length > 0 ? own : [text]) {
      const positions = this.#positions.get(word) ?? [];
      this.#positions.set(word, positions);
      positions.push(this.#words.push(word) - 1);
    }
  }

  /** The directive for the text from an offset in one block to an offset in the same or a later one. */
  fragment(first: Block, from: number, last: Block, to: number): TextFragment | undefined {
    const count = (text: string): number => text.match(/\S+/g)?.length ?? 0;
    const begin = (this.#firstToken.get(first) ?? 0) + count(searchedUpTo(first, from).replace(/\S{1,500}$/, ''));
    const finish = (this.#firstToken.get(last) ?? 0) + count(searchedUpTo(last, to));
    if (finish <= begin) return undefined;
    // Where the opening lines repeat earlier text whatever their context, a later line of the quote has to do.
    for (let start = begin, tries = 0; start < finish && tries < 8; start = this.#lineEnd(start), tries++) {
      // Signs alone also match inside other text, so a line with words makes a safer start.
      const lineEnd = this.#lineEnd(start);
      if (lineEnd < finish && this.#isWordless([start, lineEnd])) continue;
      const found =
        this.#select([start, finish]) ?? this.#whole([start, Math.min(lineEnd, finish, start + MAX_TERM_TOKENS)]);
      if (found) return found;
    }
    // A passage that repeats along with its neighbours is reached by a range from the nearest line that does not.
    for (let start = begin, tries = 0; start > 0 && tries < MAX_LINES_BACK; tries++) {
      start = this.#before(start, MAX_TERM_TOKENS);
      const found = this.#isWordless([start, this.#lineEnd(start)]) ? undefined : this.#select([start, finish]);
      if (found) return found;
    }
    return { start: this.#text([begin, Math.min(this.#lineEnd(begin), finish, begin + WHOLE_TOKENS)]) };
  }

  #select([from, to]: Run): TextFragment | undefined {
    const lineEnd = this.#lineEnd(from);
    if (lineEnd >= to && to - from <= WHOLE_TOKENS) return this.#whole([from, to]);
    const room = Math.min(lineEnd, lineEnd >= to ? to - TERM_TOKENS : to);
    for (const size of [0, ...CONTEXT_TOKENS]) {
      const before = this.#before(from, size);
      for (const length of [TERM_TOKENS, WHOLE_TOKENS, MAX_TERM_TOKENS]) {
        const startEnd = Math.min(room, from + length);
        if (this.#occursEarlier([before, startEnd], 0)) continue;
        return {
          prefix: this.#text([before, from]),
          start: this.#text([from, startEnd]),
          ...this.#ending(startEnd, to),
        };
      }
    }
    return undefined;
  }

  #whole([from, to]: Run): TextFragment | undefined {
    for (const size of [0, ...CONTEXT_TOKENS]) {
      const [before, after] = [this.#before(from, size), Math.min(this.#lineEnd(to), to + size)];
      const contexts: Run[] = [
        [before, to],
        [from, after],
        [before, after],
      ];
      const run = contexts.find((context) => !this.#occursEarlier(context, 0));
      if (run)
        return { prefix: this.#text([run[0], from]), start: this.#text([from, to]), suffix: this.#text([to, run[1]]) };
    }
    return undefined;
  }

  /** The browser ends a range at the first match after its start, so the end must not occur inside the quote. */
  #ending(startEnd: number, to: number): Pick<TextFragment, 'end'> {
    const lengths = [TERM_TOKENS, WHOLE_TOKENS, MAX_TERM_TOKENS];
    const runs = lengths.map((length): Run => [Math.max(startEnd, this.#before(to, length)), to]);
    const run = runs.find((end) => !this.#occursEarlier(end, this.#wordAt(startEnd))) ?? runs[0];
    return { end: run && this.#text(run) };
  }

  /** Case, accents and punctuation inside words are ignored, which errs towards adding context. */
  #occursEarlier([from, to]: Run, notBefore: number): boolean {
    const [first, end] = [this.#wordAt(from), this.#wordAt(to)];
    const phrase = this.#words.slice(first, end);
    const lists = phrase.map((word) => this.#positions.get(word) ?? []);
    const rarest = lists.reduce((best, list, index) => (list.length < (lists[best]?.length ?? 0) ? index : best), 0);
    const positions = lists[rarest];
    if (!positions) return true;
    for (let index = lowerBound(positions, first + rarest) - 1; index >= 0; index--) {
      const start = (positions[index] ?? 0) - rarest;
      if (start < notBefore) break;
      if (phrase.every((word, offset) => this.#words[start + offset] === word)) return true;
    }
    return false;
  }

  #isWordless(run: Run): boolean {
    return words(this.#text(run)).length === 0;
  }

  #wordAt(token: number): number {
    return this.#tokens[token]?.word ?? this.#words.length;
  }

  /** Where a run of at most `size` tokens begins that ends at `to` and stays on one line. */
  #before(to: number, size: number): number {
    let from = to;
    while (from > 0 && to - from < size && this.#tokens[from - 1]?.line === this.#tokens[to - 1]?.line) from--;
    return from;
  }

  #lineEnd(from: number): number {
    let to = from;
    while (to < this.#tokens.length && this.#tokens[to]?.line === this.#tokens[from]?.line) to++;
    return to;
  }

  #text([from, to]: Run): string {
    return this.#tokens
      .slice(from, to)
      .map(({ text }) => text)
      .join(' ');
  }
}

function lowerBound(sorted: number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
