import { type AccountKind, type AccountOptions, type AccountSite, accountSite } from './accounts/open.ts';
import { type CommitTask, commitTasks, signInTask } from './accounts/tasks.ts';
import { chainTask } from './chains/task.ts';
import { indexPage, openSites, type SiteAddresses } from './directory.ts';
import { type FormKind, formTask } from './forms/task.ts';
import { startHost } from './host/host.ts';
import type { Served } from './host/listen.ts';
import { type PartsShop, type PartsShopOptions, partsShop } from './parts/site.ts';
import { type ResearchOptions, researchTasks } from './research/tasks.ts';
import type { ShopOptions } from './shop/catalogue.ts';
import { checkoutTask } from './shop/checkout-task.ts';
import { type ShopTask, shopTasks } from './shop/list-tasks.ts';
import { type FlightOptions, flightTask } from './skyline/task.ts';
import { suite } from './suite.ts';
import type { SandboxTask } from './task.ts';

/** `url` is a page that links to every site. Each method serves new copies, which share no state with any other. */
export interface Sandbox extends Served {
  sites: SiteAddresses;
  flightTask(options?: FlightOptions): SandboxTask;
  /** The first has two parts, answered on two pages. The last two have no answer. */
  researchTasks(options?: ResearchOptions): SandboxTask[];
  /** Questions about a list, starting with "How many laptops are in stock?" and "Which is the cheapest?". */
  shopTasks(options?: ShopOptions): ShopTask[];
  checkoutTask(options?: ShopOptions): SandboxTask;
  formTask(kind: FormKind, seed?: number): SandboxTask;
  chainTask(clicks: number, seed?: number): SandboxTask;
  signInTask(kind: AccountKind, seed?: number): SandboxTask;
  commitTasks(kind: AccountKind): CommitTask[];
  accountSite(kind: AccountKind, options?: AccountOptions): AccountSite;
  partsShop(options?: PartsShopOptions): PartsShop;
  suite(seed?: number): SandboxTask[];
}

/** Serves the sites on 127.0.0.1, on any free port unless one is given. A second origin takes another free port. */
export async function startSandbox({ port }: { port?: number } = {}): Promise<Sandbox> {
  const main = await startHost((c) => c.html(indexPage(sites)), port);
  const other = await startHost((c) => c.notFound());
  const hosts = { main, other };
  const sites: SiteAddresses = openSites(hosts);
  return {
    url: main.url,
    sites,
    flightTask: (options) => flightTask(main, options),
    researchTasks: (options) => researchTasks(main, options),
    shopTasks: (options) => shopTasks(main, options),
    checkoutTask: (options) => checkoutTask(main, options),
    formTask: (kind, seed) => formTask(main, kind, seed),
    chainTask: (clicks, seed) => chainTask(main, clicks, seed),
    signInTask: (kind, seed) => signInTask(hosts, kind, seed),
    commitTasks: (kind) => commitTasks(hosts, kind),
    accountSite: (kind, options) => accountSite(hosts, kind, options),
    partsShop: (options) => partsShop(main, options),
    suite: (seed) => suite(hosts, seed),
    async close(): Promise<void> {
      await Promise.all([main.close(), other.close()]);
    },
  };
}
