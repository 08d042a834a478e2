import { writeFile } from 'node:fs/promises';
import { Command, InvalidArgumentError } from 'commander';
import type { Fit } from './fit.ts';

interface Flags {
  write?: string;
  reranker?: string | true;
  only?: string[];
  at?: number[];
}

function addThreshold(text: string, earlier: number[] = []): number[] {
  if (Number(text) >= 0.5 && Number(text) <= 1) return [...earlier, Number(text)];
  throw new InvalidArgumentError('It must be from 0.5 to 1.');
}

async function report(title: string, fit: Fit, at: number[], file: string | undefined): Promise<void> {
  const { meritOf, tally } = await import('./tally.ts');
  const { groupOf } = await import('./run.ts');
  const { scorer } = fit;
  const groups = Map.groupBy(fit.courses, ({ source }) => groupOf(source));
  console.log(`${title}. Each source is scored by weights fitted on the others. Threshold: ${scorer.least}.`);
  for (const threshold of new Set([scorer.least, ...at])) {
    const rows = [...groups].flatMap(([group, courses]) => [
      ...[...new Set(courses.map(({ source }) => source))].map((name) => ({
        name,
        courses: courses.filter(({ source }) => source === name),
      })),
      { name: `all ${group}`, courses },
    ]);
    console.log(`At ${threshold}:`);
    console.table(Object.fromEntries(rows.map(({ name, courses }) => [name, tally(courses, threshold)])));
  }
  for (const [group, courses] of groups)
    console.log(`Right in ${group}, over limits of 1% to 4% wrong: ${(100 * meritOf(courses)).toFixed(1)}%`);
  if (file) await writeFile(file, `${JSON.stringify(scorer, null, 2)}\n`);
}

export const fitCommand = new Command('fit-reader')
  .description("fit the embedded reader's weights and threshold on the development questions")
  .option('--write <file>', 'save them, as to packages/local/src/reading/fitted.json')
  .option('--reranker [file]', 'also fit those for the reranker, and save them, as to reranked.json beside it')
  .option('--only <sources...>', 'use only these sources, such as everyday git pages')
  .option('--at <thresholds...>', 'also report these thresholds, such as 0.7 0.8', addThreshold)
  .action(async ({ write, reranker, only, at = [] }: Flags, command: Command) => {
    const [{ gatherExamples }, { fitScorer }] = await Promise.all([import('./run.ts'), import('./fit.ts')]);
    const all = await gatherExamples(only);
    if (new Set(all.map(({ source }) => source)).size < 2)
      command.error('Name two or more sources: each is scored by a fit on the others.');
    console.log('Lookups replayed on stored pages. The questions are model-labelled.');
    const plain = await fitScorer(all);
    await report('Without a model', plain, at, write);
    if (!reranker) return;
    const { rerankedExamples } = await import('./rerank.ts');
    const helped = await fitScorer(await rerankedExamples(plain.folds));
    await report('With the reranker', helped, at, reranker === true ? undefined : reranker);
  });
