import { CONTEXT_SEPARATOR, type Control, fold, type View } from '@fastbrowse/core';
import { contentKeys } from '../language/keys.ts';

// What says something of a control besides its name.

/** The words of the row or card that a control is in. Its `context` may hold only the start of them. */
export function rowKeys(view: View): (control: Control) => string[] {
  const records = view.page.blocks.filter(({ kind }) => kind === 'row' || kind === 'card' || kind === 'item');
  let flat: string[] | undefined;
  const known = new Map<string, string[]>();
  const simplify = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]+/gu, ' ');
  return ({ context: given, role, name }) => {
    // The only row of a list gives its controls no context, but its text holds their names.
    const context =
      given ?? (/^(?:button|menuitem|checkbox)$/.test(role) || /^(?:edit|delete|remove|view)$/i.test(name) ? name : '');
    if (!context) return [];
    if (role === 'link' && records.length > 300) return contentKeys(context);
    let found = known.get(context);
    if (!found) {
      flat ??= records.map(({ text }) => ` ${simplify(text)} `);
      const wanted = ` ${simplify(context).trim()} `;
      const rows = records.filter(
        ({ text }, position) => flat?.[position]?.includes(wanted) && (given || text.includes(name)),
      );
      const [{ text = '', headings = [] } = {}] = rows.length === 1 ? rows : [];
      // A list may be divided by headings, as a timetable is by days.
      const group = records.some((other) => other.headings.at(-1) !== headings.at(-1)) ? headings.slice(1).at(-1) : '';
      found = contentKeys(`${context} ${text} ${group ?? ''}`);
      known.set(context, found);
    }
    return found;
  };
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
