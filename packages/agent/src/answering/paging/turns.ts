import type { Action, Block, Element, Snapshot } from '@fastbrowse/core';
import scrollSource from '../../../page/scroll.ts?iife';
import { lookWhole } from '../../loop/look.ts';
import { execute, settle } from '../../loop/perform.ts';
import type { Run } from '../../run.ts';

/** Clicks a pager's control. It is no step and meets no gate, but a write that it sets off is still held and judged. */
export async function clickPager(run: Run, snapshot: Snapshot, target: Element): Promise<Snapshot> {
  const action: Action = { operation: 'click', target };
  run.traffic.followPaging(snapshot);
  await settle(run, action, await execute(run, action));
  return lookWhole(run);
}

/** Scrolls by a record, and returns the page afterwards. Undefined when nothing could move. */
export async function scrollBy(
  run: Run,
  snapshot: Snapshot,
  record: Block,
  destination: 'start' | 'past' | 'end',
): Promise<Snapshot | undefined> {
  const { page, call } = run;
  const frameId = page.frames().find(({ url }) => url === record.source)?.id;
  const lines = record.text.split('\n').slice(0, 6);
  const texts = [...lines, ...lines.flatMap((line) => line.split(' ').slice(0, 6))].filter((text) => text.length > 1);
  run.traffic.followPaging(snapshot);
  run.activity.begin();
  const expression = `${scrollSource};fastbrowseScrollList(${JSON.stringify(texts)}, '${destination}')`;
  if (!(await page.evaluate<boolean>(expression, { frameId, signal: call.signal }))) return undefined;
  await settle(run, { operation: 'scroll_down' });
  return lookWhole(run);
}
