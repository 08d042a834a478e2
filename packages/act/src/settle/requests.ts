import type { Page, PageRequest, Unsubscribe } from '@fastbrowse/core';

const AWAITED_TYPES = new Set(['Fetch', 'XHR', 'Script', 'Stylesheet']);
const REQUEST_MS = 10_000;
/** For what a page fetches as it loads, once it shows its content. */
const LOAD_PATIENCE_MS = 1_500;
/** An answer that has stopped arriving is a stream, or a body that the page never reads. */
const SILENCE_MS = 600;
/** An address that is asked for more often than this in one episode is being polled. */
const MAX_REPEATS = 2;
const MAX_ADDRESSES = 500;

interface Flight {
  frameId: string | null;
  startedAt: number;
  heardAt?: number;
  /** The current action started it. */
  caused: boolean;
  /** A new document started it, not input. */
  atLoad: boolean;
}

/** Leaves out time stamps and random numbers, which a poll changes on every turn. */
function addressOf({ method, url }: PageRequest): string {
  return `${method} ${url.slice(0, 500).replace(/\d{9,}/g, '')}`;
}

/** The requests in flight, and which of them the current action is waiting for. */
export class Requests {
  readonly #flights = new Map<string, Flight>();
  readonly #polled = new Set<string>();
  /** How often each address was asked for in this episode; absent between episodes. */
  #counts: Map<string, number> | undefined;
  #atLoad = false;

  listen(page: Page, wake: () => void): Unsubscribe[] {
    const end = (id: string): void => {
      if (this.#flights.get(id)?.caused) wake();
      this.#flights.delete(id);
    };
    const hear = ({ requestId }: { requestId: string }): void => {
      const flight = this.#flights.get(requestId);
      if (flight) flight.heardAt = performance.now();
    };
    return [
      page.on('request', (request) => {
        const inActiveTab = request.frameId === null || page.frames().some(({ id }) => id === request.frameId);
        if (AWAITED_TYPES.has(request.type) && inActiveTab) this.#start(request);
      }),
      page.on('requestEnded', ({ id }) => end(id)),
      page.onCdp('Network.responseReceived', (event) =>
        event.response.mimeType === 'text/event-stream' ? end(event.requestId) : hear(event),
      ),
      page.onCdp('Network.dataReceived', hear),
      page.on('navigation', ({ frameId, phase }) => {
        if (phase !== 'committed') return;
        const frames = page.frames();
        if (frames[0]?.id === frameId) {
          this.#atLoad = true;
          this.#polled.clear();
        }
        for (const [id, flight] of this.#flights) {
          if (flight.frameId === frameId || !frames.some((frame) => frame.id === flight.frameId)) end(id);
        }
      }),
    ];
  }

  begin(): void {
    this.#counts = new Map();
    this.#atLoad = false;
    for (const flight of this.#flights.values()) flight.caused = false;
  }

  rest(): void {
    this.#counts = undefined;
  }

  /** Counts everything in flight as started by the current action. */
  adopt(): void {
    for (const flight of this.#flights.values()) Object.assign(flight, { caused: true, atLoad: false });
  }

  /** Whether a request is worth waiting for: `yes`, `no`, or only while the page looks busy. */
  pending(since: number): 'yes' | 'if_busy' | 'no' {
    const now = performance.now();
    let verdict: 'if_busy' | 'no' = 'no';
    for (const { caused, atLoad, startedAt, heardAt = now } of this.#flights.values()) {
      const age = now - Math.max(startedAt, since);
      if (!caused || age > REQUEST_MS) continue;
      if (now - heardAt < SILENCE_MS && !(atLoad && age > LOAD_PATIENCE_MS)) return 'yes';
      verdict = 'if_busy';
    }
    return verdict;
  }

  #start(request: PageRequest): void {
    const address = addressOf(request);
    const count = (this.#counts?.get(address) ?? 0) + 1;
    // One address often takes every kind of write, so only a read is ever taken for the page's own polling.
    if (!this.#counts && request.method === 'GET' && this.#polled.size < MAX_ADDRESSES) this.#polled.add(address);
    this.#counts?.set(address, count);
    if (this.#polled.has(address) || count > MAX_REPEATS) return;
    this.#flights.set(request.id, {
      frameId: request.frameId,
      startedAt: performance.now(),
      caused: this.#counts !== undefined,
      atLoad: this.#atLoad,
    });
  }
}
