import { squash } from '@fastbrowse/core';
import { styleOf } from '../dom/drawn.ts';
import { perPass } from '../dom/pass.ts';
import { isLegible } from '../dom/visibility.ts';
import type { Run } from './outline.ts';

const collapseOf = perPass((holder: Element) => styleOf(holder).getPropertyValue('white-space-collapse'));

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Cents that are told from the units only by being raised would otherwise turn $59.99 into $5999. */
function isRaisedCents({ text, holder }: { text: string; holder: Element }, before: string): boolean {
  if (!/^\d\d$/.test(text) || !/\p{Sc} ?[\d.,]*\d$/u.test(before.slice(-16))) return false;
  return ['super', 'top', 'text-top'].includes(styleOf(holder).verticalAlign) || holder.localName === 'sup';
}

/** The text of a run as it is drawn. Where unseen text is dropped the line breaks, as a search would not read across it. */
export const renderRun = perPass((run: Run): string => {
  const isPreformatted = collapseOf(run.box) === 'preserve' || collapseOf(run.box) === 'break-spaces';
  let rendered = '';
  for (const piece of run.pieces) {
    if (!piece) rendered += '\n';
    else if (piece.text.trim() && !isLegible(piece.holder)) rendered += '\n';
    else if (isPreformatted) rendered += piece.text;
    else if (isRaisedCents(piece, rendered)) rendered += [...piece.text].map((digit) => RAISED[Number(digit)]).join('');
    else if (piece.text.includes('\n') && collapseOf(piece.holder) === 'collapse')
      rendered += piece.text.replaceAll('\n', ' ');
    else rendered += piece.text;
  }
  if (isPreformatted)
    return rendered
      .replace(/^\s*\n/, '')
      .trimEnd()
      .toWellFormed();
  const lines = rendered.includes('\n')
    ? rendered.split('\n').map(squash).filter(Boolean).join('\n')
    : squash(rendered);
  return lines.toWellFormed();
});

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
