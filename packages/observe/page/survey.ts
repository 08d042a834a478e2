import { floats } from './controls/cover.ts';
import { hoverTriggers } from './controls/hover.ts';
import { widgetRole } from './controls/role.ts';
import { DRAGGABLE, hasDragClass, ownCursor, ROUTED_CLICK } from './controls/signs.ts';
import { isScroller } from './dom/geometry.ts';
import { displayOf } from './dom/pass.ts';
import { OPAQUE_TAGS } from './dom/text.ts';
import { eachChild, shadowOf } from './dom/tree.ts';
import { type Draft, type Heading, Outline } from './text/outline.ts';
import { watch } from './watch/changes.ts';
import { hasListeners } from './watch/listeners.ts';

/** An element that may be a control. */
export interface Candidate {
  element: Element;
  /** The role that its markup declares. Without one there is only a hint that a script gives it something to do. */
  role: string | undefined;
  /** The nearest ancestor that starts a line. */
  box: Element;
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

class Surveyor {
  readonly survey: Survey = { candidates: [], drafts: [], frames: [], layers: [], roots: [], size: 0 };
  readonly outline = new Outline();
  readonly #hinted = new Set<Element>();
  #depth = 0;

  enterRoot(root: Document | ShadowRoot): void {
    this.survey.roots.push(root);
    watch(root);
    for (const element of root.querySelectorAll(`${ROUTED_CLICK},${DRAGGABLE}`)) this.#hinted.add(element);
    for (const element of hoverTriggers(root)) this.#hinted.add(element);
  }

  /** `inControl`: an ancestor is a control, whose cursor this element shares. `inList`: its parent gave a hint. */
  visit(element: Element, outerBox: Element, inControl: boolean, inList: boolean): void {
    const tag = element.localName;
    const display = displayOf(element);
    this.survey.size++;
    if (display === 'none' && tag !== 'input' && tag !== 'area') return;

    const flows = display === 'inline' || display === 'contents' || display === 'none';
    const isBlock = !flows && (tag === 'li' || !/^(inline|ruby|math)/.test(display));
    const box = isBlock ? element : outerBox;
    const isPanel = !flows && !TEXT_TAGS.has(tag);
    if (isPanel && (floats(element) || element.hasAttribute('aria-modal'))) this.survey.layers.push(element);

    const role = widgetRole(element);
    const hinted = !role && (this.#hasHint(element, inControl, isPanel) || (isPanel && isScroller(element)));
    const { candidates, frames } = this.survey;
    const { heading, position } = this.outline;
    if (role || hinted || (inList && !inControl)) candidates.push({ element, role, box, heading, position });
    if (tag === 'iframe' || tag === 'frame') frames.push({ element, candidatesBefore: candidates.length, position });

    const breaksLine = !isBlock && (!flows || REPLACED_TAGS.has(tag));
    if (breaksLine) this.outline.breakLine();
    if (OPAQUE_TAGS.has(tag) || this.#depth >= MAX_DEPTH) return;
    const mark = this.outline.enter(element, isBlock);
    const ownsCursor = inControl || role === 'link' || role === 'button';
    this.#visitChildren(element, box, ownsCursor, hinted || (inList && tag === 'tbody'));
    this.outline.leave(mark);
    if (role || tag === 'img') this.outline.noteSubstance();
    if (breaksLine) this.outline.breakLine();
  }

  #hasHint(element: Element, inControl: boolean, isPanel: boolean): boolean {
    if (hasListeners(element) || this.#hinted.has(element)) return true;
    if (inControl) return false;
    return ownCursor(element) !== undefined || ((isPanel || element.localName === 'li') && hasDragClass(element));
  }

  #visitChildren(element: Element, box: Element, inControl: boolean, inList: boolean): void {
    const root = shadowOf(element);
    if (root) this.enterRoot(root);
    const isFolded = element.localName === 'details' && !element.hasAttribute('open');
    this.#depth++;
    eachChild(element, (child) => {
      if (isFolded && child.nodeName !== 'SUMMARY') return;
      const type = child.nodeType;
      if (type === Node.ELEMENT_NODE) this.visit(child as Element, box, inControl, inList);
      else if (type === Node.TEXT_NODE) this.outline.addText(child as Text, element, box);
    });
    this.#depth--;
  }
}

export function surveyPage(): Survey {
  const surveyor = new Surveyor();
  const root = document.documentElement;
  surveyor.enterRoot(document);
  surveyor.visit(root, root, false, false);
  return { ...surveyor.survey, drafts: surveyor.outline.drafts() };
}
