import type { CdpEvent, Dialog, DocumentResponse, PageEvents } from '@fastbrowse/core';
import type { CdpEvents, Session, TargetInfo } from '../cdp/session.ts';
import type { Emitter } from '../emitter.ts';
import { contextLost, pageClosed, pageCrashed } from '../errors.ts';
import { ignore, Pending } from '../waiting.ts';
import { FrameTree } from './frame-tree.ts';
import type { Guards } from './guards.ts';
import { Navigations } from './navigations.ts';
import { Requests } from './requests.ts';
import type { Scripts } from './scripts.ts';

export interface Emulation {
  viewport?: { width: number; height: number } | undefined;
  locale?: string | undefined;
}

/** What the tabs of one group share. */
export interface Shared {
  events: Emitter<PageEvents>;
  cdpEvents: Emitter<CdpEvents>;
  scripts: Scripts;
  guards: Guards;
  emulation: Emulation;
}

const CLAIM_MS = 2000;

/** One browser tab, with the sessions of its out-of-process frames and workers. */
export class ChromeTab {
  readonly id: string;
  readonly openerId: string | null;
  readonly session: Session;
  readonly frames: FrameTree;
  readonly navigations: Navigations;
  /** Calls that a dialog, a crash or the end of the tab would leave waiting. */
  readonly calls = new Pending();
  readonly ready: Promise<unknown>;
  readonly #shared: Shared;
  readonly #requests: Requests;
  #tabsAskedFor: number[] = [];
  title: string;
  dialog: Dialog | undefined;

  constructor(session: Session, target: TargetInfo, shared: Shared) {
    this.id = target.targetId;
    this.openerId = target.openerId ?? null;
    this.title = target.title;
    this.session = session;
    this.#shared = shared;
    this.#requests = new Requests(shared.events);
    this.navigations = new Navigations(this.id);
    this.frames = new FrameTree(this.id, (frameId) => {
      this.navigations.forget(frameId);
      this.#requests.forget(frameId);
    });
    this.#watchTab();
    this.ready = this.#attach(session, target);
  }

  /** A link opened with Ctrl or the middle button gives a tab with no opener. Each such click claims one. */
  claimTab(): boolean {
    this.#tabsAskedFor = this.#tabsAskedFor.filter((time) => performance.now() - time < CLAIM_MS);
    return this.#tabsAskedFor.shift() !== undefined;
  }

  response(): DocumentResponse {
    return { url: this.frames.urlOf(this.id), ...this.navigations.reply };
  }

  /**
   * The browser detaches from a closing tab before its documents unload, so what their `pagehide` handlers send would
   * pass no guard. Reopening a document drops its handlers without running them.
   */
  async silence(): Promise<void> {
    const dismiss = (): void => this.session.post('Page.handleJavaScriptDialog', { accept: false });
    this.session.on('Page.javascriptDialogOpening', dismiss);
    if (this.dialog) dismiss();
    if (this.navigations.isUncommitted(this.id)) this.session.post('Page.stopLoading');
    for (const { id } of this.frames.list().reverse()) {
      if (this.frames.has(id))
        await this.frames.ownerOf(id).evaluate(id, 'isolated', 'void document.open()', true).catch(ignore);
    }
  }

  #watchTab(): void {
    const { session } = this;
    const { events, emulation } = this.#shared;
    session.whenDetached = pageClosed;
    session.on('ended', (error) => {
      this.calls.fail(error);
      this.navigations.forget(this.id);
    });
    session.on('Inspector.targetCrashed', () => {
      this.dialog = undefined;
      session.fail(pageCrashed());
      this.calls.fail(pageCrashed());
    });
    session.on('Page.javascriptDialogOpening', ({ type, message, defaultPrompt = '', url }) => {
      this.dialog = { type, message, defaultValue: defaultPrompt, url };
      events.emit('dialog', this.dialog);
    });
    session.on('Page.javascriptDialogClosed', () => {
      this.dialog = undefined;
    });
    this.navigations.on('navigation', (navigation) => {
      if (navigation.frameId === this.id && navigation.phase !== 'started') this.#refreshTitle().catch(ignore);
      events.emit('navigation', navigation);
    });
    if (emulation.viewport) {
      session.post('Emulation.setDeviceMetricsOverride', {
        ...emulation.viewport,
        deviceScaleFactor: 1,
        mobile: false,
      });
    }
  }

  async #refreshTitle(): Promise<void> {
    this.title = (await this.session.send('Target.getTargetInfo')).targetInfo.title;
  }

  /** Sends the whole set-up before it resumes the target, and awaits nothing in between: a paused one may not reply. */
  #attach(session: Session, target: TargetInfo): Promise<unknown> {
    const hasDocument = target.type === 'page' || target.type === 'iframe';
    const loaded = hasDocument ? this.#watchDocuments(session, target) : Promise.resolve();
    if (target.type !== 'service_worker') {
      this.#requests.watch(session);
      // Bodies are never read back, so the browser need not keep them.
      session.post('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 1 });
    }
    this.#shared.guards.cover(session, this.id);
    session.on('event', ({ method, params }) => this.#shared.cdpEvents.emit(method as CdpEvent, params as never));
    session.on('attached', (child) => this.#attach(child.session, child.target));
    const attached = session.send('Target.setAutoAttach', {
      autoAttach: true,
      waitForDebuggerOnStart: true,
      flatten: true,
    });
    session.post('Runtime.runIfWaitingForDebugger');
    return Promise.allSettled([loaded, attached]);
  }

  #watchDocuments(session: Session, { targetId, parentFrameId }: TargetInfo): Promise<unknown> {
    const { events, scripts, emulation } = this.#shared;
    this.frames.watch(session, targetId, parentFrameId ?? null);
    this.navigations.watch(session);
    if (targetId !== this.id) {
      session.on('Inspector.targetCrashed', () => session.fail(contextLost()));
      session.on('Inspector.targetReloadedAfterCrash', () => session.recover());
    }
    session.on('Page.windowOpen', ({ url, userGesture }) =>
      events.emit('tab', { change: 'promised', url, userGesture }),
    );
    session.on('Page.frameRequestedNavigation', ({ url, disposition }) => {
      if (disposition !== 'newTab' && disposition !== 'newWindow') return;
      this.#tabsAskedFor.push(performance.now());
      events.emit('tab', { change: 'promised', url, userGesture: true });
    });
    session.on('Page.fileChooserOpened', ({ frameId, backendNodeId, mode }) => {
      if (backendNodeId) events.emit('fileChooser', { frameId, backendNodeId, multiple: mode === 'selectMultiple' });
    });
    session.post('Page.enable');
    const loaded = this.frames.load(targetId);
    session.post('Page.setLifecycleEventsEnabled', { enabled: true });
    session.post('Page.setInterceptFileChooserDialog', { enabled: true });
    session.post('Emulation.setFocusEmulationEnabled', { enabled: true });
    if (emulation.locale) session.post('Emulation.setLocaleOverride', { locale: emulation.locale });
    const enabled = session.send('Runtime.enable');
    scripts.cover(session);
    return Promise.all([loaded, enabled]);
  }
}
