import type { Page, PageEvents, Unsubscribe } from '@fastbrowse/core';

interface Navigation {
  startedAt: number;
  committed: boolean;
}

/** The navigations, windows and downloads that began since the action did. */
export class Journeys {
  /** By frame, for every tab: one that the action opened starts to load before it is followed. */
  readonly navigations = new Map<string, Navigation>();
  /** The frames that got a new document. */
  readonly loadedFrames = new Set<string>();
  /** The windows that the page asked for, in order, each with its tab once that exists. */
  windows: { url: string; userGesture: boolean; tab?: string }[] = [];
  /** When each download last showed progress. */
  readonly downloads = new Map<string, { heardAt: number; finished: boolean }>();
  /** A navigation gave no document, so it may be about to turn into a download. */
  abandoned = false;

  listen(page: Page, wake: () => void): Unsubscribe[] {
    return [
      page.on('navigation', (event) => {
        this.#navigate(event);
        if (event.phase !== 'same_document') wake();
      }),
      page.on('tab', (event) => {
        if (event.change === 'promised') this.windows.push({ url: event.url, userGesture: event.userGesture });
        const promised = event.change === 'opened' && this.windows.find(({ tab }) => !tab);
        if (promised) promised.tab = event.tab.id;
        wake();
      }),
      page.on('download', ({ id, state }) => {
        this.downloads.set(id, { heardAt: performance.now(), finished: state !== 'in_progress' });
        wake();
      }),
      page.on('dialog', wake),
    ];
  }

  begin(page: Page): void {
    const frames = new Set(page.frames().map(({ id }) => id));
    // A navigation that has not committed blocks the page, whoever started it.
    for (const [id, { committed }] of this.navigations) if (committed || !frames.has(id)) this.navigations.delete(id);
    this.loadedFrames.clear();
    this.downloads.clear();
    this.windows = [];
    this.abandoned = false;
  }

  #navigate({ frameId, phase }: PageEvents['navigation']): void {
    const known = this.navigations.get(frameId);
    if (phase === 'started' || phase === 'committed') {
      this.navigations.set(frameId, { startedAt: performance.now(), committed: phase === 'committed' });
      if (phase === 'committed') this.loadedFrames.add(frameId);
    } else if (phase === 'parsed' ? known?.committed : !known?.committed) {
      // A document can finish parsing while the next is on its way, and change its address while it is parsed.
      this.navigations.delete(frameId);
      if (phase === 'ended') this.abandoned = true;
    }
  }
}
