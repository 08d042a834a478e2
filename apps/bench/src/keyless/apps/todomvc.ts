import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@fastbrowse/core';
import { runProgram } from '../material.ts';
import type { Application, Stored } from './application.ts';
import { phpServer } from './php.ts';
import { LISTS, REACT, TODOMVC_TASKS } from './todomvc-tasks.ts';

const VERSION = '0.1.1';
const PARTS = ['learn.json', 'examples/react', 'examples/angularjs'];
const STORAGE_KEYS = { react: 'react-todos', angular: 'todos-angularjs' };

interface Todo {
  title: string;
  completed: boolean;
}

const FIRST_STORAGE = Object.fromEntries(
  (['react', 'angular'] as const).map((build) => [
    STORAGE_KEYS[build],
    JSON.stringify(
      LISTS[build].map(([title, state], index) => ({ id: `${index}`, title, completed: state === 'done' })),
    ),
  ]),
);

async function stored(_state: string, origin: string, page: Page): Promise<Stored> {
  // A run that ends off the site has no list to show, which counts as a change.
  if (!page.url().startsWith(`${origin}/`)) return {};
  const storage = await page.evaluate<Stored>('({ ...localStorage })');
  const states: Stored = {};
  for (const [build, storageKey] of Object.entries(STORAGE_KEYS)) {
    for (const { title, completed } of JSON.parse(storage[storageKey] ?? '[]') as Todo[]) {
      const key = `${build}/${title.toLowerCase()}`;
      // An item that was added twice must not pass for one.
      states[key] = (states[key] ?? '') + (completed ? 'done' : 'open');
    }
  }
  return states;
}

export const todomvc: Application = {
  name: 'todomvc',
  split: 'development',
  home: REACT,
  tasks: TODOMVC_TASKS,
  content: [VERSION, LISTS],
  primer: '/primer.html',
  async install(software): Promise<void> {
    const archive = `todomvc-${VERSION}.tgz`;
    await runProgram('npm', ['pack', '--ignore-scripts', `todomvc@${VERSION}`], software);
    await runProgram(
      'tar',
      ['-xzf', archive, '--strip-components=1', ...PARTS.map((part) => `package/${part}`)],
      software,
    );
    await rm(join(software, archive));
    const script = `Object.assign(localStorage, ${JSON.stringify(FIRST_STORAGE)})`;
    await writeFile(join(software, 'primer.html'), `<!doctype html><script>${script}</script>`);
  },
  launch: ({ software, state }) => phpServer(software, state),
  stored,
};
