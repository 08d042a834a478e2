import type { Recipe } from '@fastbrowse/core';
import { nameCode, quote } from './expressions.ts';
import { helpersFor } from './helpers.ts';
import { dialogAnswers, stepLines } from './steps.ts';

const HEAD = `import { type Dialog, expect, type Frame, type Locator, type Page, test } from '@playwright/test';

type Name = string | RegExp;
type Role = Parameters<Page['getByRole']>[0];`;

function constant(name: string, values: Record<string, string | number>): string[] {
  // Brackets keep a name such as __proto__ an ordinary key.
  const lines = Object.entries(values).map(
    ([key, value]) => `  [${quote(key)}]: ${typeof value === 'string' ? quote(value) : value},`,
  );
  return lines.length > 0 ? [`const ${name} = {\n${lines.join('\n')}\n};`] : [];
}

function listenerLines(recipe: Recipe): string[] {
  const answers = dialogAnswers(recipe);
  const dialogs = [
    `const answers: ((dialog: Dialog) => Promise<void>)[] = [${answers.join(', ')}];`,
    "context.on('dialog', (dialog) => answers.shift()?.(dialog) ?? dialog.dismiss());",
  ];
  const writes = [
    'const writes: number[] = [];',
    "context.on('response', (reply) => reply.request().method() !== 'GET' && writes.push(reply.status()));",
  ];
  return ['followTabs(page);', ...(answers.length > 0 ? dialogs : []), ...(recipe.ending.writes ? writes : [])];
}

function assertionLines(recipe: Recipe): string[] {
  const { path, shows, hides, writes } = recipe.ending;
  const byRole = shows && `getByRole(${quote(shows.role)}, { name: ${nameCode(shows.name, recipe)} })`;
  const count = `async () => Math.max(...(await Promise.all(tab.frames().map((frame) => frame.${byRole}.count()))))`;
  const pathName = path && nameCode(path, recipe);
  const lines = [
    writes && 'await expect.poll(() => writes.at(-1) ?? 599).toBeLessThan(400);',
    pathName &&
      `await expect.poll(() => new URL(tab.url()).pathname).${pathName.startsWith('like') ? 'toMatch' : 'toBe'}(${pathName});`,
    shows && `await expect.poll(${count}, { timeout: 10_000 }).toBeGreaterThan(0);`,
    hides &&
      `await expect.poll(() => look(${quote(hides.role)}, ${nameCode(hides.name, recipe)}, [], 600)).toBeUndefined();`,
  ].filter((line) => typeof line === 'string');
  return lines.length > 0 ? lines : ["await expect(tab.locator('body')).not.toBeEmpty();"];
}

/** The source of a Playwright test, in TypeScript, that takes the recipe's steps and checks where they end. */
export function exportRecipe(recipe: Recipe): string {
  const groups = [listenerLines(recipe), ['await page.goto(start);', ...stepLines(recipe)], assertionLines(recipe)];
  const body = groups.map((lines) => lines.map((line) => `  ${line}`).join('\n')).join('\n\n');
  const sections = [
    HEAD,
    [
      `const start = ${quote(recipe.start)};`,
      ...constant('inputs', recipe.inputs),
      ...constant('dates', recipe.dates),
    ].join('\n'),
    'let tab: Page;',
    `test(${quote(recipe.task)}, async ({ page, context }) => {\n${body}\n});`,
    ...helpersFor(body),
  ];
  return `${sections.join('\n\n')}\n`;
}
