import { clip, printable, squash } from '@fastbrowse/core';
import type { Figures } from '../figures.ts';
import type { Target } from '../targets.ts';
import { caveatOf, summaryTables, type Table } from './tables.ts';

const MAX_CELL_CHARS = 200;

/** A peer's error or a page's words stay text, in a terminal and in a document. */
function cellOf(text: string): string {
  return clip(squash(printable(text)), MAX_CELL_CHARS).replace(/[\\|<>[\]*_`]/g, '\\$&');
}

function tableOf({ title, header, rows }: Table): string {
  const [head = [], ...body] = [header, ...rows].map((row) => row.map(cellOf));
  const widths = head.map((cell, column) => Math.max(3, cell.length, ...body.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  return [`### ${title}\n`, ...[head, widths.map((width) => '-'.repeat(width)), ...body].map(line)].join('\n');
}

/** The figures as `docs/performance.md` holds them. */
export function markdownOf(figures: Figures, targets: Target[]): string {
  return `${[caveatOf(figures), ...summaryTables(figures, targets).map(tableOf)].join('\n\n')}\n`;
}
