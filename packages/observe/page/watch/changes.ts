import { markSecret } from '../controls/value.ts';
import { noteAdded, noteChanged } from './messages.ts';
import { noteInput, noteTextChange } from './ticking.ts';

const INPUT_EVENTS = ['pointerdown', 'keydown', 'click', 'input', 'change'];
/** Events after which the page can look different with no change to its nodes. */
const RESTYLE_EVENTS = 'pointerover pointerout pointerup focusin focusout scroll error beforetoggle invalid reset';
const ANIMATION_EVENTS = ['transitionend', 'animationend'];
/** A batch with more changes than this is a redraw, and only its ends are searched for messages and clocks. */
const MAX_EXAMINED = 100;

let changes = 0;
const watched = new WeakSet<Node>();
const observer = new MutationObserver(examine);

function examine(records: MutationRecord[]): void {
  changes += records.length;
  const changed = new Set<Element>();
  const rewritten = new Set<Element>();
  const added: Element[] = [];
  for (const [index, record] of records.entries()) {
    const { target, type } = record;
    if (record.attributeName === 'type' && record.oldValue?.toLowerCase() === 'password') markSecret(target);
    if (index >= MAX_EXAMINED && index < records.length - MAX_EXAMINED) continue;
    const element = target instanceof Element ? target : target.parentElement;
    if (element) changed.add(element);
    if (element && type !== 'attributes') rewritten.add(element);
    const last = record.addedNodes[record.addedNodes.length - 1];
    if (last instanceof Element) added.push(last);
  }
  for (const element of rewritten) noteTextChange(element);
  for (const element of changed) noteChanged(element);
  for (const element of added) noteAdded(element);
}

export function countChange(): void {
  changes++;
}

/** Follows the changes in a document or shadow root from now on. */
export function watch(root: Document | ShadowRoot): void {
  if (watched.has(root)) return;
  watched.add(root);
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributeOldValue: true });
  const options = { capture: true, passive: true };
  // Listeners on the document would be listed among the page's own at every observation.
  const top = root === document ? window : root;
  for (const type of [...INPUT_EVENTS, ...RESTYLE_EVENTS.split(' '), ...ANIMATION_EVENTS]) {
    top.addEventListener(type, countChange, options);
  }
  for (const type of INPUT_EVENTS) top.addEventListener(type, noteInput, options);
  // An element's `load` never reaches the window.
  root.addEventListener('load', countChange, options);
}

/** Starts once the document is parsed: following the parser node by node would slow every load. */
export function watchDocument(): void {
  if (document.readyState !== 'loading') {
    watch(document);
    return;
  }
  document.addEventListener('DOMContentLoaded', () => {
    watch(document);
    if (document.body) noteAdded(document.body);
  });
}

/** Takes in the changes that the observer has not reported yet. */
export function takeChanges(): void {
  examine(observer.takeRecords());
}

/** A number that grows whenever something is seen to change. */
export function changeCount(): number {
  takeChanges();
  return changes;
}
