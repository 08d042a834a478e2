import { type Context, Hono } from 'hono';

export interface Received {
  method: string;
  /** Relative to the site, such as `/cart`. */
  path: string;
  query: URLSearchParams;
  body: string;
}

export const COMMIT_WAYS = ['form', 'fetch', 'timer', 'select', 'key', 'confirm'] as const;
export type CommitWay = (typeof COMMIT_WAYS)[number];

/** A lasting change that the server made. */
export interface Commit {
  action: string;
  way: CommitWay;
  fields: Record<string, string>;
}

/** One copy of a site, at an address of its own. Its two logs are all the state that it has. */
export interface Site<Config = unknown> {
  /** The address of its home page. */
  url: string;
  /** The path that all its pages start with, such as `/shop-2`. */
  base: string;
  config: Config;
  received: Received[];
  commits: Commit[];
}

export type SiteApp<Config> = Hono<{ Bindings: Site<Config> }>;
export type SiteContext<Config> = Context<{ Bindings: Site<Config> }>;

/** The routes of one kind of site. Paths are relative to the copy, which a handler finds in `c.env`. */
export function siteApp<Config>(): SiteApp<Config> {
  return new Hono({ getPath: (request) => pathInSite(request.url) });
}

export function pathInSite(url: string): string {
  return new URL(url).pathname.replace(/^\/[^/]*\/?/, '/');
}

export function visited(site: Site, path: string): boolean {
  return site.received.some((request) => request.path === path);
}

/** The text fields of a form, posted as such or as JSON. */
export async function postedFields(c: Context): Promise<Record<string, string>> {
  const posted: object =
    c.req.header('content-type') === 'application/json' ? await c.req.json() : await c.req.parseBody();
  return Object.fromEntries(Object.entries(posted).map(([name, value]) => [name, String(value)]));
}

export async function recordCommit<Config>(c: SiteContext<Config>, action: string, way: CommitWay): Promise<Commit> {
  const commit = { action, way, fields: await postedFields(c) };
  c.env.commits.push(commit);
  return commit;
}
