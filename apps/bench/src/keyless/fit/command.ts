import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';

export const fitCommand = new Command('fit-reader')
  .description("fit the embedded reader's weights and threshold on the development questions")
  .option('--write <file>', 'save them, as to packages/local/src/reading/fitted.json')
  .action(async ({ write }: { write?: string }) => {
    const [{ gatherExamples }, { fitScorer, tally }] = await Promise.all([import('./run.ts'), import('./fit.ts')]);
    const examples = await gatherExamples();
    const scorer = fitScorer(examples);
    const rows = [...new Set(examples.map(({ source }) => source))].flatMap((name) => {
      const own = examples.filter(({ source }) => source === name);
      const others = examples.filter(({ source }) => source !== name);
      return [
        [`${name}, fitted on all`, tally(own, scorer)],
        [`${name}, fitted on the others`, tally(own, fitScorer(others))],
      ];
    });
    console.log(`Lookups replayed on stored pages. The questions are model-labelled. Threshold: ${scorer.least}.`);
    console.table(Object.fromEntries(rows));
    if (write) await writeFile(write, `${JSON.stringify(scorer, null, 2)}\n`);
  });
