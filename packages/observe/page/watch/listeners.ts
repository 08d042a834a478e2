import type { Gesture } from '../../src/reading.ts';
import { learnRootsOf } from '../dom/tree.ts';

// A script cannot list another world's listeners, so Node asks the browser and passes the answer in.
const gestures = new WeakMap<Element, readonly Gesture[]>();

/** By the browser's own node ids, so that a node whose listeners have gone need not be resolved again. */
const told = new Map<number, WeakRef<Element>>();

export function setGestures(news: [id: number, found: Gesture[]][], nodes: (Node | undefined)[]): void {
  for (const [index, [id, found]] of news.entries()) {
    const node = nodes[index];
    if (node) learnRootsOf(node);
    if (!(node instanceof Element)) continue;
    gestures.set(node, found);
    told.set(id, new WeakRef(node));
  }
}

export function forgetGestures(ids: number[]): void {
  for (const id of ids) {
    const element = told.get(id)?.deref();
    if (element) gestures.delete(element);
    told.delete(id);
  }
}

export function hasListeners(element: Element): boolean {
  return gestures.has(element);
}

export function listensFor(element: Element, gesture: Gesture): boolean {
  return gestures.get(element)?.includes(gesture) ?? false;
}
