import { expect, onTestFinished, test } from 'vitest';
import { blindRiskCheck } from '#support/scripted.ts';
import { RiskMemory } from '../../src/safety/risk-memory.ts';
import { Traffic } from '../../src/safety/traffic.ts';
import { prepareRun } from '../../src/setup/prepare.ts';

const [SHOP, NEWS] = ['http://127.0.0.1', 'http://localhost'];

const clickOn = (origin) => ({
  preview: { operation: 'click', target: 'button "Go"', url: origin, fields: [] },
  purpose: {},
  requested: false,
  origin,
  names: [],
  blocks: [],
});

// No browser can be made to start the next action between two turns of the event loop, so the page is a stub.
test('a write belongs to the action that it followed, though the next begins while it is looked at', async () => {
  const run = prepareRun('Read the news', { start: SHOP });
  onTestFinished(() => run.lifetime.end(new Error('The test is over.')));
  const page = { url: () => NEWS, frames: () => [], on() {}, guardRequests: (guard) => (page.guard = guard) };
  const traffic = new Traffic(
    run,
    { memory: new RiskMemory(run.task, blindRiskCheck, run.call), trusted: false },
    page,
  );
  await traffic.install();

  traffic.follow(clickOn(SHOP));
  const verdict = page.guard({
    id: '1',
    type: 'Fetch',
    method: 'POST',
    url: `${SHOP}/x`,
    headers: {},
    body: '{"a":1}',
  });
  traffic.follow(clickOn(NEWS));

  expect(await verdict).toBe('refuse');
  expect(run.log.last('paused').pending.request).toEqual({ method: 'POST', url: `${SHOP}/x` });
});
