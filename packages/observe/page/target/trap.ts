/** Should nobody come back for the result, the page is given its input again after this long. */
const EXPIRY_MS = 5_000;

let armed: AbortController | undefined;

export function disarm(): void {
  armed?.abort();
  armed = undefined;
}

/**
 * Closes the gap between a check and the input that follows it: each real event of these types is cancelled, before
 * the page sees it, unless `admits` says yes. One trap is armed at a time.
 */
export function arm(types: readonly string[], admits: (event: Event) => boolean): void {
  disarm();
  const controller = new AbortController();
  armed = controller;
  const expiry = setTimeout(() => controller.abort(), EXPIRY_MS);
  controller.signal.addEventListener('abort', () => clearTimeout(expiry));
  const listener = (event: Event): void => {
    if (!event.isTrusted || admits(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of types) addEventListener(type, listener, { capture: true, signal: controller.signal });
}
