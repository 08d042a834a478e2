import { EXIT_CODES, printable } from '@fastbrowse/core';
import { startSandbox } from '@fastbrowse/sandbox';
import { flightPreset, researchPreset } from '../presets/sandbox-presets.ts';
import type { RunFlags } from '../run/flags.ts';
import { runInTerminal } from '../run/run-in-terminal.ts';
import { paint, say } from '../terminal/style.ts';

type DemoFlags = RunFlags & { popover?: boolean; slow?: boolean };

export async function demo(
  which: 'flights' | 'research',
  ownTask: string | undefined,
  flags: DemoFlags,
): Promise<void> {
  const sandbox = await startSandbox();
  try {
    const { popover, slow } = flags;
    const { task, options } = which === 'flights' ? flightPreset(sandbox, { popover, slow }) : researchPreset(sandbox);
    const onSite = { ...flags, start: task.start };
    say(`${paint('bold', 'Task:')} ${printable(ownTask ?? task.text)}`);
    if (ownTask !== undefined) {
      // The preset's check and the checker know only the preset's task.
      await runInTerminal(ownTask, onSite, { limits: options.limits });
      return;
    }
    const { status, answer } = await runInTerminal(task.text, onSite, options);
    if (status !== 'complete') return;
    const { passed, failures } = task.check(answer);
    say(
      `The site's independent checker: ${passed ? paint('green', 'passed') : paint('red', `failed (${failures.join('; ')})`)}`,
    );
    if (!passed) process.exitCode = EXIT_CODES.unverified;
  } finally {
    await sandbox.close();
  }
}
