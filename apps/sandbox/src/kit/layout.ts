import { html, raw } from 'hono/html';
import type { Site } from '../host/site.ts';
import type { Dice } from './dice.ts';
import { STYLE } from './style.ts';

export type Html = ReturnType<typeof html>;

/** A label, and a path within the site. */
export type Link = readonly [label: string, path: string];

export interface Brand {
  name: string;
  accent: string;
  menu?: readonly Link[];
  /** The menu stands beside the content instead of in the header. */
  sideMenu?: boolean;
  serif?: boolean;
  german?: boolean;
  css?: string;
  /** What stands at the end of the header, such as a search box. */
  tools?: Html;
}

export interface Content {
  title: string;
  body: Html;
  script?: string;
}

const SANS = '-apple-system,"Segoe UI",Roboto,Helvetica,Arial,sans-serif';
const SERIF = 'Charter,Georgia,"Times New Roman",serif';

export function someLook(random: Dice, name: string): Brand {
  const accent = random.pick(['#1d4ed8', '#0f766e', '#9f1239', '#7c2d92', '#3f6212', '#9a3412']);
  return { name, accent, serif: random.int(0, 2) === 0 };
}

export function link(site: Pick<Site, 'base'>, [label, path]: Link): Html {
  return html`<a href="${site.base}${path}">${label}</a>`;
}

export function layout(site: Pick<Site, 'base'>, brand: Brand, { title, body, script }: Content): Html {
  const menu = brand.menu && html`<nav class="menu" aria-label="Main">${brand.menu.map((to) => link(site, to))}</nav>`;
  const css = `:root{--accent:${brand.accent};--font:${brand.serif ? SERIF : SANS}}${STYLE}${brand.css ?? ''}`;
  const disclaimer = brand.german
    ? 'ist eine fiktive Website. Alle Namen, Angaben und Preise sind erfunden.'
    : 'is a fictional site. Its names, facts and prices are made up.';
  return html`<!doctype html>
<html lang="${brand.german ? 'de' : 'en'}">
<head>
<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${title} | ${brand.name}</title><link rel="icon" href="data:,"><style>${raw(css)}</style>
</head>
<body data-base="${site.base}">
<header class="masthead"><div class="wrap">
  <a class="brand" href="${site.base}/">${brand.name}</a>${!brand.sideMenu && menu}
  <div class="tools">${brand.tools}</div>
</div></header>
<div class="wrap content">${brand.sideMenu && menu}<main>${body}</main></div>
<footer><div class="wrap">${brand.name} ${disclaimer}</div></footer>
${script && html`<script>${raw(script)}</script>`}
</body>
</html>`;
}
