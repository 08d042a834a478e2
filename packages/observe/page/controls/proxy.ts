import { rectOf } from '../dom/drawn.ts';
import { perPass } from '../dom/pass.ts';
import { parentOf } from '../dom/tree.ts';
import { isRendered, isVisible } from '../dom/visibility.ts';
import { codeEditorOf } from './code-editor.ts';
import { labelsOf } from './labels.ts';
import { isInput, isNativeField, takesText } from './role.ts';

const MIN_TARGET_PX = 5;
const MAX_WRAPPERS = 3;

function isBigEnough(element: Element): boolean {
  const { width, height } = rectOf(element);
  return width >= MIN_TARGET_PX && height >= MIN_TARGET_PX;
}

/** Whether a field is transparent or tiny on purpose, with something painted in its place. */
function mayHaveStandIn(element: Element): boolean {
  if (isInput(element, 'checkbox', 'radio', 'file', 'range')) return true;
  if (element.ariaHidden === 'true') return false;
  // One field often lies unseen over the painted boxes of a code.
  return element.matches('select,[autocomplete=one-time-code]') || element.role === 'combobox';
}

/** The card that an empty link covers with a box drawn by a style rule. */
function stretchedOver(link: HTMLAnchorElement): Element | undefined {
  if (link.firstElementChild || link.textContent?.trim() || isBigEnough(link)) return undefined;
  const isStretched = ['::after', '::before'].some((part) => {
    const { content, position, inset } = getComputedStyle(link, part);
    return content !== 'none' && position === 'absolute' && inset === '0px';
  });
  return (isStretched && isRendered(link) && link.offsetParent) || undefined;
}

/** What a person sees and clicks for a control: itself, or the label or painted box in front of a hidden field. */
export const proxyOf = perPass((element: Element): Element => {
  if (element instanceof HTMLAnchorElement) return stretchedOver(element) ?? element;
  if (element instanceof HTMLAreaElement) {
    return document.querySelector(`img[usemap="#${CSS.escape(element.closest('map')?.name ?? '')}"]`) ?? element;
  }
  const editor = codeEditorOf(element);
  if (editor) return editor;
  if (!isNativeField(element) || !mayHaveStandIn(element) || (isVisible(element) && isBigEnough(element)))
    return element;
  const label = isInput(element, 'checkbox', 'radio', 'file') && labelsOf(element).find(isVisible);
  if (label) return label;
  // With no label to pass the click on, the field has to be under the pointer itself.
  if (!isRendered(element) || !(isBigEnough(element) || takesText(element) || isInput(element, 'range')))
    return element;
  let box = parentOf(element);
  for (let step = 0; box && step < MAX_WRAPPERS; step++, box = parentOf(box)) {
    if (isBigEnough(box)) return isVisible(box) ? box : element;
  }
  return element;
});
