import { type Action, type Frame, isFastbrowseError, isLook, type Page, targetOf } from '@fastbrowse/core';
import type { Journeys } from './journeys.ts';
import { type Probe, type Question, WATCHER } from './probe.ts';
import type { Requests } from './requests.ts';

/** How long each kind of cause is waited for, in milliseconds. */
const LIMITS = {
  navigation: 30_000,
  parsing: 10_000,
  frame: 3_000,
  /** Chains of requests, timers and animations together. */
  page: 15_000,
  promisedContent: 4_000,
  window: 3_000,
  downloadSilence: 30_000,
  download: 300_000,
  promisedDownload: 2_000,
  possibleDownload: 150,
  popup: 50,
  suggestions: 200,
  anyChange: 1_000,
};
const POLL_MS = 50;
const SHORT_POLL_MS = 10;
const MAX_LOADED_FRAMES = 5;
const WATCHER_EXPRESSION = `window[Symbol.for('${WATCHER}')]`;

function popupLimit(action: Action | undefined): number {
  if (action?.operation === 'type') return action.target.role === 'combobox' && action.text ? LIMITS.suggestions : 0;
  return action?.operation === 'click' && action.target.popup && !action.target.expanded ? LIMITS.popup : 0;
}

/** One wait for what an action started. */
export class Settling {
  readonly #page: Page;
  readonly #action: Action | undefined;
  readonly #requests: Requests;
  readonly #journeys: Journeys;
  readonly #startedAt = performance.now();
  readonly #firstAsked = new Map<string, number>();
  /** Something has come of the action, so there is no need to wait on the off chance. */
  #hasEffect = false;
  #isUnmoved = false;
  #followed: { url: string } | undefined;

  constructor(page: Page, action: Action | undefined, requests: Requests, journeys: Journeys) {
    this.#page = page;
    this.#action = action;
    this.#requests = requests;
    this.#journeys = journeys;
  }

