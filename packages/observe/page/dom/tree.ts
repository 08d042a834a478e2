import { perPass } from './pass.ts';

// The tree as it is rendered: shadow roots stand in for their hosts' children, and slots for what they are given.

export const { ELEMENT_NODE, TEXT_NODE } = Node;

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

/** The text of an element that holds nothing else. It is read without its text nodes, which are costly to touch. */
export function leafText(element: Element): string | undefined {
  return element.firstElementChild || shadowOf(element) || isSlot(element) ? undefined : (element.textContent ?? '');
}

/** Visits the child elements, and the text between them. */
export function eachPart(element: Element, onElement: (child: Element) => void, onText: (text: string) => void): void {
  const text = leafText(element);
  if (text !== undefined) onText(text);
  else {
    eachChild(element, (child) => {
      const type = child.nodeType;
      if (type === ELEMENT_NODE) onElement(child as Element);
      else if (type === TEXT_NODE) onText((child as Text).data);
    });
  }
}

/** The start of `textContent`, without putting together the whole of a large box. */
export function textStart(element: Element, maxChars: number): string {
  if (!element.firstElementChild) return element.textContent?.slice(0, maxChars) ?? '';
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let text = '';
  while (text.length < maxChars && texts.nextNode()) text += (texts.currentNode as Text).data;
  return text.slice(0, maxChars);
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

const pageRoots = perPass(() => ({ body: document.body, html: document.documentElement }));

export function isPageRoot(element: Element): boolean {
  // Asking the document is slow, since any of its properties may be an element's name.
  const roots = pageRoots();
  return element === roots.body || element === roots.html;
}

export function classesOf(element: Element): string {
  return element.getAttribute('class') ?? '';
}
