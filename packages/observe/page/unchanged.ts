import { rulesOf } from './controls/hover.ts';
import { pageScroller } from './dom/geometry.ts';
import { changeCount } from './watch/changes.ts';

type Root = Document | ShadowRoot;

/** What scripts can change with no mutation and no event: values, style rules, custom elements and animations. */
function quietState(root: Root): unknown[] {
  const fields = [...root.querySelectorAll<HTMLInputElement>('input,textarea')];
  return [
    fields.map(({ value, checked, indeterminate }) => [value, checked, indeterminate]),
    Array.from(root.querySelectorAll('select'), (select) => Array.from(select.selectedOptions, ({ index }) => index)),
    [...root.styleSheets, ...root.adoptedStyleSheets].map((sheet) => [sheet.disabled, rulesOf(sheet)?.length]),
    root.querySelectorAll(':not(:defined)').length,
    root.getAnimations().map(({ currentTime }) => currentTime),
  ];
}

/** Equal for two moments only when nothing is known to have changed between them. It never leaves the page. */
export function fingerprint(roots: readonly Root[], scrollers: readonly Element[]): string {
  const { scrollHeight, scrollWidth } = pageScroller();
  const frame = [changeCount(), location.href, innerWidth, innerHeight, scrollX, scrollY, scrollHeight, scrollWidth];
  return JSON.stringify([frame, scrollers.map(({ scrollTop }) => scrollTop), roots.map(quietState)]);
}
