// Holds a custom executor to the suite that the built-in ones pass. Any test runner will do.
import { after, test } from 'node:test';
import { executorContract } from '@fastbrowse/act/contract';
import { launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import executor from './logging-executor.js';

const browser = await launch(launchOptionsFromEnv(process.env));
after(() => browser.close());
for (const { name, run } of executorContract) test(name, () => run({ newPage: () => browser.newPage(), executor }));
