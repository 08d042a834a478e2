import { type Control, describeControl, type Page, type PageView, printable, type Snapshot } from '@fastbrowse/core';
import { unlessGone } from './listeners.ts';
import { callPage } from './script.ts';

function rowOf(control: Control, idWidth: number): string {
  const notes = [...control.operations, control.offscreen && 'off screen'].filter(Boolean).join(', ');
  return `${String(control.id).padStart(idWidth)}  ${printable(describeControl(control))}${notes && `  (${notes})`}`;
}

/** The element table as lines for a terminal. Nothing from the page can add a line or an escape code. */
export function formatTable({ title, url, dialog, elements, omitted }: PageView): string {
  const idWidth = String(elements.length).length;
  return [
    printable(`${JSON.stringify(title)} ${url}`),
    ...(dialog ? [printable(`Open ${dialog.type} dialog: ${JSON.stringify(dialog.message)}`)] : []),
    ...(elements.length > 0 ? elements.map((control) => rowOf(control, idWidth)) : ['No controls.']),
    ...(omitted.elements > 0 ? [`Left out by the limit: ${omitted.elements} more.`] : []),
    ...omitted.frames.map((address) => printable(`A frame could not be read: ${address}`)),
  ].join('\n');
}

/** A PNG of the viewport with each control's number drawn on it. The page is left as it was. */
export async function drawNumbers(page: Page, snapshot: Snapshot): Promise<Uint8Array> {
  const shown = snapshot.elements.filter(({ offscreen, coveredBy }) => !offscreen && coveredBy === undefined);
  const frameIds = [...new Set(shown.map(({ ref }) => ref.frameId))];
  const inEachFrame = (name: string, argsOf: (frameId: string) => unknown[]): Promise<unknown> =>
    Promise.all(frameIds.map((frameId) => callPage(page, name, argsOf(frameId), { frameId }).catch(unlessGone)));
  try {
    await inEachFrame('showNumbers', (frameId) => [
      shown.filter(({ ref }) => ref.frameId === frameId).map(({ id, ref }) => [ref.node, id]),
    ]);
    return await page.screenshot();
  } finally {
    await inEachFrame('clearNumbers', () => []);
  }
}
