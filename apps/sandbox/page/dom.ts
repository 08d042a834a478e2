export function find<T extends HTMLElement = HTMLElement>(selector: string): T {
  const element = document.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** The address of a path within this copy of the site. */
export function address(path: string, query: Record<string, string>): string {
  return `${document.body.dataset.base}${path}?${new URLSearchParams(query)}`;
}

/** The values of the text fields and selects within an element, which need not be a form. */
export function fieldsOf(scope: HTMLElement): Record<string, string> {
  const fields = scope.querySelectorAll<HTMLInputElement>('input, select, textarea');
  return Object.fromEntries([...fields].map(({ name, value }) => [name, value]));
}
