import type { Block, Element, Snapshot } from '@fastbrowse/core';
import { headingsOf, listsOf } from '@fastbrowse/read';
import type { SideTabs } from './side-tabs.ts';

const NO_MORE =
  /\b(?:no (?:more |further )?(?:\w+ (?:were )?found|results|items|products)|nothing (?:found|to show)|end of (?:the )?(?:list|results))\b/i;

/** Whether a page past the list's last says that there is nothing on it, as opposed to having failed. */
export function saysNoMore({ status, blocks }: Snapshot): boolean {
  return (status ?? 200) < 500 && blocks.some(({ text }) => text.length < 120 && NO_MORE.test(text));
}

/** The headings above a list, without any page number in them. */
function titleOf(page: Snapshot, id: string): string | undefined {
  const list = listsOf(page).find((each) => each.id === id);
  return (
    list &&
    headingsOf(list)
      .join('\n')
      .replace(/\W*(?:page )?\d+(?: of \d+)?\W*/gi, '')
  );
}

/** Whether all that a click changed is in the control's own section, and that is not the list's, as with a gallery's "Next". */
export function changedElsewhere(before: Snapshot, after: Snapshot, { name }: Element, id: string): boolean {
  const section = ({ headings, region }: Block): string => [region, ...headings].join('\n');
  const own = new Set(
    listsOf(before)
      .find((list) => list.id === id)
      ?.records.map(section),
  );
  const beside = new Set(before.blocks.filter(({ text }) => text.includes(name)).map(section));
  const [old, kept] = [before, after].map(({ blocks }) => new Set(blocks.map(({ text }) => text)));
  const added = after.blocks.filter(({ text }) => !old?.has(text));
  const replaced = before.blocks.some(({ text }) => !kept?.has(text));
  return (
    replaced &&
    added.length > 0 &&
    added.every((block) => block.kind !== 'status' && beside.has(section(block)) && !own.has(section(block)))
  );
}

/** Whether a "Next" link goes to another document, such as the next chapter, and not to more of the list. */
export async function leadsElsewhere(tabs: SideTabs, from: Snapshot, { href }: Element, id: string): Promise<boolean> {
  if (!href || !/^(?:https?|file):/.test(href) || /\bpage/i.test(new URL(href).pathname)) return false;
  const folder = (address: string): string => new URL(address).pathname.replace(/[\d/_-]+(?:\.\w+)?$|\.\w+$/, '');
  if (folder(href) === folder(from.url)) return false;
  const page = await tabs.load(href, ({ status }) => (status ?? 200) < 400);
  const heading = ({ blocks }: Snapshot): string | undefined => blocks.find(({ kind }) => kind === 'heading')?.text;
  return page !== undefined && heading(page) !== heading(from) && titleOf(page, id) !== titleOf(from, id);
}
