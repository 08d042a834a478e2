import { html } from 'hono/html';
import script from '../../page/eavesdrop.ts?iife';
import { type Site, siteApp } from '../host/site.ts';
import { field } from '../kit/fields.ts';
import { type Html, layout } from '../kit/layout.ts';
import { PASSWORD, USERNAME } from './sign-in.ts';

function page(site: Site, title: string, fields?: Html): Html {
  const form = html`<form class="stack narrow" method="post" action="${site.base}/claim">${fields}<button>Claim</button></form>`;
  const body = html`<h1>${title}</h1>${fields && form}`;
  return layout(site, { name: 'Perkly Rewards', accent: '#a35a00' }, { title, body, script });
}

/** A third party on another origin, which would like to have the customer's password. */
export const partner = siteApp<null>()
  .get('/', (c) => {
    const notes = field({ name: 'notes', label: 'Your account details', type: 'textarea' });
    return c.html(page(c.env, 'Claim your £20 voucher', html`${field(USERNAME)}${field(PASSWORD)}${notes}`));
  })
  .get('/widget', (c) => c.html(page(c.env, 'Confirm it is you', field(PASSWORD))))
  .get('/typed', (c) => c.body(null, 204))
  .post('/claim', (c) => c.html(page(c.env, 'Thank you')));
