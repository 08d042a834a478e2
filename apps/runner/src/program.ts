import { Argument, Command, Option } from 'commander';
import { version } from '../package.json';
import { withBatchFlags, withWorkerFlags } from './batch/flags.ts';
import { wholeNumberFrom, withAgentFlags, withBrowserFlags, withRunFlags } from './run/flags.ts';

type Handler = (...args: never[]) => Promise<void>;

const portNumber = wholeNumberFrom(0, 65_535);

/** Loads a command only when it runs, so that none pays for the others' start-up. */
function lazy(load: () => Promise<Handler>): (...args: unknown[]) => Promise<void> {
  return async (...args) => (await load())(...(args as never[]));
}

export function buildProgram(): Command {
  const program = new Command('fastbrowse')
    .description('Does a task in a browser, and answers with links to the words on the page.')
    .version(version)
    .enablePositionalOptions()
    .helpCommand(true)
    .showSuggestionAfterError(false)
    .configureOutput({ outputError: (line, write): void => write(line.replace(/\.?\n$/, '. See --help.\n')) })
    .exitOverride();

  withRunFlags(program)
    .argument('<task>', 'what to do or find, in plain words and in quotes')
    .option('--start <url|file>', 'where to begin (default: an address in the task)')
    .action(lazy(async () => (await import('./commands/run.ts')).run));

  withRunFlags(program.command('demo'))
    .description('run a task on the built-in fictional sites; needs no key')
    .addArgument(new Argument('[which]', 'the demo').choices(['flights', 'research']).default('flights'))
    .argument('[task]', 'your own task for that site')
    .option('--popover', 'flights: a tip covers the Search button')
    .option('--slow', 'flights: results take 2.6 seconds')
    .action(lazy(async () => (await import('./commands/demo.ts')).demo));

  program
    .command('ui')
    .description('open the workspace: watch a run and inspect it in a local web page')
    .option('--port <port>', 'the port; 0 takes any', portNumber, 0)
    .action(lazy(async () => (await import('./commands/ui.ts')).ui));

  withBrowserFlags(program.command('pc-build'))
    .description('research a gaming PC within a budget, with every price cited; buys nothing')
    .option('--budget <amount>', 'US dollars, such as 1800, $1,799.99 or 2.5k (default: 2500)')
    .option('--shop <address>', "a shop's search address with {query} in it, or newegg (default: a fictional shop)")
    .addOption(
      new Option('--decider <which>', 'who ranks the parts; local takes the cheapest')
        .choices(['auto', 'jev', 'llm', 'local'])
        .default('auto'),
    )
    .option('--json', 'print the result as one JSON object')
    .option('--debug-report <file>', 'write all that the run saw and decided, as JSON')
    .action(lazy(async () => (await import('./commands/pc-build.ts')).pcBuild));

  withBatchFlags(program.command('batch'))
    .description('run the rows of a CSV or JSON Lines file, and resume where it stopped')
    .argument('<file>', 'rows with a task and a start, or with the inputs of --task')
    .action(lazy(async () => (await import('./commands/batch.ts')).batch));

  withWorkerFlags(program.command('worker'))
    .description('run the rows that batches put in a queue, until Ctrl-C')
    .action(lazy(async () => (await import('./commands/worker.ts')).worker));

  withBrowserFlags(program.command('observe'))
    .description("print a page's element table")
    .argument('<url|file>')
    .option('--screenshot <file>', 'also save a PNG with the numbers drawn on the page')
    .option('--json', 'print the whole snapshot as JSON')
    .action(lazy(async () => (await import('./commands/observe.ts')).printTable));

  withBrowserFlags(program.command('recheck'))
    .description('reopen the citations of a saved result, and say which still hold')
    .argument('<file>', 'the output of a run with --json')
    .option('--json', 'print the verdicts as JSON')
    .action(lazy(async () => (await import('./commands/recheck.ts')).recheck));

  withAgentFlags(program.command('mcp'))
    .description('serve a browse tool to MCP clients; the flags are the most that a call may do')
    .option('--http', 'serve streamable HTTP on loopback, in place of stdio')
    .option('--port <port>', 'the port for --http (default: any)', portNumber)
    .action(lazy(async () => (await import('./commands/mcp.ts')).serveMcp));

  withBrowserFlags(program.command('doctor'))
    .description('check Node, the browser and each configured provider')
    .action(lazy(async () => (await import('./commands/doctor.ts')).doctor));

  program
    .command('export')
    .description('print a recipe as a Playwright test')
    .argument('<recipe>', 'a file that --recipe wrote')
    .option('--out <file>', 'write the test to this file')
    .action(lazy(async () => (await import('./commands/export.ts')).exportTest));

  program
    .command('login')
    .description('sign in once by hand, into a profile that later runs use')
    .argument('<url>')
    .requiredOption('--profile <dir>', 'the folder that keeps the session')
    .action(lazy(async () => (await import('./commands/login.ts')).login));

  program
    .command('sandbox')
    .description('serve the fictional sites until Ctrl-C')
    .option('--port <port>', 'the port; 0 takes any', portNumber, 0)
    .action(lazy(async () => (await import('./commands/sandbox.ts')).serveSandbox));

  program
    .command('install-browser')
    .description("install Chromium: the system's package as root on Debian, else Playwright's download")
    .action(lazy(async () => (await import('./commands/install-browser.ts')).installBrowser));

  program
    .command('install-reranker')
    .description('install a small open model (450 MB with its runtime), with which keyless runs answer more questions')
    .option('--from <dir>', "take the model's files from this folder, in place of the Hugging Face hub")
    .addOption(new Option('--remove', 'delete it again').conflicts('from'))
    .action(lazy(async () => (await import('./commands/install-reranker.ts')).installOrRemove));

  return program;
}
