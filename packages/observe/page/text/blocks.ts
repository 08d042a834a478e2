import { type BlockLink, squash } from '@fastbrowse/core';
import type { FrameBlock } from '../../src/reading.ts';
import { addressOf } from '../controls/describe.ts';
import { tidy } from '../controls/name.ts';
import { perPass } from '../dom/pass.ts';
import { listIdOf } from '../dom/records.ts';
import { regionOf } from '../dom/region.ts';
import { visibleText } from '../dom/text.ts';
import { parentOf } from '../dom/tree.ts';
import { isLegible, isVisible } from '../dom/visibility.ts';
import type { Draft, Heading } from './outline.ts';
import { renderRuns, runTogether } from './render.ts';
import { readRow } from './table.ts';

const MAX_HEADING_CHARS = 200;

export const headingsOf = perPass((heading: Heading | undefined): string[] => {
  if (!heading) return [];
  const text = tidy(renderRuns(heading.runs), MAX_HEADING_CHARS);
  return text ? [...headingsOf(heading.parent), text] : headingsOf(heading.parent);
});

const termOf = perPass((part: Element): Element | undefined => {
  const before = part.previousElementSibling;
  return !before || before.localName === 'dt' ? (before ?? undefined) : termOf(before);
});

function titleOf(box: Element): string {
  const title = box.localName === 'dd' ? termOf(box) : box instanceof HTMLTableElement && box.caption;
  return title ? tidy(visibleText(title, MAX_HEADING_CHARS), MAX_HEADING_CHARS) : '';
}

/** The captions and terms of the tables and definitions around a box. */
const titlesAround = perPass((box: Element): string[] => {
  const parent = parentOf(box);
  const outer = parent ? titlesAround(parent) : [];
  const title = titleOf(box);
  return title ? [...outer, title] : outer;
});

function linksOf(draft: Draft): BlockLink[] | undefined {
  const texts = new Map<Element, string>();
  for (const { pieces } of draft.runs) {
    for (const piece of pieces) {
      if (piece?.link && isLegible(piece.holder)) texts.set(piece.link, (texts.get(piece.link) ?? '') + piece.text);
    }
    if (draft.runs.length > 1) texts.forEach((text, link) => void texts.set(link, `${text} `));
  }
  // A card is often linked by its picture alone.
  for (const link of draft.pictureLinks ?? []) if (!texts.has(link) && isVisible(link)) texts.set(link, '');
  const links: BlockLink[] = [];
  texts.forEach((text, link) => {
    const href = addressOf(link);
    if (href) links.push({ text: squash(text).toWellFormed(), href });
  });
  return links.length > 0 ? links : undefined;
}

function definitionCells({ element, runs }: Draft): FrameBlock['cells'] {
  const term = runs.filter(({ box }) => element.contains(box));
  if (element.localName !== 'dt' || term.length === runs.length) return undefined;
  return [{ header: squash(renderRuns(term)), text: renderRuns(runs.slice(term.length)) }];
}

/** Undefined when none of the draft's text can be seen. */
export function blockOf(draft: Draft, inView: boolean): FrameBlock | undefined {
  const { kind, element } = draft;
  const text = renderRuns(draft.runs);
  if (!text) return undefined;
  const row = kind === 'row' ? readRow(element) : undefined;
  return {
    kind,
    text,
    searchText: runTogether(draft.runs),
    headings: [...headingsOf(draft.heading), ...titlesAround(element).filter((title) => title !== text)],
    cells: kind === 'definition' ? definitionCells(draft) : row?.cells,
    links: linksOf(draft),
    list: (row?.isRecord ?? draft.listed) ? listIdOf(element) : undefined,
    region: regionOf(element),
    offscreen: !inView || undefined,
  };
}
