import type { Page, PageRequest, Unsubscribe } from '@fastbrowse/core';

const AWAITED_TYPES = new Set(['Fetch', 'XHR', 'Script', 'Stylesheet']);
const REQUEST_MS = 10_000;
/** For what a page fetches as it loads, once it shows its content. */
const LOAD_PATIENCE_MS = 1_500;
/** An answer that has stopped arriving is a stream, or a body that the page never reads. */
const SILENCE_MS = 600;
/** A short body of known length comes with its headers, so silence means much sooner that it is not being read. */
const SHORT_BODY = { bytes: 8_192, silenceMs: 200 };
/** Requests for one address that start this close together are one burst, not turns of a loop. */
const BURST_MS = 30;
/** An address with more bursts than this in one episode is being polled. One address often takes every kind of write. */
const MAX_READ_BURSTS = 2;
const MAX_WRITE_BURSTS = 5;
const MAX_ADDRESSES = 500;

interface Flight {
  frameId: string | null;
  startedAt: number;
  /** Once the answer has begun: when it counts as silent, unless more of it arrives. */
  silentAt?: number;
  /** The current action started it. */
  caused: boolean;
  /** A new document started it, not input. */
  atLoad: boolean;
}

/** Counts the bursts of requests for each address. */
class Bursts {
  readonly #seen = new Map<string, { count: number; at: number }>();

  add(address: string): void {
    const at = performance.now();
    const last = this.#seen.get(address);
    if (last ? at - last.at < BURST_MS : this.#seen.size >= MAX_ADDRESSES) return;
    this.#seen.set(address, { count: (last?.count ?? 0) + 1, at });
  }

  count(address: string): number {
    return this.#seen.get(address)?.count ?? 0;
  }
}

/** The requests in flight, and which of them the current action is waiting for. */
export class Requests {
  readonly #page: Page;
  readonly #flights = new Map<string, Flight>();
  readonly #loadedFrames = new Set<string | null>();
  /** What the document asked for while nothing was being done to it. */
  #idle = new Bursts();
  /** Absent between episodes. */
  #episode: Bursts | undefined;

  constructor(page: Page) {
    this.#page = page;
  }

  listen(wake: () => void): Unsubscribe[] {
    const page = this.#page;
    const end = (id: string): void => {
      const flight = this.#flights.get(id);
      this.#flights.delete(id);
      // Each wake costs a look at the page, so only the last of a batch gives one.
      if (flight?.caused && this.pending(0) !== 'yes') wake();
    };
    const hear = (requestId: string, silenceMs = SILENCE_MS): void => {
      const flight = this.#flights.get(requestId);
      if (flight) flight.silentAt = performance.now() + silenceMs;
    };
    return [
      page.on('request', (request) => AWAITED_TYPES.has(request.type) && this.#start(request)),
      page.on('requestEnded', ({ id }) => end(id)),
      page.onCdp('Network.responseReceived', ({ requestId, response: { mimeType, headers } }) => {
        const isShort = Number(headers['content-length'] ?? headers['Content-Length']) <= SHORT_BODY.bytes;
        if (mimeType === 'text/event-stream') end(requestId);
        else hear(requestId, isShort ? SHORT_BODY.silenceMs : SILENCE_MS);
      }),
      page.onCdp('Network.dataReceived', ({ requestId }) => hear(requestId)),
      page.on('navigation', ({ frameId, phase }) => {
        if (phase !== 'committed') return;
        this.#loadedFrames.add(frameId);
        if (page.frames()[0]?.id !== frameId) return;
        this.#idle = new Bursts();
        this.#episode &&= new Bursts();
      }),
    ];
  }

  begin(): void {
    this.#episode = new Bursts();
    this.#loadedFrames.clear();
    for (const flight of this.#flights.values()) flight.caused = false;
  }

  rest(): void {
    this.#episode = undefined;
  }

  /** Counts everything in flight as started by the current action, but for what has been open too long to be an answer. */
  adopt(): void {
    for (const flight of this.#flights.values()) {
      Object.assign(flight, { caused: performance.now() - flight.startedAt < 3 * REQUEST_MS, atLoad: false });
    }
  }

  /** Whether a request of the active tab is worth waiting for: `yes`, `no`, or only while the page looks busy. */
  pending(since: number): 'yes' | 'if_busy' | 'no' {
    const now = performance.now();
    const frames = new Set([null, ...this.#page.frames().map(({ id }) => id)]);
    let verdict: 'if_busy' | 'no' = 'no';
    for (const { caused, atLoad, frameId, startedAt, silentAt = Number.POSITIVE_INFINITY } of this.#flights.values()) {
      const age = now - Math.max(startedAt, since);
      if (!caused || age > REQUEST_MS || !frames.has(frameId)) continue;
      if (now < silentAt && !(atLoad && age > LOAD_PATIENCE_MS)) return 'yes';
      verdict = 'if_busy';
    }
    return verdict;
  }

  #start({ id, method, url, frameId }: PageRequest): void {
    // Time stamps and random numbers are left out, since a poll changes them on every turn.
    const address = `${method} ${url.slice(0, 500).replace(/\d{9,}/g, '')}`;
    (this.#episode ?? this.#idle).add(address);
    const bursts = this.#episode?.count(address) ?? 0;
    const isPoll =
      method === 'GET' ? bursts > MAX_READ_BURSTS || this.#idle.count(address) > 1 : bursts > MAX_WRITE_BURSTS;
    if (isPoll) return;
    const atLoad = this.#loadedFrames.has(frameId);
    this.#flights.set(id, { frameId, startedAt: performance.now(), caused: this.#episode !== undefined, atLoad });
  }
}
