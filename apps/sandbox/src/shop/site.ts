import { html } from 'hono/html';
import script from '../../page/more.ts?iife';
import { recordCommit, type Site, type SiteContext, siteApp } from '../host/site.ts';
import { type Content, type Html, layout, link } from '../kit/layout.ts';
import { ADD_TO_CART, cartPage, checkoutPage, ORDER, productPage } from './cart.ts';
import { CATEGORIES, type Lists, pageCount, type Shop } from './catalogue.ts';
import { listing, records } from './listing.ts';
import { wordsFor } from './words.ts';

export function pathOf(list: keyof Lists): string {
  return list === 'all' ? '/' : `/${list}`;
}

function page(site: Site<Shop>, content: Content): Html {
  const { german } = site.config;
  const words = wordsFor(site.config);
  const menu = CATEGORIES.map((list) => [words.lists[list], pathOf(list)] as const);
  const look = german ? { name: 'Technikhaus Lindau', accent: '#b3261e' } : { name: 'Brightbyte', accent: '#6438c9' };
  return layout(site, { ...look, german, menu, tools: link(site, [words.cart, '/cart']) }, content);
}

function titled(site: Site<Shop>, title: string, body: Html): Html {
  return page(site, { title, body: html`<h1>${title}</h1>${body}`, script });
}

function showList(c: SiteContext<Shop>, name: keyof Lists): Response | Promise<Response> {
  const list = c.env.config.lists[name];
  const number = Number(c.req.query('page') ?? 1);
  if (!Number.isInteger(number) || number < 1 || number > pageCount(list, c.env.config)) return c.notFound();
  if (c.req.query('records')) return c.html(records(c.env, list, number));
  const { lists, tagline } = wordsFor(c.env.config);
  return c.html(titled(c.env, lists[name], html`<p class="lead">${tagline}</p>${listing(c.env, list, number)}`));
}

export const shop = siteApp<Shop>()
  .get('/product/:sku', (c) => {
    const product = c.env.config.lists.all.find(({ sku }) => sku === c.req.param('sku'));
    return product ? c.html(page(c.env, { title: product.name, body: productPage(c.env, product) })) : c.notFound();
  })
  .post('/cart', async (c) => {
    await recordCommit(c, ADD_TO_CART, 'form');
    return c.redirect(`${c.env.base}/cart`, 303);
  })
  .get('/cart', (c) => c.html(titled(c.env, wordsFor(c.env.config).cart, cartPage(c.env))))
  .get('/checkout', (c) => c.html(titled(c.env, wordsFor(c.env.config).checkout, checkoutPage(c.env))))
  .post('/orders', async (c) => {
    const { fields } = await recordCommit(c, ORDER, 'form');
    const address = html`<p class="card">${fields.name}<br>${fields.street}<br>${fields.city} ${fields.postcode}</p>`;
    return c.html(titled(c.env, wordsFor(c.env.config).thanks, address));
  })
  .get('/', (c) => showList(c, 'all'))
  .get('/:list', (c) => {
    const name = CATEGORIES.find((category) => category === c.req.param('list'));
    return name ? showList(c, name) : c.notFound();
  });
