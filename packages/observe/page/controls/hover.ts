import { perPass } from '../dom/pass.ts';
import { isVisible } from '../dom/visibility.ts';

/** From a rule such as `li:hover > ul`: the element that takes the pointer, and the one that it shows. */
interface Reveal {
  trigger: string;
  target: string;
}

const SHOWING_PROPERTIES = [
  'display',
  'visibility',
  'opacity',
  'max-height',
  'height',
  'left',
  'transform',
  'clip-path',
];
const MAX_TARGETS = 1_000;
const parsed = new WeakMap<CSSStyleSheet, { length: number; reveals: Reveal[] }>();

function revealsOfSelector(selector: string): Reveal[] {
  // Utility frameworks write `.group:hover .x` as `.x:is(:where(.group):hover *)`.
  const [, subject, group] = /^(.*):is\((.*):hover \*\)$/.exec(selector) ?? [];
  if (group) return [{ trigger: group, target: `${group} ${subject}` }];
  const [, before, after, rest] = /^(.*?)(?<!\\):hover([^\s>+~]*)([\s>+~].+)$/.exec(selector) ?? [];
  return before && rest ? [{ trigger: before + after, target: before + after + rest }] : [];
}

function revealsOfRules(rules: CSSRuleList, outer = ''): Reveal[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSImportRule) return rule.styleSheet ? revealsOf(rule.styleSheet) : [];
    let selector = outer;
    if (rule instanceof CSSStyleRule) selector = rule.selectorText.replaceAll('&', outer);
    const { style, cssRules } = rule as Partial<CSSStyleRule>;
    const shows = selector.includes(':hover') && SHOWING_PROPERTIES.some((name) => style?.getPropertyValue(name));
    const own = shows ? selector.split(/,\s*(?![^(]*\))/).flatMap(revealsOfSelector) : [];
    return cssRules?.length ? [...own, ...revealsOfRules(cssRules, selector)] : own;
  });
}

/** Undefined for a sheet from another origin, which scripts may not read. */
export function rulesOf(sheet: CSSStyleSheet): CSSRuleList | undefined {
  try {
    return sheet.cssRules;
  } catch {
    return undefined;
  }
}

function revealsOf(sheet: CSSStyleSheet): Reveal[] {
  const rules = rulesOf(sheet);
  // The rules are unknown, so go by the usual markup of a drop-down menu.
  if (!rules) return [{ trigger: 'li', target: ':is(nav,header) li > a + :is(ul,div)' }];
  let known = parsed.get(sheet);
  if (known?.length !== rules.length) {
    known = { length: rules.length, reveals: revealsOfRules(rules).filter(isValid) };
    parsed.set(sheet, known);
  }
  return known.reveals;
}

function isValid({ trigger, target }: Reveal): boolean {
  return [trigger, target].every((selector) => CSS.supports(`selector(${selector})`));
}

function triggerOf(target: Element, selector: string): Element | undefined {
  for (let each: Element | null = target; each; each = each.parentElement) {
    if (each !== target && each.matches(selector)) return each;
    if (each.previousElementSibling?.matches(selector)) return each.previousElementSibling;
  }
  return undefined;
}

/** Whether it has something to read or operate. A heading's "¶" anchor does not count. */
function isWorthShowing(target: Element): boolean {
  return (
    /[\p{L}\p{N}]/u.test(target.textContent ?? '') || target.localName === 'button' || target.firstElementChild !== null
  );
}

/** The elements of a document or shadow root whose style rules show something more under the pointer. */
export const hoverTriggers = perPass((root: Document | ShadowRoot): Set<Element> => {
  const triggers = new Set<Element>();
  for (const reveal of [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(revealsOf)) {
    for (const target of [...root.querySelectorAll(reveal.target)].slice(0, MAX_TARGETS)) {
      const trigger = isWorthShowing(target) && !isVisible(target) ? triggerOf(target, reveal.trigger) : undefined;
      // The caption of a menu is often a link of its own, and then stands for the whole item.
      const caption = trigger?.firstElementChild;
      const isCaption = caption?.matches('a[href],button') && caption.nextElementSibling?.contains(target);
      if (trigger) triggers.add(caption && isCaption && isVisible(caption) ? caption : trigger);
    }
  }
  return triggers;
});
