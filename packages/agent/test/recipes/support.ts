import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Decider, RunResult } from '@fastbrowse/core';
import { folderWith } from '#support/folder.ts';

export function recipeFile() {
  const path = join(folderWith(), 'recipe.json');
  const text = () => readFileSync(path, 'utf8');
  const json = () => JSON.parse(text());
  return { path, text, json, write: (content: string) => writeFileSync(path, content) };
}

/** Fails the run if it is asked anything. */
export const neverAsked: Decider = {
  decide({ history }) {
    throw new Error(`The decider was asked after ${history.length} steps`);
  },
};

export const authors = ({ steps }: RunResult) => steps.map(({ decidedBy }) => decidedBy);

export const contactPage = ({ name = 'Name', send = 'Send', extra = '' } = {}) => `<h1>Contact</h1>
  <form method=post action=/sent><label>${name} <input name=name></label><label>City <input name=city></label>
  ${extra}<button>${send}</button></form>`;
