import { messageOf } from '@fastbrowse/core';
import { splitCsv } from '@fastbrowse/read';
import { usageError } from '../../exit-code.ts';
import { columnName, type InputRecord, recordOf } from './records.ts';

const MAX_TITLE_ROWS = 50;
const TOTAL = /^\s*((grand )?totals?|sum):?\s*$/i;

function namesOf(row: string[]): string[] {
  return row.map((cell) => columnName(cell).toLowerCase());
}

/** `needed`: the columns that the batch cannot do without, in lower case. They tell the header from a title. */
export async function csvRecords(text: string, path: string, needed: string[]): Promise<InputRecord[]> {
  const { rows, delimiter, headerAt } = await splitCsv(text).catch((error) => {
    throw usageError(`Cannot read ${path}: ${messageOf(error)}`);
  });
  const hasNeeded = (row: string[]): boolean => needed.every((name) => namesOf(row).includes(name));
  const at = needed.length > 0 ? rows.slice(0, MAX_TITLE_ROWS).findIndex(hasNeeded) : headerAt;
  const header = rows[at < 0 ? headerAt : at];
  if (!header) return [];
  const names = namesOf(header);
  if (at < 0) {
    const missing = needed.find((name) => !names.includes(name));
    const remedy = missing === 'task' ? 'Add one, or give --task.' : 'Add one, or mend the placeholder.';
    throw usageError(`${path} has no ${missing} column: its header is ${JSON.stringify(header)}. ${remedy}`);
  }
  const named = names.filter(Boolean);
  if (new Set(named).size < named.length) {
    const twice = named.find((name, index) => named.indexOf(name) < index);
    throw usageError(`${path} has two columns named ${twice}. Rename one.`);
  }

  const width = names.findLastIndex(Boolean) + 1;
  const read = (row: string[]): InputRecord => {
    // A list with one column needs no quotes around its commas.
    const cells = header.length === 1 ? [row.join(delimiter)] : row;
    if (cells.slice(width).some((cell) => cell.trim() !== '')) {
      return { problem: `The row has more values than the header. Quote values that hold "${delimiter}".` };
    }
    if (width > 1 && row === rows.at(-1) && TOTAL.test(cells[0] ?? '')) {
      return { problem: 'The last row looks like a total. Remove it, or move it up if it is meant to run.' };
    }
    if (cells.length === 1 && width > 1 && names[0] !== 'task') {
      return {
        problem: `The row has one value, and the header has ${width}. Complete it, or remove it if it is a note.`,
      };
    }
    return recordOf(cells.map((cell, index) => [header[index] ?? '', cell]));
  };
  return rows
    .slice(at + 1)
    .filter((row) => namesOf(row).join() !== names.join())
    .map(read);
}
