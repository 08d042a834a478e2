import { clip } from '@fastbrowse/core';
import { withinBudget } from '../../src/budget.ts';
import type { FrameBlock, ReadRequest } from '../../src/reading.ts';
import { drawnOf, rectOf } from '../dom/drawn.ts';
import { areaIn, isInView, overlaps, viewport } from '../dom/geometry.ts';
import { perPass } from '../dom/pass.ts';
import { takeMessages } from '../watch/messages.ts';
import { blockOf } from './blocks.ts';
import { type Draft, extend, type Run } from './outline.ts';
import { rawText, renderRun } from './render.ts';

export interface PageText {
  blocks: FrameBlock[];
  /** For each block but the vanished ones, the index of its first run. */
  positions: number[];
  omitted: number;
  text: string;
  /** The drafts in the viewport. */
  shown: Draft[];
}

/** Longer text, as in a plain text file, is cut into blocks at its own breaks. */
const MAX_BLOCK_CHARS = 4_000;
/** About what a block's headings and flags, and each of its links, add to its size. */
const BLOCK_OVERHEAD = 40;
const LINK_OVERHEAD = 100;

/** Where to end a part: at a blank line, else a line's end, else a sentence's or a word's. */
function cutPoint(text: string, from: number): number {
  const window = text.slice(from, from + MAX_BLOCK_CHARS);
  if (from + window.length === text.length) return text.length;
  for (const mark of ['\n\n', '\n', '. ', '},', ' ', ',']) {
    const at = window.lastIndexOf(mark);
    if (at > MAX_BLOCK_CHARS / 4) return from + at + mark.length;
  }
  return from + window.replace(/[\uD800-\uDBFF]$/, '').length;
}

function splitLong(draft: Draft, run: Run): Draft[] {
  const parts: Run[] = [];
  for (const piece of run.pieces) {
    const text = piece?.text ?? '\n';
    for (let from = 0; from < text.length;) {
      const to = cutPoint(text, from);
      let part = parts.at(-1);
      if (!part || part.length + to - from > MAX_BLOCK_CHARS) {
        part = { ...run, pieces: [], length: 0, links: 0 };
        parts.push(part);
      }
      extend(part, piece && { ...piece, text: text.slice(from, to), offset: from });
      from = to;
    }
  }
  return parts.map((part) => ({ ...draft, runs: [part] }));
}

/** The drafts, with each that is too long cut into several. */
function withLongSplit(found: readonly Draft[]): Draft[] {
  const drafts: Draft[] = [];
  for (const draft of found) {
    const run = draft.runs.length === 1 ? draft.runs[0] : undefined;
    if (!run || run.length <= MAX_BLOCK_CHARS) drafts.push(draft);
    else for (const part of splitLong(draft, run)) drafts.push(part);
  }
  return drafts;
}

function sizeOf({ runs }: Draft): number {
  return runs.reduce((size, { length, links }) => size + length + links * LINK_OVERHEAD, BLOCK_OVERHEAD);
}

/** A box taller than the window holds more than this run, so the run itself is measured. */
const isRunInView = perPass((run: Run): boolean => {
  if (run.far || !isInView(run.box)) return false;
  if (rectOf(run.box).height <= viewport().bottom) return true;
  const first = run.pieces.find((piece) => piece !== null);
  const last = run.pieces.findLast((piece) => piece !== null);
  if (!first || !last) return false;
  const range = new Range();
  range.setStart(first.node ?? first.holder, first.offset);
  range.setEnd(last.node ?? last.holder, last.node ? last.offset + last.text.length : last.holder.childNodes.length);
  return overlaps(range.getBoundingClientRect(), areaIn(drawnOf(run.box)).view);
});

function isDraftInView({ runs }: Draft): boolean {
  return runs.some((run) => !run.far && isRunInView(run));
}

function viewportText(drafts: readonly Draft[], maxChars: number): string {
  const lines = drafts.map(({ runs }) => runs.filter(isRunInView).map(renderRun).filter(Boolean).join('\n'));
  return clip(lines.filter(Boolean).join('\n'), maxChars);
}

function vanishedBlocks(present: readonly FrameBlock[]): FrameBlock[] {
  const messages = takeMessages();
  if (messages.length === 0) return [];
  const page = present
    .map(({ text }) => text)
    .join('')
    .replace(/\s/g, '');
  return messages
    .filter((text) => !page.includes(text.replace(/\s/g, '')))
    .map((text) => ({ kind: 'status', text: text.toWellFormed(), headings: [], vanished: true }));
}

export function readText(found: readonly Draft[], { focus, limits }: ReadRequest): PageText {
  const drafts = withLongSplit(found);
  const inView = new Set(drafts.filter(isDraftInView));
  const kept = withinBudget(drafts, {
    limit: limits.maxBlockChars,
    focus,
    sizeOf,
    tierOf: (draft) =>
      inView.has(draft) ? 'inView' : draft.kind === 'heading' || draft.kind === 'status' ? 'essential' : 'ordinary',
    textOf: ({ runs }) => rawText(runs),
  });
  const blocks: FrameBlock[] = [];
  const positions: number[] = [];
  for (const draft of kept) {
    const block = blockOf(draft, inView.has(draft));
    if (!block) continue;
    blocks.push(block);
    positions.push(draft.position);
  }
  return {
    blocks: [...blocks, ...vanishedBlocks(blocks)],
    positions,
    omitted: drafts.length - kept.length,
    text: viewportText([...inView], limits.maxTextChars),
    shown: [...inView],
  };
}
