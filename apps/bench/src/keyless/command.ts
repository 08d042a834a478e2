import { writeFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { PARTS, type Part } from './case.ts';
import { describeFailure, summarize } from './report.ts';

interface Flags {
  part?: Part;
  heldOut?: boolean;
  only?: string;
  reranker?: boolean;
  verbose?: boolean;
  json?: string;
}

export const keylessCommand = new Command('keyless')
  .description('run the embedded decider on third-party manuals, applications and MiniWoB++')
  .addOption(new Option('--part <part>', 'run one part; everyday runs only when named').choices(PARTS))
  .addOption(new Option('--held-out', 'run the third that is set aside, and report only totals').conflicts('only'))
  .option('--only <text>', 'run the cases whose id holds this text, such as django/away or miniwob/enter')
  .option('--reranker', 'read with the small open model, which is downloaded on first use')
  .option('--verbose', 'list each failure with its steps')
  .option('--json <file>', 'write the table and each run to a file')
  .action(async ({ part, heldOut, only, reranker, verbose, json }: Flags, command: Command) => {
    const { runKeyless, selectCases } = await import('./run.ts');
    const split = heldOut ? 'held-out' : 'development';
    if (selectCases({ part, split, only }).length === 0) command.error(`No case's id holds "${only}".`);
    const seams = reranker ? { reranker: await (await import('./reranker.ts')).suiteReranker() } : {};
    const outcomes = await runKeyless({
      part,
      split,
      only,
      seams: () => seams,
      onOutcome(outcome) {
        if (verbose && !heldOut && outcome.grade !== 'right') console.log(`${describeFailure(outcome)}\n`);
      },
    });
    const table = summarize(outcomes);
    console.log(
      `Keyless suite, ${split} part${reranker ? ', with the reranker' : ''}. Questions and application tasks are model-labelled.`,
    );
    console.table(Object.fromEntries(table.map(({ measure, ...cells }) => [measure, cells])));
    if (json) await writeFile(json, JSON.stringify({ split, table, ...(!heldOut && { outcomes }) }, null, 2));
  });
