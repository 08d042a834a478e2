import { squash } from '@fastbrowse/core';
import { rowBlock, type Unnumbered } from './table.ts';

export interface CsvCells {
  /** Every row that is not empty, those above the header included. */
  rows: string[][];
  delimiter: string;
  /** The index of the row that looks like the header. Any before it are titles. */
  headerAt: number;
}

const filled = (row: string[]): number => row.filter((cell) => cell.trim() !== '').length;
const widthOf = (rows: string[][]): number => Math.max(0, ...rows.slice(0, 50).map(filled));

/** Splits CSV as people save it, whatever its delimiter and line ends. A stray quotation mark throws. */
export async function splitCsv(text: string): Promise<CsvCells> {
  const { default: papa } = await import('papaparse');
  const parse = (
    delimiter: string,
    preview = 0,
  ): { data: string[][]; errors: { type: string; row?: number; message: string }[] } =>
    papa.parse<string[]>(text.replace(/\r\n?/g, '\n').replace(/^sep=.\n/, ''), {
      delimiter,
      preview,
      skipEmptyLines: 'greedy',
    });
  // The library's own guess is misled by a title line and by decimal commas, so the widest steady split wins.
  const [delimiter = ','] = ['\t', ';', ',', '|'].sort(
    (a, b) => steadiness(parse(b, 50).data) - steadiness(parse(a, 50).data),
  );
  const { data, errors } = parse(delimiter);
  const broken = errors.find(({ type }) => type === 'Quotes');
  if (broken) throw new Error(`row ${(broken.row ?? 0) + 1} has a stray quotation mark. Save the file again as CSV.`);
  const width = widthOf(data);
  const headerAt = data.findIndex((row) => filled(row) * 2 > width);
  return { rows: data, delimiter, headerAt: Math.max(0, headerAt) };
}

export async function csvBlocks(text: string): Promise<Unnumbered[]> {
  const { rows: cells, delimiter, headerAt: start } = await splitCsv(text);
  const rows = cells.map((row) => row.map(squash));
  const width = widthOf(rows);
  const isNote = (row: string[]): boolean =>
    width > 2 ? filled(row) === 1 : filled(row) < width && row.length < width;
  const [top = [], second = [], third = []] = rows.slice(start, start + 3);
  const twoRows = continuesHeader(top, second, third);
  const headers = twoRows ? top.map((name, index) => `${name} ${second[index] ?? ''}`.trim()) : top;
  const headings = rows.slice(0, start).map((row) => row.filter(Boolean).join(' '));
  const body = rows.slice(start + (twoRows ? 2 : 1)).filter((row) => row.join() !== top.join());
  const overlong = body.find((row) => row.slice(headers.length).some(Boolean));
  if (overlong)
    throw new Error(
      `the row that starts ${JSON.stringify(overlong[0])} has more values than the header. Quote values that hold "${delimiter}".`,
    );
  const end = body.findLastIndex((row) => !isNote(row)) + 1;
  const paragraph = (line: string): Unnumbered => ({ kind: 'paragraph', text: line, headings: [] });
  return [
    ...headings.map(paragraph),
    ...body.slice(0, end).map((row) => rowBlock(headers, row, headings)),
    ...body.slice(end).map((row) => paragraph(row.filter(Boolean).join(' '))),
  ];
}

/** Whether the second row gives units, or the names under a row of group labels, above the figures of the third. */
function continuesHeader(top: string[], second: string[], third: string[]): boolean {
  if (second.some((text) => /\d/.test(text)) || !third.some((text) => /\d/.test(text))) return false;
  const isGrouped = top.includes('') || new Set(top).size < top.length;
  const isUnits = second.every((text, index) => /^(?:[([].*[)\]]|-|)$/.test(text) || /\d/.test(third[index] ?? ''));
  return isUnits || (isGrouped && second.every(Boolean));
}

/** How many rows share the commonest width above one. The width breaks ties. */
function steadiness(rows: string[][]): number {
  const widths = rows.map(({ length }) => length).filter((width) => width > 1);
  return Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length + width / 1_000));
}
