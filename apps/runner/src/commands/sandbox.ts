import { once } from 'node:events';
import { startSandbox } from '@fastbrowse/sandbox';
import { interruptSignal } from '../interrupt.ts';
import { cannotListen } from '../loopback.ts';
import { say } from '../terminal/style.ts';

export async function serveSandbox({ port }: { port: number }): Promise<void> {
  const stopped = once(interruptSignal(), 'abort');
  const sandbox = await startSandbox({ port }).catch(cannotListen);
  process.stdout.write(`${sandbox.url}\n`);
  say('Serving the fictional sites. Press Ctrl-C to stop.');
  await stopped;
  await sandbox.close();
}
