import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { finished, startScript } from '#support/command.ts';
import { runningBrowser, webSocketsOnly } from '#support/running-browser.ts';
import { click, scripted } from '#support/scripted.ts';
import { serve } from '#support/site.ts';
import { until } from '#support/until.ts';
import { processesWith } from '../../../browser/test/support.ts';
import { useAgent } from '../harness.ts';

const { run } = useAgent();

function startHost(name, args, env) {
  return startScript(fileURLToPath(new URL(name, import.meta.url)), args, { env });
}

/** Waits for the host to end by itself, without a warning, and for everything that it started to be gone. */
async function reportOf(host) {
  const { code, stderr, json, temp } = await finished(host);
  expect([code, stderr]).toEqual([0, '']);
  await until(() => expect([...readdirSync(temp), ...processesWith(temp)]).toEqual([]));
  return json();
}

test('PL2: a page in an endless loop ends the run well before its time limit', async () => {
  const site = await serve({ '/': '<button onclick="for (;;);">Spin</button>' });
  const { status, reasonCode, steps } = await run('Click Spin', {
    start: site.url(),
    decider: scripted(click('Spin')),
  });
  expect([status, reasonCode, steps[0].outcome]).toEqual(['error', 'page_unresponsive', 'unknown']);
});

test('PL3: a host with its own SIGINT handler runs 50 tasks, cancels one during a model call and ends', async () => {
  const site = await serve({ '/': `<button onclick="fetch('/click'); n.textContent++">Next</button><p id=n>0</p>` });
  const model = await serve(new Proxy({}, { get: () => () => void host.child.kill('SIGINT') }));
  const host = startHost('guest.mjs', [site.url()], {
    FASTBROWSE_JEV_BASE_URL: model.origin,
    FASTBROWSE_JEV_API_KEY: 'none',
  });
  const { statuses, listenersGained } = await reportOf(host);
  expect(statuses).toEqual(Array(50).fill('complete').with(24, 'cancelled'));
  expect(site.requests.filter(({ path }) => path === '/click')).toHaveLength(49);
  expect(listenersGained).toBe(0);
});

test('500 tasks, five at a time, with crashes and dropped connections, leave no process and little heap', async () => {
  const { port, path } = await runningBrowser();
  const relay = await webSocketsOnly(port);
  const site = await serve({
    '/': `<form action="/find"><input type=search name=q aria-label=Search><button>Search</button></form>
      <p>The reading room closes at 21:30.</p><a href="/hours">Hours</a><button onclick="fetch('/drop')">More</button>`,
    '/find': ({ query }) => `<h1>Results for ${query.get('q')}</h1>`,
    '/hours': '<h1>Hours</h1>',
    '/drop': () => {
      relay.drop();
      return '';
    },
  });
  const host = startHost('soak.mjs', [site.url(), `ws://${relay.host}${path}`], { NODE_OPTIONS: '--expose-gc' });
  const { endings, heaps } = await reportOf(host);
  console.log(`Heap after 100 and 500 tasks: ${heaps.join(' and ')} bytes`);
  expect(endings).toEqual({ complete: 460, page_crashed: 20, browser_disconnected: 20 });
  expect(new Set(site.requests.flatMap(({ query }) => query.get('q') ?? [])).size).toBe(230);
  expect(heaps[1] / heaps[0]).toBeLessThan(1.1);
});
