export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

export const documentId = randomId();

const ids = new WeakMap<Element, number>();
const nodes = new Map<number, WeakRef<Element>>();
let lastId = 0;

/** A number that stays with the node and is never given to another. */
export function idOf(element: Element): number {
  let id = ids.get(element);
  if (id === undefined) {
    id = ++lastId;
    ids.set(element, id);
    nodes.set(id, new WeakRef(element));
  }
  return id;
}

export function keyOf(element: Element): string {
  return `${documentId}:${idOf(element)}`;
}

/** The node with that id, while it is in the document. */
export function nodeOf(id: number): Element | undefined {
  const element = nodes.get(id)?.deref();
  return element?.isConnected ? element : undefined;
}

/** Drops the entries of nodes that have been collected, so that a long-lived page does not grow the registry. */
export function forgetCollected(): void {
  for (const [id, node] of nodes) if (!node.deref()) nodes.delete(id);
}
