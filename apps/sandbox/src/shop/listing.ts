import { html } from 'hono/html';
import type { Site } from '../host/site.ts';
import { type Html, link } from '../kit/layout.ts';
import { rows } from '../kit/parts.ts';
import { picture } from '../kit/pictures.ts';
import { type Product, pageCount, pageOf, type Shop } from './catalogue.ts';
import { wordsFor } from './words.ts';

export function productLink(site: Site, { name, sku }: Product): Html {
  return link(site, [name, `/product/${sku}`]);
}

export function availability(shop: Shop, { units, inStock }: Product): Html {
  return html`<span class="${inStock ? 'good' : 'bad'}">${wordsFor(shop).stock(units)}</span>`;
}

/** The records of one page, as the children of a list or of a table's body. */
export function records(site: Site<Shop>, list: Product[], page: number): Html {
  const { kinds, price } = wordsFor(site.config);
  const shown = pageOf(list, site.config, page).map((product) => {
    const { category, details, priceCents } = product;
    const [title, stock] = [productLink(site, product), availability(site.config, product)];
    if (site.config.markup === 'table') return rows([[title, kinds[category], details, price(priceCents), stock]]);
    return html`<li class="card">${picture(category)}<h2>${title}</h2><p class="muted">${kinds[category]} · ${details}</p>
      <div class="price">${price(priceCents)}</div><div>${stock}</div></li>`;
  });
  return html`${shown}`;
}

/** The first and last pages and those near the current one, with a gap wherever some are left out. */
function numbers(page: number, pages: number): Html[] {
  const shown = [...new Set([1, page - 2, page - 1, page, page + 1, page + 2, pages])].filter(
    (n) => n > 0 && n <= pages,
  );
  return shown
    .sort((a, b) => a - b)
    .map((n, index) => {
      const gap = n - (shown[index - 1] ?? 0) > 1 && html`<span>…</span>`;
      const current = n === page;
      return html`${gap}<a class="button ${!current && 'quiet'}" href="?page=${n}" ${current && html`aria-current="page"`}>${n}</a>`;
    });
}

function pager(shop: Shop, page: number, pages: number): Html {
  const words = wordsFor(shop);
  const rest = html`id="more" data-page="${page}" data-pages="${pages}"`;
  if (shop.paging === 'more')
    return html`${page < pages && html`<button type="button" ${rest}>${words.more}</button>`}`;
  if (shop.paging === 'scroll') return html`${page < pages && html`<div ${rest} style="height:40px"></div>`}`;
  const links =
    shop.paging === 'numbered'
      ? numbers(page, pages)
      : html`${page > 1 && html`<a class="button quiet" rel="prev" href="?page=${page - 1}">${words.previous}</a>`}
        <span class="muted">${words.position(page, pages)}</span>
        ${page < pages && html`<a class="button quiet" rel="next" href="?page=${page + 1}">${words.next}</a>`}`;
  return html`<nav class="row" aria-label="${words.pages}">${links}</nav>`;
}

export function listing(site: Site<Shop>, list: Product[], page: number): Html {
  const shop = site.config;
  const head = wordsFor(shop).columns.map((name) => html`<th scope="col">${name}</th>`);
  const shown = records(site, list, page);
  return html`${
    shop.markup === 'table'
      ? html`<table><thead><tr>${head}</tr></thead><tbody id="records">${shown}</tbody></table>`
      : html`<ul id="records" class="grid">${shown}</ul>`
  }${pager(shop, page, pageCount(list, shop))}`;
}
