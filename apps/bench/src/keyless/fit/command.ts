import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';

export const fitCommand = new Command('fit-reader')
  .description("fit the embedded reader's weights and threshold on the development questions")
  .option('--write <file>', 'save them, as to packages/local/src/reading/fitted.json')
  .action(async ({ write }: { write?: string }) => {
    const [{ gatherExamples }, { fitThreshold, fitWeights, tally }] = await Promise.all([
      import('./run.ts'),
      import('./fit.ts'),
    ]);
    const all = await gatherExamples();
    const weights = fitWeights(all);
    const trials = [...new Set(all.map(({ source }) => source))].map((name) => ({
      name,
      examples: all.filter(({ source }) => source === name),
      weights: fitWeights(
        all.filter(({ source }) => source !== name),
        weights,
      ),
    }));
    const least = await fitThreshold(trials);
    const rows = trials.map(async (trial) => [
      trial.name,
      await tally(trial.examples, { weights: trial.weights, least }),
    ]);
    console.log(`Lookups replayed on stored pages. The questions are model-labelled. Threshold: ${least}.`);
    console.log('Each source is scored by weights fitted on the others.');
    console.table(Object.fromEntries(await Promise.all(rows)));
    if (write) await writeFile(write, `${JSON.stringify({ weights, least }, null, 2)}\n`);
  });
