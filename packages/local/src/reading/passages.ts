import type { Block } from '@fastbrowse/core';
import { labelled, sentences, termsBefore } from '@fastbrowse/read';
import { remembered } from '../remembered.ts';
import { bareTitle } from './held.ts';
import { isTypewritten, paragraphsOf } from './typewritten.ts';
import { wordsOf } from './words.ts';

/** Passages that are about one thing: what stands under a heading, a term or a card's title. */
export interface Section {
  topic: string;
  /** The topic, after any other terms that share its definition. */
  names: string[];
  /** Its topic is a term or a title within a block, where others have a heading. */
  titled: boolean;
  /** The headings and titles further out. */
  above: string[];
  passages: Passage[];
}

/** A part of a page that could be an answer: a sentence, a line or a cell. */
export interface Passage {
  block: Block;
  kind: 'sentence' | 'title' | 'cell' | 'code';
  text: string;
  /** Where it starts in the block's text. */
  at: number;
  /** The header of a cell, or the words that lead up to a value. */
  label: string;
  words: string[];
  section: Section;
  /** Its place in the section, and how many sentences come before it there. */
  place: number;
  depth: number;
}

/** A page's passages, and for each word the passages that hold it. */
export interface Outline {
  passages: Passage[];
  holders: Map<string, Passage[]>;
  /** The words of its shortest topics. */
  names: string[];
}

type Part = Pick<Passage, 'kind' | 'text' | 'label'>;

/** Without any punctuation for this long, a text is no sentence. */
const MAX_PASSAGE_CHARS = 2000;
const MAX_WHOLE_CODE_CHARS = 140;
const MAX_CELL_CHARS = 200;
const MAX_LABEL_CHARS = 60;
/** These head a box within a section, and say nothing of what it is about. */
const ASIDE = /^(?:notes?|tip|hint|warning|caution|important|see also|examples?|parameters|returns|raises):?$/i;

