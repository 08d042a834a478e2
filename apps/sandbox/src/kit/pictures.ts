import { html, raw } from 'hono/html';
import type { Html } from './layout.ts';

const OUTLINES = {
  laptops: '<rect x="30" y="10" width="60" height="38" rx="3"/><path d="M20 54h80"/>',
  monitors: '<rect x="26" y="8" width="68" height="38" rx="3"/><path d="M60 46v10M46 56h28"/>',
  keyboards:
    '<rect x="20" y="18" width="80" height="30" rx="4"/><path d="M30 28h60" stroke-dasharray="1 7"/><path d="M44 39h32"/>',
  headphones: '<path d="M38 40v-8a22 22 0 0 1 44 0v8M34 38h10v16H34zM76 38h10v16H76z"/>',
  chip: '<rect x="42" y="14" width="36" height="36" rx="4"/><path d="M52 7v7M68 7v7M52 50v7M68 50v7M35 24h7M35 40h7M78 24h7M78 40h7"/>',
};

/** A drawing that stands where a shop has a photograph. */
export function picture(of: keyof typeof OUTLINES): Html {
  return html`<svg class="picture" viewBox="0 0 120 64" aria-hidden="true">${raw(OUTLINES[of])}</svg>`;
}
