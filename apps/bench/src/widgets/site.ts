import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Grade, SandboxTask } from '@fastbrowse/sandbox';
import { type LoopbackServer, serveOnLoopback } from '../loopback.ts';
import { PAGE_SOURCES } from '../paths.ts';
import { WIDGET_CASES, type WidgetCase } from './cases.ts';

export interface WidgetSite extends LoopbackServer {
  tasks: SandboxTask[];
}

const SAVED = 'Your settings were saved';

/** Bundles the third-party widgets and serves each in a form of its own. Tasks are graded on what the form submits. */
export async function serveWidgets(): Promise<WidgetSite> {
  const assets = await bundleWidgets();
  const submissions = WIDGET_CASES.map((): string[] => []);
  const server = await serveOnLoopback(async (request, response) => {
    const name = basename(request.url ?? '');
    const reply = (type: string, body: string): void =>
      void response.writeHead(200, { 'content-type': `text/${type}; charset=utf-8` }).end(body);
    const asset = assets.get(name);
    if (asset !== undefined) return reply(name.endsWith('.css') ? 'css' : 'javascript', asset);
    const page = WIDGET_CASES[Number.parseInt(name, 10)]?.page;
    if (!page) return void response.writeHead(404).end();
    if (request.method !== 'POST') return reply('html', formPage(page, assets.has(`${page}.css`)));
    submissions[Number(name)]?.push(await text(request));
    reply('html', `<!doctype html><html lang="en"><title>Saved</title><h1>${SAVED}</h1>`);
  });
  const tasks = WIDGET_CASES.map((each, index) => taskOf(each, `${server.origin}/${index}`, submissions[index] ?? []));
  return { ...server, tasks };
}

async function bundleWidgets(): Promise<Map<string, string>> {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: [join(PAGE_SOURCES, 'widgets', '*')],
    bundle: true,
    minify: true,
    loader: { '.png': 'dataurl' },
    outdir: 'assets',
    write: false,
  });
  return new Map(outputFiles.map((file) => [basename(file.path), file.text]));
}

function formPage(page: string, styled: boolean): string {
  return `<!doctype html><html lang="en"><title>Settings</title>
${styled ? `<link rel="stylesheet" href="/${page}.css">` : ''}
<body style="font-family: sans-serif; max-width: 44rem; margin: 2rem auto">
<main><h1>Settings</h1><form method="post"><div id="widget"></div><p><button>Save</button></p></form></main>
<script src="/${page}.js"></script>`;
}

function taskOf({ id, text, steps, submits }: WidgetCase, start: string, received: string[]): SandboxTask {
  const save = { operation: 'click', control: { name: 'Save', role: 'button' }, commits: true };
  return {
    id,
    family: 'form',
    text,
    start,
    authorize: true,
    truth: { steps: [...steps, save], end: { text: SAVED } },
    check(): Grade {
      const passed = received.length === 1 && sortedFields(received[0]) === sortedFields(submits);
      return { passed, failures: passed ? [] : [`wanted ${submits} once, received ${JSON.stringify(received)}`] };
    },
    reset: () => void received.splice(0),
  };
}

function sortedFields(query: string | undefined): string {
  const fields = new URLSearchParams(query);
  fields.sort();
  return fields.toString();
}