  /** How many milliseconds to wait before looking again, or undefined when the page has settled. */
  async look(signal: AbortSignal): Promise<number | undefined> {
    const pause = (await this.#isNavigating(signal)) || this.#isDownloading() ? POLL_MS : await this.#ask(signal);
    if (pause !== undefined) this.#hasEffect = true;
    if (this.#hasEffect) return pause;
    if (this.#action?.operation === 'wait') return this.#within('anyChange') ? POLL_MS : undefined;
    return this.#within('popup', popupLimit(this.#action)) ? SHORT_POLL_MS : undefined;
  }

  /** Whether the page was seen to do nothing about the action. */
  get isUnmoved(): boolean {
    return this.#isUnmoved && !this.#hasEffect;
  }

  /** Tells the page that what it does from now on is its own doing. Nothing depends on the reply. */
  rest(): void {
    for (const { id: frameId } of this.#framesInPlay()) {
      this.#page.evaluate(`${WATCHER_EXPRESSION}?.rest()`, { frameId, world: 'main' }).catch(() => undefined);
    }
  }

  /** Whether a limit, which runs from the first time that it is asked about, still holds. */
  #within(name: keyof typeof LIMITS, limit: number = LIMITS[name]): boolean {
    const since = this.#firstAsked.get(name) ?? performance.now();
    this.#firstAsked.set(name, since);
    return performance.now() - since < limit;
  }

  async #isNavigating(signal: AbortSignal): Promise<boolean> {
    const { navigations } = this.#journeys;
    for (const { id, parentId } of this.#page.frames()) {
      const navigation = navigations.get(id);
      if (!navigation) continue;
      const age = performance.now() - Math.max(navigation.startedAt, this.#startedAt);
      const isActedOn = !parentId || (this.#action && targetOf(this.#action)?.ref.frameId === id);
      const limit = navigation.committed ? LIMITS.parsing : LIMITS.navigation;
      if (isActedOn ? age < limit && this.#within('navigation') : this.#within('frame')) return true;
      navigations.delete(id);
      // The old document answers nothing until the navigation is given up.
      if (!parentId && !navigation.committed) await this.#page.send('Page.stopLoading', undefined, { signal });
    }
    return false;
  }

  #isDownloading(): boolean {
    const active = [...this.#journeys.downloads.values()].filter(({ finished }) => !finished);
    const isAlive = active.some(({ heardAt }) => performance.now() - heardAt < LIMITS.downloadSilence);
    return isAlive && this.#within('download');
  }

  async #ask(signal: AbortSignal): Promise<number | undefined> {
    const requests = this.#requests.pending(this.#startedAt);
    if (requests === 'yes' && this.#within('page')) return POLL_MS;
    const question = {
      adopt: this.#action?.operation === 'wait',
      popup: popupLimit(this.#action) > 0 && !this.#hasEffect,
      busy: requests === 'if_busy',
    };
    const probes = await this.#probe(question, signal);
    this.#isUnmoved = probes.length > 0 && !probes.some(({ reacted }) => reacted);
    if (await this.#followWindow(probes)) return SHORT_POLL_MS;
    if (this.#page.frames().some(({ id }) => this.#journeys.navigations.has(id))) return POLL_MS;
    if (this.#expectsDownload(probes)) return POLL_MS;
    const pause = this.#pauseFor(probes);
    if (pause !== undefined) return this.#within('page') ? pause : undefined;
    if (probes.some(({ changed, popup }) => popup || (changed && question.adopt))) this.#hasEffect = true;
    return undefined;
  }

  #pauseFor(probes: Probe[]): number | undefined {
    const [main] = probes;
    if (main?.loading && this.#within('parsing')) return SHORT_POLL_MS;
    const awaitsDocument = main?.blank && this.#followed && this.#followed.url !== 'about:blank';
    if (awaitsDocument && this.#journeys.downloads.size === 0 && this.#within('window')) return SHORT_POLL_MS;
    const requests = this.#requests.pending(this.#startedAt);
    if (requests === 'yes' || (requests === 'if_busy' && main?.busy)) return POLL_MS;
    const due = probes.flatMap(({ dueIn }) => dueIn ?? []);
    if (due.length > 0) return Math.min(POLL_MS, ...due);
    return probes.some(({ promising }) => promising) && this.#within('promisedContent') ? POLL_MS : undefined;
  }

  #expectsDownload(probes: Probe[]): boolean {
    if (this.#journeys.downloads.size > 0) return this.#isDownloading();
    const isPromised = this.#action?.operation === 'download' || probes.some(({ download }) => download);
    return isPromised ? this.#within('promisedDownload') : this.#journeys.abandoned && this.#within('possibleDownload');
  }

  /** Switches to the window that the action opened. True while there is more to wait for on that account. */
  async #followWindow(probes: Probe[]): Promise<boolean> {
    if (!this.#action || isLook(this.#action.operation) || this.#followed) return false;
    const unrelated = probes.flatMap(({ unrelatedWindows }) => unrelatedWindows);
    const wanted = this.#journeys.windows.find(({ url, userGesture }) => userGesture && !unrelated.includes(url));
    if (!wanted) return false;
    if (!wanted.tab) return this.#journeys.downloads.size === 0 && this.#within('window');
    this.#followed = wanted;
    if (this.#page.tabs().some(({ id }) => id === wanted.tab)) await this.#page.switchTab(wanted.tab);
    return true;
  }

  /** The main frame, the target's frame and those that have just loaded. */
  #framesInPlay(): Frame[] {
    const acted = this.#action && targetOf(this.#action)?.ref.frameId;
    const frames = this.#page.frames();
    const loaded = frames.filter(({ id }) => this.#journeys.loadedFrames.has(id)).slice(0, MAX_LOADED_FRAMES);
    return frames.filter((frame) => !frame.parentId || frame.id === acted || loaded.includes(frame));
  }

  async #probe(question: Question, signal: AbortSignal): Promise<Probe[]> {
    const expression = `${WATCHER_EXPRESSION}?.probe(${JSON.stringify(question)})`;
    const probes = await Promise.all(
      this.#framesInPlay().map(({ id, parentId }) =>
        this.#page
          .evaluate<Probe | undefined>(expression, {
            frameId: id,
            world: 'main',
            signal,
            ...(parentId && { timeoutMs: LIMITS.frame }),
          })
          .catch((error: unknown) => {
            // A frame that is stuck or gone is the observation's to report.
            if (parentId || isFastbrowseError(error, 'protocol_error')) return undefined;
            throw error;
          }),
      ),
    );
    return probes.filter((probe) => probe !== undefined);
  }
}
