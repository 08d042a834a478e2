import { perPass } from './pass.ts';

// The tree as it is rendered: shadow roots stand in for their hosts' children, and slots for what they are given.

const closedRoots = new WeakMap<Element, ShadowRoot>();

/** Scripts cannot reach a closed shadow root from outside, but a node inside it gives it away. */
export function learnRootsOf(node: Node): void {
  for (let root = node.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
    if (root.mode === 'closed') closedRoots.set(root.host, root);
  }
}

export function shadowOf(element: Element): ShadowRoot | undefined {
  return element.shadowRoot ?? closedRoots.get(element);
}

export function parentOf(node: Element | Text): Element | undefined {
  return node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
}

function isSlot(element: Element): element is HTMLSlotElement {
  return element.localName === 'slot' && element instanceof HTMLSlotElement;
}

export function eachChild(element: Element, visit: (child: Node) => void): void {
  if (isSlot(element)) {
    const assigned = element.assignedNodes();
    for (const child of assigned) visit(child);
    if (assigned.length > 0) return;
  }
  for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) visit(child);
}

/** Not `element.children`, which on a form gives way to a field of that name. */
export function childElementsOf(element: Element): Element[] {
  const children: Element[] = [];
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) children.push(child);
  return children;
}

/** The element or its nearest ancestor that passes the test. */
export function climb(element: Element | undefined, test: (each: Element) => unknown): Element | undefined {
  let each = element;
  while (each && !test(each)) each = parentOf(each);
  return each;
}

export function closest(element: Element | undefined, selector: string): Element | undefined {
  return climb(element, (each) => each.matches(selector));
}

/** `closest` for a selector that is asked about many elements: each ancestor is tested once in a pass. */
export function closestFinder(selector: string): (element: Element) => Element | undefined {
  const find = perPass((element: Element): Element | undefined => {
    if (element.matches(selector)) return element;
    const parent = parentOf(element);
    return parent && find(parent);
  });
  return find;
}

export function contains(ancestor: Element, element: Element): boolean {
  return ancestor.contains(element) || climb(element, (each) => each === ancestor) !== undefined;
}

export function rootOf(node: Node): Document | ShadowRoot {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? root : document;
}

/** The elements that an attribute such as `aria-controls` names. */
export function referencedBy(element: Element, attribute: string): Element[] {
  const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
  return ids.flatMap((id) => rootOf(element).getElementById(id) ?? []);
}

/** Follows `find` down through shadow roots. */
function innermost(find: (root: Document | ShadowRoot) => Element | null): Element | undefined {
  let found = find(document) ?? undefined;
  for (let root = found && shadowOf(found); root; root = found && shadowOf(found)) {
    const inner = find(root);
    if (!inner || inner.getRootNode() !== root) break;
    found = inner;
  }
  return found;
}

export function focusedElement(): Element | undefined {
  return innermost((root) => root.activeElement);
}

export function elementAt(x: number, y: number): Element | undefined {
  return innermost((root) => root.elementFromPoint(x, y));
}

export function isPageRoot(element: Element): boolean {
  return element === document.body || element === document.documentElement;
}

export function classesOf(element: Element): string {
  return element.getAttribute('class') ?? '';
}
