import { FastbrowseError, type PageEvents, type Tab } from '@fastbrowse/core';
import type { CdpEvents, Session, TargetInfo } from '../cdp/session.ts';
import { DownloadFolder } from '../downloads/folder.ts';
import { Emitter } from '../emitter.ts';
import { dialogOpen, pageClosed } from '../errors.ts';
import { ignore, within } from '../waiting.ts';
import { Guards } from './guards.ts';
import { Screencast } from './screencast.ts';
import { Scripts } from './scripts.ts';
import { ChromeTab, type Emulation, type Shared } from './tab.ts';

export interface GroupOptions {
  browserContextId?: string | undefined;
  downloads?: string | undefined;
  emulation: Emulation;
  /** The group whose scripts and guards this one starts with. */
  inherit?: TabGroup;
}

const SILENCE_TIMEOUT_MS = 2000;
const CLOSE_TIMEOUT_MS = 5000;
/** Longer than the browser waits for a frozen page, since each request starts that wait again. */
const CLOSE_REPEAT_MS = 1500;

/** A tab and the tabs that it opened. */
export class TabGroup implements Shared {
  readonly events = new Emitter<PageEvents>();
  readonly cdpEvents = new Emitter<CdpEvents>();
  readonly screencast = new Screencast();
  readonly tabs = new Map<string, ChromeTab>();
  readonly scripts: Scripts;
  readonly guards: Guards;
  readonly emulation: Emulation;
  readonly downloads: DownloadFolder;
  readonly options: GroupOptions;
  /** The first tab's target. */
  readonly target: TargetInfo;
  readonly #root: Session;
  /** After the last tab has closed this stays, so that calls fail with its cause. */
  active: ChromeTab;

  constructor(root: Session, session: Session, target: TargetInfo, options: GroupOptions) {
    this.#root = root;
    this.target = target;
    this.options = options;
    this.emulation = options.emulation;
    this.scripts = new Scripts(options.inherit?.scripts);
    this.guards = new Guards(options.inherit?.guards);
    this.downloads = new DownloadFolder(options.downloads, (download) => this.events.emit('download', download));
    // Tabs that opened each other can share a process, and then a dialog in one stops them all.
    this.events.on('dialog', () => {
      for (const tab of this.tabs.values()) tab.calls.fail(dialogOpen());
    });
    this.active = this.#add(session, target);
    this.screencast.follow(session);
  }

  join(session: Session, target: TargetInfo): void {
    this.events.emit('tab', { change: 'opened', tab: this.describe(this.#add(session, target)) });
  }

  coverWorker(session: Session): void {
    this.guards.cover(session);
    session.post('Runtime.runIfWaitingForDebugger');
    const stop = this.events.on('tab', () => {
      if (this.tabs.size === 0) session.release();
    });
    session.on('ended', stop);
  }

  describe(tab: ChromeTab): Tab {
    const { id, title, openerId } = tab;
    return { id, url: tab.frames.urlOf(id), title, active: tab === this.active, openerId };
  }

  get(id: string): ChromeTab {
    const tab = this.tabs.get(id);
    if (!tab) throw new FastbrowseError('page_closed', 'That tab is not open. Choose one that `tabs()` lists.');
    return tab;
  }

  tabWithDialog(): ChromeTab | undefined {
    return [this.active, ...this.tabs.values()].find((tab) => tab.dialog);
  }

  hasFrame(frameId: string): boolean {
    return [...this.tabs.values()].some((tab) => tab.frames.has(frameId));
  }

  activate(tab: ChromeTab): void {
    if (tab === this.active) return;
    this.active = tab;
    this.screencast.follow(tab.session);
    this.events.emit('tab', { change: 'activated', tab: this.describe(tab) });
  }

  async closeTab(tab: ChromeTab): Promise<void> {
    if (!this.tabs.has(tab.id)) return;
    const ended = new Promise((resolve) => tab.session.on('ended', resolve));
    if (this.guards.any) await within(() => tab.silence(), { timeoutMs: SILENCE_TIMEOUT_MS }).catch(ignore);
    await this.guards.refuseHeld(tab.id);
    const ask = (): void => this.#root.post('Target.closeTarget', { targetId: tab.id });
    ask();
    // The browser forgets a request to close that arrives while a navigation commits.
    tab.session.on('Page.frameNavigated', ({ frame }) => frame.id === tab.id && ask());
    const repeat = setInterval(ask, CLOSE_REPEAT_MS);
    await within(() => ended, { timeoutMs: CLOSE_TIMEOUT_MS }).catch(ignore);
    clearInterval(repeat);
    tab.session.end(pageClosed());
  }

  /** Also closes any tab that opens while the others are closing. */
  async closeTabs(): Promise<void> {
    while (this.tabs.size > 0) await Promise.all([...this.tabs.values()].map((tab) => this.closeTab(tab)));
  }

  #add(session: Session, target: TargetInfo): ChromeTab {
    const tab = new ChromeTab(session, target, this);
    this.tabs.set(tab.id, tab);
    session.on('ended', () => this.#remove(tab));
    return tab;
  }

  #remove(tab: ChromeTab): void {
    tab.dialog = undefined;
    this.tabs.delete(tab.id);
    const closed = { ...this.describe(tab), active: false };
    const heir = this.tabs.get(tab.openerId ?? '') ?? this.tabs.values().next().value;
    if (tab === this.active && heir) this.activate(heir);
    this.events.emit('tab', { change: 'closed', tab: closed });
  }
}
