import { type Control, fold, type PageView } from '@fastbrowse/core';
import { listsOf } from './records.ts';

/** How a page says that its list goes on. */
export interface Pager<C extends Control = Control> {
  /** This page's number, where anything shows it. */
  current: number | undefined;
  /** The highest page number in sight. */
  last: number;
  /** The address of any page, when addresses carry the page's number. */
  addressOf?: (page: number) => string;
  next?: C;
  previous?: C;
  /** A control that adds records to this page. */
  more?: C;
  /** How many records the page says there are, as in "1–20 of 45". */
  total?: number;
}

const THINGS = '(?: (?:page|results|items|products|posts|entries|rows|records|seite|pagina|\\d+))*';
const NEXT = new RegExp(
  `^(?:go to (?:the )?)?(?:(?:page |pagina )?(?:next|older|weiter|nachste|suivante?|siguiente|successiv[ao]|proxim[ao]|volgende|次へ|下一页)${THINGS})?\\s*[›»→>❯▶]?$`,
);
const PREVIOUS = new RegExp(
  `^[‹«←<❮◀]?\\s*(?:go to (?:the )?)?(?:(?:page |pagina )?(?:prev|previous|newer|zuruck|vorherige|precedente?|anterior|vorige|前へ|上一页)${THINGS})?$`,
);
const MORE =
  /^(?:(?:load|show|view|see) (?:\d+ )?(?:more|older|next)(?! (?:filters?|options|details|info|about)\b).{0,30}|more(?: (?:results|items|products|posts))?|mehr (?:laden|anzeigen)|(?:voir|afficher|charger) plus|(?:ver|cargar|mostrar) mas)\W*$/;
const NUMBERED = /^(?:(?:go ?to )?page )?(\d{1,5})$/;
const PAGE_IN_ADDRESS =
  /(?<=[?&](?:[\w-]*page(?:_?(?:no|num|number))?|p|pg|paged|seite)=|\/(?:page|seite|p)[-_/]?)\d{1,5}(?![\w-])/i;
const PAGE_OF = /\b(?:page|seite|pagina) (\d+) (?:of|von|sur|de|\/) (\d+)\b/;
const RESULTS =
  /^(?:found )?(\d{1,3}(?:[,.]\d{3})+|\d+) (?:results|products|matches|listings|ergebnisse|resultats)(?: found)?\.?$/;
const RANGE_OF = /(?:\b\d+ ?(?:[-–]|to) ?\d+|\bshowing \d+)(?: \p{L}+)? (?:of|von|sur) (\d{1,3}(?:[,.]\d{3})+|\d+)\b/u;

