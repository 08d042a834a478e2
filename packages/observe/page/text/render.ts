import { squash } from '@fastbrowse/core';
import { styleOf } from '../dom/drawn.ts';
import { type Styled, standApart } from '../dom/gaps.ts';
import { perPass } from '../dom/pass.ts';
import { isLegible } from '../dom/visibility.ts';
import type { Piece, Run } from './outline.ts';

const collapseOf = perPass((holder: Element) => styleOf(holder).getPropertyValue('white-space-collapse'));

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Cents that are told from the units only by being raised would otherwise turn $59.99 into $5999. */
function isRaisedCents({ text, holder }: Styled, before: string): boolean {
  if (!/^\d\d$/.test(text) || !/\p{Sc} ?[\d.,]*\d$/u.test(before.slice(-16))) return false;
  return ['super', 'top', 'text-top'].includes(styleOf(holder).verticalAlign) || holder.localName === 'sup';
}

function flowed({ text, holder }: Styled): string {
  return text.includes('\n') && collapseOf(holder) === 'collapse' ? text.replaceAll('\n', ' ') : text;
}

function isPreformatted({ box }: Run): boolean {
  return collapseOf(box) === 'preserve' || collapseOf(box) === 'break-spaces';
}

/** The pieces that only a style parts from the one before. */
const gapsIn = perPass((run: Run): Set<Piece> | undefined => {
  if (run.pieces.length < 2 || isPreformatted(run)) return undefined;
  const found = run.pieces.filter((piece, index) => {
    const before = run.pieces[index - 1];
    return piece && before && standApart(before, piece);
  });
  return found.length > 0 ? new Set(found) : undefined;
});

/** Where unseen text is dropped the line breaks, as a search would not read across it. */
function render(run: Run, gaps?: ReadonlySet<Piece>): string {
  const keepsSpaces = isPreformatted(run);
  let rendered = '';
  for (const piece of run.pieces) {
    if (!piece) rendered += '\n';
    else if (piece.text.trim() && !isLegible(piece.holder)) rendered += '\n';
    else if (keepsSpaces) rendered += piece.text;
    else if (isRaisedCents(piece, rendered)) rendered += [...piece.text].map((digit) => RAISED[Number(digit)]).join('');
    else rendered += gaps?.has(piece) ? `\n${flowed(piece)}` : flowed(piece);
  }
  if (keepsSpaces)
    return rendered
      .replace(/^\s*\n/, '')
      .trimEnd()
      .toWellFormed();
  const lines = rendered.includes('\n')
    ? rendered.split('\n').map(squash).filter(Boolean).join('\n')
    : squash(rendered);
  return lines.toWellFormed();
}

/** The text of a run as it is drawn. */
export const renderRun = perPass((run: Run): string => render(run, gapsIn(run)));

/** The text as the browser's search reads it, where that runs words together which are drawn apart. */
export function runTogether(runs: readonly Run[]): string | undefined {
  if (!runs.some(gapsIn)) return undefined;
  return runs
    .map((run) => render(run))
    .filter(Boolean)
    .join('\n');
}

export function renderRuns(runs: readonly Run[]): string {
  return runs.map(renderRun).filter(Boolean).join('\n');
}

/** The text of runs with no check of what can be seen: quick, and good enough for ranking. */
export function rawText(runs: readonly Run[]): string {
  let text = '';
  for (const { pieces } of runs) {
    for (const piece of pieces) text += piece?.text ?? ' ';
    text += ' ';
  }
  return text;
}
