import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveOnLoopback } from '../../loopback.ts';
import { noteProblem, type Plan } from '../plan.ts';
import { DOORS, type Door } from './doors.ts';

/** The workspace starts three runs a minute, and the first only warms it. */
const ASKS = 2;
const QUESTION = 'When does the harbour office open?';
const ANSWER = '07:45';
const SIZES = [5, 500, 5_000];

/** Paragraphs with a link each, and the answer after the last. */
function pageOf(size: number): string {
  const paragraph = (_: unknown, index: number): string =>
    `<p><a href="/berth/${index}">Berth ${index}</a> takes boats of up to ${6 + (index % 9)} metres.</p>`;
  const paragraphs = Array.from({ length: size }, paragraph).join('');
  return `<!doctype html><title>Marina</title><h1>Marina</h1>${paragraphs}<p>The harbour office opens at ${ANSWER}.</p>`;
}

async function measureDoor(plan: Plan, arm: string, door: Door, origin: string, size: number): Promise<void> {
  await door.ask(QUESTION, `${origin}/${SIZES[0]}`);
  for (let ask = 0; ask < ASKS; ask++) {
    const startMs = performance.now();
    const said = await door.ask(QUESTION, `${origin}/${size}`);
    const ms = (performance.now() - startMs) / (door.times ?? 1);
    if (!said.includes(ANSWER)) throw new Error(`its answer does not hold "${ANSWER}"`);
    const page = `${size.toLocaleString('en')} paragraphs`;
    plan.figures.timings.push({ measure: 'interface', arm, page, controls: size, ms });
  }
}

/** Times one keyless question through each interface, on pages of three sizes. */
export async function measureInterfaces(plan: Plan): Promise<void> {
  const site = await serveOnLoopback(async ({ url = '' }, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end(pageOf(Number(url.slice(1)) || 0));
  });
  const cwd = await mkdtemp(join(tmpdir(), 'bench-interfaces-'));
  const { PATH = '', HOME = '' } = process.env;
  try {
    for (const size of Array.from({ length: plan.rounds }, () => SIZES).flat()) {
      console.error(`Asking about ${size} paragraphs`);
      for (const [arm, open] of Object.entries(DOORS)) {
        const door = await open({ cwd, env: { PATH, HOME, FASTBROWSE_CHROME: plan.executable } });
        await measureDoor(plan, arm, door, site.origin, size).catch((error) =>
          noteProblem(plan, `${arm} failed`, error),
        );
        await door.close?.();
      }
    }
  } finally {
    await Promise.all([site.close(), rm(cwd, { recursive: true, force: true })]);
  }
}
