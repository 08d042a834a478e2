import type { Unsubscribe } from '@fastbrowse/core';
import type { Session } from '../cdp/session.ts';
import { ignore } from '../waiting.ts';

const QUIET_MS = 100;

type Handler = (jpeg: Uint8Array) => void | Promise<void>;

/** Gives a handler one frame at a time. Of those that arrive meanwhile, only the newest is kept. */
class Viewer {
  readonly #handler: Handler;
  #next: Uint8Array | undefined;
  #busy: Promise<void> | undefined;

  constructor(handler: Handler) {
    this.#handler = handler;
  }

  show(jpeg: Uint8Array): Promise<void> {
    this.#next = jpeg;
    this.#busy ??= this.#drain();
    return this.#busy;
  }

  stop(): void {
    this.#next = undefined;
  }

  async #drain(): Promise<void> {
    for (let jpeg = this.#next; jpeg; jpeg = this.#next) {
      this.#next = undefined;
      await (async () => this.#handler(jpeg))().catch(ignore);
    }
    this.#busy = undefined;
  }
}

/** One stream of frames for any number of viewers. It runs only while someone watches. */
export class Screencast {
  readonly #viewers = new Set<Viewer>();
  #session: Session | undefined;
  #latest: Uint8Array | undefined;
  #stop: Unsubscribe = ignore;

  follow(session: Session): void {
    this.#stop();
    this.#session = session;
    if (this.#viewers.size > 0) this.#start(session);
  }

  watch(handler: Handler): Unsubscribe {
    const viewer = new Viewer(handler);
    this.#viewers.add(viewer);
    if (this.#viewers.size === 1 && this.#session) this.#start(this.#session);
    else if (this.#latest) viewer.show(this.#latest);
    return () => {
      viewer.stop();
      if (this.#viewers.delete(viewer) && this.#viewers.size === 0) this.#stop();
    };
  }

  #start(session: Session): void {
    let unacknowledged = 0;
    let refresh: NodeJS.Timeout | undefined;
    let stopped = false;
    const stopListening = session.on('Page.screencastFrame', async ({ data, sessionId }) => {
      clearTimeout(refresh);
      const isBackedUp = ++unacknowledged > 1;
      const jpeg = Buffer.from(data, 'base64');
      this.#latest = jpeg;
      await Promise.race([...this.#viewers].map((viewer) => viewer.show(jpeg)));
      session.post('Page.screencastFrameAck', { sessionId });
      // Chrome drops frames while others await their acknowledgement, and a page that has come to rest paints no more.
      if (--unacknowledged === 0 && isBackedUp && !stopped) refresh = setTimeout(() => this.follow(session), QUIET_MS);
    });
    session.post('Page.startScreencast', { format: 'jpeg', quality: 70 });
    this.#stop = () => {
      stopped = true;
      clearTimeout(refresh);
      stopListening();
      session.post('Page.stopScreencast');
      this.#latest = undefined;
      this.#stop = ignore;
    };
  }
}
