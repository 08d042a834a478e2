import { squash } from '@fastbrowse/core';
import { rowBlock, type Unnumbered } from './table.ts';
import { textBlocks } from './text.ts';

interface Cell {
  text: string;
  left: number;
  right: number;
}

interface Line {
  y: number;
  size: number;
  cells: Cell[];
}

const MAX_PAGES = 500;

/** The text layer of each page. Lines that fall into columns under a header become rows. */
export async function pdfBlocks(bytes: Uint8Array, url: string): Promise<Unnumbered[]> {
  const { getDocumentProxy } = await import('unpdf');
  // The library takes over the buffer that it is given.
  const pdf = await getDocumentProxy(Uint8Array.from(bytes), { verbosity: 0 });
  try {
    if (pdf.numPages > MAX_PAGES) throw new Error(`it has more than ${MAX_PAGES} pages. Use a shorter file.`);
    const layout = new Layout();
    const blocks: Unnumbered[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const source = `${url.split('#')[0]}#page=${number}`;
      const lines = linesOf(items.flatMap((item) => ('str' in item && item.str.trim() ? [item] : [])));
      blocks.push(...layout.blocksOf(lines).map((block) => ({ ...block, source })));
    }
    if (blocks.length === 0) throw new Error('it has no text, as with a scan. Use a file with a text layer.');
    return blocks;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function linesOf(items: { str: string; width: number; height: number; transform: number[] }[]): Line[] {
  const lines: Line[] = [];
  for (const { str, width, height: size, transform } of items) {
    const [left = 0, y = 0] = transform.slice(4);
    const line = lines.at(-1);
    const cell = line?.cells.at(-1);
    const own = { text: str, left, right: left + width };
    if (!line || !cell || Math.abs(line.y - y) > size / 2) lines.push({ y, size, cells: [own] });
    else if (left - cell.right > size * 0.9) line.cells.push(own);
    else
      Object.assign(cell, { text: `${cell.text}${left - cell.right > size / 8 ? ' ' : ''}${str}`, right: own.right });
  }
  return lines;
}

/** Remembers the last table's header, since a table may run on over a page break. */
class Layout {
  #header: Cell[] | undefined;

  blocksOf(lines: Line[]): Unnumbered[] {
    const blocks: Unnumbered[] = [];
    let prose = '';
    const endProse = (): void => {
      blocks.push(...textBlocks(prose));
      prose = '';
    };
    for (const [index, line] of lines.entries()) {
      const texts = line.cells.map(({ text }) => squash(text));
      const headers = this.#header?.map(({ text }) => squash(text));
      const values = this.#header && underHeader(line.cells, this.#header);
      if (headers && values) {
        endProse();
        if (values.join() !== headers.join()) blocks.push(rowBlock(headers, values, []));
      } else if (isHeader(line, lines[index + 1])) {
        this.#header = line.cells;
      } else {
        const previous = lines[index - 1];
        const apart =
          !previous ||
          texts.length > 1 ||
          Math.abs(previous.y - line.y) > line.size * 1.6 ||
          previous.size !== line.size;
        prose += `${apart ? '\n\n' : '\n'}${texts.join(' ')}`;
      }
    }
    endProse();
    return blocks;
  }
}

function isHeader({ cells }: Line, next: Line | undefined): boolean {
  const labels =
    cells.length > 1 && cells.every(({ text }) => !/\d{3}|\p{Sc}\d|:$/u.test(text) || /^(?:19|20)\d\d$/.test(text));
  return labels && next !== undefined && underHeader(next.cells, cells) !== undefined;
}

/** A line's values in the header's order, when each of its cells stands under a column of its own. */
function underHeader(cells: Cell[], header: Cell[]): string[] | undefined {
  if (cells.length < 2 || cells.length > header.length) return undefined;
  const columns = cells.map((cell, index) =>
    cells.length === header.length
      ? index
      : header.findIndex(({ left, right }) => cell.left < right && cell.right > left),
  );
  if (columns.includes(-1) || new Set(columns).size < cells.length) return undefined;
  return header.map((_, column) => squash(cells[columns.indexOf(column)]?.text ?? ''));
}
