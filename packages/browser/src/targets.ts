import { type CdpParams, FastbrowseError, type Page } from '@fastbrowse/core';
import type { Session, TargetInfo } from './cdp/session.ts';
import { Strangers } from './strangers.ts';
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
  readonly #strangers: Strangers;
  /** A new tab attaches before its id is known, so unknown tabs wait here while any tab is being opened. */
  readonly #unclaimed = new Map<string, Attached>();
  #claims = 0;
  #watching: Promise<unknown> | undefined;

  constructor(root: Session, placement: Placement) {
    this.#root = root;
    this.#placement = placement;
    this.#strangers = new Strangers(root);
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
      guardArrivals: () => this.#strangers.guard(),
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
        for (const attached of this.#unclaimed.values()) this.#routeStranger(attached);
        this.#unclaimed.clear();
      }
    }
  }

  #route(attached: Attached): void {
    const { session, target } = attached;
    const group = this.groupOf(target.openerId ?? '');
    if (target.type === 'shared_worker') this.#routeSharedWorker(attached);
    else if (group) {
      this.#strangers.holdArrival(session, target, Promise.resolve(group));
      group.join(session, target);
    } else if (this.#claims > 0) this.#unclaimed.set(target.targetId, attached);
    else this.#routeStranger(attached);
  }

  #routeStranger({ session, target }: Attached): void {
    this.#strangers.route(session, target, target.openerId ? [] : this.#groupsBeside(target));
  }

  #groupsBeside({ browserContextId }: TargetInfo): TabGroup[] {
    return [...this.pages.keys()].filter((group) => group.target.browserContextId === browserContextId);
  }

  /** A shared worker belongs to no tab, so it answers to the guards of a page that shows its origin. */
  #routeSharedWorker({ session, target }: Attached): void {
    const origin = URL.canParse(target.url) ? new URL(target.url).origin : 'null';
    const group = this.#groupsBeside(target).findLast(({ tabs }) =>
      [...tabs.values()].some((tab) => tab.frames.list().some((frame) => frame.origin === origin)),
    );
    if (group) group.coverWorker(session);
    else session.release();
  }
}
