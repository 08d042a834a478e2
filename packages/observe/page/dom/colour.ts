import { type Drawn, drawnAround, rectOf, styleOf } from './drawn.ts';
import { overlaps } from './geometry.ts';
import { perPass } from './pass.ts';
import { isPageRoot, parentOf } from './tree.ts';

export type Colour = readonly [red: number, green: number, blue: number, alpha: number];

const WHITE: Colour = [255, 255, 255, 1];
const DARK_CANVAS: Colour = [18, 18, 18, 1];
/** Text that differs from its background by less than this in every channel cannot be made out. */
const MIN_DIFFERENCE = 16;
const MAX_LAYERS = 6;

let brush: OffscreenCanvasRenderingContext2D | null | undefined;

const parse = perPass((css: string): Colour => {
  if (css.startsWith('rgb')) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = css.match(/[\d.]+/g)?.map(Number) ?? [];
    return [red, green, blue, alpha];
  }
  // Other colour spaces keep their own notation in computed styles. Painting a pixel converts them.
  brush ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!brush) return WHITE;
  brush.clearRect(0, 0, 1, 1);
  brush.fillStyle = css;
  brush.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = brush.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
});

function paint(top: Colour, under: Colour): Colour {
  if (top[3] === 0) return under;
  if (top[3] === 1) return top;
  const mix = (channel: 0 | 1 | 2): number => top[channel] * top[3] + under[channel] * (1 - top[3]);
  return [mix(0), mix(1), mix(2), 1];
}

function differ(first: Colour, second: Colour): boolean {
  const { abs, max } = Math;
  return max(abs(first[0] - second[0]), abs(first[1] - second[1]), abs(first[2] - second[2])) >= MIN_DIFFERENCE;
}

function canvasColour(): Colour {
  const declared = document.querySelector('meta[name=color-scheme]')?.getAttribute('content');
  const scheme = `${styleOf(document.documentElement).colorScheme} ${declared}`;
  const dark =
    scheme.includes('dark') && (!scheme.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches);
  return dark ? DARK_CANVAS : WHITE;
}

function findBackground(drawn: Drawn): Colour {
  const own = parse(drawn.style.backgroundColor);
  if (own[3] === 1) return own;
  const parent = drawnAround(drawn);
  return paint(own, parent ? backgroundOf(parent) : canvasColour());
}

function backgroundOf(drawn: Drawn): Colour {
  drawn.background ??= findBackground(drawn);
  return drawn.background;
}

function paints(style: CSSStyleDeclaration, ink: Colour): boolean {
  const colour = parse(style.backgroundColor);
  return style.backgroundImage !== 'none' || (colour[3] > 0.1 && differ(colour, ink));
}

/** Whether a picture or another box lies behind the element, so that its ancestors' colours say nothing. */
function hasBackdrop(element: Element, ink: Colour): boolean {
  const box = rectOf(element);
  const isBehind = (other: Element): boolean =>
    overlaps(rectOf(other), box) &&
    (other.matches('img,picture,video,canvas,svg,:has(img,video,canvas)') || paints(styleOf(other), ink));
  let layers = 0;
  for (let each: Element | undefined = element; each; each = parentOf(each)) {
    const style = styleOf(each);
    if (style.backgroundImage !== 'none') return true;
    if (parse(style.backgroundColor)[3] === 1 || isPageRoot(each)) return false;
    if (layers++ >= MAX_LAYERS) continue;
    const before = getComputedStyle(each, '::before');
    if (before.position === 'absolute' && paints(before, ink)) return true;
    const { previousElementSibling: previous, nextElementSibling: next } = each;
    const neighbours = [each.parentElement?.firstElementChild, previous, next];
    if (neighbours.some((other) => other && other !== each && isBehind(other))) return true;
  }
  return false;
}

/** Whether the element's text differs from what lies behind it. */
export function standsOut(drawn: Drawn): boolean {
  const { element, style } = drawn;
  const ink = parse(
    element instanceof SVGElement && style.fill.startsWith('rgb') ? style.fill : style.webkitTextFillColor,
  );
  const background = backgroundOf(drawn);
  if (differ(paint(ink, background), background)) return true;
  if (style.webkitTextStrokeWidth !== '0px' && differ(parse(style.webkitTextStrokeColor), background)) return true;
  if (ink[3] > 0.1) return hasBackdrop(element, ink);
  // Gradient text is transparent, with a background cut to its letters.
  return [element, parentOf(element) ?? element].some((each) => styleOf(each).backgroundClip === 'text');
}
