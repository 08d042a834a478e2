import type { Block, Control, PageView, View } from '@fastbrowse/core';
import { isField, isTypable, withEditorsInForms } from '../forms/fields.ts';
import { DESTROYS, OPENS_EDITOR, OPENS_MENU } from '../language/wording.ts';

const MAX_ROW_CONTROLS = 4;

/** The number in the first cell of each row, by the address of the row's first link. */
function rowNumbers({ blocks }: PageView): Map<string, string> {
  return new Map(
    blocks.flatMap(({ cells, links }) => {
      const number = cells?.find(({ text }) => text)?.text ?? '';
      return links?.[0] && /^#?\d+$/.test(number) ? [[links[0].href, number]] : [];
    }),
  );
}

/** The buttons of the row in a list of one, such as a search leaves. Having no twins, they come with no context. */
function loneRows({ blocks, elements }: PageView): Map<Control, string> {
  const [row, another] = blocks.filter(({ kind, list }) => kind === 'row' && list !== undefined);
  if (!row || another) return new Map();
  const { text, links = [], cells = [], region } = row;
  const hasRoom = cells.some((cell) => !/[\p{L}\p{N}]/u.test(cell.text));
  const isInside = (control: Control): boolean =>
    control.region === region &&
    (control.href === undefined ? hasRoom && !isField(control) : links.some(({ href }) => href === control.href));
  // They follow the row's link. A row that has none may still have a menu.
  const start = elements.findIndex(({ href, name }) => (links[0] ? href === links[0].href : OPENS_MENU.test(name)));
  const next = start < 0 ? [] : elements.slice(start, start + (links[0] ? MAX_ROW_CONTROLS : 1));
  const own = next.filter((_, last) => next.slice(0, last + 1).every(isInside));
  const buttons = own.filter(({ role, name }) => role === 'button' || OPENS_EDITOR.test(name) || DESTROYS.test(name));
  return new Map(buttons.map((button) => [button, text.replaceAll('\n', ' · ')]));
}

/** A field in a table that has no label is named after the figure before it. Its column and its row say more. */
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
  const cards = new Set(
    page.blocks.flatMap(({ kind, text }) => (kind === 'card' && text.includes('\n') ? text.replaceAll('\n', ' ') : [])),
  );
  const filled = new Set(page.elements.filter(isField).map(({ form }) => form));
  const bare = new Set(page.forms.filter(({ id, method }) => method === 'GET' && !filled.has(id)).map(({ id }) => id));
  const hover = history.findLast(({ effect }) => effect);
  const hovered = hover?.operation === 'hover' && hover.target?.role === 'group' ? hover : undefined;
  // A menu that listens for clicks on its items is no control itself.
  const isHolder = ({ role, name }: Control, place: number): boolean => {
    const [first, second] = page.elements.slice(place + 1, place + 3);
    return role === 'button' && first?.role === 'menuitem' && `${name} `.startsWith(`${first.name} ${second?.name} `);
  };
  const elements = page.elements
    .filter((control, place) => !isHolder(control, place))
    .map((control): Control => {
      // A page that shows the task may have it stand before a field, which is no name for it.
      if (isField(control) && control.name === task.trim()) return { ...control, name: '' };
      if (isTypable(control) && /^\P{L}+$/u.test(control.name) && !control.context) return inItsCell(control, rows);
      // A card that is pressed as a whole opens its record, whatever its title sounds like.
      if (control.role === 'button' && !control.submits && cards.has(control.name)) return { ...control, role: 'link' };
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