/** A heading that is long, or has a year or a price, may say something itself. */
const STATEMENT = /^(?:\S+ ){5}[^?]*$|\b(?:19|20)\d\d\b|\p{Sc}\d/u;
const QUESTION = /^(?:[\d.]+\s|Q[:.] )?\p{Lu}[^\n.]{8,160}\?["”]?$/u;
const SHORT_TITLE = /^\p{Lu}[\p{L}'’ .&-]{2,40}$/u;
/** The name that opens an item of a list of parameters, as in "depth <number> How far to go." */
const ITEM_NAME = /^[\p{Ll}-][\w.-]*(?= <|(?::| [–—-]) .*\. \p{Lu})/u;

/** A record of a table, as against a row that only pairs a name with its value. */
export function isRow({ kind, cells = [] }: Block): boolean {
  return kind === 'row' && cells.length > 1;
}

/** What one record of a list says is not about the others, nor about the text around the list. */
export function isRecord({ block, kind }: Passage): boolean {
  return isRow(block) || (block.list !== undefined && kind === 'sentence' && block.kind !== 'row');
}

/** An entry of a list of links. Where a page lists many modules, each entry is one without saying so. */
export function isListed({ block, text }: Passage): boolean {
  return block.kind === 'item' && block.links?.[0]?.text === text;
}

/** The passages within reach of one that may speak of the same thing. */
export function neighboursOf(passage: Passage, reach: number): Passage[] {
  const { section, place, block } = passage;
  return section.passages
    .slice(Math.max(0, place - reach), place + reach + 1)
    .filter((other) => other !== passage && (other.block === block || !isRecord(other)));
}

/** In a card of pairs, a short line of words labels the line below it. */
function labelAbove(lines: string[], place: number): string {
  const above = lines[place - 1] ?? '';
  const paired = /^\W?\d|@/.test(lines[place] ?? '') || (lines.length > 3 && lines.length % 2 === 0 && place % 2 === 1);
  return paired && /^[^\d@.]{1,32}$/.test(above) ? above : '';
}

/** Whether a line names what the lines below it describe: the first of a block, or a short one between sentences. */
function isTitle(lines: string[], place: number): boolean {
  const [line = '', next] = lines.slice(place, place + 2);
  if (next === undefined || /\p{L}{2}[.:,]$|\)[.:]$/u.test(line) || ASIDE.test(line)) return false;
  if (place === 0) return line.length < 400;
  if (/^\p{L}[\p{L} ]{2,30}$/u.test(line) && new RegExp(`^(?:an? |the )?${line} (?:is|are) `, 'i').test(next))
    return true;
  const introduces = line.length < 80 && /^[^\d:$£€][^:→]*$/.test(line) && /^(?:\S+ ){3}.*[.:]$/.test(next);
  return introduces && /[.!?]$/.test(lines[place - 1] ?? '');
}

function linesOf({ text, kind, links }: Block): Part[] {
  const all = text.split('\n').map((line) => line.trim());
  const [figure = '', caption = '', more] = all;
  // A dashboard's tile has its figure above its caption.
  if (kind === 'card' && more === undefined && /^\p{Sc}?\d[\d.,]*\S?$/u.test(figure) && /^\D{3,32}$/.test(caption))
    return [{ kind: 'sentence', text: figure, label: caption }];
  // A badge such as "New" may stand above a card's linked title.
  const badged = kind === 'card' && all.length > 2 && all[1] === links?.[0]?.text && /^\p{L}+$/u.test(all[0] ?? '');
  const lines = badged ? [all[1] ?? '', ...all.slice(2), all[0] ?? ''] : all;
  return lines.flatMap((line, place): Part[] => {
    if ((kind !== 'paragraph' || place > 0 || QUESTION.test(line) || SHORT_TITLE.test(line)) && isTitle(lines, place))
      return [{ kind: 'title', text: line, label: '' }];
    const own = kind === 'card' ? labelAbove(lines, place) : '';
    return sentences(line).map((part) => ({ kind: 'sentence', text: part, label: labelled(part).header || own }));
  });
}

function partsOf(block: Block): Part[] {
  const { kind, text, cells = [] } = block;
  if (kind === 'heading' || (kind === 'definition' && cells.length === 0 && !/[.\n]$/.test(text)))
    return [{ kind: 'title', text, label: '' }];
  const titled = (title: string, texts: string[]): Part[] =>
    [title, ...texts].map((part, place) => ({ kind: place === 0 ? 'title' : 'sentence', text: part, label: '' }));
  if (kind === 'code' && isTypewritten(text))
    return paragraphsOf(text).flatMap((paragraph) => titled(paragraph.title, paragraph.sentences));
  const name = kind === 'item' && ITEM_NAME.exec(text)?.[0];
  if (name) return [...titled(name, []), ...linesOf(block)];
  if (kind === 'code') {
    const lines = text.length <= MAX_WHOLE_CODE_CHARS ? [text] : text.split('\n');
    return lines.map((line) => ({ kind, text: line.trim(), label: '' }));
  }
  const [first] = cells;
  if (kind === 'definition' && first) {
    const label = first.header.length < MAX_LABEL_CHARS ? first.header : '';
    const described = sentences(first.text).map((part): Part => ({ kind: 'sentence', text: part, label }));
    return [{ kind: 'title', text: first.header, label: '' }, ...described];
  }
  // A row of one cell that its header does not introduce is a card in all but name.
  if (!first || (cells.length === 1 && !(first.header && text.startsWith(first.header)))) return linesOf(block);
  return cells.flatMap(({ header, text: value }) =>
    (value.length < MAX_CELL_CHARS ? [value] : sentences(value)).map(
      (part): Part => ({ kind: 'cell', text: part, label: header.length < MAX_LABEL_CHARS ? header : '' }),
    ),
  );
}

/** The parts of a block, each as the block spells it: a cell's text may have spaces where the block's has line breaks. */
function placedPartsOf(block: Block): (Part & { at: number })[] {
  const flat = block.text.replaceAll('\n', ' ');
  let from = 0;
  return partsOf(block)
    .filter(({ text }) => text.length <= MAX_PASSAGE_CHARS)
    .flatMap((part) => {
      const sought = part.text.replaceAll('\n', ' ');
      const at = flat.indexOf(sought, flat.includes(sought, from) ? from : 0);
      if (sought === '' || at < 0) return [];
      from = at + sought.length;
      return [{ ...part, at, text: block.text.slice(at, from) }];
    });
}

/** A line of nothing but links, or a row of them without headers, such as "Previous, Up, Next". */
function isMenu({ kind, text: whole, links = [], cells = [] }: Block): boolean {
  if (kind === 'paragraph')
    return links.length > 3 && wordsOf(links.map(({ text }) => text).join(' ')).join() === wordsOf(whole).join();
  if (kind !== 'row' || links.length === 0 || cells.some(({ header }) => header)) return false;
  const brief = cells.length > 2 && cells.every(({ text }) => text.length < 90 && !/\p{Sc}/u.test(text));
  // A table that lays out a whole page has its menu in one cell and its text in another.
  const linked = links.reduce((all, { text }) => all + text.length, 0) > whole.length / 2;
  return brief ? links.length >= cells.length / 3 : linked && cells.length > 1 && links.length > 3 * cells.length;
}

/** A question by itself heads its answer, however it is marked up. */
function asks({ kind, text, links, cells = [] }: Block): boolean {
  return (
    (kind === 'paragraph' || kind === 'row') && !links && !cells.some(({ header }) => header) && QUESTION.test(text)
  );
}

function sectionUnder(headings: string[], terms: string[], titled = terms.length > 0): Section {
  const topic = headings.at(-1) ?? '';
  return { topic, names: [...new Set([...terms, topic])], titled, above: headings.slice(0, -1), passages: [] };
}

function passagesOf(blocks: readonly Block[]): Passage[] {
  const passages: Passage[] = [];
  let outer: { path: string; section: Section } | undefined;
  for (const [index, block] of blocks.entries()) {
    const heads = block.kind === 'heading';
    if ((heads && !STATEMENT.test(block.text)) || isMenu(block)) continue;
    const headings = [...block.headings, ...(heads ? [block.text] : [])].filter((heading) => !ASIDE.test(heading));
    const path = [block.region, ...headings].join('\n');
    if (outer?.path !== path)
      outer = { path, section: sectionUnder(headings, heads ? [] : termsBefore(blocks, index)) };
    if (asks(block)) {
      outer.section = sectionUnder([...headings, block.text.replace('\n', ' ')], []);
      continue;
    }
    let { section } = outer;
    const titles: string[] = [];
    for (const part of placedPartsOf(block)) {
      if (part.kind === 'title' && !heads && !ASIDE.test(part.text)) {
        titles.splice(1, 1, part.text);
        section = sectionUnder(
          [...headings, ...titles],
          block.kind === 'definition' ? termsBefore(blocks, index) : [],
          true,
        );
      }
      const words = wordsOf(`${part.text} ${part.text.startsWith(part.label) ? '' : part.label}`);
      const last = section.passages.at(-1);
      const depth = last ? last.depth + Number(last.kind === 'sentence') : 0;
      const passage = { ...part, block, words, section, place: section.passages.length, depth };
      section.passages.push(passage);
      passages.push(passage);
    }
  }
  return passages;
}

export const outlineOf = remembered((blocks: readonly Block[]): Outline => {
  const passages = passagesOf(blocks);
  const topics = [...new Set(passages.flatMap(({ section }) => section.names))].map((name) => wordsOf(bareTitle(name)));
  const outline: Outline = { passages, holders: new Map(), names: topics.filter(({ length }) => length <= 3).flat() };
  for (const passage of outline.passages) {
    for (const word of passage.words) {
      const holders = outline.holders.get(word);
      if (holders) holders.push(passage);
      else outline.holders.set(word, [passage]);
    }
  }
  return outline;
});
