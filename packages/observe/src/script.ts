import type { Element, FrameOptions, Page } from '@fastbrowse/core';
import source from '../page/main.ts?iife';

/** The global by which the script is known in each frame's isolated world. */
export const API = 'globalThis.__fastbrowse';
const MISSING = '\0missing';

/**
 * Installs the in-page script in this and every later document. Call it before the first navigation, so that
 * short-lived messages and ticking text are followed from the start.
 */
export function prepare(page: Page): Promise<void> {
  return page.addScript(source);
}

/** Calls a function of the in-page script with JSON arguments, and installs the script if the frame lacks it. */
export async function callPage<T>(
  page: Page,
  name: string,
  args: readonly unknown[],
  options?: FrameOptions,
): Promise<T> {
  const call = `${API}.${name}(...${JSON.stringify(args)})`;
  const guarded = `Object.hasOwn(globalThis, '__fastbrowse') ? ${call} : ${JSON.stringify(MISSING)}`;
  const answer = await page.evaluate<T | typeof MISSING>(guarded, options);
  return answer === MISSING ? page.evaluate<T>(`${source};${call}`, options) : answer;
}

/** An expression for the element's DOM node in its frame's isolated world. It gives `undefined` once the node has gone. */
export function nodeExpression({ ref }: { ref: Pick<Element['ref'], 'document' | 'node'> }): string {
  return `${API}?.node?.(${JSON.stringify(ref.document)}, ${ref.node})`;
}
