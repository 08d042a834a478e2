import { existsSync } from 'node:fs';
import { launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import { MANUAL_PAGES, MANUAL_ROOT } from './manual.ts';
import { refereeManual, refereeWidgets } from './pages.ts';
import { sharesOf } from './referee.ts';

const TARGETS = { found: 0.99, sameName: 0.97 };
const MAX_EXAMPLES = 10;

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** Prints the referee's two figures for each set of pages, and gives whether they all meet their targets. */
export async function reportCoverage(): Promise<boolean> {
  if (!existsSync(MANUAL_ROOT)) throw new Error(`${MANUAL_ROOT} is missing. Install Debian's python3.11-doc.`);
  const sets = { 'Third-party widgets': refereeWidgets, [`${MANUAL_PAGES.length} documentation pages`]: refereeManual };
  const browser = await launch(launchOptionsFromEnv(process.env));
  let passed = true;
  try {
    for (const [title, refereeSet] of Object.entries(sets)) {
      const verdicts = await refereeSet(await browser.newPage());
      const { nodes, found, sameName } = sharesOf(verdicts);
      console.log(`${title}: ${nodes} visible interactive nodes in Chromium's accessibility tree`);
      console.log(`  in the table: ${percent(found)} (target ${percent(TARGETS.found)})`);
      console.log(`  same name:    ${percent(sameName)} (target ${percent(TARGETS.sameName)})`);
      const examples = new Set(
        verdicts.flatMap(({ disagreements }) => disagreements.map((each) => JSON.stringify(each))),
      );
      for (const example of [...examples].slice(0, MAX_EXAMPLES)) console.log(`  ${example}`);
      passed &&= found >= TARGETS.found && sameName >= TARGETS.sameName;
    }
  } finally {
    await browser.close();
  }
  return passed;
}
