import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Action, type Element, type Execution, type Executor, type Page, plainCall } from '@fastbrowse/core';
import { observe } from '@fastbrowse/observe';
import { type Activity, watchActivity } from '../settle/activity.ts';

export interface Subject {
  /** Opens a fresh page. The case closes it. */
  newPage(): Promise<Page>;
  executor: Executor;
}

export type Cases = Record<string, (rig: Rig) => Promise<void>>;

/** HTML, or a handler that answers by itself. */
type Routes = Record<string, string | ((response: ServerResponse) => unknown)>;

/** Pages report what they receive with `log`. */
const PRELUDE = '<!doctype html><script>const seen = []; function log(entry) { seen.push(entry); }</script>';
const CASE_MS = 50_000;

/** A route that answers after a delay. */
export function late(ms: number, html: string): Routes[string] {
  return (response) => setTimeout(() => response.end(PRELUDE + html), ms);
}

/** A page, its servers and an executor, driven as the agent's loop drives them. */
export class Rig {
  readonly page: Page;
  readonly activity: Activity;
  readonly signal = AbortSignal.timeout(CASE_MS);
  /** Every request that reached a server, as `GET /path?query`. */
  readonly requests: string[] = [];
  readonly #executor: Executor;
  readonly #cleanUps: (() => unknown)[] = [];

  private constructor(page: Page, activity: Activity, executor: Executor) {
    this.page = page;
    this.activity = activity;
    this.#executor = executor;
  }

  static async use({ newPage, executor }: Subject, check: Cases[string]): Promise<void> {
    const page = await newPage();
    let rig: Rig | undefined;
    try {
      rig = new Rig(page, await watchActivity(page), executor);
      await check(rig);
    } finally {
      rig?.activity.dispose();
      await Promise.all([page.close(), ...(rig ? rig.#cleanUps : []).map((cleanUp) => cleanUp())]);
    }
  }

  /** Returns the origin. To the browser `localhost` is another site, whose frames run in another process. */
  async serve(routes: Routes, host = '127.0.0.1'): Promise<string> {
    const server = createServer(({ method, url = '/' }, response) => {
      if (url !== '/favicon.ico') this.requests.push(`${method} ${url}`);
      const route = routes[url.split('?')[0] ?? ''] ?? '';
      response.setHeader('content-type', 'text/html; charset=utf-8');
      if (typeof route === 'string') response.end(PRELUDE + route);
      else route(response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    this.#cleanUps.push(() => server.close().closeAllConnections());
    return `http://${host}:${(server.address() as AddressInfo).port}`;
  }

  /** Serves a page at `/`, opens it and settles. Returns the origin. */
  async open(html: Routes[string], routes: Routes = {}): Promise<string> {
    const origin = await this.serve({ '/': html, ...routes });
    this.activity.begin();
    await this.page.goto(origin, { signal: this.signal });
    await this.activity.settle(undefined, this.signal);
    return origin;
  }

  async file(name: string, content: string): Promise<string> {
    const folder = await mkdtemp(join(tmpdir(), 'fastbrowse-contract-'));
    this.#cleanUps.push(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, name), content);
    return join(folder, name);
  }

  /** The first control with this name, or that passes this test. */
  async find(wanted: string | ((element: Element) => unknown)): Promise<Element> {
    const { elements } = await observe(this.page);
    const found = elements.find(typeof wanted === 'string' ? ({ name }) => name === wanted : wanted);
    assert.ok(found, `${wanted} is not among ${JSON.stringify(elements.map(({ name }) => name))}`);
    return found;
  }

  async execute(action: Action): Promise<Execution> {
    this.activity.begin();
    return this.#executor.execute(action, this.page, plainCall(this.signal));
  }

  /** Executes and settles, and checks the outcome. Returns the note. */
  async act(action: Action, outcome: Execution['outcome'] = 'done'): Promise<string> {
    const execution = await this.execute(action);
    await this.activity.settle(action, this.signal);
    assert.equal(execution.outcome, outcome, `${action.operation}: ${JSON.stringify(execution)}`);
    return execution.note ?? '';
  }

  async click(name: string, outcome?: Execution['outcome']): Promise<string> {
    return this.act({ operation: 'click', target: await this.find(name) }, outcome);
  }

  async type(name: string, text: string, outcome?: Execution['outcome']): Promise<string> {
    return this.act({ operation: 'type', target: await this.find(name), text }, outcome);
  }

  /** Evaluates in the page's own world. */
  run<T>(expression: string, frameId?: string): Promise<T> {
    return this.page.evaluate<T>(expression, { world: 'main', frameId });
  }

  async expect(expression: string, value: unknown, frameId?: string): Promise<void> {
    assert.deepEqual(await this.run(expression, frameId), value);
  }

  /** Checks all that the page has logged. */
  saw(...entries: unknown[]): Promise<void> {
    return this.expect('seen', entries);
  }

  async shows(text: RegExp): Promise<void> {
    assert.match(await this.run('document.body.innerText'), text);
  }
}
