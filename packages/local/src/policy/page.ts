import type { Control, PageView, View } from '@fastbrowse/core';
import { isField, withEditorsInForms } from '../forms/fields.ts';
import { cellsOf } from './surroundings.ts';

/** The number in the first cell of each row, by the address of the row's first link. */
function rowNumbers({ blocks }: PageView): Map<string, string> {
  return new Map(
    blocks.flatMap(({ cells, links }) => {
      const number = cells?.find(({ text }) => text)?.text ?? '';
      return links?.[0] && /^#?\d+$/.test(number) ? [[links[0].href, number]] : [];
    }),
  );
}

/** The page as the stages of acting read it. */
export function pageToActOn({ page, task, history }: View): PageView {
  const numbers = rowNumbers(page);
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
      const [caption = ''] = cellsOf(control);
      // A list with no name of its own is called by the box that it stands in.
      if (control.role === 'combobox' && !control.options && !control.name && !/^\d+ of \d+$/.test(caption))
        return { ...control, name: caption, value: control.value === caption ? '' : control.value };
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
        : numbers.get(control.href ?? '');
      return row && control.context === undefined ? { ...control, context: row } : control;
    });
  return withEditorsInForms({ ...page, elements });
}
