import type { Block, Control, PageView } from '@fastbrowse/core';
import { can, isField } from '../forms/fields.ts';
import { soundsLikeOrder } from '../language/verbs.ts';
import { DEEDS, DESTROYS, PAGES_ON, SIGNS_IN, soundsCommitting } from '../language/wording.ts';
import { isPeripheral } from '../policy/situation.ts';
import { wordsOf } from '../reading/words.ts';
import { remembered } from '../remembered.ts';
import { pageOf } from './route.ts';

/** A control that a lookup may use, with the words that hint at what lies behind it. */
export interface Way {
  control: Control;
  destination: string;
  name: string[];
  address: string[];
  /** One for each block that links there. */
  around: string[][];
}

const NOT_A_PAGE = /\.(?:zip|gz|tgz|bz2|xz|exe|dmg|png|jpe?g|gif|svg|ico|mp[34]|epub)$|\/(?:log|sign)-?out\b/i;
/** The address of an editor, of a switch of language or theme, or of a change that is made by following a link. */
const CHANGES =
  /[?&](?:(?:action|do|op)=(?!view|show|list|search|index|history|browse|info)|(?:set_?)?(?:lang(?:uage)?|locale|theme)=|\w*(?:token|nonce|csrf|sesskey)\w*=)|\/(?:edit|delete)\/?\?|\/(?:set_?)?(?:lang(?:uage)?|locale)\/[a-z]{2}(?:[_-]\w+)?\/?\?/i;
/** Sites often carry these out at once, even from a plain link. */
const TOGGLES =
  /^\W*(?:(?:un)?(?:subscribe|follow|watch|star|like|pin|lock|block|mute|flag|archive|bookmark|favou?rite|assign)|(?:up|down)?vote|mark|take|claim|join|leave|accept|decline|enable|disable|(?:add|save|move) to)\b(?!-)/i;
const PUTS_AWAY =
  /^\W*(?:close|hide|collapse|clear|reset)\b|^\W*(?:\w+ )?(?:languages?|theme|(?:dark|light) mode)\W*$/i;
const ENDS_SESSION = /^\W*(?:log|sign)[ -]?(?:me )?(?:out|off)\b/i;
const MAX_ORDER_WORDS = 4;
const MAX_MENTIONS = 60;
const MAX_AROUND_CHARS = 400;

export function destinationOf({ href, key, name, context = '' }: Control): string {
  if (href === undefined && PAGES_ON.test(name)) return key;
  // What only runs a script gets a new key each time that its page is drawn.
  return href === undefined || href.endsWith('#') ? `${href ?? ''}${name} ${context}` : pageOf(href);
}

function isSafeToOpen(control: Control, here: URL): boolean {
  const { href, name } = control;
  if (!can(control, 'click') || isField(control) || DESTROYS.test(name) || SIGNS_IN.test(name)) return false;
  if (ENDS_SESSION.test(name) && !/\.html?(?:#|$)/.test(href ?? '')) return false;
  // In a table of contents, such a link only scrolls to the top.
  if (href?.endsWith('#') && isPeripheral(control) && control.expanded === undefined && !control.popup) return false;
  if (href === undefined || href.endsWith('#')) {
    const open = control.selected || control.expanded === true || PUTS_AWAY.test(name);
    return !soundsCommitting(name) && !TOGGLES.test(name) && !control.submits && !open;
  }
  const target = URL.parse(href);
  const isOnSite = target?.origin === here.origin && target.protocol === here.protocol;
  return isOnSite && !NOT_A_PAGE.test(target.pathname) && !mayChange(name, target, here);
}

function mayChange(name: string, { pathname, search, searchParams }: URL, here: URL): boolean {
  // A site may carry the present language along in every link.
  const added = [...searchParams].filter(([key, value]) => here.searchParams.get(key) !== value);
  if (CHANGES.test(`${pathname}?${new URLSearchParams(added)}`)) return true;
  if (search === '' && /\.html?$/.test(pathname)) return false;
  // With an address that ends in the same word, the link is the deed and no page about it.
  const deed = DEEDS.exec(name)?.[1]?.toLowerCase();
  if (deed && pathname.split('/').findLast(Boolean) === deed) return true;
  // "Book a table" leads to a form, where "Renew" beside a record may renew it.
  const isAboutRecord = search !== '' || /\/\d+(?:\/|$)/.test(pathname);
  const orders = TOGGLES.test(name) || (isAboutRecord && soundsLikeOrder(name) && soundsCommitting(name));
  return orders && name.split(' ').length <= MAX_ORDER_WORDS;
}

/** For each address, the words of the short blocks that link to it. In an index they have the term that it explains. */
const surroundingsIn = remembered((blocks: readonly Block[]): Map<string, string[][]> => {
  const found = new Map<string, string[][]>();
  for (const { text, links = [], kind, headings } of blocks) {
    if (links.length > 4 || text.length > MAX_AROUND_CHARS) continue;
    const term = kind === 'definition' ? (headings.at(-1)?.split(',')[0] ?? '') : '';
    const around = links.length > 0 ? wordsOf(`${text} ${term}`) : [];
    for (const { href } of links) found.set(href, [around, ...(found.get(href) ?? []).slice(0, MAX_MENTIONS)]);
  }
  return found;
});

const ways = new WeakMap<Control, Way[]>();

function wayOf(control: Control, around: string[][]): Way {
  const { name, href = '', description = '' } = control;
  const address = `${href.replace(/^[a-z]+:\/\/[^/]*|\?[^#]*|\.html?\b/gi, '')} ${description}`;
  const words = { name: wordsOf(name), address: wordsOf(address), around };
  return { control, destination: destinationOf(control), ...words };
}

/** The controls of a page that only show something, and stay on the site. */
export function waysOn({ url, elements, blocks }: PageView): Way[] {
  const here = new URL(url);
  const around = surroundingsIn(blocks);
  return elements.flatMap((control) => {
    const own =
      ways.get(control) ?? (isSafeToOpen(control, here) ? [wayOf(control, around.get(control.href ?? '') ?? [])] : []);
    ways.set(control, own);
    return own;
  });
}
