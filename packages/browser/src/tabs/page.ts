import {
  type CdpEvent,
  type CdpMethod,
  type CdpParams,
  type CdpPayload,
  type CdpResult,
  type Dialog,
  type DocumentResponse,
  type Download,
  type EvaluateOptions,
  FastbrowseError,
  type Frame,
  type FrameOptions,
  isFastbrowseError,
  type Page,
  type PageEvents,
  type RequestGuard,
  type Tab,
  type Unsubscribe,
  type WaitOptions,
  type World,
} from '@fastbrowse/core';
import { dialogOpen } from '../errors.ts';
import { unresponsive, within } from '../waiting.ts';
import { type FetchOptions, fetchBytes } from './fetch-bytes.ts';
import { navigate } from './goto.ts';
import type { ChromeTab } from './tab.ts';
import type { TabGroup } from './tab-group.ts';
import type { Evaluated, Worlds } from './worlds.ts';

interface Owner {
  openSibling(): Promise<Page>;
  /** Extends the guards to tabs that are still on their way into the group. */
  guardArrivals(): Promise<unknown>;
  close(): Promise<void>;
}

function requireAddress(url: string): void {
  if (URL.canParse(url) && new URL(url).protocol !== 'javascript:') return;
  throw new FastbrowseError('invalid_input', 'That is not an address. Give a full one, such as https://example.com/.');
}

function idOf({ objectId }: Evaluated): string {
  if (!objectId) throw new FastbrowseError('protocol_error', 'The page gave no object, so there is no handle to it.');
  return objectId;
}

function unlessDialog(error: unknown): void {
  if (!isFastbrowseError(error, 'dialog_open')) throw error;
}

/** The `Page` seam over a tab group. It adds to each call the ways in which it may end early. */
export class ChromePage implements Page {
  readonly #group: TabGroup;
  readonly #owner: Owner;
  #closing: Promise<void> | undefined;

  constructor(group: TabGroup, owner: Owner) {
    this.#group = group;
    this.#owner = owner;
  }

  url(): string {
    return this.response().url;
  }

  response(): DocumentResponse {
    return this.#group.active.response();
  }

  frames(): Frame[] {
    return this.#group.active.frames.list();
  }

  async goto(url: string, options?: WaitOptions): Promise<DocumentResponse> {
    requireAddress(url);
    if (this.dialog()) throw dialogOpen();
    const tab = this.#group.active;
    const done = new AbortController();
    await this.#call(() => navigate(tab, url, this.#group.guards, done.signal), options)
      .catch(unlessDialog)
      .finally(() => done.abort());
    return tab.response();
  }

  async evaluate<T>(expression: string, options?: EvaluateOptions): Promise<T> {
    const { value } = await this.#inFrame((worlds, ...place) => worlds.evaluate(...place, expression, true), options);
    return value as T;
  }

