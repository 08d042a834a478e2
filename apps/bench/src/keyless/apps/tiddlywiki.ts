import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runProgram } from '../material.ts';
import type { Application, Stored } from './application.ts';
import { TIDDLERS, TIDDLYWIKI_TASKS } from './tiddlywiki-tasks.ts';

const PACKAGE = 'tiddlywiki@5.4.1';
const SETTINGS = ['$:/SiteTitle', '$:/SiteSubtitle'];
const INFO = {
  plugins: ['tiddlywiki/tiddlyweb', 'tiddlywiki/filesystem'],
  themes: ['tiddlywiki/vanilla', 'tiddlywiki/snowwhite'],
};

interface Tiddler {
  title: string;
  text?: string;
  tags?: string;
}

async function stored(_state: string, origin: string): Promise<Stored> {
  async function get<T>(path: string): Promise<T> {
    const response = await fetch(`${origin}/recipes/default/${path}`, { signal: AbortSignal.timeout(30_000) });
    return (await response.json()) as T;
  }
  const tiddlers = [
    // The server leaves out `text` unless it is told to leave out something else.
    ...(await get<Tiddler[]>('tiddlers.json?exclude=bag')),
    ...(await Promise.all(SETTINGS.map((title) => get<Tiddler>(`tiddlers/${encodeURIComponent(title)}`)))),
  ];
  return Object.fromEntries(
    tiddlers
      .filter(({ title }) => !title.startsWith('Draft of '))
      .map(({ title, text = '', tags }) => [title, tags ? `${text.trim()} #${tags}` : text.trim()]),
  );
}

export const tiddlywiki: Application = {
  name: 'tiddlywiki',
  split: 'development',
  home: '/',
  tasks: TIDDLYWIKI_TASKS,
  content: [PACKAGE, TIDDLERS],
  saved: '!globalThis.$tw?.syncer?.isDirty()',
  install: (software) =>
    runProgram('npm', ['install', '--prefix', '.', '--ignore-scripts', '--no-audit', PACKAGE], software),
  async seed({ state }): Promise<void> {
    await writeFile(join(state, 'tiddlywiki.info'), JSON.stringify(INFO));
    await mkdir(join(state, 'tiddlers'));
    for (const [index, tiddler] of TIDDLERS.entries()) {
      const dated = { ...tiddler, modified: '20240301090000000' };
      await writeFile(join(state, 'tiddlers', `${index}.json`), JSON.stringify([dated]));
    }
  },
  launch: ({ software, state }) => ({
    program: process.execPath,
    args: [join(software, 'node_modules/tiddlywiki/tiddlywiki.js'), state, '--listen', 'host=127.0.0.1', 'port=0'],
  }),
  stored,
};
