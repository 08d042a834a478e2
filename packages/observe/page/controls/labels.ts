import { perPass } from '../dom/pass.ts';
import { rootOf } from '../dom/tree.ts';

const labelsIn = perPass((root: Document | ShadowRoot) =>
  Map.groupBy(root.querySelectorAll('label'), (label): Element | null => label.control),
);

/** Not `element.labels`, which searches the whole document for each element. */
export function labelsOf(element: Element): HTMLLabelElement[] {
  return labelsIn(rootOf(element)).get(element) ?? [];
}
