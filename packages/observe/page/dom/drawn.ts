import type { Colour } from './colour.ts';
import type { Area } from './geometry.ts';
import { passMemory } from './pass.ts';
import { parentOf } from './tree.ts';

/**
 * What a pass has found out about how an element is drawn. These questions are asked of nearly every element and of its
 * ancestors, so their answers share one record instead of each going through `perPass`.
 */
export interface Drawn {
  readonly element: Element;
  readonly style: CSSStyleDeclaration;
  readonly display: string;
  /** Null for the root. */
  parent: Drawn | null | undefined;
  position: string | undefined;
  cursor: string | undefined;
  rect: DOMRect | undefined;
  area: Area | undefined;
  background: Colour | undefined;
  rendered: boolean | undefined;
  concealed: boolean | undefined;
  textInReach: boolean | undefined;
  visible: boolean | undefined;
  legible: boolean | undefined;
}

const records = passMemory<Element, Drawn>();

/** A caller that knows the record of the element's parent passes it, which saves finding it. */
export function drawnOf(element: Element, parent?: Drawn): Drawn {
  const known = records.get(element);
  if (known) return known;
  const style = getComputedStyle(element);
  // Every field is there from the start, so that all records have one shape.
  return records.keep(element, {
    element,
    style,
    display: style.display,
    parent,
    position: undefined,
    cursor: undefined,
    rect: undefined,
    area: undefined,
    background: undefined,
    rendered: undefined,
    concealed: undefined,
    textInReach: undefined,
    visible: undefined,
    legible: undefined,
  });
}

export function drawnAround(drawn: Drawn): Drawn | null {
  if (drawn.parent === undefined) {
    const parent = parentOf(drawn.element);
    drawn.parent = parent ? drawnOf(parent) : null;
  }
  return drawn.parent;
}

export function positionIn(drawn: Drawn): string {
  drawn.position ??= drawn.style.position;
  return drawn.position;
}

export function rectIn(drawn: Drawn): DOMRect {
  drawn.rect ??= drawn.element.getBoundingClientRect();
  return drawn.rect;
}

export const styleOf = (element: Element): CSSStyleDeclaration => drawnOf(element).style;
export const displayOf = (element: Element): string => drawnOf(element).display;
export const positionOf = (element: Element): string => positionIn(drawnOf(element));
export const rectOf = (element: Element): DOMRect => rectIn(drawnOf(element));