/** Reads the controls and captions around a list. `counted` is the page's number by the turns taken to reach it. */
export function pagerOf<C extends Control>(
  page: Omit<PageView, 'elements'> & { elements: C[] },
  list: string,
  counted?: number,
): Pager<C> {
  const records = listsOf(page).find(({ id }) => id === list)?.records ?? [];
  const ownLinks = new Set(records.flatMap(({ links = [] }) => links.map(({ href }) => href)));
  const controls = page.elements.filter(
    ({ href, role, region }) =>
      ['link', 'button'].includes(role) &&
      (region !== 'aside' || records[0]?.region === 'aside') &&
      !(href && ownLinks.has(href)),
  );
  const usable = controls.filter(
    (control) => control.operations.includes('click') && !control.disabled && !posts(control, page),
  );
  const named = (pattern: RegExp): C[] => usable.filter(({ name }) => name !== '' && pattern.test(fold(name)));
  const byRel = (rel: string): C | undefined => usable.find((control) => control.rel?.split(' ').includes(rel));
  const numbered = controls.flatMap((control) => {
    const number = Number(NUMBERED.exec(fold(control.name))?.[1]);
    return number ? [{ control, number }] : [];
  });
  const captions = page.blocks
    .filter(
      (block) => block.list !== list && block.text.length < 200 && !(block.list && RESULTS.test(fold(block.text))),
    )
    .map(({ text }) => fold(text));
  const [, stated, statedLast] = captions.map((text) => PAGE_OF.exec(text)).find(Boolean) ?? [];
  const totals = captions.flatMap((text) => (RANGE_OF.exec(text) ?? RESULTS.exec(text))?.[1]?.replace(/\D/g, '') ?? []);

  const arrow = plainest(named(NEXT)) ?? byRel('next');
  const previous = plainest(named(PREVIOUS)) ?? byRel('prev');
  const linked = numbered.filter(({ control, number }) => numberIn(control.href) === number);
  const marked = numbered.find(({ control }) => control.current)?.number;
  const current =
    marked ??
    (Number(stated) || (numberIn(page.url) ?? counted ?? unlinked(numbered, page.url) ?? (previous ? undefined : 1)));
  const following = current === undefined ? undefined : current + 1;
  const template =
    linked.find(({ number }) => number > 1)?.control.href ??
    (following && numberIn(arrow?.href) === following ? arrow?.href : undefined);
  // Bare numbers may be sizes or days. They are a pager only where one is marked as the current page, or they start at it.
  const isPager = marked !== undefined || numbered.every(({ number }, index) => number - index <= 2 && number > index);
  const byNumber = isPager
    ? numbered.find(({ control, number }) => number === following && usable.includes(control))
    : undefined;
  // A link that shows only an arrow's picture is known by its address.
  const byAddress = usable.find(
    ({ href = '' }) => following && numberIn(href) === following && unnumbered(href) === unnumbered(page.url),
  );
  // One "Show more" for each record opens that record.
  const more = named(MORE).filter((control, _, all) => all.filter(({ name }) => name === control.name).length <= 2);
  return {
    current,
    last: Math.max(current ?? 1, Number(statedLast ?? 0), ...linked.map(({ number }) => number)),
    addressOf: template && current ? (number) => template.replace(PAGE_IN_ADDRESS, String(number)) : undefined,
    next: arrow ?? byNumber?.control ?? byAddress,
    previous,
    more: more.findLast(({ region }) => region !== 'aside' && region !== 'header' && region !== 'navigation'),
    total: totals.length === 1 || new Set(totals).size === 1 ? Number(totals[0]) : undefined,
  };
}

/** In a row of numbered links, the page that shows is the one without a link. */
function unlinked(numbered: { control: Control; number: number }[], url: string): number | undefined {
  const { pathname, search } = new URL(url);
  const isOther = ({ href }: Control): boolean => href !== url && URL.parse(href ?? '')?.pathname === pathname;
  if (!search || numbered.length === 0 || !numbered.every(({ control }) => isOther(control))) return undefined;
  const gap = numbered.findIndex(({ number }, index) => number !== index + 1);
  return gap > 0 && numbered[gap]?.number === gap + 2 ? gap + 1 : undefined;
}

/** Beside `›`, a `»` jumps to the last page. A word is plainer than either, and the pager is below any carousel. */
function plainest<C extends Control>(controls: C[]): C | undefined {
  return (
    controls.findLast(({ name }) => /\p{L}/u.test(name)) ??
    controls.findLast(({ name }) => !/[«»]/.test(name)) ??
    controls.at(-1)
  );
}

/** A "Next" that posts a form is a step of that form, not a page of a list. */
function posts({ submits, form }: Control, { forms }: Pick<PageView, 'forms'>): boolean {
  return submits === true && forms.some(({ id, method }) => id === form && method === 'POST');
}

/** The address of a list, whichever of its pages it names. */
function unnumbered(address: string): string {
  return address
    .replace(/#.*/, '')
    .replace(new RegExp(`[?&/][\\w-]*[=/]?${PAGE_IN_ADDRESS.source}`, 'i'), '')
    .replace(/\/$/, '');
}

function numberIn(address: string | undefined): number | undefined {
  const digits = PAGE_IN_ADDRESS.exec(address ?? '')?.[0];
  return digits === undefined ? undefined : Number(digits);
}
