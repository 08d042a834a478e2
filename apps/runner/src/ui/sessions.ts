import type { WarmBrowser } from '../run/warm-browser.ts';
import { Admission, type SessionLimits } from './admission.ts';
import type { Audience, Work } from './work.ts';

const EXPIRED = 'The session reached its time limit and was closed. Start the run again.';

/** A session is one run, in a browser context that starts empty and is discarded afterwards. */
export class Sessions {
  readonly #admission: Admission;

  constructor(
    private readonly limits: SessionLimits,
    private readonly browser: WarmBrowser,
  ) {
    this.#admission = new Admission(limits);
  }

  async run(work: Work, audience: Audience, stopped: AbortSignal): Promise<void> {
    const leave = this.#admission.enter();
    const expiry = new AbortController();
    const timer = setTimeout(() => {
      audience.tell({ type: 'problem', message: EXPIRED });
      expiry.abort();
    }, this.limits.lifetimeMs);
    const signal = AbortSignal.any([stopped, expiry.signal]);
    try {
      audience.tell({ type: 'started', task: work.task, address: work.address });
      await this.browser.use((browser) => work.run({ browser, audience, signal }));
    } finally {
      clearTimeout(timer);
      leave();
    }
  }
}
