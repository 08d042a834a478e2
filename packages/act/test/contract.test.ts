import { test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { executorContract } from '../src/contract.ts';
import { cdpExecutor } from '../src/index.ts';

const { browser } = useBrowser();

for (const { name, run } of executorContract) {
  test.concurrent(name, () => run({ newPage: () => browser().newPage(), executor: cdpExecutor() }));
}
