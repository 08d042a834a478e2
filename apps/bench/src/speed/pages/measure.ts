import { setTimeout as delay } from 'node:timers/promises';
import { ARM, type Timing } from '../figures.ts';
import { PEER_DRIVERS } from '../peers/drivers.ts';
import { noteProblem, type Plan, rotated } from '../plan.ts';
import { startChrome } from '../rig/chrome.ts';
import { type Driver, driveFastbrowse } from './driver.ts';
import { BUTTON, LARGEST_PAGES, servePages, type TimedPage } from './site.ts';

const ROUNDS = { generated: 15, manual: 3 };
/** A large page is still being laid out and painted when it has loaded. No arm is charged for that. */
const QUIET_MS = { generated: 100, manual: 1_000 };

async function timed(work: () => Promise<unknown>, mustShow: string): Promise<number> {
  const startMs = performance.now();
  const seen = await work();
  const ms = performance.now() - startMs;
  if (!JSON.stringify(seen).includes(mustShow)) throw new Error(`its observation does not show "${mustShow}"`);
  return ms;
}

async function visit(driver: Driver, page: TimedPage): Promise<Pick<Timing, 'measure' | 'ms'>[]> {
  await driver.open(page.url);
  await delay(QUIET_MS[page.hasButton ? 'generated' : 'manual']);
  const first = {
    measure: 'observe',
    ms: await timed(driver.observe, page.hasButton ? 'Ready' : 'removeprefix'),
  } as const;
  if (!page.hasButton) return [first];
  return [first, { measure: 'click', ms: await timed(() => driver.click().then(driver.observe), BUTTON.effect) }];
}

async function measurePage(plan: Plan, drivers: Map<string, Driver>, page: TimedPage): Promise<void> {
  console.error(`Observing ${page.name}`);
  const arms = new Map(drivers);
  // On the generated pages, a first round that is not counted warms every arm.
  const first = page.hasButton ? 0 : 1;
  for (let round = first; round <= plan.rounds * ROUNDS[page.hasButton ? 'generated' : 'manual']; round++) {
    for (const [arm, driver] of rotated([...arms], round)) {
      try {
        const found = (await visit(driver, page)).map((each) => ({
          ...each,
          arm,
          page: page.name,
          controls: page.controls,
        }));
        if (round > 0) plan.figures.timings.push(...found);
      } catch (error) {
        noteProblem(plan, `${arm} failed on ${page.name}`, error);
        arms.delete(arm);
      }
    }
  }
}

/** Times the first observation of each page, and a click with the observation after it. Each arm has its own browser. */
export async function measurePages(plan: Plan): Promise<void> {
  const site = await servePages();
  const releases: (() => Promise<unknown>)[] = [site.close];
  const drivers = new Map<string, Driver>();
  if (!site.pages.some(({ name }) => LARGEST_PAGES.includes(name))) {
    noteProblem(plan, 'The largest pages are missing', "install Debian's python3.11-doc");
  }
  try {
    for (const [arm, drive] of Object.entries({ [ARM.ours]: driveFastbrowse, ...(plan.peers && PEER_DRIVERS) })) {
      const chrome = await startChrome(plan.executable);
      releases.unshift(chrome.close);
      const driver = await drive(chrome.endpoint).catch((error) =>
        noteProblem(plan, `${arm} could not be driven`, error),
      );
      if (!driver) continue;
      releases.unshift(driver.close);
      drivers.set(arm, driver);
    }
    for (const page of site.pages) await measurePage(plan, drivers, page);
  } finally {
    for (const release of releases) await release().catch(() => undefined);
  }
}