  async evaluateHandle(expression: string, options?: EvaluateOptions): Promise<string> {
    return idOf(await this.#inFrame((worlds, ...place) => worlds.evaluate(...place, expression, false), options));
  }

  async resolveNode(backendNodeId: number, options?: EvaluateOptions): Promise<string> {
    return idOf(await this.#inFrame((worlds, ...place) => worlds.resolveNode(...place, backendNodeId), options));
  }

  async addScript(source: string, world: World = 'isolated'): Promise<void> {
    const installed = this.#group.scripts.add(source, world, this.#group.active.session);
    await this.#call(() => installed).catch(unlessDialog);
  }

  send<M extends CdpMethod>(method: M, params?: CdpParams<M>, options?: FrameOptions): Promise<CdpResult<M>> {
    return this.#call((tab) => tab.frames.ownerOf(options?.frameId ?? tab.id).session.send(method, params), options);
  }

  onCdp<E extends CdpEvent>(event: E, listener: (payload: CdpPayload<E>) => void): Unsubscribe {
    return this.#group.cdpEvents.on(event, listener);
  }

  on<E extends keyof PageEvents>(event: E, listener: (payload: PageEvents[E]) => void): Unsubscribe {
    return this.#group.events.on(event, listener);
  }

  dialog(): Dialog | undefined {
    return this.#group.tabWithDialog()?.dialog;
  }

  async answerDialog(accept: boolean, text?: string): Promise<void> {
    const tab = this.#group.tabWithDialog();
    if (!tab?.dialog) throw new FastbrowseError('invalid_input', 'No dialog is open. Check `dialog()` first.');
    const { dialog, session } = tab;
    await within(() =>
      session.send('Page.handleJavaScriptDialog', { accept, promptText: text ?? dialog.defaultValue }),
    );
    if (tab.dialog === dialog) tab.dialog = undefined;
    if (dialog.type === 'beforeunload' && !accept) tab.navigations.end(tab.id);
  }

  tabs(): Tab[] {
    return [...this.#group.tabs.values()].map((tab) => this.#group.describe(tab));
  }

  async switchTab(id: string): Promise<void> {
    this.#group.activate(this.#group.get(id));
  }

  async closeTab(id: string): Promise<void> {
    await this.#group.closeTab(this.#group.get(id));
  }

  openSibling(): Promise<Page> {
    return this.#owner.openSibling();
  }

  downloads(): Download[] {
    return this.#group.downloads.list();
  }

  async fetchBytes(url: string, options: FetchOptions = {}): Promise<Uint8Array> {
    requireAddress(url);
    return this.#call(() => fetchBytes(this, url, options), options);
  }

  async guardRequests(guard: RequestGuard): Promise<Unsubscribe> {
    const { guards } = this.#group;
    // Its own identity, so that a function that is added twice is removed once at a time.
    const entry: RequestGuard = (request) => guard(request);
    const added = Promise.all([guards.add(entry), this.#owner.guardArrivals()]);
    try {
      await this.#call(() => added).catch(unlessDialog);
    } catch (error) {
      guards.remove(entry);
      throw error;
    }
    return () => guards.remove(entry);
  }

  async screenshot(options?: WaitOptions): Promise<Uint8Array> {
    const capture = (): Promise<{ data: string }> =>
      this.send('Page.captureScreenshot', { format: 'png', optimizeForSpeed: true }, options);
    // A capture fails if the tab moves to the background or changes its document just then.
    const { data } = await capture().catch((error: unknown) => {
      if (isFastbrowseError(error, 'protocol_error', 'context_lost')) return capture();
      throw error;
    });
    return Buffer.from(data, 'base64');
  }

  async screencast(handler: (jpeg: Uint8Array) => void | Promise<void>): Promise<Unsubscribe> {
    return this.#group.screencast.watch(handler);
  }

  close(): Promise<void> {
    this.#closing ??= this.#owner.close();
    return this.#closing;
  }

  #inFrame<T>(
    work: (worlds: Worlds, frameId: string, world: World) => Promise<T>,
    options: EvaluateOptions = {},
  ): Promise<T> {
    return this.#call((tab) => {
      const { frameId = tab.id, world = 'isolated' } = options;
      return work(tab.frames.ownerOf(frameId), frameId, world);
    }, options);
  }

  #call<T>(work: (tab: ChromeTab) => Promise<T>, { signal, timeoutMs }: WaitOptions = {}): Promise<T> {
    const tab = this.#group.active;
    const start = (): Promise<T> => {
      if (tab.session.failure) throw tab.session.failure;
      if (this.dialog()) throw dialogOpen();
      return tab.calls.track(work(tab));
    };
    // A guard may be waiting for a person, which the default deadline does not count against the page.
    const late = (ms: number): Error | undefined =>
      timeoutMs === undefined && this.#group.guards.holdsNavigationOf(tab.id) ? undefined : unresponsive(ms);
    return within(start, { signal, timeoutMs, late });
  }
}
