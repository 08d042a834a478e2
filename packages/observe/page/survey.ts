import { floats } from './controls/cover.ts';
import { hoverTriggers } from './controls/hover.ts';
import { widgetRole } from './controls/role.ts';
import { DRAGGABLE, hasDragClass, ownCursor, ROUTED_CLICK } from './controls/signs.ts';
import { type Drawn, drawnOf, rectOf } from './dom/drawn.ts';
import { isScroller, viewport } from './dom/geometry.ts';
import { OPAQUE_TAGS } from './dom/text.ts';
import { ELEMENT_NODE, eachChild, leafText, shadowOf, TEXT_NODE } from './dom/tree.ts';
import { type Draft, type Heading, Outline } from './text/outline.ts';
import { watch } from './watch/changes.ts';
import { hasListeners } from './watch/listeners.ts';

/** An element that may be a control. */
export interface Candidate {
  element: Element;
  /** The role that its markup declares. Without one there is only a hint that a script gives it something to do. */
  role: string | undefined;
  /** It is inside a box that lies off screen. */
  far: boolean;
  /** Its place among the candidates. */
  index: number;
  heading: Heading | undefined;
  /** The number of text runs that start before it. */
  position: number;
}

/** What one walk over the rendered tree finds. It asks little of each node: only what is kept is looked at closely. */
export interface Survey {
  candidates: Candidate[];
  drafts: Draft[];
  frames: { element: Element; candidatesBefore: number; position: number }[];
  /** Positioned boxes and dialogs, which may lie over others. */
  layers: Element[];
  roots: (Document | ShadowRoot)[];
  size: number;
}

/** Tags that hold a line of text, and are not made into panels or overlays. */
const TEXT_TAGS = new Set('li p td th tr dt dd h1 h2 h3 h4 h5 h6 a label button input option'.split(' '));
/** Tags that break a line of text without starting a box. */
const REPLACED_TAGS = new Set('br img svg input select textarea iframe video audio canvas object embed'.split(' '));
/** Deeper than the HTML parser nests, and well short of the call stack's limit. */
const MAX_DEPTH = 600;

const STRETCH = 64;
/** Longer text may be cut into several blocks, which takes its text nodes. */
const MAX_LEAF_CHARS = 1_000;

/** What an element's content takes from it. */
interface Place {
  drawn: Drawn | undefined;
  link: Element | undefined;
  /** The nearest element that starts a line. */
  box: Element;
  far: boolean;
  /** Inside a link or button, whose cursor everything shares. */
  inControl: boolean;
  /** Directly inside an element with a hint, whose listener may serve its rows. */
  inList: boolean;
  depth: number;
}

/** One measurement of a panel saves one for everything in it. */
function liesOffScreen(panel: Element): boolean {
  const { top, bottom } = rectOf(panel);
  return top > viewport().bottom || (bottom < 0 && top + panel.scrollHeight < 0 && panel.scrollTop >= 0);
}

/** The same saving within a long list: a stretch of siblings lies between its first and its last. */
function stretchLiesOffScreen(start: Node): boolean {
  const elements: Element[] = [];
  for (let node: Node | null = start, count = 0; node && count < STRETCH; node = node.nextSibling, count++) {
    if (node.nodeType === ELEMENT_NODE) elements.push(node as Element);
  }
  const [first, last] = [elements[0], elements.at(-1)].map((element) => element && rectOf(element));
  if (!first || !last || last.top < first.top) return false;
  return first.top > viewport().bottom || last.bottom < 0;
}

/** A link that has its parent to itself breaks no line, so off screen its style can wait until it is kept. */
function isLoneLink(element: Element, tag: string, { far }: Place): boolean {
  return far && tag === 'a' && !element.nextSibling && !element.previousSibling && !element.firstElementChild;
}

class Surveyor {
  readonly survey: Survey = { candidates: [], drafts: [], frames: [], layers: [], roots: [], size: 0 };
  readonly outline = new Outline();
  readonly #hinted = new Set<Element>();

  enterRoot(root: Document | ShadowRoot): void {
    this.survey.roots.push(root);
    watch(root);
    for (const element of root.querySelectorAll(`${ROUTED_CLICK},${DRAGGABLE}`)) this.#hinted.add(element);
    for (const element of hoverTriggers(root)) this.#hinted.add(element);
  }

