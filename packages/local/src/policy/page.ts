import type { Block, Control, PageView, View } from '@fastbrowse/core';
import { formatOf, isField, withEditorsInForms } from '../forms/fields.ts';
import { DESTROYS, OPENS_EDITOR } from '../language/wording.ts';

const MAX_ROW_CONTROLS = 3;

/** The number in the first cell of each row, by the address of the row's first link. */
function rowNumbers({ blocks }: PageView): Map<string, string> {
  return new Map(
    blocks.flatMap(({ cells, links }) => {
      const number = cells?.find(({ text }) => text)?.text ?? '';
      return links?.[0] && /^#?\d+$/.test(number) ? [[links[0].href, number]] : [];
    }),
  );
}

/** The row of each control in a list of one, such as a search leaves. Having no twins, they come with no context. */
function loneRows({ blocks, elements }: PageView): Map<Control, string> {
  const rows = new Map<Control, string>();
  const records = blocks.filter(({ kind, list }) => kind === 'row' && list !== undefined);
  const [{ text = '', links = [], cells = [], region } = {}] = records.length === 1 ? records : [];
  const start = elements.findIndex(
    ({ href, name }) => href !== undefined && href === links[0]?.href && name === links[0].text,
  );
  const hasBlank = cells.some((cell) => !cell.text);
  for (const control of start < 0 ? [] : elements.slice(start + 1, start + 1 + MAX_ROW_CONTROLS)) {
    const isInside =
      control.href === undefined ? hasBlank && !isField(control) : links.some(({ href }) => href === control.href);
    if (!isInside || control.region !== region) break;
    if (control.role === 'button' || OPENS_EDITOR.test(control.name) || DESTROYS.test(control.name))
      rows.set(control, text.replaceAll('\n', ' · '));
  }
  return rows;
}

/** A count in a table that has no label is named after the cell before it. Its column and its row say more. */
function inItsCell(field: Control, rows: Block[]): Control {
  const [row, another] = rows.filter(({ cells }) => cells?.some(({ text }) => text === field.name));
  const cells = row?.cells ?? [];
  const { header } = cells[cells.findIndex(({ text }) => text === field.name) + 1] ?? {};
  return row && header && !another ? { ...field, name: header, context: row.text.replaceAll('\n', ' · ') } : field;
}

/** The page as the stages of acting read it. */
export function pageToActOn({ page, task, history }: View): PageView {
  const [numbers, lone] = [rowNumbers(page), loneRows(page)];
  const rows = page.blocks.filter(({ kind, cells = [] }) => kind === 'row' && cells.length > 2);
  const filled = new Set(page.elements.filter(isField).map(({ form }) => form));
  const bare = new Set(page.forms.filter(({ id, method }) => method === 'GET' && !filled.has(id)).map(({ id }) => id));
  const hover = history.findLast(({ effect }) => effect);
  const hovered = hover?.operation === 'hover' && hover.target?.role === 'group' ? hover : undefined;
  const elements = page.elements.map((control): Control => {
    // A page that shows the task may have it stand before a field, which is no name for it.
    if (isField(control) && control.name === task.trim()) return { ...control, name: '' };
    if (formatOf(control) === 'number' && !control.context) return inItsCell(control, rows);
    // The count in "Issues 4" or "2 Closed" is no part of the name, unless the task has a number too.
    const [, before, counted = before] = /^(?:(\p{L}+s) \(?\d+\)?|\d+ (\p{Lu}\p{L}+))$/u.exec(control.name) ?? [];
    if (control.role === 'link' && counted && (before || !/\d/.test(task))) return { ...control, name: counted };
    // A button that is all there is to its form, and sends it by GET, is a link in all but looks.
    if (control.submits && bare.has(control.form ?? '')) return { ...control, submits: undefined };
    // Only one row shows its buttons at a time, so they have no twins and come with no context.
    const row = hovered?.effect?.revealed.includes(control.key)
      ? hovered.target?.name
      : (numbers.get(control.href ?? '') ?? lone.get(control));
    return row && control.context === undefined ? { ...control, context: row } : control;
  });
  return withEditorsInForms({ ...page, elements });
}
