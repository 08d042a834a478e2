import { Command } from 'commander';

const ROWS = 48;

export const throughputCommand = new Command('throughput')
  .description("measure a batch's rows a minute and memory a context, at 1, 4 and 16 rows at once")
  .action(async () => {
    const { benchThroughput } = await import('./index.ts');
    const measured = await benchThroughput(ROWS);
    console.log('| At once | Rows a minute | MB a context | Browser, peak MB | Node, peak MB |');
    console.log('| --: | --: | --: | --: | --: |');
    for (const { atOnce, rowsAMinute, mbAContext, browserMb, nodeMb } of measured) {
      console.log(`| ${[atOnce, rowsAMinute, mbAContext, browserMb, nodeMb].join(' | ')} |`);
    }
  });