  visit(element: Element, outer: Place): void {
    const tag = element.localName;
    const drawn = isLoneLink(element, tag, outer) ? undefined : drawnOf(element, outer.drawn);
    const display = drawn?.display ?? 'inline';
    this.survey.size++;
    if (outer.link && (tag === 'img' || tag === 'svg')) this.outline.notePictureIn(outer.link);
    // A hidden input may have a label in its place, and an area is drawn by its image.
    if (display === 'none' && tag !== 'input' && tag !== 'area') return;

    const flows = display === 'inline' || display === 'contents' || display === 'none';
    const isBlock = !flows && (display === 'block' || tag === 'li' || !/^(inline|ruby|math)/.test(display));
    const isPanel = !flows && !TEXT_TAGS.has(tag);
    const isLayer = isPanel && (floats(element) || element.hasAttribute('aria-modal'));
    if (isLayer) this.survey.layers.push(element);
    const far = isPanel && (isLayer || !outer.far) ? liesOffScreen(element) : outer.far;

    const role = widgetRole(element);
    const hinted = !role && (this.#hasHint(element, outer, !flows) || (isPanel && isScroller(element)));
    const { candidates, frames } = this.survey;
    const { heading, position } = this.outline;
    if (role || hinted || (outer.inList && !outer.inControl)) {
      candidates.push({ element, role, far, heading, position, index: candidates.length });
    }
    if (tag === 'iframe' || tag === 'frame') frames.push({ element, candidatesBefore: candidates.length, position });

    const breaksLine = !isBlock && (!flows || REPLACED_TAGS.has(tag));
    if (breaksLine) this.outline.breakLine();
    if (OPAQUE_TAGS.has(tag) || outer.depth >= MAX_DEPTH) return;
    const mark = this.outline.enter(element, isBlock);
    const place: Place = {
      drawn,
      link: tag === 'a' ? element : outer.link,
      box: isBlock ? element : outer.box,
      far,
      inControl: outer.inControl || role === 'link' || role === 'button',
      inList: hinted || (outer.inList && tag === 'tbody'),
      depth: outer.depth + 1,
    };
    const text = tag === 'details' ? undefined : leafText(element);
    if (text === undefined || text.length > MAX_LEAF_CHARS) this.#visitChildren(element, tag, place);
    else if (text) this.outline.addText(text, element, place);
    this.outline.leave(mark);
    if (role || tag === 'img') this.outline.noteSubstance();
    if (breaksLine) this.outline.breakLine();
  }

  #hasHint(element: Element, { inControl }: Place, hasBox: boolean): boolean {
    if (hasListeners(element) || this.#hinted.has(element)) return true;
    return !inControl && (ownCursor(element) !== undefined || (hasBox && hasDragClass(element)));
  }

  #visitChildren(element: Element, tag: string, place: Place): void {
    const root = shadowOf(element);
    if (root) this.enterRoot(root);
    if (root || tag === 'slot') {
      eachChild(element, (child) => this.#visitNode(child, element, place));
    } else if (tag === 'details' && !element.hasAttribute('open')) {
      const summary = element.querySelector(':scope > summary');
      if (summary) this.visit(summary, place);
    } else {
      this.#visitOwnChildren(element, place);
    }
  }

  #visitOwnChildren(element: Element, place: Place): void {
    let current = place;
    let count = 0;
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (!place.far && ++count % STRETCH === 0) current = { ...place, far: stretchLiesOffScreen(child) };
      this.#visitNode(child, element, current);
    }
  }

  #visitNode(node: Node, parent: Element, place: Place): void {
    const type = node.nodeType;
    if (type === ELEMENT_NODE) this.visit(node as Element, place);
    else if (type === TEXT_NODE) this.outline.addText((node as Text).data, parent, place, node as Text);
  }
}

export function surveyPage(): Survey {
  const surveyor = new Surveyor();
  const root = document.documentElement;
  surveyor.enterRoot(document);
  surveyor.visit(root, {
    drawn: undefined,
    link: undefined,
    box: root,
    far: false,
    inControl: false,
    inList: false,
    depth: 0,
  });
  return { ...surveyor.survey, drafts: surveyor.outline.drafts() };
}
