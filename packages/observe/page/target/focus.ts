import type { Claim, Refusal } from '../../src/target/protocol.ts';
import { nameOf } from '../controls/name.ts';
import { inPass } from '../dom/pass.ts';
import { contains, focusedElement } from '../dom/tree.ts';
import { resolve } from './claim.ts';

/** Whether keys would go to the element or to something inside it. */
export function holdsFocus(element: Element): boolean {
  const focused = focusedElement();
  if (!focused || !document.hasFocus()) return false;
  return contains(element, focused) || (isEditor(element) && isEditor(focused) && contains(focused, element));
}

export function isEditor(element: Element): element is HTMLElement {
  return element instanceof HTMLElement && element.isContentEditable;
}

/** The quoted name of the control that has the focus, if any has. */
export function focusHolder(): string | undefined {
  const focused = focusedElement();
  return focused && focused !== document.body
    ? JSON.stringify(inPass(() => nameOf(focused)) || focused.localName)
    : undefined;
}

export function takeFocus(element: Element): Refusal | null {
  if (!holdsFocus(element)) (element as HTMLElement).focus({ preventScroll: true });
  if (holdsFocus(element)) return null;
  const holder = focusHolder();
  return { refused: `${holder ? `The page keeps the focus on ${holder}` : 'It takes no focus'}, so no key was sent.` };
}

export function focus(claim: Claim): Refusal | null {
  const element = resolve(claim);
  if (!(element instanceof Element)) return element;
  // A row of a list or a menu is often worked through its container.
  const focused = focusedElement();
  const isActive = element.id !== '' && focused?.getAttribute('aria-activedescendant') === element.id;
  return isActive ? null : takeFocus(element);
}
