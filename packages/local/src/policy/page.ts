import type { Control, PageView, View } from '@fastbrowse/core';
import { isField, withEditorsInForms } from '../forms/fields.ts';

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
export function pageToActOn({ page, task }: View): PageView {
  const numbers = rowNumbers(page);
  const elements = page.elements.map((control): Control => {
    // A page that shows the task may have it stand before a field, which is no name for it.
    if (isField(control) && control.name === task.trim()) return { ...control, name: '' };
    const number = control.context === undefined ? numbers.get(control.href ?? '') : undefined;
    return number ? { ...control, context: number } : control;
  });
  return withEditorsInForms({ ...page, elements });
}
