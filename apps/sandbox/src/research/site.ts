import { html } from 'hono/html';
import { postedFields, type Site, siteApp } from '../host/site.ts';
import { field } from '../kit/fields.ts';
import { type Brand, type Html, layout } from '../kit/layout.ts';
import { definitions, hero, searchBox, table, teasers } from '../kit/parts.ts';
import { matchesQuery, plural } from '../kit/text.ts';
import { ARTICLES, type Article, BOOKS, type Section } from './articles.ts';

export type ResearchLook = Pick<Brand, 'sideMenu' | 'serif'>;

export const SEARCH_LABEL = 'Search this site';
export const CATALOGUE_LABEL = 'Title or author';

const MENU = [
  ['Visit', '/visit'],
  ['Fleet', '/fleet'],
  ['Research', '/research'],
  ['Library', '/library'],
  ['About', '/about'],
] as const;

function page(site: Site<ResearchLook>, title: string, body: Html): Html {
  const brand = { name: 'Kestrel Bay Marine Institute', accent: '#0b6e78', menu: MENU, css: 'main>p{max-width:70ch}' };
  return layout(site, { ...brand, ...site.config, tools: searchBox(site, SEARCH_LABEL) }, { title, body });
}

function cardsFor(site: Site, keep: (path: string, article: Article) => boolean): [count: number, cards: Html] {
  const found = Object.entries(ARTICLES).filter(([path, article]) => keep(path, article));
  const links = found.map(([path, { title, summary }]) => [title, path, summary] as const);
  return [found.length, teasers(site, links)];
}

function render(site: Site, section: Section): Html {
  if (typeof section === 'string') return html`<p>${section}</p>`;
  if ('heading' in section) return html`<h2>${section.heading}</h2>`;
  if ('terms' in section) return definitions(section.terms);
  if ('rows' in section) return table(section.head, section.rows, section.caption);
  return cardsFor(site, (path) => section.links.includes(path))[1];
}

function library(site: Site<ResearchLook>, query?: string): Html {
  const books = BOOKS.filter((book) => matchesQuery(book.join(' '), query ?? ''));
  const body = html`<h1>Library</h1>
    <p>The reading room is open to all on weekday afternoons. Look a book up in the catalogue to find its shelf.</p>
    <form class="card stack narrow" method="post" action="${site.base}/library/search" aria-label="Catalogue">
      ${field({ name: 'terms', label: CATALOGUE_LABEL, value: query })}<button>Search the catalogue</button></form>
    ${query !== undefined && html`<h2>${plural(books.length, 'book')} found</h2>`}
    ${books.length > 0 && table(['Title', 'Author', 'Year', 'Shelf mark'], books)}`;
  return page(site, 'Library', body);
}

export const research = siteApp<ResearchLook>()
  .get('/search', (c) => {
    const query = c.req.query('q') ?? '';
    const [count, cards] = cardsFor(c.env, (_, article) => matchesQuery(JSON.stringify(Object.values(article)), query));
    const body = html`<h1>Search results</h1><p class="lead">${plural(count, 'page')} found for “${query}”</p>${cards}`;
    return c.html(page(c.env, 'Search results', body));
  })
  .get('/library', (c) => c.html(library(c.env)))
  .post('/library/search', async (c) => c.html(library(c.env, (await postedFields(c)).terms ?? '')))
  .get('*', (c) => {
    const article = ARTICLES[c.req.path];
    if (!article) return c.html(page(c.env, 'Page not found', html`<h1>Page not found</h1>`), 404);
    const { title, summary, sections } = article;
    const top = c.req.path === '/' ? hero(title, summary) : html`<h1>${title}</h1><p class="lead">${summary}</p>`;
    return c.html(page(c.env, title, html`${top}${sections.map((section) => render(c.env, section))}`));
  });
