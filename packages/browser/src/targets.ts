import { type CdpParams, FastbrowseError, type Page } from '@fastbrowse/core';
import type { Session, TargetInfo } from './cdp/session.ts';
import { ChromePage } from './tabs/page.ts';
import { type GroupOptions, TabGroup } from './tabs/tab-group.ts';
import { within } from './waiting.ts';

interface Attached {
  session: Session;
  target: TargetInfo;
}

type Placement = Pick<CdpParams<'Target.createTarget'>, 'newWindow' | 'background'>;

/** The sole owner of the browser's target events: it gives each new tab to its group and lets all others go. */
export class Targets {
  readonly pages = new Map<TabGroup, Page>();
  readonly #root: Session;
  readonly #placement: Placement;
  /** A new tab attaches before its id is known, so unknown tabs wait here while any tab is being opened. */
  readonly #unclaimed = new Map<string, Attached>();
  #claims = 0;
  #watching: Promise<unknown> | undefined;

  constructor(root: Session, placement: Placement) {
    this.#root = root;
    this.#placement = placement;
    root.on('attached', (attached) => this.#route(attached));
  }

  groupOf(frameId: string): TabGroup | undefined {
    return [...this.pages.keys()].find((group) => group.hasFrame(frameId));
  }

  open(options: GroupOptions): Promise<Page> {
    const { browserContextId } = options;
    const create = async (): Promise<string> => {
      const params = { url: 'about:blank', browserContextId, ...this.#placement };
      return (await this.#root.send('Target.createTarget', params)).targetId;
    };
    return this.#claim(create, options, (group) => group.closeTabs());
  }

  /** Takes over a tab that is open already. It must be the first use, and closing the page only calls `release`. */
  borrow(targetId: string, options: GroupOptions, release: (group: TabGroup) => Promise<void>): Promise<Page> {
    return this.#claim(async () => targetId, options, release);
  }

  async #claim(
    find: () => Promise<string>,
    options: GroupOptions,
    release: (group: TabGroup) => Promise<void>,
  ): Promise<Page> {
    const { session, target } = await this.#attach(find);
    const group = new TabGroup(this.#root, session, target, options);
    const page = new ChromePage(group, {
      openSibling: () => this.open({ ...options, inherit: group }),
      close: async () => {
        await Promise.all([group.guards.close(), group.downloads.close()]);
        await release(group);
        this.pages.delete(group);
      },
    });
    this.pages.set(group, page);
    try {
      await within(() => group.active.ready);
      if (session.failure) throw session.failure;
    } catch (error) {
      await page.close();
      throw error;
    }
    return page;
  }

  async #attach(find: () => Promise<string>): Promise<Attached> {
    this.#claims++;
    try {
      this.#watching ??= this.#root.send('Target.setAutoAttach', {
        autoAttach: true,
        waitForDebuggerOnStart: true,
        flatten: true,
        filter: [{ type: 'page' }, { type: 'shared_worker' }],
      });
      const [, targetId] = await within(() => Promise.all([this.#watching, find()]));
      const attached = this.#unclaimed.get(targetId);
      if (!attached) throw new FastbrowseError('page_closed', 'The tab closed as it opened. Try again.');
      this.#unclaimed.delete(targetId);
      return attached;
    } finally {
      if (--this.#claims === 0) {
        for (const { session } of this.#unclaimed.values()) session.release();
        this.#unclaimed.clear();
      }
    }
  }

  #route({ session, target }: Attached): void {
    if (target.type === 'shared_worker') {
      this.#routeSharedWorker({ session, target });
      return;
    }
    const group = target.openerId ? this.groupOf(target.openerId) : undefined;
    if (group) group.join(session, target);
    else if (this.#claims > 0) this.#unclaimed.set(target.targetId, { session, target });
    else session.release();
  }

  /** A shared worker belongs to no tab, so it answers to the guards of a page that shows its origin. */
  #routeSharedWorker({ session, target }: Attached): void {
    const origin = URL.canParse(target.url) ? new URL(target.url).origin : 'null';
    const group = [...this.pages.keys()].findLast(
      ({ target: { browserContextId }, tabs }) =>
        browserContextId === target.browserContextId &&
        [...tabs.values()].some((tab) => tab.frames.list().some((frame) => frame.origin === origin)),
    );
    if (group) group.coverWorker(session);
    else session.release();
  }
}
