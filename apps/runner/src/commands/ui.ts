import { once } from 'node:events';
import { interruptSignal } from '../interrupt.ts';
import { say } from '../terminal/style.ts';
import { startWorkspace } from '../ui/workspace.ts';

export async function ui({ port }: { port: number }): Promise<void> {
  const stopped = once(interruptSignal(), 'abort');
  const workspace = await startWorkspace({ port, env: process.env });
  process.stdout.write(`${workspace.url}\n`);
  say('Open that address in your browser. Press Ctrl-C to stop.');
  await stopped;
  await workspace.close();
}
