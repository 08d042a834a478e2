import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';

export const fitCommand = new Command('fit-reader')
  .description("fit the embedded reader's weights and threshold on the development questions")
  .option('--write <file>', 'save them, as to packages/local/src/reading/fitted.json')
  .option('--only <sources...>', 'use only these sources, such as everyday git sites')
  .option('--at <thresholds...>', 'also report these thresholds, such as 0.7 0.8')
  .action(async ({ write, only, at }: { write?: string; only?: string[]; at?: string[] }, command: Command) => {
    const [{ gatherExamples, isPractice }, { fitThreshold, fitTrust, fitWeights, tally }] = await Promise.all([
      import('./run.ts'),
      import('./fit.ts'),
    ]);
    const all = await gatherExamples(only);
    const sources = [...new Set(all.map(({ source }) => source))];
    if (sources.length < 2) command.error('Name two or more sources: each is scored by a fit on the others.');
    const weights = fitWeights(all);
    const folds = sources.map((name) => ({
      name,
      examples: all.filter(({ source }) => source === name),
      weights: fitWeights(
        all.filter(({ source }) => source !== name),
        weights,
      ),
    }));
    const trust = fitTrust(folds);
    const least = await fitThreshold(
      folds.filter(({ name }) => !isPractice(name)),
      trust,
    );
    console.log(`Lookups replayed on stored pages. The questions are model-labelled. Threshold: ${least}.`);
    for (const threshold of new Set([least, ...(at ?? []).map(Number)])) {
      const rows = folds.map(async (fold) => [
        isPractice(fold.name) ? `${fold.name} (practice)` : fold.name,
        await tally(fold.examples, { weights: fold.weights, trust, least: threshold }),
      ]);
      console.log(`At ${threshold}, with each source scored by weights fitted on the others:`);
      console.table(Object.fromEntries(await Promise.all(rows)));
    }
    if (write) await writeFile(write, `${JSON.stringify({ weights, trust, least }, null, 2)}\n`);
  });
