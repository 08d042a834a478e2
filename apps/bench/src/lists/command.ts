import { Command } from 'commander';

const MAX_RATIO = 12;

export const listsCommand = new Command('lists')
  .description('compare the time and memory of reading 1,000 records with those of 100')
  .action(async (_flags: object, command: Command) => {
    const { benchLists } = await import('./index.ts');
    const { small, large, timeRatio, memoryRatio } = await benchLists();
    console.table([small, large]);
    console.log(
      `Ten times the records: ${timeRatio.toFixed(1)} times the time, ${memoryRatio.toFixed(1)} times the memory.`,
    );
    if (Math.max(timeRatio, memoryRatio) > MAX_RATIO) command.error(`That is over the limit of ${MAX_RATIO} times.`);
  });
