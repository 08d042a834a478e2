import type { Block } from '@fastbrowse/core';
import { labelled, sentences } from '@fastbrowse/read';

/** A part of a block that could be the answer: a sentence, a line of a card or a cell of a row. */
export interface Passage {
  text: string;
  /** Where it starts in the block's text. */
  at: number;
  /** The header of a cell, or the words that lead up to a value. */
  label: string;
  /** What it describes: the term of a definition, the title of a card, or the heading above. */
  topic: string;
  /** Its place among the passages of that topic in the block. */
  place: number;
}

const MAX_PASSAGES = 40;
const MAX_WHOLE_CODE_CHARS = 140;
const MAX_TOPIC_CHARS = 400;

export function isRow({ kind, cells }: Block): boolean {
  return kind !== 'definition' && Boolean(cells?.length);
}

/** The line with which a card or a definition names its own subject. */
export function titleOf(block: Block): string | undefined {
  const end = block.text.indexOf('\n');
  const titled = (block.kind === 'card' || block.kind === 'definition') && !isRow(block);
  return titled && end > 0 && end < MAX_TOPIC_CHARS ? block.text.slice(0, end) : undefined;
}

/** In a card of pairs, a short line of words labels the line below it. */
function labelAbove(lines: string[], place: number): string | undefined {
  const above = lines[place - 1];
  const paired = /^\W?\d|@/.test(lines[place] ?? '') || (lines.length > 3 && lines.length % 2 === 0 && place % 2 === 1);
  return paired && above && /^[^\d@.]{1,32}$/.test(above) ? above : undefined;
}

function partsOf(block: Block, leadIn: Block | undefined): Omit<Passage, 'at'>[] {
  const topic = titleOf(block) ?? block.headings.at(-1) ?? '';
  if (block.kind === 'code') {
    const lines = block.text.length <= MAX_WHOLE_CODE_CHARS ? [block.text] : block.text.split('\n');
    const short = leadIn && leadIn.text.length <= MAX_WHOLE_CODE_CHARS;
    const purpose = short ? leadIn.text : (sentences(leadIn?.text ?? '').at(-1) ?? topic);
    return lines.map((line, place) => ({ text: line.trim(), label: '', topic: purpose, place }));
  }
  if (block.cells?.length) {
    return block.cells.flatMap(({ header, text }) => {
      const parts = isRow(block) && text.length < 200 ? [text] : sentences(text);
      const own = isRow(block) ? topic : header;
      return parts.map((part, place) => ({ text: part, label: header.length < 60 ? header : '', topic: own, place }));
    });
  }
  const lines = sentences(block.text);
  const first = Number(titleOf(block) !== undefined);
  return lines.map((text, place) => ({
    text,
    label: labelled(text).header || (block.kind === 'card' && labelAbove(lines, place)) || '',
    topic,
    place: Math.max(0, place - first),
  }));
}

/** `leadIn` is the prose before a block of code, whose last sentence says what the code is for. */
export function passagesOf(block: Block, leadIn?: Block): Passage[] {
  // A cell's text may have spaces where the block's has line breaks.
  const flat = block.text.replaceAll('\n', ' ');
  let from = 0;
  return partsOf(block, leadIn)
    .slice(0, MAX_PASSAGES)
    .flatMap((part) => {
      const sought = part.text.replaceAll('\n', ' ');
      const at = flat.indexOf(sought, flat.includes(sought, from) ? from : 0);
      if (part.text === '' || at < 0) return [];
      from = at + part.text.length;
      return [{ ...part, at, text: block.text.slice(at, from) }];
    });
}
