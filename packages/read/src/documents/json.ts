import type { Block } from '@fastbrowse/core';
import type { ValueNode } from '@humanwhocodes/momoa';
import type { Unnumbered } from './table.ts';

type Cells = NonNullable<Block['cells']>;

const MAX_DEPTH = 64;

/** An array's items become records, and any other value a labelled line. Values keep the file's own spelling. */
export async function jsonBlocks(source: string): Promise<Unnumbered[]> {
  const { parse } = await import('@humanwhocodes/momoa');
  const nameOf = (name: { type: string; value?: string; name?: string }): string => name.value ?? name.name ?? '';
  const scalar = (node: ValueNode): string => {
    if (node.type === 'String') return node.value.trim();
    return node.type === 'Null' ? '' : source.slice(node.loc.start.offset, node.loc.end.offset);
  };

  function cellsOf(node: ValueNode, path: string[], depth: number): Cells {
    if (depth > MAX_DEPTH) throw new Error(`it nests deeper than ${MAX_DEPTH} levels.`);
    if (node.type === 'Object')
      return node.members.flatMap(({ name, value }) => cellsOf(value, [...path, nameOf(name)], depth + 1));
    const header = path.join(' ').replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' ');
    if (node.type !== 'Array') return [{ header, text: scalar(node) }];
    const inner = node.elements.flatMap(({ value }) => cellsOf(value, path, depth + 1));
    const headers = [...new Set(inner.map((cell) => cell.header))];
    return headers.map((own) => ({
      header: own,
      text: inner
        .filter((cell) => cell.header === own)
        .map(({ text }) => text)
        .join(', '),
    }));
  }

  function blocksOf(node: ValueNode, path: string[]): Unnumbered[] {
    if (path.length > MAX_DEPTH) throw new Error(`it nests deeper than ${MAX_DEPTH} levels.`);
    if (node.type === 'Object')
      return node.members.flatMap(({ name, value }) => blocksOf(value, [...path, nameOf(name)]));
    const block = (cells: Cells, headings: string[]): Unnumbered => ({
      kind: 'row',
      text: cells
        .map(({ text }) => text)
        .filter(Boolean)
        .join('\n'),
      headings,
      cells,
    });
    if (node.type !== 'Array') return [block(cellsOf(node, path.slice(-1), 0), path.slice(0, -1))];
    return node.elements.map(({ value }) => ({
      ...block(cellsOf(value, [], path.length), path),
      list: `array:${path.join('/')}`,
    }));
  }

  return blocksOf(parse(source, { mode: 'jsonc', allowTrailingCommas: true }).body, []).filter(({ text }) => text);
}
