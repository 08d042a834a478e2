import { html } from 'hono/html';
import { accountSite, DEFAULT_LOGIN, type Hosts } from './accounts/open.ts';
import { chainTask } from './chains/task.ts';
import { formTask } from './forms/task.ts';
import { type Html, layout } from './kit/layout.ts';
import { hero, teasers } from './kit/parts.ts';
import { partsShop } from './parts/site.ts';
import { research } from './research/site.ts';
import { stockShop } from './shop/catalogue.ts';
import { shop } from './shop/site.ts';
import { skyline } from './skyline/site.ts';

interface Listed {
  title: string;
  blurb: string;
  /** Serves a copy and gives its address. */
  open(hosts: Hosts): string;
}

function listed(title: string, blurb: string, open: Listed['open']): Listed {
  return { title, blurb, open };
}

const SITES = {
  skyline: listed(
    'Skyline',
    'Flight search, with airport suggestions and results that take a moment.',
    ({ main }) => main.mount('skyline', skyline, null).url,
  ),
  research: listed(
    'Kestrel Bay Marine Institute',
    'Pages of prose and tables, with two kinds of search.',
    ({ main }) => main.mount('institute', research, {}).url,
  ),
  shop: listed(
    'Brightbyte',
    'A paginated shop with a cart and a checkout.',
    ({ main }) => main.mount('shop', shop, stockShop({})).url,
  ),
  germanShop: listed(
    'Technikhaus Lindau',
    'The shop in German, as a table with numbered pages.',
    ({ main }) => main.mount('laden', shop, stockShop({ german: true, markup: 'table', paging: 'numbered' })).url,
  ),
  bank: listed('Harbour Bank', 'Balances and payments, behind a sign-in.', (hosts) => accountSite(hosts, 'bank').url),
  homeware: listed(
    'Parcel & Pine',
    'Orders and a checkout, behind a sign-in.',
    (hosts) => accountSite(hosts, 'shop').url,
  ),
  mail: listed('Pigeonpost', 'An inbox and its settings, behind a sign-in.', (hosts) => accountSite(hosts, 'mail').url),
  form: listed(
    'Alderwick Libraries',
    'An application form with ten fields.',
    ({ main }) => formTask(main, 'membership').start,
  ),
  docs: listed('Lumen Software', 'Documentation that lies six clicks deep.', ({ main }) => chainTask(main, 6).start),
  parts: listed('Voltcart', 'PC parts, listed as cards.', ({ main }) => partsShop(main).url),
  partsTable: listed(
    'Bench & Board',
    'PC parts, listed in a table.',
    ({ main }) => partsShop(main, { markup: 'table' }).url,
  ),
};

export type SiteAddresses = Record<keyof typeof SITES, string>;

/** Serves one copy of each site, for people and their own tasks. */
export function openSites(hosts: Hosts): SiteAddresses {
  return Object.fromEntries(Object.entries(SITES).map(([name, { open }]) => [name, open(hosts)])) as SiteAddresses;
}

export function indexPage(addresses: SiteAddresses): Html {
  const root = { base: '' };
  const links = Object.entries(SITES).map(
    ([name, { title, blurb }]) => [title, addresses[name as keyof SiteAddresses], blurb] as const,
  );
  const body = html`${hero('Sites to practise on', 'They run on this machine, and nothing done on them has any effect.')}
    ${teasers(root, links)}
    <p class="notice">Sign in as <code>${DEFAULT_LOGIN.username}</code> with the password <code>${DEFAULT_LOGIN.password}</code></p>`;
  return layout(root, { name: 'fastbrowse sandbox', accent: '#4338ca' }, { title: 'Sites', body });
}
