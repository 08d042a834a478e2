import type { Session, TargetInfo } from './cdp/session.ts';
import type { TabGroup } from './tabs/tab-group.ts';
import { ignore, within } from './waiting.ts';

const ASK_TIMEOUT_MS = 500;

/** Tabs with no opener. One is ours if a link in our tab was opened with Ctrl or the middle button just before. */
export class Strangers {
  readonly #root: Session;
  readonly #groups = new Map<string, Promise<TabGroup | undefined>>();
  #guarding: Promise<unknown> | undefined;

  constructor(root: Session) {
    this.#root = root;
    root.on('Fetch.requestPaused', async (paused) => {
      const group = await this.#groups.get(paused.frameId);
      if (group) await group.guards.hold(root, paused, paused.frameId);
      else root.post('Fetch.continueRequest', { requestId: paused.requestId });
    });
  }

  /** Such a tab's first request starts before the tab can be paused, so only the browser as a whole can hold it. */
  guard(): Promise<unknown> {
    this.#guarding ??= this.#root.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] }).catch(ignore);
    return this.#guarding;
  }

  /** Gives the tab to the candidate that asked for one, or lets it go. */
  route(session: Session, target: TargetInfo, candidates: TabGroup[]): void {
    this.holdArrival(session, target, this.#place(session, target, candidates));
  }

  /** Puts a tab's first navigation to its group's guards. Another client, such as Playwright, may resume a pop-up early. */
  holdArrival(session: Session, { targetId }: TargetInfo, group: Promise<TabGroup | undefined>): void {
    const forget = (): boolean => this.#groups.delete(targetId);
    session.on('Page.frameNavigated', forget);
    session.on('ended', forget);
    this.#groups.set(targetId, group);
  }

  async #place(session: Session, target: TargetInfo, candidates: TabGroup[]): Promise<TabGroup | undefined> {
    const tabs = candidates.flatMap((group) => [...group.tabs.values()]);
    // The page's word that it asked may come just after the tab.
    const roundTrips = Promise.allSettled(tabs.map((tab) => tab.session.send('Page.getFrameTree')));
    await within(() => roundTrips, { timeoutMs: ASK_TIMEOUT_MS }).catch(ignore);
    const openerId = session.failure ? undefined : tabs.find((tab) => tab.claimTab())?.id;
    const group = candidates.find(({ tabs }) => tabs.has(openerId ?? ''));
    if (group) group.join(session, { ...target, openerId });
    else session.release();
    return group;
  }
}
