// A host program that runs 500 tasks, five at a time, and breaks some of them.
import { runTask } from '@fastbrowse/agent';
import { launch, launchOptionsFromEnv } from '@fastbrowse/browser';

const [origin, cdp] = process.argv.slice(2);
const launchOptions = launchOptionsFromEnv(process.env);
const browser = await launch(launchOptions);
const endings = {};

const crashing = { execute: (_action, page) => page.send('Page.crash') };

async function inContext(task, options) {
  const context = await browser.newContext();
  return runTask(task, { browser: context, start: origin, ...options }).finally(() => context.close());
}

function runNumber(number) {
  if (number % 25 === 0) return runTask('Click More', { start: origin, cdp });
  if (number % 25 === 10) return inContext('Click More', { executor: crashing });
  if (number % 50 === 20) return runTask('Open the Hours page', { start: origin, launch: launchOptions });
  return inContext(number % 2 ? `Search for "lamp ${number}"` : 'When does the reading room close?');
}

/** Runs the tasks from `first` to `last`, and gives the size of the heap after them. */
async function heapAfter(first, last) {
  let next = first;
  const work = async () => {
    while (next <= last) {
      const { status, reasonCode } = await runNumber(next++);
      endings[reasonCode ?? status] = (endings[reasonCode ?? status] ?? 0) + 1;
    }
  };
  await Promise.all(Array.from({ length: 5 }, work));
  await gc({ type: 'major', execution: 'async' });
  gc();
  return process.memoryUsage().heapUsed;
}

const heaps = [await heapAfter(1, 100), await heapAfter(101, 500)];
await browser.close();
console.log(JSON.stringify({ endings, heaps }));
