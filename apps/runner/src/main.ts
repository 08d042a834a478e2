import { isFastbrowseError, messageOf, printable } from '@fastbrowse/core';
import { CommanderError } from 'commander';
import { loadDotEnv } from './dot-env.ts';
import { exitCodeOf, USAGE_EXIT_CODE } from './exit-code.ts';
import { buildProgram } from './program.ts';

try {
  await loadDotEnv();
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_EXIT_CODE;
  } else {
    process.stderr.write(`error: ${printable(messageOf(error))}\n`);
    process.exitCode = isFastbrowseError(error) ? exitCodeOf(error) : 1;
  }
}
