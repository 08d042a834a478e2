import type { RunFlags } from '../run/flags.ts';
import { runInTerminal } from '../run/run-in-terminal.ts';

export async function run(task: string, flags: RunFlags): Promise<void> {
  await runInTerminal(task, flags);
}
