import type { Point } from '../../src/target/protocol.ts';
import { parentOf } from '../dom/tree.ts';

/** How the element is turned, skewed and mirrored by its own styles and those of its ancestors. */
function distortionOf(element: Element): DOMMatrix {
  const total = new DOMMatrix();
  for (let each: Element | undefined = element; each; each = parentOf(each)) {
    const { transform, rotate } = getComputedStyle(each);
    total.preMultiplySelf(new DOMMatrix(transform));
    if (/^\S+deg$/.test(rotate)) total.preMultiplySelf(new DOMMatrix(`rotate(${rotate})`));
  }
  return total;
}

/** Where a point of a frame's viewport lies in its parent's. */
export function frameToParent(frame: HTMLElement, inner: Point): Point {
  const { offsetWidth: width, offsetHeight: height } = frame;
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  // Measured from the middle, which stays the middle of the bounding box however the frame is turned.
  const x = frame.clientLeft + Number.parseFloat(paddingLeft) + inner.x - width / 2;
  const y = frame.clientTop + Number.parseFloat(paddingTop) + inner.y - height / 2;
  const { a, b, c, d } = distortionOf(frame);
  const box = frame.getBoundingClientRect();
  // As shares of the bounding box, which takes in every kind of scaling and zoom.
  const across = (a * x + c * y) / (Math.abs(a) * width + Math.abs(c) * height);
  const down = (b * x + d * y) / (Math.abs(b) * width + Math.abs(d) * height);
  return { x: box.left + box.width * (0.5 + across), y: box.top + box.height * (0.5 + down) };
}
