import { messageOf } from '@fastbrowse/core';
import { Command } from 'commander';
import { keylessCommand } from './keyless/command.ts';
import { fitCommand } from './keyless/fit/command.ts';
import { listsCommand } from './lists/command.ts';
import { refereeCommand } from './referee/command.ts';
import { speedCommand } from './speed/command.ts';
import { standInCommand } from './stand-in/command.ts';
import { throughputCommand } from './throughput/command.ts';

const program = new Command('bench').description("fastbrowse's suites, benchmarks and stand-in model server");

// Each subcommand is a `Command` in its own folder, added here with one line.
program.addCommand(speedCommand, { isDefault: true });
program.addCommand(standInCommand);
program.addCommand(refereeCommand);
program.addCommand(keylessCommand);
program.addCommand(fitCommand);
program.addCommand(listsCommand);
program.addCommand(throughputCommand);

await program.parseAsync().catch((error: unknown) => program.error(messageOf(error)));
