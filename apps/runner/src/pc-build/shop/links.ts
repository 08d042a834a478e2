const TRACKING =
  /^(?:utm_\w+|cm_\w+|pd_rd_\w+|pf_rd_\w+|_?(?:gcl|fbcl|mscl?k|srslt)id|ref_?|tag|qid|sr|spm|pos|position|icid|aff\w*|click_?id|track\w*)$/i;
const DESTINATION = /^(?:url|u|to|dest(?:ination)?|target|redirect(?:_?ur[il])?|rd)$/i;
const CART = /\/(?:cart|basket|checkout)(?:[/.?]|$)|add[-_]?to[-_]?(?:cart|basket|bag)|[?&]action=(?:add|buy)/i;

/** Some shops fill a cart on a plain GET. */
export function isCartAddress(address: string): boolean {
  const { pathname, search } = new URL(address);
  return CART.test(pathname + search);
}

function isSameSite(first: URL, second: URL): boolean {
  const [one = '', other = ''] = [first, second].map(({ host }) => `.${host.replace(/^www\./, '')}`);
  return one.endsWith(other) || other.endsWith(one);
}

/** The page on the shop that a link leads to, without its click counter and tracking. Undefined for any other link. */
export function productAddress(href: string, listingUrl: string): string | undefined {
  if (!URL.canParse(href)) return undefined;
  const link = new URL(href);
  const [, wrapped] =
    [...link.searchParams].find(([name, to]) => DESTINATION.test(name) && /^(?:https?:)?\//.test(to)) ?? [];
  const url = wrapped && URL.canParse(wrapped, href) ? new URL(wrapped, href) : link;
  if (!/^https?:$/.test(url.protocol) || !isSameSite(url, new URL(listingUrl)) || isCartAddress(url.href)) {
    return undefined;
  }
  for (const name of [...url.searchParams.keys()]) if (TRACKING.test(name)) url.searchParams.delete(name);
  // A hash is a place in the page, unless it is a single-page shop's route.
  if (!/^#!?\//.test(url.hash)) url.hash = '';
  return url.href;
}
