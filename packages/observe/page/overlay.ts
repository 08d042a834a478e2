import { proxyOf } from './controls/proxy.ts';
import { boxOf } from './dom/geometry.ts';
import { nodeOf } from './registry.ts';

const COLOUR = '#d6006e';
let overlay: HTMLElement | undefined;

export function clearNumbers(): void {
  overlay?.remove();
  overlay = undefined;
}

/** Outlines each node and labels it with its number, in the top layer so that dialogs do not hide the labels. */
export function showNumbers(numbers: [node: number, id: number][]): void {
  clearNumbers();
  overlay = document.createElement('div');
  overlay.popover = 'manual';
  overlay.style.cssText = 'all:initial;position:fixed;inset:0;pointer-events:none';
  const root = overlay.attachShadow({ mode: 'closed' });
  for (const [node, id] of numbers) {
    const element = nodeOf(node);
    if (!element) continue;
    const { left, top, right, bottom } = boxOf(proxyOf(element));
    const outline = root.appendChild(document.createElement('div'));
    outline.style.cssText = `position:fixed;left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px;outline:1px solid ${COLOUR}`;
    const label = outline.appendChild(document.createElement('div'));
    label.style.cssText = `position:absolute;top:${top < 12 ? 0 : -12}px;padding:0 2px;font:bold 11px/12px sans-serif;color:#fff;background:${COLOUR}`;
    label.textContent = String(id);
  }
  document.documentElement.append(overlay);
  overlay.showPopover();
}
