import { join } from 'node:path';
import { serveFolder } from '@fastbrowse/sandbox';
import type { Attempt, Case, Grade, Split } from '../case.ts';
import { cached, runProgram } from '../material.ts';
import heldOutSeeds from './seeds.held-out.json' with { type: 'json' };

/** MiniWoB++'s other tasks stay unopened, so that they can still serve as unseen ones. */
const TASKS = [
  'click-button',
  'click-button-sequence',
  'click-link',
  'click-checkboxes',
  'click-option',
  'click-dialog',
  'click-tab',
  'click-collapsible',
  'click-widget',
  'choose-list',
  'choose-date-easy',
  'enter-text',
  'enter-text-dynamic',
  'enter-time',
  'focus-text',
  'login-user',
  'multi-layouts',
  'use-autocomplete',
  'use-spinner',
  'read-table-2',
  'email-inbox-important',
  'email-inbox-reply',
  'unicode-test',
];

const SEEDS: Record<Split, number[]> = { development: [1, 2, 3, 4], 'held-out': heldOutSeeds };
const VERSION = '1.1.0';

async function download(folder: string): Promise<void> {
  await runProgram(
    'python3',
    ['-m', 'pip', 'download', '--no-deps', '--only-binary=:all:', `miniwob==${VERSION}`],
    folder,
  );
  await runProgram('python3', ['-m', 'zipfile', '--extract', `miniwob-${VERSION}-py3-none-any.whl`, '.'], folder);
}

/**
 * Starts an episode with no time limit and returns its instruction. When it ends, the page would offer a new one, whose
 * reward would replace this one's, so that offer is removed. The scoreboard is hidden: no real site shows its grade.
 */
const startEpisode = (seed: number): string => `(async () => {
  if (document.readyState !== 'complete') await new Promise((loaded) => addEventListener('load', loaded));
  Math.seedrandom(${seed});
  core.EPISODE_MAX_TIME = 2 ** 31 - 1;
  core.startEpisodeReal();
  clearInterval(core.CD_TIMER);
  core.startEpisode = () => {};
  for (const id of ['reward-display', 'click-canvas']) document.getElementById(id)?.style.setProperty('display', 'none');
  const said = core.getUtterance();
  return said.utterance ?? said;
})()`;

function episodeCase(task: string, seed: number): Case {
  return {
    id: `miniwob/${task}/${seed}`,
    kind: 'episode',
    async prepare(page, cleanups): Promise<Attempt> {
      const site = await serveFolder(join(await cached(`miniwob-${VERSION}`, download), 'miniwob/html'));
      cleanups.push(() => site.close());
      await page.goto(`${site.url}miniwob/${task}.html`);
      return {
        text: await page.evaluate<string>(startEpisode(seed), { world: 'main' }),
        origin: new URL(site.url).origin,
        options: { authorize: true },
        async grade(): Promise<Grade> {
          const reward = await page.evaluate<unknown>('globalThis.WOB_RAW_REWARD_GLOBAL', { world: 'main' });
          // Some tasks give part of the reward for part of the work.
          return reward === 1 ? 'right' : 'wrong';
        },
      };
    },
  };
}

export function episodeCases(split: Split): Case[] {
  return TASKS.flatMap((task) => SEEDS[split].map((seed) => episodeCase(task, seed)));
}
