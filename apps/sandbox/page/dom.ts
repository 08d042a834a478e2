export function find<T extends HTMLElement = HTMLElement>(selector: string): T {
  const element = document.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** The address of a path within this copy of the site. */
export function address(path: string, query: Record<string, string>): string {
  return `${document.body.dataset.base}${path}?${new URLSearchParams(query)}`;
}

export function fieldsOf(form: HTMLFormElement): Record<string, string> {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}
