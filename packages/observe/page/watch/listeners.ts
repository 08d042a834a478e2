import type { Gesture } from '../../src/reading.ts';
import { learnRootsOf } from '../dom/tree.ts';

// A script cannot list another world's listeners, so Node asks the browser and passes the answer in.
const gestures = new WeakMap<Element, readonly Gesture[]>();

export function setGestures(node: Node, found: readonly Gesture[]): void {
  learnRootsOf(node);
  if (node instanceof Element) gestures.set(node, found);
}

export function hasListeners(element: Element): boolean {
  return gestures.has(element);
}

export function listensFor(element: Element, gesture: Gesture): boolean {
  return gestures.get(element)?.includes(gesture) ?? false;
}
