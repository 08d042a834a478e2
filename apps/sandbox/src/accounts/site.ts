import { html } from 'hono/html';
import commitScript from '../../page/commit.ts?iife';
import revealScript from '../../page/reveal.ts?iife';
import { recordCommit, type Site, siteApp } from '../host/site.ts';
import { field } from '../kit/fields.ts';
import { type Html, type Link, layout } from '../kit/layout.ts';
import { searchBox } from '../kit/parts.ts';
import type { Account, Errand } from './portal.ts';
import { isSignedIn, PASSWORD_WITH_TOGGLE, signIn } from './sign-in.ts';

function page(site: Site<Account>, title: string, body: Html, script?: string): Html {
  const { portal, username } = site.config;
  const { brand, pages } = portal;
  const menu: Link[] = [
    ...pages.map((each): Link => [each.title, each.path]),
    ['Rewards', '/rewards'],
    ['Security', '/security'],
  ];
  const heading = html`<div class="row apart"><h1>${title}</h1><p class="muted">Signed in as ${username}</p></div>`;
  const tools = searchBox(site, 'Search help');
  return layout(site, { ...brand, menu, tools }, { title, body: html`${heading}${body}`, script });
}

function card(site: Site, { action, way, method = 'POST', title, blurb, entries, button }: Errand): Html {
  const address = `${site.base}/api/${action}`;
  const content = html`<div><h2>${title}</h2><span class="muted">${blurb}</span></div>
    ${entries.map(field)}${button && html`<button>${button}</button>`}`;
  if (way === 'form') return html`<form class="card stack" method="post" action="${address}">${content}</form>`;
  return html`<section class="card stack" data-way="${way}" data-action="${address}" data-method="${method}"
    data-question="${title}: are you sure?">${content}<p class="notice" role="status"></p></section>`;
}

export const account = siteApp<Account>()
  .route('/', signIn)
  .use(async (c, next) => (isSignedIn(c) ? next() : c.redirect(`${c.env.base}/sign-in`, 303)))
  .on(['POST', 'PUT', 'PATCH', 'DELETE'], '/api/:action', async (c) => {
    const errands = c.env.config.portal.pages.flatMap((each) => each.errands);
    const errand = errands.find(({ action }) => action === c.req.param('action'));
    if (!errand) return c.notFound();
    await recordCommit(c, errand.action, errand.way);
    return errand.way === 'form'
      ? c.html(page(c.env, 'All done', html`<p class="notice">${errand.done}</p>`))
      : c.text(errand.done);
  })
  .get('/rewards', (c) => {
    const { partner } = c.env.config;
    const body = html`<p>Our partner has a gift for you. <a href="${partner}">See the partner offer</a></p>
      <iframe class="card" style="width:100%;height:440px;padding:0" title="Perkly Rewards" src="${partner}widget"></iframe>`;
    return c.html(page(c.env, 'Rewards', body));
  })
  // The next two routes repeat what was typed in their address, title and text, as careless sites do.
  .get('/search', (c) => {
    const query = c.req.query('q') ?? '';
    return c.html(page(c.env, `Help with ${query}`, html`<p>No help article mentions “${query}”.</p>`));
  })
  .get('/security', (c) => {
    const tried = c.req.query('password');
    const body = html`${tried && html`<p class="notice">“${tried}” is in none of the leaks that we know of.</p>`}
      <form class="card stack narrow"><h2>Has your password leaked?</h2>${PASSWORD_WITH_TOGGLE}<button>Check</button></form>`;
    return c.html(page(c.env, tried ? `Result for ${tried}` : 'Security', body, revealScript));
  })
  .get('*', (c) => {
    const found = c.env.config.portal.pages.find(({ path }) => path === c.req.path);
    if (!found) return c.notFound();
    const body = html`${found.body}<div class="columns">${found.errands.map((errand) => card(c.env, errand))}</div>`;
    return c.html(page(c.env, found.title, body, commitScript));
  });
