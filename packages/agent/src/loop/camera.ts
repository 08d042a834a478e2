import type { Page, Unsubscribe } from '@fastbrowse/core';
import type { RunOptions } from '../options.ts';
import type { Reporter } from '../setup/reporter.ts';

const SCREENSHOT_DEADLINE_MS = 3_000;

/** Takes the run's live frames and pictures, while it is uncovered. A failure here never ends the run. */
export class Camera {
  #stream: Promise<Unsubscribe | undefined> | undefined;
  #covered = true;

  constructor(
    private readonly page: Page,
    private readonly reporter: Reporter,
    private readonly options: Pick<RunOptions, 'onFrame' | 'screenshots'>,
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
    const { onFrame } = this.options;
    if (!onFrame || this.#stream) return;
    const deliver = async (jpeg: Uint8Array): Promise<void> => {
      try {
        if (this.#stream === stream) await onFrame(jpeg);
      } catch (error) {
        this.reporter.warn('onFrame', error);
      }
    };
    const stream = this.page.screencast(deliver).catch(() => undefined);
    this.#stream = stream;
  }

  async picture(signal: AbortSignal): Promise<Uint8Array | undefined> {
    if (this.#covered || !this.options.screenshots) return undefined;
    return this.page.screenshot({ signal, timeoutMs: SCREENSHOT_DEADLINE_MS }).catch(() => undefined);
  }
}
