const FRAME_CAP_MS = 100;
const POLL_MS = 8;

/** In a frame that is sandboxed without scripts, no timer fires and no listener is called, not even ours. */
export function runsScripts(): boolean {
  return !matchMedia('(scripting: none)').matches;
}

export function pause(ms: number): Promise<void> {
  if (!runsScripts()) return Promise.resolve();
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Resolves once a frame has been drawn. A hidden tab draws none, hence the timer. */
export function nextFrames(): Promise<void> {
  const drawn = new Promise<void>((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve())));
  return Promise.race([drawn, pause(FRAME_CAP_MS)]);
}

/** Whether `holds` is true, now or within the limit. Frameworks often apply an edit a task or a frame later. */
export async function eventually(holds: () => boolean, limitMs: number): Promise<boolean> {
  const end = performance.now() + limitMs;
  while (!holds()) {
    if (performance.now() >= end) return false;
    await pause(POLL_MS);
  }
  return true;
}
