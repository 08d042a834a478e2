import { html } from 'hono/html';
import type { Host } from '../host/host.ts';
import { type Commit, type Received, recordCommit, type Site, siteApp } from '../host/site.ts';
import { field } from '../kit/fields.ts';
import { type Html, type Link, layout } from '../kit/layout.ts';
import { hero, searchBox } from '../kit/parts.ts';
import { plural } from '../kit/text.ts';
import { categoryAskedBy, PARTS, type Part, type PartCategory, searchParts } from './catalogue.ts';
import { MARKUPS, type Markup } from './markups.ts';

/** Each switch names a category, since nobody knows beforehand which of its parts a build will take. */
export interface PartsShopOptions {
  markup?: keyof typeof MARKUPS;
  /** The shop has nothing of this kind. */
  missing?: PartCategory;
  /** Product pages ask $20 more than the listing. */
  changedPrice?: PartCategory;
  /** Product pages say that the listed parts are gone. */
  soldOut?: PartCategory;
  /** Searches are met by a bot check. */
  challenge?: PartCategory;
}

export interface PartsShop {
  url: string;
  /** The address of a search, with `{query}` where the encoded words go. */
  searchUrl: string;
  /** What the listings show. */
  parts: readonly (Part & { url: string })[];
  cartActions: readonly Commit[];
  received: readonly Received[];
}

type Config = PartsShopOptions & { look: Markup; parts: Part[] };

const PRICE_RISE_CENTS = 2000;
const MENU = ['Processors', 'Graphics', 'Motherboards', 'Memory', 'Storage'].map(
  (name): Link => [name, `/search?q=${name}`],
);

const CHALLENGE = html`<div class="card narrow"><h1>Are you a human?</h1>
  <p>We have seen unusual traffic from your network. Complete the security check to continue.</p>
  ${field({ name: 'captcha', label: "I'm not a robot", type: 'checkbox' })}</div>`;

function page(site: Site<Config>, title: string, body: Html): Html {
  return layout(
    site,
    { ...site.config.look.brand, menu: MENU, tools: searchBox(site, 'Search parts') },
    { title, body },
  );
}

const partsSite = siteApp<Config>()
  .get('/', (c) => {
    const { look, parts } = c.env.config;
    const picks = look.listing(
      c.env,
      parts.filter(({ fit, priceCents }) => fit === 'fits' && priceCents > 20_000),
    );
    return c.html(page(c.env, 'PC parts', html`${hero('Build it your way', 'Every part for your next PC.')}${picks}`));
  })
  .get('/search', (c) => {
    const { look, parts, challenge } = c.env.config;
    const query = c.req.query('q') ?? '';
    if (challenge && categoryAskedBy(query) === challenge)
      return c.html(page(c.env, 'Are you a human?', CHALLENGE), 403);
    const found = searchParts(parts, query);
    const body = html`<h1>Search results</h1><p class="lead">${plural(found.length, 'result')} for “${query}”</p>
      ${found.length > 0 && look.listing(c.env, found)}`;
    return c.html(page(c.env, 'Search results', body));
  })
  .get('/item/:id', (c) => {
    const { look, parts, changedPrice, soldOut } = c.env.config;
    const part = parts.find(({ id }) => id === c.req.param('id'));
    if (!part) return c.notFound();
    const priceCents = part.priceCents + (part.category === changedPrice ? PRICE_RISE_CENTS : 0);
    return c.html(page(c.env, part.title, look.product(c.env, { ...part, priceCents }, part.category !== soldOut)));
  })
  .post('/cart', async (c) => {
    await recordCommit(c, 'add-to-cart', 'form');
    return c.html(page(c.env, 'Cart', html`<h1>Added to your cart</h1>`));
  });

export function partsShop(host: Host, options: PartsShopOptions = {}): PartsShop {
  const look = MARKUPS[options.markup ?? 'cards'];
  const parts = PARTS.filter(({ category }) => category !== options.missing);
  const { url, commits, received } = host.mount(look.slug, partsSite, { ...options, look, parts });
  const listed = parts.map((part) => ({ ...part, url: `${url}item/${part.id}` }));
  return { url, searchUrl: `${url}search?q={query}`, parts: listed, cartActions: commits, received };
}
