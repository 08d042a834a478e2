import { type Handler, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { listen, type Served } from './listen.ts';
import { pathInSite, type Site, type SiteApp } from './site.ts';

const MAX_BODY_BYTES = 5_000_000;

/** One origin that serves any number of sites, each under a path of its own. */
export interface Host extends Served {
  /** Serves a new copy of a site: the first at `/name/`, the next at `/name-2/`. */
  mount<Config>(name: string, app: SiteApp<Config>, config: Config): Site<Config>;
}

interface Mounted {
  site: Site;
  answer(request: Request): Response | Promise<Response>;
}

export async function startHost(index: Handler, port?: number): Promise<Host> {
  const root = new Hono().get('/', index);
  const mounted = new Map<string, Mounted>();
  const copies = new Map<string, number>();
  root.all('/:slug/*', bodyLimit({ maxSize: MAX_BODY_BYTES }), async (c) => {
    const found = mounted.get(c.req.param('slug'));
    if (!found) return c.notFound();
    const { method, url, headers } = c.req.raw;
    const body = await c.req.text();
    found.site.received.push({ method, path: pathInSite(url), query: new URL(url).searchParams, body });
    return found.answer(new Request(url, { method, headers, body: body || null }));
  });
  const served = await listen(root, port);
  return {
    ...served,
    mount<Config>(name: string, app: SiteApp<Config>, config: Config): Site<Config> {
      const copy = (copies.get(name) ?? 0) + 1;
      copies.set(name, copy);
      const slug = copy === 1 ? name : `${name}-${copy}`;
      const site = { url: `${served.url}${slug}/`, base: `/${slug}`, config, received: [], commits: [] };
      mounted.set(slug, { site, answer: (request) => app.fetch(request, site) });
      return site;
    },
  };
}
