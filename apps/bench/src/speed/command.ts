import { Command, InvalidArgumentError, Option } from 'commander';
import type { SpeedOptions } from './run.ts';
import type { OwnLoop } from './tasks/job.ts';

const PARTS = ['start', 'pages', 'tasks', 'interfaces'];

function positive(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

export const speedCommand = new Command('speed')
  .description('time fastbrowse beside two baselines and its peers (the default command)')
  .option('--check', 'exit with 1 when a target is missed or not measured')
  .addOption(new Option('--only <parts...>', 'the parts to run').choices(PARTS).default(PARTS))
  .option('--task <text>', 'run only the tasks whose id holds the text', '')
  .option('--full', 'let every arm do every task that it can, and not a sample', false)
  .option('--rounds <times>', 'repeat everything this many times', positive, 1)
  .option('--seed <number>', "the seed of the tasks' values, wordings and layouts", positive, 1)
  .addOption(new Option('--latency <profile>', "the stand-in's latency").choices(['near', 'far']).default('near'))
  .addOption(
    new Option('--live', 'use the models whose keys are set, which costs money').default(false).conflicts('latency'),
  )
  .option('--no-peers', 'install and run no peer')
  .option('--out <folder>', 'where to write the reports', 'bench-results')
  .addOption(new Option('--serve <loop>').choices(['fastbrowse', 'A', 'B']).hideHelp())
  .action(async ({ check, serve, ...options }: SpeedOptions & { check?: boolean; serve?: OwnLoop }) => {
    if (serve) return (await import('./tasks/worker.ts')).serveJobs(serve);
    const { runSpeed } = await import('./run.ts');
    if (!(await runSpeed(options)) && check) process.exitCode = 1;
  });
