import { execFileSync } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { optionsFromEnv } from '@fastbrowse/agent';
import { findBrowser } from '@fastbrowse/browser';
import type { Figures, Latency } from './figures.ts';
import { measureInterfaces } from './interfaces/measure.ts';
import { measurePages } from './pages/measure.ts';
import { measureStart } from './pages/start.ts';
import { PEER_VERSIONS } from './peers/install.ts';
import type { Plan } from './plan.ts';
import { htmlOf } from './report/html.ts';
import { markdownOf } from './report/markdown.ts';
import { caveatOf } from './report/tables.ts';
import { meetsAll, targetsOf } from './targets.ts';
import { measureTasks } from './tasks/measure.ts';

const PARTS = { start: measureStart, pages: measurePages, tasks: measureTasks, interfaces: measureInterfaces };

export interface SpeedOptions extends Pick<Plan, 'seed' | 'rounds' | 'full' | 'peers' | 'task'> {
  only: (keyof typeof PARTS)[];
  latency: Latency;
  live: boolean;
  out: string;
}

function settingOf(executable: string, peers: boolean): Figures['setting'] {
  const version = execFileSync(executable, ['--version'], { encoding: 'utf8', stdio: 'pipe' }).trim();
  return {
    Command: ['npm run bench', ...(process.argv.length > 2 ? ['--', ...process.argv.slice(2)] : [])].join(' '),
    Hardware: `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform} ${process.arch}`,
    'Load average at the start': loadavg()[0]?.toFixed(1) ?? '',
    Node: process.version,
    Browser: `${version} (${basename(executable)})`,
    ...(peers && {
      Peers: Object.entries(PEER_VERSIONS)
        .map((peer) => peer.join(' '))
        .join(', '),
    }),
  };
}

async function writeReports(figures: Figures, folder: string): Promise<void> {
  const targets = targetsOf(figures);
  await writeFile(
    join(folder, 'speed.json'),
    JSON.stringify({ caveat: caveatOf(figures), targets, ...figures }, null, 1),
  );
  await writeFile(join(folder, 'speed.md'), markdownOf(figures, targets));
  await writeFile(join(folder, 'speed.html'), htmlOf(figures, targets));
}

/** Measures, prints the tables and writes the reports. Gives whether every target was met. */
export async function runSpeed({ only, live, out, ...options }: SpeedOptions): Promise<boolean> {
  const { launch, judge } = optionsFromEnv(process.env, { decider: live ? 'jev' : 'local' });
  const executable = launch?.executablePath ?? findBrowser(launch);
  if (!executable) throw new Error('No browser was found. Set FASTBROWSE_CHROME to the path of one.');
  const latency = judge ? 'live' : options.latency;
  const figures: Figures = {
    setting: settingOf(executable, options.peers),
    latency,
    runs: [],
    timings: [],
    problems: [],
  };
  await mkdir(out, { recursive: true });
  // Exiting runs the handlers that end the browsers.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  for (const part of new Set(only)) {
    await PARTS[part]({ ...options, latency, executable, figures });
    // A run that is interrupted keeps the parts that it finished.
    await writeReports(figures, out);
  }
  const targets = targetsOf(figures);
  console.log(markdownOf(figures, targets));
  console.error(`Wrote speed.json, speed.md and speed.html to ${resolve(out)}`);
  return meetsAll(targets);
}
