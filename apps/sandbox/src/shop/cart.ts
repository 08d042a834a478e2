import { html } from 'hono/html';
import type { Site } from '../host/site.ts';
import { type Field, field } from '../kit/fields.ts';
import type { Html } from '../kit/layout.ts';
import { table } from '../kit/parts.ts';
import { picture } from '../kit/pictures.ts';
import type { Product, Shop } from './catalogue.ts';
import { availability, productLink } from './listing.ts';
import { type Words, wordsFor } from './words.ts';

export const ADD_TO_CART = 'add-to-cart';
export const ORDER = 'order';

export function quantityField(words: Words): Field {
  return { name: 'quantity', label: words.quantity, options: ['1', '2', '3', '4', '5'], value: '1' };
}

export function checkoutFields({ address, delivery, speeds }: Words): Field[] {
  const autocomplete = {
    name: 'name',
    email: 'email',
    street: 'street-address',
    city: 'address-level2',
    postcode: 'postal-code',
  };
  const names = Object.keys(address) as (keyof typeof address)[];
  return [
    ...names.map((name) => ({ name, label: address[name], autocomplete: autocomplete[name], required: true })),
    { name: 'delivery', label: delivery, type: 'radio', options: speeds, value: speeds[0] },
  ];
}

export function productPage(site: Site<Shop>, product: Product): Html {
  const words = wordsFor(site.config);
  return html`<div class="card columns">${picture(product.category)}<div>
    <h1>${product.name}</h1><p class="muted">${words.kinds[product.category]} · ${product.details}</p>
    <p class="price">${words.price(product.priceCents)}</p><p>${availability(site.config, product)}</p>
    <form class="stack" method="post" action="${site.base}/cart"><input type="hidden" name="sku" value="${product.sku}">
      ${field(quantityField(words))}<button ${!product.inStock && 'disabled'}>${words.add}</button></form></div></div>`;
}

/** What was added since the last order, followed by a way on. */
function cart(site: Site<Shop>, onward: Html): Html {
  const words = wordsFor(site.config);
  const added = site.commits.slice(site.commits.findLastIndex(({ action }) => action === ORDER) + 1);
  const lines = added.flatMap(({ fields }) => {
    const product = site.config.lists.all.find(({ sku }) => sku === fields.sku);
    const quantity = Number(fields.quantity);
    return product ? { product, quantity, cents: quantity * product.priceCents } : [];
  });
  if (lines.length === 0) return html`<p>${words.empty}</p>`;
  const cells = lines.map(({ product, quantity, cents }) => [
    productLink(site, product),
    `${quantity}`,
    words.price(cents),
  ]);
  const total = lines.reduce((sum, { cents }) => sum + cents, 0);
  return html`${table([words.columns[0] ?? '', words.quantity, words.total], cells)}
    <p class="price">${words.total}: ${words.price(total)}</p>${onward}`;
}

export function cartPage(site: Site<Shop>): Html {
  return cart(site, html`<a class="button" href="${site.base}/checkout">${wordsFor(site.config).proceed}</a>`);
}

export function checkoutPage(site: Site<Shop>): Html {
  const words = wordsFor(site.config);
  const form = html`<form class="card stack" method="post" action="${site.base}/orders" aria-label="${words.checkout}">
    <div class="columns">${checkoutFields(words).map(field)}</div>
    <p class="muted">${words.payment}</p><button>${words.order}</button></form>`;
  return cart(site, form);
}
