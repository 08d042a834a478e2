import { type Block, CONTEXT_SEPARATOR, type Control, fold, type PageView } from '@fastbrowse/core';
import { contentKeys } from '../language/keys.ts';
import { remembered } from '../remembered.ts';

// What says something of a control besides its name.

const simplify = (text: string): string =>
  ` ${fold(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** Finds the row or card that alone holds a text, with the heading of its group. */
const rowFinder = remembered((blocks: readonly Block[]) => {
  const records = blocks.filter(({ kind }) => kind === 'row' || kind === 'card' || kind === 'item');
  const byWord = new Map<string, Block[]>();
  for (const record of records)
    for (const word of new Set(simplify(record.text).split(' '))) {
      if (!byWord.has(word)) byWord.set(word, []);
      byWord.get(word)?.push(record);
    }
  const flat = remembered(({ text }: Block) => simplify(text));
  // A list may be divided by headings, as a timetable is by days.
  const isDivided = new Set(records.map(({ headings }) => headings.at(-1))).size > 1;
  return (part: string, verbatim: string): string => {
    const wanted = simplify(part);
    const [rarest = []] = wanted
      .split(' ')
      .map((word) => byWord.get(word) ?? [])
      .sort((one, other) => one.length - other.length);
    const holds = (record: Block): boolean => flat(record).includes(wanted) && record.text.includes(verbatim);
    const row = rarest.find(holds);
    if (!row || rarest.findLast(holds) !== row) return '';
    return `${row.text}\n${(isDivided && row.headings.slice(1).at(-1)) || ''}`;
  };
});

/** The text of the row or card that a control is in. Its `context` may hold only a part of it. */
export function rowOf({ context, role, name }: Control, { blocks }: PageView): string {
  if (context) return `${rowFinder(blocks)(context, '')}\n${context}`;
  // The only row of a list gives its controls no context, but its text holds their names.
  const isOfRow = /^(?:button|menuitem|checkbox)$/.test(role) || /^(?:edit|delete|remove|view)$/i.test(name);
  return isOfRow && name ? `${rowFinder(blocks)(name, name)}\n${name}` : '';
}

/** The words of a link's path and a control's description. */
export function hintKeys({ name, href, description, fieldName }: Control): string[] {
  const path = href
    ?.replace(/^[a-z]+:\/\/[^/]*|\?[^#]*|\.html?\b/gi, '')
    .split('/')
    .filter(Boolean)
    .at(-1);
  const shape = /^\S+@\S+\.\w+$/.test(name) ? 'email' : /^\+?[\d(][\d ().-]{5,}$/.test(name) ? 'phone' : '';
  return contentKeys(`${shape} ${path ?? ''} ${description ?? ''} ${fieldName ?? ''}`);
}

export function cellsOf({ context }: Control): string[] {
  return context?.split(CONTEXT_SEPARATOR) ?? [];
}
