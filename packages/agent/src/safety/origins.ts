import { FastbrowseError } from '@fastbrowse/core';

const WEB = ['http:', 'https:'];

/** As the browser writes it: all files share `file://`. */
export function originOf(address: string): string {
  const url = URL.parse(address);
  return url?.protocol === 'file:' ? 'file://' : (url?.origin ?? 'null');
}

/** An origin that the caller typed. */
export function parseOrigin(text: string): string {
  const url = URL.parse(text);
  if (url && WEB.includes(url.protocol)) return url.origin;
  throw new FastbrowseError(
    'invalid_input',
    `${JSON.stringify(text)} is not an origin. Write it like https://example.com.`,
  );
}

/** The registrable domain that two addresses share. An IP address or a bare host name has none. */
export async function shareDomain(first: string, second: string): Promise<boolean> {
  const { getDomain } = await import('tldts');
  const [one, other] = [first, second].map((address) => getDomain(address, { allowPrivateDomains: true }));
  return one !== null && one === other;
}

export async function isSameSite(first: string, second: string): Promise<boolean> {
  return URL.parse(first)?.hostname === URL.parse(second)?.hostname || shareDomain(first, second);
}

/** Where a run may go, and which origins its caller named. */
export class Origins {
  readonly #named: Set<string>;
  readonly #restricted: boolean;
  readonly #start: string | undefined;

  /** `start` and `inTask` come from the caller. An address that a model proposed is never named. */
  constructor(start: string | undefined, inTask: string[], allowed: string[] | undefined) {
    this.#start = start;
    this.#restricted = allowed !== undefined && allowed.length > 0;
    const fromTask = this.#restricted ? [] : inTask;
    this.#named = new Set(
      [...(start ? [start] : []), ...fromTask].map(originOf).concat((allowed ?? []).map(parseOrigin)),
    );
  }

  get named(): string[] {
    return [...this.#named];
  }

  isNamed(origin: string): boolean {
    return this.#named.has(origin);
  }

  /** Why no document may be loaded from the address, or undefined when one may. */
  whyRefused(address: string): string | undefined {
    const url = URL.parse(address);
    if (!url || /^about:(blank|srcdoc)/.test(address)) return undefined;
    if (url.protocol === 'file:' && this.#isBesideStart(url)) return undefined;
    if (!WEB.includes(url.protocol) && url.protocol !== 'blob:') {
      return `A page may not lead to a ${url.protocol} address. To work on a file, give it as the start.`;
    }
    if (!this.#restricted || this.#named.has(url.origin)) return undefined;
    return `The page led to ${url.origin}, which is not an allowed origin. Allow it if the task needs it.`;
  }

  /** A run that starts on a file may follow links to the HTML pages of that folder, as in a saved manual. */
  #isBesideStart(url: URL): boolean {
    const start = URL.parse(this.#start ?? '');
    if (start?.protocol !== 'file:' || url.host !== start.host) return false;
    const inFolder = url.pathname.startsWith(new URL('.', start).pathname) && !/%2f|%5c/i.test(url.pathname);
    return url.pathname === start.pathname || (inFolder && /\.x?html?$/i.test(url.pathname));
  }
}
