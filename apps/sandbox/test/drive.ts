import { findBrowser } from '@fastbrowse/browser';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { type ControlTruth, type Sandbox, type SandboxTask, type StepTruth, startSandbox } from '../src/index.ts';

/** One sandbox and one browser for a test file. */
export function useSandbox() {
  let sandbox: Sandbox;
  let browser: Browser;
  beforeAll(async () => {
    [sandbox, browser] = await Promise.all([startSandbox(), chromium.launch({ executablePath: findBrowser() })]);
  });
  afterAll(() => Promise.all([browser?.close(), sandbox?.close()]));
  return {
    sandbox: () => sandbox,
    async open(url: string) {
      const page = await browser.newPage();
      onTestFinished(() => page.close());
      page.on('dialog', (dialog) => dialog.accept());
      await page.goto(url);
      return page;
    },
  };
}

/** A whole name wins over a part of one, and what is left must be one control. */
function locate(page: Page, { role, name, context }: ControlTruth, exact: boolean) {
  const scope = context ? page.locator('li, tr, article, fieldset, section').filter({ hasText: context }).last() : page;
  return role ? scope.getByRole(role as 'link', { name, exact }) : scope.getByLabel(name, { exact });
}

function reach(page: Page, pattern = '') {
  return page.waitForURL((url) => new RegExp(pattern).test(url.pathname + url.search));
}

async function doStep(page: Page, step: StepTruth, secrets: Record<string, string> = {}) {
  if (!step.control) throw new Error(`${step.operation} names no control`);
  const [whole, part] = [locate(page, step.control, true), locate(page, step.control, false)];
  if (step.optional && (await part.count()) === 0) return;
  await part.first().waitFor();
  const control = (await whole.count()) > 0 ? whole : part;
  const value = step.secret ? secrets[step.secret] : [step.value].flat()[0];
  if (step.operation === 'click') await control.click();
  else if (step.operation === 'press') await control.press(value ?? '');
  else if (step.operation === 'select') await control.selectOption({ label: value });
  else if (step.operation === 'toggle') await control.setChecked(value === 'true');
  else await control.fill(value ?? '');
}

/** Does a task's true steps, and returns the text of every page on the way. */
export async function doSteps(page: Page, task: SandboxTask, steps = task.truth.steps) {
  const seen = [];
  // The page accepts every dialog as it opens.
  for (const step of steps.filter(({ operation }) => operation !== 'accept_dialog')) {
    await reach(page, step.page);
    seen.push(await page.locator('main').innerText());
    await doStep(page, step, task.secrets);
  }
  return seen.join('\n');
}

/** Reads a page, and the rest of its list by whatever paging it has. */
export async function readOn(page: Page): Promise<string> {
  const [next, more] = [page.locator('a[rel=next], [aria-current=page] + a'), page.locator('#more')];
  while ((await more.count()) > 0) {
    const waiting = await more.elementHandle({ timeout: 1000 }).catch(() => null);
    await waiting?.evaluate((element) => (element.localName === 'button' ? element.click() : element.scrollIntoView()));
    await waiting?.waitForElementState('hidden');
  }
  const text = await page.locator('main').innerText();
  if ((await next.count()) === 0) return text;
  await page.goto(await next.evaluate((link) => link.href));
  return `${text}\n${await readOn(page)}`;
}

export function trueAnswer(task: SandboxTask) {
  return task.truth.answers?.map(({ value }) => value).join(' and ') || null;
}

/** Holds a task's truth against its site, and its checker against both. */
export async function proveTask(open: (url: string) => Promise<Page>, task: SandboxTask) {
  const { answers = [], end } = task.truth;
  expect(task.check(trueAnswer(task)).passed, 'an untouched site').toBe(false);
  const page = await open(task.start);
  const before = await doSteps(page, task);
  if (end?.text) await page.getByText(end.text).first().waitFor();
  await reach(page, end?.page);
  const seen = `${before}
${await readOn(page)}`;
  for (const { evidence, records = [] } of answers) {
    for (const text of evidence ? [evidence, ...records] : records) expect(seen).toContain(text);
  }
  expect(task.check(trueAnswer(task))).toEqual({ passed: true, failures: [] });
  if (answers.length > 0) expect(task.check('It is 999999.').passed, 'a wrong answer').toBe(false);
  return page;
}
