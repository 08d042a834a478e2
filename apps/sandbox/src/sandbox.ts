import { Hono } from 'hono';
import { html } from 'hono/html';
import { startHost } from './host/host.ts';
import type { Served } from './host/listen.ts';
import { layout } from './kit/layout.ts';
import { hero, teasers } from './kit/parts.ts';
import { research } from './research/site.ts';
import { type ResearchOptions, researchTasks } from './research/tasks.ts';
import { skyline } from './skyline/site.ts';
import { type FlightOptions, flightTask } from './skyline/task.ts';
import type { SandboxTask } from './task.ts';

export interface Sandbox extends Served {
  sites: Record<'skyline' | 'research', string>;
  flightTask(options?: FlightOptions): SandboxTask;
  researchTasks(options?: ResearchOptions): SandboxTask[];
}

export async function startSandbox({ port }: { port?: number } = {}): Promise<Sandbox> {
  const body = html`${hero('Sites to practise on', 'Nothing here is real.')}${teasers({ base: '' }, [
    ['Skyline', '/skyline/', 'Flights'],
    ['Institute', '/institute/', 'Research'],
  ])}`;
  const root = new Hono().get('/', (c) =>
    c.html(layout({ base: '' }, { name: 'Sandbox', accent: '#4f46e5' }, { title: 'Sites', body })),
  );
  const host = await startHost(root, port);
  return {
    url: host.url,
    close: host.close,
    sites: { skyline: host.mount('skyline', skyline, null).url, research: host.mount('institute', research, {}).url },
    flightTask: (options) => flightTask(host, options),
    researchTasks: (options) => researchTasks(host, options),
  };
}
