import type { Page } from '@fastbrowse/core';
import { expect } from 'vitest';

/** A task done by script, through the application's own pages, to show that its checker can pass. */
export type Solution = (page: Page, origin: string) => Promise<unknown>;

/** Values by selector. A pair replaces part of the text that is there; `$` as its first stands for the end. */
type Fields = Record<string, string | boolean | [string, string]>;

const inPage = (page: Page, script: string) => page.evaluate(`{ ${script} }`, { world: 'main' });

export const inTurn =
  (...steps: Solution[]): Solution =>
  async (page, origin) => {
    for (const step of steps) await step(page, origin);
  };

export const visit =
  (path: string): Solution =>
  (page, origin) =>
    page.goto(origin + path);

const appears = (page: Page, selector: string) =>
  expect
    .poll(() => page.evaluate(`!!document.querySelector(${JSON.stringify(selector)})`), {
      timeout: 20_000,
      message: selector,
    })
    .toBe(true);

export const click =
  (selector: string): Solution =>
  async (page) => {
    await appears(page, selector);
    await inPage(page, `window.confirm = () => true; document.querySelector(${JSON.stringify(selector)}).click();`);
  };

/** For what `click` cannot do, such as a double click. `keyCode` is that of a key event. */
export const fire =
  (selector: string, type: string, keyCode = 0): Solution =>
  async (page) => {
    await appears(page, selector);
    const event = `Object.assign(new Event('${type}', { bubbles: true, cancelable: true }), { keyCode: ${keyCode} })`;
    await inPage(page, `document.querySelector(${JSON.stringify(selector)}).dispatchEvent(${event});`);
  };

export const fill =
  (fields: Fields): Solution =>
  async (page) => {
    for (const [selector, value] of Object.entries(fields)) {
      await appears(page, selector);
      await inPage(
        page,
        `let field = document.querySelector(${JSON.stringify(selector)});
        field = field.contentDocument?.querySelector('textarea') ?? field;
        const value = ${JSON.stringify(value)};
        if (typeof value === 'boolean') { if (field.checked !== value) field.click(); }
        else field.value = Array.isArray(value) ? field.value.replace(new RegExp(value[0]), value[1]) : value;
        for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));`,
      );
    }
  };

/** Clicks something that loads a new document, and waits for that. */
export const follow =
  (selector: string): Solution =>
  async (page, origin) => {
    await inPage(page, `document.documentElement.dataset.left = '';`);
    await click(selector)(page, origin);
    await appears(page, 'html:not([data-left]) body');
  };

export const send = (path: string, fields: Fields, button: string): Solution =>
  inTurn(visit(path), fill(fields), follow(button));

export const byName = (values: Fields): Fields =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`[name="${name}"]`, value]));
