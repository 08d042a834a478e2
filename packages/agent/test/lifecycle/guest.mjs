// A host program with a SIGINT handler of its own. It runs 50 tasks, and the signal cancels the one that asks a model.
import { runTask } from '@fastbrowse/agent';
import { launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import { jevFromEnv } from '@fastbrowse/decide';

const [start] = process.argv.slice(2);
const interrupted = new AbortController();
process.on('SIGINT', () => interrupted.abort());
const shared = new AbortController();
const browser = await launch(launchOptionsFromEnv(process.env));

function onEvent() {
  throw new Error('Careless');
}

const statuses = [];
const listeners = [];
for (let number = 1; number <= 50; number++) {
  const asking = number === 25 && { judge: jevFromEnv(process.env), signal: interrupted.signal };
  const { status } = await runTask('Click Next', { start, browser, onEvent, signal: shared.signal, ...asking });
  statuses.push(status);
  listeners.push(process.eventNames().reduce((sum, name) => sum + process.listenerCount(name), 0));
}
await browser.close();
console.log(JSON.stringify({ statuses, listenersGained: listeners.at(-1) - listeners[0] }));
