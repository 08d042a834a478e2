import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { PEER_SCRIPTS } from '../../paths.ts';
import { ARM } from '../figures.ts';
import { npmPeer, PEER_ENV } from '../peers/install.ts';
import { noteProblem, type Plan, rotated } from '../plan.ts';
import { LOOPBACK_ONLY } from '../rig/chrome.ts';
import { SMALL_PAGE, servePages, type TimedPage } from './site.ts';

const ROUNDS = 9;
const TIMEOUT_MS = 60_000;

/** The time from spawning Node to its first output. It resolves only when the process has ended. */
async function timeStart(script: string, args: string[]): Promise<number> {
  const startMs = performance.now();
  const child = spawn(process.execPath, [join(PEER_SCRIPTS, script), ...args], { env: PEER_ENV, timeout: TIMEOUT_MS });
  let ms = 0;
  child.stdout.once('data', () => {
    ms = performance.now() - startMs;
  });
  const [output, errors] = await Promise.all([text(child.stdout), text(child.stderr)]);
  if (!output.includes('Field 9')) throw new Error(errors || 'it did not observe the page');
  return ms;
}

/** Times a new process from its start to its first observation. Here each arm launches the browser itself. */
export async function measureStart(plan: Plan): Promise<void> {
  console.error('Starting from cold');
  const site = await servePages();
  try {
    const { url, name, controls } = site.pages.find((page) => page.name === SMALL_PAGE) as TimedPage;
    const args = [plan.executable, url, LOOPBACK_ONLY];
    const arms: [string, () => Promise<number>][] = [[ARM.ours, () => timeStart('start_fastbrowse.js', args)]];
    if (plan.peers) {
      arms.push([
        ARM.playwright,
        async () => timeStart('start_playwright.js', [...args, await npmPeer('playwright-core')]),
      ]);
    }
    // A first round that is not counted brings both programs into the disk cache.
    for (let round = 0; round <= plan.rounds * ROUNDS; round++) {
      for (const [arm, start] of rotated(arms, round)) {
        const ms = await start();
        if (round > 0) plan.figures.timings.push({ measure: 'start', arm, page: name, controls, ms });
      }
    }
  } catch (error) {
    noteProblem(plan, 'The start could not be timed', error);
  } finally {
    await site.close();
  }
}
