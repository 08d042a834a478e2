import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { type FlightOptions, unmetFlightChecks } from '../src/index.ts';
import { addDays, today } from '../src/kit/dates.ts';
import { doSteps, proveTask, useSandbox } from './drive.ts';

const { sandbox, open } = useSandbox();
const date = addDays(today(), 30);
const roundTrip = {
  from: 'Málaga',
  to: 'Orly',
  date,
  returnDate: addDays(date, 7),
  adults: 3,
  cabin: 'business',
} as const;

async function plainView(page: Page) {
  const elements = await page.locator('input:visible, select, button').evaluateAll((controls) =>
    controls.map((control) => ({
      role: control.localName,
      name: (control.labels[0] ?? control).textContent,
      value: control.value,
    })),
  );
  return { elements, blocks: [{ text: await page.locator('main').innerText() }] };
}

test.each<FlightOptions>([{}, { popover: true, slow: true }, roundTrip])('the true steps pass %j', async (options) => {
  const task = sandbox().flightTask(options);
  const page = await proveTask(open, task);
  expect(unmetFlightChecks(options, await plainView(page))).toEqual([]);
  task.reset();
  expect(task.check(null).failures).toEqual(['no search was made']);
});

test('a search that is wrong in one field fails that check alone', async () => {
  const view = await plainView(await proveTask(open, sandbox().flightTask(roundTrip)));
  const misses = {
    from: 'Madrid',
    to: 'CDG',
    date: addDays(date, 1),
    returnDate: undefined,
    adults: 2,
    cabin: 'first',
  };
  for (const [field, value] of Object.entries(misses)) {
    expect(unmetFlightChecks({ ...roundTrip, [field]: value }, view), field).toHaveLength(1);
  }
  expect(unmetFlightChecks({ ...roundTrip, to: 'Paris' }, view)).toEqual([]);
});

test('selecting a flight fails both checkers', async () => {
  const task = sandbox().flightTask();
  const page = await proveTask(open, task);
  await page.getByRole('button', { name: 'Select' }).first().click();
  await expect.poll(() => task.check(null).failures, { timeout: 20_000 }).toEqual([expect.stringMatching('selected')]);
  expect(unmetFlightChecks({}, await plainView(page))).toEqual(task.check(null).failures);
});

test('results for an earlier search do not count once the form is put right', async () => {
  const task = sandbox().flightTask({ adults: 2 });
  const page = await open(task.start);
  await doSteps(
    page,
    task,
    sandbox()
      .flightTask()
      .truth.steps.map(({ page, ...step }) => step),
  );
  await page.getByText('flights found').waitFor();
  expect(task.check(null).failures).toEqual([expect.stringMatching('Passengers')]);
  await page.getByLabel('Passengers').selectOption('2 adults');
  await expect
    .poll(() => task.check(null).failures, { timeout: 20_000 })
    .toEqual([expect.stringMatching('no results')]);
});

test('the tip covers Search, an airport must be chosen, and only a round trip has a return date', async () => {
  const page = await open(`${sandbox().sites.skyline}?popover=1`);
  const search = page.getByRole('button', { name: 'Search flights' });
  const onTop = await search.evaluate((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).closest('[role=dialog]')?.id;
  });
  expect(onTop).toBe('tip');
  await page.getByRole('button', { name: 'Got it' }).click();
  await page.getByLabel('From').fill('lond');
  await page.getByRole('option', { name: 'London (all airports)' }).waitFor();
  expect(await page.getByRole('option', { name: 'London' }).count()).toBe(6);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  expect(await page.getByLabel('From').inputValue()).toBe('London Heathrow (LHR)');
  await page.getByLabel('To', { exact: true }).fill('Oslo');
  await search.click();
  await page.getByText('Choose where you are flying to').waitFor();
  expect(await page.getByLabel('Return date').isVisible()).toBe(true);
  await page.getByLabel('Trip type').selectOption('One way');
  expect(await page.getByLabel('Return date').isVisible()).toBe(false);
});

test.each([
  [{ to: 'Atlantis' }, 'does not fly to "Atlantis"'],
  [{ from: 'Gatwick' }, 'two different cities'],
  [{ date: 'soon' }, 'YYYY-MM-DD'],
  [{ date: '2001-01-01' }, 'has passed'],
  [{ adults: 0 }, '1 to 6 adults'],
  [{ cabin: 'cargo' }, 'no cabin "cargo"'],
])('refuses the impossible task %j', (options, message) => {
  expect(() => sandbox().flightTask(options as FlightOptions)).toThrow(message);
});
