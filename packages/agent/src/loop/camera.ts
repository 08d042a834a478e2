import { abortable, type Page, type Unsubscribe } from '@fastbrowse/core';
import type { RunOptions } from '../options.ts';
import type { Reporter } from '../setup/reporter.ts';

const SCREENSHOT_DEADLINE_MS = 3_000;
const LAST_FRAME_DEADLINE_MS = 2_000;

/** Takes the run's live frames and pictures, while it is uncovered. A failure here never ends the run. */
export class Camera {
  #stream: Promise<Unsubscribe | undefined> | undefined;
  #delivery: Promise<void> = Promise.resolve();
  #covered = true;

  constructor(
    private readonly page: Page,
    private readonly reporter: Reporter,
    private readonly options: Pick<RunOptions, 'onFrame' | 'screenshots' | 'signal'>,
  ) {}

  /** The stream stops and starts afresh, so that no frame from the covered time can arrive late. */
  async cover(): Promise<void> {
    const stream = this.#stream;
    this.#covered = true;
    this.#stream = undefined;
    (await stream)?.();
  }

  uncover(): void {
    this.#covered = false;
    if (!this.options.onFrame || this.#stream) return;
    const stream: Promise<Unsubscribe | undefined> = this.page
      .screencast((jpeg) => this.#deliver(jpeg, () => this.#stream === stream))
      .catch(() => undefined);
    this.#stream = stream;
  }

  /** Ends the stream on the page as the run left it: a run is often over before the browser has sent that frame. */
  async close(): Promise<void> {
    const wasStreaming = this.#stream !== undefined;
    await this.cover();
    if (!wasStreaming || this.options.signal?.aborted) return;
    const signal = AbortSignal.timeout(LAST_FRAME_DEADLINE_MS);
    await this.page
      .send('Page.captureScreenshot', { format: 'jpeg', quality: 85 }, { signal })
      .then(({ data }) =>
        abortable(
          this.#deliver(Buffer.from(data, 'base64'), () => !signal.aborted),
          signal,
        ),
      )
      .catch(() => undefined);
  }

  async picture(signal: AbortSignal): Promise<Uint8Array | undefined> {
    if (this.#covered || !this.options.screenshots) return undefined;
    return this.page.screenshot({ signal, timeoutMs: SCREENSHOT_DEADLINE_MS }).catch(() => undefined);
  }

  #deliver(jpeg: Uint8Array, isWanted: () => boolean): Promise<void> {
    this.#delivery = this.#delivery.then(async () => {
      try {
        if (isWanted()) await this.options.onFrame?.(jpeg);
      } catch (error) {
        this.reporter.warn('onFrame', error);
      }
    });
    return this.#delivery;
  }
}
