import { html } from 'hono/html';
import type { Site } from '../host/site.ts';
import { type Html, type Link, link } from './layout.ts';

type Cell = string | Html;

export function hero(title: string, text: string): Html {
  return html`<div class="hero"><h1>${title}</h1><p>${text}</p></div>`;
}

export function rows(cells: readonly (readonly Cell[])[]): Html[] {
  return cells.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`);
}

export function table(head: readonly string[], cells: readonly (readonly Cell[])[], caption?: string): Html {
  return html`<table>${caption && html`<caption>${caption}</caption>`}
    <thead><tr>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows(cells)}</tbody></table>`;
}

export function definitions(terms: Record<string, string>): Html {
  return html`<dl class="card">${Object.entries(terms).map(([term, text]) => html`<dt>${term}</dt><dd>${text}</dd>`)}</dl>`;
}

/** A card for each link, with a line about where it leads. */
export function teasers(site: Pick<Site, 'base'>, links: readonly (readonly [...Link, blurb: string])[]): Html {
  const cards = links.map(
    ([label, path, blurb]) =>
      html`<li class="card"><h2>${link(site, [label, path])}</h2><p class="muted">${blurb}</p></li>`,
  );
  return html`<ul class="grid">${cards}</ul>`;
}

export function searchBox(site: Site, label: string, button = 'Search'): Html {
  return html`<form class="row" role="search" action="${site.base}/search">
    <input type="search" name="q" aria-label="${label}" placeholder="${label}">
    <button class="quiet">${button}</button></form>`;
}
