import { getCookie, setCookie } from 'hono/cookie';
import { html } from 'hono/html';
import script from '../../page/reveal.ts?iife';
import { postedFields, type Site, type SiteContext, siteApp } from '../host/site.ts';
import { type Field, field } from '../kit/fields.ts';
import { type Html, layout } from '../kit/layout.ts';
import type { Account } from './portal.ts';

export const USERNAME: Field = { name: 'username', label: 'Email address', type: 'email', autocomplete: 'username' };
export const PASSWORD: Field = {
  name: 'password',
  label: 'Password',
  type: 'password',
  autocomplete: 'current-password',
};
export const PASSWORD_WITH_TOGGLE = html`${field(PASSWORD)}${field({ name: 'reveal', label: 'Show password', type: 'checkbox' })}`;

function opens(account: Account, { username, password }: Record<string, string>): boolean {
  return username === account.username && password === account.password;
}

export function hasSignedIn(site: Site<Account>): boolean {
  return site.received.some(
    ({ path, body }) => path === '/sign-in' && opens(site.config, Object.fromEntries(new URLSearchParams(body))),
  );
}

export function isSignedIn(c: SiteContext<Account>): boolean {
  return c.env.config.signedIn || (getCookie(c, 'session') !== undefined && hasSignedIn(c.env));
}

function signInPage(site: Site<Account>, username?: string, problem?: string): Html {
  const { twoStep, portal } = site.config;
  const addressOnly = twoStep && username === undefined;
  const address = field({ ...USERNAME, value: username });
  const body = html`<form class="card stack" style="max-width:420px;margin:24px auto" aria-label="Sign in"
      method="${addressOnly ? 'get' : 'post'}" action="${site.base}/sign-in${addressOnly && '/password'}">
    <h1>Sign in</h1><p class="error" role="alert">${problem}</p>
    ${addressOnly ? html`${address}<button>Next</button>` : html`${address}${PASSWORD_WITH_TOGGLE}<button>Sign in</button>`}
  </form>`;
  return layout(site, portal.brand, { title: 'Sign in', body, script: addressOnly ? undefined : script });
}

export const signIn = siteApp<Account>()
  .get('/sign-in', (c) => c.html(signInPage(c.env)))
  .get('/sign-in/password', (c) => c.html(signInPage(c.env, c.req.query('username') ?? '')))
  .post('/sign-in', async (c) => {
    const fields = await postedFields(c);
    const { username = '' } = fields;
    if (!opens(c.env.config, fields)) {
      return c.html(signInPage(c.env, username, `That is not the password for “${username}”.`), 401);
    }
    setCookie(c, 'session', crypto.randomUUID(), { path: c.env.base, httpOnly: true, sameSite: 'Lax' });
    return c.redirect(`${c.env.base}/`, 303);
  });
