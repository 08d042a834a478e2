import type { RunEvent } from '@fastbrowse/agent';
import { expect, test, vi } from 'vitest';
import { click, scripted } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { until } from '#support/until.ts';
import { useAgent } from '../harness.ts';

const { run, newPage } = useAgent();

const TICKING = `<h1 id="count"></h1><script>let n = 0; setInterval(() => { count.textContent = n++; }, 20)</script>`;
const painted = (colour: string, html = '') => `<body style="background: ${colour}">${html}`;

/** Names the colour in the middle of a JPEG, as a browser decodes it. */
async function colourReader() {
  const page = await newPage();
  return (jpeg: Uint8Array | undefined) =>
    page.evaluate<string>(`(async () => {
      const bytes = Uint8Array.from(atob('${Buffer.from(jpeg ?? []).toString('base64')}'), (each) => each.charCodeAt(0));
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(await createImageBitmap(new Blob([bytes])), 400, 400, 1, 1, 0, 0, 1, 1);
      const [red, , blue] = context.getImageData(0, 0, 1, 1).data;
      return red > blue + 100 ? 'red' : blue > red + 100 ? 'blue' : 'other';
    })()`);
}

/** A decider that says done once the check holds. */
const doneWhen = (check: () => unknown) => scripted(() => until(check).then(() => ({ kind: 'done' })));

test('frames follow the run into a new tab and back', async () => {
  const site = await serve({
    '/': painted('red', '<a href="/other" target="_blank">Other</a>'),
    '/other': painted('blue', '<p>Other tab'),
  });
  const colourOf = await colourReader();
  let latest: Uint8Array | undefined;
  const showing = (colour: string) => until(async () => expect(await colourOf(latest)).toBe(colour));
  const decider = scripted(
    click('Other'),
    async ({ page }) => {
      await showing('blue');
      return { kind: 'act', actions: [{ operation: 'switch_tab', tab: page.tabs.find(({ active }) => !active).id }] };
    },
    () => showing('red').then(() => ({ kind: 'done' })),
  );
  const result = await run('Open the other tab and come back', {
    start: site.url(),
    decider,
    onFrame: (jpeg) => (latest = jpeg),
  });
  expect(result.steps.map(({ operation }) => operation)).toEqual(['click', 'switch_tab', 'done']);
  expect(decider.views).toHaveLength(3);
});

test('the last frame shows the page that the run ended on', async () => {
  const site = await serve({ '/': painted('red', '<a href="/end">End</a>'), '/end': painted('blue', '<p>The end') });
  const frames: Uint8Array[] = [];
  await run('Go to the end', {
    start: site.url(),
    decider: scripted(click('End')),
    onFrame: (jpeg) => frames.push(jpeg),
  });
  expect(await (await colourReader())(frames.at(-1))).toBe('blue');
});

test('a handler gets one frame at a time, at its own pace', async () => {
  const site = await serve({ '/': TICKING });
  const calls: string[] = [];
  async function onFrame() {
    calls.push('begin');
    await new Promise((resolve) => setTimeout(resolve, 100));
    calls.push('end');
  }
  const decider = doneWhen(() => expect(calls.length).toBeGreaterThan(8));
  await run('Watch the counter', { start: site.url(), decider, onFrame });
  expect(calls.join(' ')).toMatch(/^(begin end ?){4,}(begin)?$/);
});

test('a slow handler skips frames, but not the one that the page came to rest on', async () => {
  const flicker = `<script>async function flicker() {
    for (let n = 0; n < 30; n++) { document.body.append(n); await new Promise((resolve) => setTimeout(resolve, 30)); }
    document.body.style.background = 'blue';
    await new Promise((resolve) => setTimeout(resolve, 500));
  }</script>`;
  const site = await serve({ '/': painted('red', flicker) });
  const [page, colourOf] = [await newPage(), await colourReader()];
  let busy: Promise<unknown> | undefined;
  let latest: Uint8Array | undefined;
  const decider = scripted(async () => {
    busy = page.evaluate('flicker()', { world: 'main' });
    await until(async () => expect(await colourOf(latest)).toBe('blue'));
    return { kind: 'done' };
  });
  const onFrame = (jpeg: Uint8Array) => {
    latest = jpeg;
    return busy;
  };
  await run('Watch the page', { start: site.url(), page, decider, onFrame });
  expect(decider.views).toHaveLength(1);
});

test('a handler that never returns gets no second frame, and does not hold the run', async () => {
  const site = await serve({ '/': `${TICKING}<a href="/next">Next</a>`, '/next': TICKING });
  const onFrame = vi.fn(() => new Promise(() => undefined));
  const decider = scripted(
    () =>
      until(() => expect(onFrame).toHaveBeenCalled()).then(() => ({ kind: 'act', actions: [{ operation: 'wait' }] })),
    click('Next'),
  );
  const result = await run('Go to the next page', { start: site.url(), decider, onFrame });
  expect(result).toMatchObject({ status: 'complete', finalUrl: site.url('/next') });
  expect(onFrame).toHaveBeenCalledTimes(1);
});

test('a handler that throws is reported, and frames and the run go on', async () => {
  const site = await serve({ '/': TICKING });
  const events: RunEvent[] = [];
  const onFrame = vi.fn(() => {
    throw new Error('no screen');
  });
  const decider = doneWhen(() => expect(onFrame.mock.calls.length).toBeGreaterThan(2));
  const onEvent = (event: RunEvent) => events.push(event);
  const result = await run('Watch the counter', { start: site.url(), decider, onFrame, onEvent });
  expect(result.status).toBe('complete');
  expect(events).toContainEqual({ type: 'warning', message: 'onFrame threw: no screen' });
});

test('without a handler nothing is captured', async () => {
  const site = await serve({ '/': TICKING });
  const page = await newPage();
  const [screencast, send] = [vi.spyOn(page, 'screencast'), vi.spyOn(page, 'send')];
  const result = await run('Watch the counter', { start: site.url(), page, decider: scripted({ operation: 'wait' }) });
  expect(result.status).toBe('complete');
  expect(screencast).not.toHaveBeenCalled();
  expect(send.mock.calls.map(([method]) => method)).not.toContain('Page.captureScreenshot');
});
