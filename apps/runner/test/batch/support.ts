import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser, launchOptionsFromEnv } from '@fastbrowse/browser';
import { folderWith } from '#support/folder.ts';
import { serve } from '#support/site.ts';

const ORDER = ['--task', 'Enter "{item}" as the item and place the order'];

export const items = (count: number) => Array.from({ length: count }, (_, index) => `part-${index + 1}`);
export const lines = (...each: string[]) => `${each.join('\n')}\n`;
export const resultsIn = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .sort((a, b) => a.row - b.row);

/** An order form. Each hook may keep its request waiting, by returning a promise. */
export async function serveShop({
  onVisit = (_item, _headers) => undefined,
  onOrder = (_item, _headers) => undefined,
} = {}) {
  const itemOf = (body: string) => new URLSearchParams(body).get('item');
  const site = await serve({
    '/': async ({ query, headers }, response) => {
      await onVisit(query.get('for'), headers);
      response.setHeader('set-cookie', 'seen=1');
      return `<h1>Order a part</h1><form method="post" action="/orders">
        <label>Item <input name="item" required></label><button>Place order</button></form>`;
    },
    'POST /orders': async ({ body, headers }) => {
      await onOrder(itemOf(body), headers);
      return `<h1>Thank you</h1><p role="status">Your order for ${itemOf(body)} has been placed.</p>`;
    },
  });
  return {
    ...site,
    flags: [...ORDER, '--start', site.url('/?for={item}')],
    ordered: () => site.writes().map(({ body }) => itemOf(body)),
    visits: () => site.requests.filter(({ path }) => path === '/'),
  };
}

export const forever = () => new Promise<undefined>(() => undefined);

/** The environment for a command whose browsers note their process ids, and call themselves "marked" to a server. */
export async function markedBrowser() {
  const browser = launchOptionsFromEnv(process.env).executablePath ?? (await findBrowser());
  const script = join(folderWith(), 'browser');
  const source = lines('#!/bin/sh', 'echo $$ >> "$0.pids"', `exec '${browser}' "$@" --user-agent=marked`);
  writeFileSync(script, source, { mode: 0o755 });
  return {
    env: { FASTBROWSE_CHROME: script },
    pids: () => readFileSync(`${script}.pids`, 'utf8').trim().split('\n').map(Number),
  };
}
