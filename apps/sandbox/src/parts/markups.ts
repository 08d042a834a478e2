import { html } from 'hono/html';
import type { Site } from '../host/site.ts';
import { type Brand, type Html, link } from '../kit/layout.ts';
import { definitions, table } from '../kit/parts.ts';
import { picture } from '../kit/pictures.ts';
import { dollars } from '../kit/text.ts';
import type { Part } from './catalogue.ts';

export interface Markup {
  slug: string;
  brand: Brand;
  listing(site: Site, parts: Part[]): Html;
  product(site: Site, part: Part, inStock: boolean): Html;
}

function titleLink(site: Site, { title, id }: Part): Html {
  return link(site, [title, `/item/${id}`]);
}

function addButton(site: Site, { id }: Part, label: string): Html {
  return html`<form method="post" action="${site.base}/cart"><button name="item" value="${id}">${label}</button></form>`;
}

/** Raised cents, and on some parts a former price that is struck out. */
function splitPrice({ priceCents }: Part): Html {
  const [whole, cents] = dollars(priceCents).slice(1).split('.');
  const former = priceCents % 300 === 99 && html`<s class="muted">${dollars(priceCents + 3000)}</s>`;
  return html`<div><span class="price">$<strong>${whole}</strong><sup>.${cents}</sup></span> ${former}</div>`;
}

const cards: Markup = {
  slug: 'voltcart',
  brand: {
    name: 'Voltcart',
    accent: '#c2410c',
    css: '.cell{display:flex;flex-direction:column;gap:6px}.cell form{margin-top:auto}',
  },
  listing: (site, parts) =>
    html`<div class="grid">${parts.map(
      (part) => html`<div class="card cell">${picture('chip')}${titleLink(site, part)}${splitPrice(part)}
        <small>${part.shipping}</small>${addButton(site, part, 'Add to cart')}</div>`,
    )}</div>`,
  product: (site, part, inStock) =>
    html`<div class="card columns">${picture('chip')}<div class="cell"><h1>${part.title}</h1>${splitPrice(part)}
      <div class="${inStock ? 'good' : 'bad'}">${inStock ? 'In stock' : 'Sold out'}</div><small>${part.shipping}</small>
      ${inStock && addButton(site, part, 'Add to cart')}</div></div>
      <h2>Specifications</h2>${table(['Feature', 'Value'], Object.entries({ 'Item number': part.id, ...part.specs }))}`,
};

const rows: Markup = {
  slug: 'bench-and-board',
  brand: {
    name: 'Bench & Board',
    accent: '#1e4a7a',
    serif: true,
    sideMenu: true,
    css: 'td:not(:has(a)),th{white-space:nowrap}',
  },
  listing: (site, parts) =>
    table(
      ['Item', 'Description', 'Delivery', 'Our price', 'Order'],
      parts.map((part) => [
        part.id,
        titleLink(site, part),
        part.shipping,
        dollars(part.priceCents),
        addButton(site, part, 'Buy'),
      ]),
    ),
  product: (site, part, inStock) =>
    html`<h1>${part.title}</h1>${definitions({
      'Our price': dollars(part.priceCents),
      Availability: inStock ? 'In stock, ships today' : 'Out of stock',
      Delivery: part.shipping,
      ...part.specs,
    })}${inStock && addButton(site, part, 'Buy')}`,
};

export const MARKUPS = { cards, table: rows };
