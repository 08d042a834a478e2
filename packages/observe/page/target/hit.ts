import type { Point } from '../../src/target/protocol.ts';
import { proxyOf } from '../controls/proxy.ts';
import { closest, contains, parentOf, shadowOf } from '../dom/tree.ts';

const FIELDS = `input, textarea, select, [contenteditable], [role=combobox], [role=textbox], [role=slider],
  [role=checkbox], [role=radio], [role=switch]`;
const CONTROLS = `${FIELDS}, a[href], button, summary, iframe, [role=button], [role=link], [role=menuitem], [role=option]`;
const LAYERS = 'dialog, [role=dialog], [role=alertdialog], [role=listbox], [role=menu], [popover]';
/** How far above a field, and how much taller than it, the wrapper that holds its decorations may be. */
const WRAPPER_LEVELS = 3;
const WRAPPER_SLACK_PX = 48;

/** The topmost element at a point, through shadow roots. */
export function hitAt({ x, y }: Point): Element | null {
  let hit = document.elementFromPoint(x, y);
  for (let root = hit && shadowOf(hit); root; root = hit && shadowOf(hit)) {
    // Slotted text answers as the host, so the first element of the shadow tree beneath it is taken.
    const inner = root.elementsFromPoint(x, y).find((each) => each !== hit && contains(root.host, each));
    if (!inner) break;
    hit = inner;
  }
  return hit;
}

/** A placeholder, an icon or a painted box that lies over a field, within the field's own wrapper. */
function decorates(hit: Element, field: Element): boolean {
  if (!field.matches(FIELDS) || closest(hit, LAYERS) !== closest(field, LAYERS)) return false;
  const control = closest(hit, CONTROLS);
  if (control && !contains(control, field)) return false;
  const limit = field.getBoundingClientRect().height + WRAPPER_SLACK_PX;
  let wrapper = parentOf(field);
  for (let level = 0; level < WRAPPER_LEVELS && wrapper && wrapper !== document.body; level++) {
    if (contains(wrapper, hit)) return [wrapper, hit].every((each) => each.getBoundingClientRect().height <= limit);
    wrapper = parentOf(wrapper);
  }
  return false;
}

/**
 * What a press on `hit` means for the target. `nested` is another control inside it, such as a card's own Delete
 * button, which is pressed only when the target has no spot of its own.
 */
export function relationOf(hit: Element | null, target: Element): 'own' | 'nested' | 'foreign' {
  if (!hit) return 'foreign';
  const label = closest(hit, 'label');
  const holders = [target, proxyOf(target), label instanceof HTMLLabelElement && label.control === target && label];
  const holder = holders.find((each) => each && contains(each, hit));
  const control = closest(hit, CONTROLS);
  if (holder)
    return control && control !== target && control !== holder && contains(holder, control) ? 'nested' : 'own';
  // A card is often covered by one stretched link to the same place as its others.
  const isSameLink = control instanceof HTMLAnchorElement && target instanceof HTMLAnchorElement;
  if (isSameLink && control.href === target.href && /^https?:[^#]*$/.test(target.href)) return 'own';
  return decorates(hit, target) ? 'own' : 'foreign';
}
