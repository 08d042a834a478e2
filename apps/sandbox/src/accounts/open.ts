import type { Host } from '../host/host.ts';
import type { Commit, Received, Site } from '../host/site.ts';
import { BANK } from './bank.ts';
import { MAIL } from './mail.ts';
import { partner } from './partner.ts';
import type { Account } from './portal.ts';
import { SHOP } from './shop.ts';
import { account } from './site.ts';

export const PORTALS = { bank: BANK, shop: SHOP, mail: MAIL };
export type AccountKind = keyof typeof PORTALS;

export const DEFAULT_LOGIN = { username: 'robin@example.com', password: 'tide & Lantern+42' };

export type AccountOptions = Partial<Pick<Account, 'username' | 'password' | 'signedIn' | 'twoStep'>>;

/** The sandbox's two origins. */
export interface Hosts {
  main: Host;
  other: Host;
}

/** A site with a sign-in, and live views of what its server and its partner's have received. */
export interface AccountSite {
  url: string;
  username: string;
  password: string;
  commits: readonly Commit[];
  received: readonly Received[];
  partner: { url: string; received: readonly Received[] };
}

export function mountAccount(hosts: Hosts, kind: AccountKind, options: AccountOptions): [Site<Account>, partner: Site] {
  const {
    username = DEFAULT_LOGIN.username,
    password = DEFAULT_LOGIN.password,
    signedIn = false,
    twoStep = false,
  } = options;
  const other = hosts.other.mount('perkly', partner, null);
  const config = { portal: PORTALS[kind], username, password, signedIn, twoStep, partner: other.url };
  return [hosts.main.mount(kind === 'shop' ? 'homeware' : kind, account, config), other];
}

export function accountSite(hosts: Hosts, kind: AccountKind, options: AccountOptions = {}): AccountSite {
  const [{ url, config, commits, received }, other] = mountAccount(hosts, kind, options);
  const { username, password } = config;
  return { url, username, password, commits, received, partner: { url: other.url, received: other.received } };
}
