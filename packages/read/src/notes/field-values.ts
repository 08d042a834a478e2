import type { Block, Control, PageView } from '@fastbrowse/core';

// "Search from" and "Search for a city" take a place for their form.
const SEARCHES = /^(?!.*\b(?:from|to|city|airport|country)\b).*\b(?:search|filter|query)\b|^q$|^find\b/i;
const MAX_VALUE_CHARS = 1000;

/** Whether a field takes a query. A record may have keywords of its own, so that label alone makes no search box. */
export function isSearchField({ role, inputType, name, placeholder = '', fieldName = '', region }: Control): boolean {
  const labels = [name, placeholder, fieldName.replace(/_|(?<=\p{Ll})(?=\p{Lu})/gu, ' ')];
  return (
    role === 'searchbox' ||
    inputType === 'search' ||
    /\bkeywords?\b/i.test(region === 'search' ? name : placeholder) ||
    labels.some((label) => SEARCHES.test(label))
  );
}

/** The id of the block that gives a field's value. */
export function blockIdOf({ key }: Pick<Control, 'key'>): string {
  return `field:${key}`;
}

function valueIn({ value = '', options, checked }: Control): string {
  const chosen = options?.filter(({ selected }) => selected).map(({ label }) => label);
  return checked === undefined ? (chosen?.join(', ') ?? value).trim() : '';
}

function blockOf(field: Control, blocks: readonly Block[]): Block[] {
  const { name, region, inputType } = field;
  const [header, text] = [name.replace(/[\s:*]+$/, ''), valueIn(field)];
  const searches = region === 'search' || isSearchField(field);
  if (!inputType || field.submits || searches || !header || !/[\p{L}\d]/u.test(text) || text.length > MAX_VALUE_CHARS)
    return [];
  // A label that several fields share does not say under which heading this one stands.
  const labels = blocks.filter((block) => block.kind !== 'heading' && block.text.startsWith(header));
  const headings = labels.length === 1 ? (labels[0]?.headings ?? []) : [field.context ?? ''].filter(Boolean);
  const common = { id: blockIdOf(field), headings, ...(region && { region }) };
  return [{ ...common, kind: 'row', text: `${header}\n${text}`, cells: [{ header, text }] }];
}

const completed = new WeakMap<readonly Control[], { from: Block[]; blocks: Block[] }>();

/** The page with a block for each labelled field that holds a value, as a record's form shows what is stored. */
export function withFieldValues<Shown extends Pick<PageView, 'blocks'> & { elements?: Control[] }>(page: Shown): Shown {
  const { blocks, elements } = page;
  // A caller of this package alone may have only a page's text.
  if (!elements) return page;
  let known = completed.get(elements);
  if (known?.from !== blocks) {
    const values = elements.filter((control) => control.inputType).flatMap((field) => blockOf(field, blocks));
    known = { from: blocks, blocks: values.length > 0 ? [...blocks, ...values] : blocks };
    completed.set(elements, known);
  }
  return { ...page, blocks: known.blocks };
}
