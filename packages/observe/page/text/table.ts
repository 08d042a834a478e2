import type { Block } from '@fastbrowse/core';
import { OFFERED_FIELD } from '../controls/role.ts';
import { displayOf } from '../dom/drawn.ts';
import { perPass } from '../dom/pass.ts';
import { visibleText } from '../dom/text.ts';
import { closest } from '../dom/tree.ts';

type Cell = NonNullable<Block['cells']>[number];

/** A table with its spans laid out: each row has the cell that covers each column. */
interface Grid {
  rows: Map<Element, Element[]>;
  /** The header rows that apply to each other row. */
  headerRows: Map<Element, Element[]>;
}

const TABLE = 'table,[role=table],[role=grid],[role=treegrid]';
const CELL = 'td,th,[role=cell],[role=gridcell],[role=columnheader],[role=rowheader]';
const MAX_COLUMNS = 200;
const MAX_CELL_CHARS = 2_000;

const textOf = perPass((cell: Element) => visibleText(cell, MAX_CELL_CHARS).toWellFormed());

function isHeader(cell: Element): boolean {
  return cell.localName === 'th' || /header$/.test(cell.role ?? '');
}

function headsColumns(row: Element, cells: Element[], isFirst: boolean): boolean {
  if (row.parentElement?.localName === 'thead') return true;
  if (cells.length < 2 || cells.some((cell) => cell.getAttribute('scope') === 'row')) return false;
  if (cells.every((cell, index) => isHeader(cell) || (index === 0 && !cell.textContent?.trim()))) return true;
  // Older pages set their headers in bold cells.
  return (
    isFirst && cells.every((cell) => cell.querySelector('b,strong')?.textContent?.trim() === cell.textContent?.trim())
  );
}

function span(cell: Element, name: string): number {
  const value = cell.getAttribute(name) ?? cell.getAttribute(`aria-${name}`);
  return name === 'rowspan' && value === '0' ? Number.POSITIVE_INFINITY : Math.max(1, Number(value) || 1);
}

const gridOf = perPass((table: Element): Grid => {
  const grid: Grid = { rows: new Map(), headerRows: new Map() };
  const rows = table instanceof HTMLTableElement ? table.rows : table.querySelectorAll('tr,[role=row]');
  let hanging: ({ cell: Element; rows: number } | undefined)[] = [];
  let headers: Element[] = [];
  let previous: Element | undefined;
  for (const row of rows) {
    if (displayOf(row) === 'none') continue;
    if (row.parentElement !== previous?.parentElement) hanging = [];
    const own = row instanceof HTMLTableRowElement ? [...row.cells] : [...row.querySelectorAll(CELL)];
    const slots = hanging.map((above) => (above && above.rows > 1 ? { ...above, rows: above.rows - 1 } : undefined));
    let column = 0;
    for (const cell of own) {
      while (slots[column]) column++;
      const end = Math.min(MAX_COLUMNS, column + span(cell, 'colspan'));
      while (column < end) slots[column++] = { cell, rows: span(cell, 'rowspan') };
    }
    hanging = slots;
    grid.rows.set(row, Array.from(slots, (slot) => slot?.cell) as Element[]);
    if (!headsColumns(row, own, !previous)) grid.headerRows.set(row, headers);
    else headers = previous && !grid.headerRows.has(previous) ? [...headers, row] : [row];
    previous = row;
  }
  return grid;
});

/** The values of a row that starts with a label. A header that follows a value starts another pair. */
function labelledCells(row: Element[]): Cell[] {
  let header = '';
  return row.flatMap((cell, index) => {
    const before = row[index - 1];
    if (!isHeader(cell) || (before && isHeader(before))) return { header, text: textOf(cell) };
    header = textOf(cell);
    return [];
  });
}

function headerOf(cell: Element, row: Element, { rows, headerRows }: Grid): string {
  const column = rows.get(row)?.indexOf(cell) ?? -1;
  const above = new Set(headerRows.get(row)?.flatMap((header) => rows.get(header)?.[column] ?? []));
  return [...above].map(textOf).filter(Boolean).join(' / ');
}

function gridAround(row: Element): Grid {
  return gridOf(closest(row, TABLE) ?? row.parentElement ?? row);
}

/** The header of the column in which a field has a cell to itself. A row's only field goes by a label just before it. */
export function columnLabel(field: Element): string {
  const cell = closest(field, CELL);
  const row = cell && closest(cell, 'tr,[role=row]');
  if (!cell?.previousElementSibling || !row || textOf(cell)) return '';
  const followsLabel =
    cell.previousElementSibling === row.firstElementChild && row.querySelectorAll(OFFERED_FIELD).length === 1;
  return followsLabel ? '' : headerOf(cell, row, gridAround(row));
}

/** Each value of a row under its column headers. A header row has none, and a total or a divider is no record. */
export function readRow(row: Element): { cells?: Cell[]; isRecord: boolean } {
  const grid = gridAround(row);
  const headers = grid.headerRows.get(row);
  const columns = grid.rows.get(row);
  if (!headers || !columns) return { isRecord: false };
  const distinct = [...new Set(columns)].filter((cell) => cell && displayOf(cell) !== 'none');
  const [first] = distinct;
  const underHeaders = (cell: Element): Cell => ({ header: headerOf(cell, row, grid), text: textOf(cell) });
  const hasLabels = headers.length === 0 && first && isHeader(first) && distinct.length > 1;
  const cells = hasLabels ? labelledCells(distinct) : distinct.map(underHeaders);
  const isDivider = distinct.length === 1 && columns.length > 1;
  return { cells: isDivider ? undefined : cells, isRecord: !isDivider && row.parentElement?.localName !== 'tfoot' };
}
