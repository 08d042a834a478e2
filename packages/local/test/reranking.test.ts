import { runTask } from '@fastbrowse/agent';
import type { Reranker } from '@fastbrowse/core';
import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { serve } from '#support/site.ts';

const { browser } = useBrowser();

const PAGE = `<title>Visits - Mill Museum</title><main><h1>Visits</h1>
  <h2>North wing</h2><p>Guided tours start at 10:00 and are held in English.</p>
  <h2>South wing</h2><p>Guided tours start at 14:00 and are held in Welsh.</p>
  <h2>Tickets</h2><table><tr><th>Ticket<th>Price<tr><td>Adult<td>$12<tr><td>Child<td>$5</table></main>`;

async function ask(question: string, score?: (passage: string) => number) {
  const site = await serve({ '/': PAGE });
  const read: string[] = [];
  const reranker: Reranker | undefined = score && {
    async score(_, passages) {
      read.push(...passages);
      return passages.map(score);
    },
  };
  return { ...(await runTask(question, { start: site.url(), browser: browser(), reranker })), read };
}

test('a reranker settles what words alone leave open', async () => {
  const question = 'When do guided tours start?';
  expect((await ask(question)).status).toBe('unverified');
  for (const [wing, time] of Object.entries({ North: '10:00', South: '14:00' })) {
    const { status, answer } = await ask(question, (passage) => (passage.includes(wing) ? 4 : -3));
    expect({ status, answer }).toEqual({ status: 'complete', answer: expect.stringContaining(time) });
  }
});

test('it reads a cell once, with its row and headings', async () => {
  const { answer, read } = await ask('What is the price of a child ticket?', () => 2);
  expect(answer).toContain('$5');
  expect(read.filter((text) => text.includes('$5'))).toEqual(['Visits - Tickets: Ticket: Child; Price: $5']);
});

test.each([-12, Number.NaN])('a passage that it scores %d is no answer', async (score) => {
  const question = 'When do guided tours of the north wing start?';
  expect((await ask(question)).status).toBe('complete');
  expect((await ask(question, () => score)).status).toBe('unverified');
});

test('it cannot bring back a passage that lacks the name', async () => {
  expect(await ask('When do guided tours start in Cardiff?', () => 9)).toMatchObject({
    status: 'unverified',
    read: [],
  });
});
