import { type Command, InvalidArgumentError, Option } from 'commander';

export interface BrowserFlags {
  headed?: boolean;
  profile?: string;
  cdp?: string;
}

export interface RunFlags extends BrowserFlags {
  start?: string;
  json?: boolean;
  decider: string;
  executor?: string;
  authorize?: boolean;
  readOnly?: boolean;
  allowOrigin?: string[];
  secret?: string[];
  totp?: string[];
  input?: string[];
  file?: string[];
  downloads?: string;
  schema?: string;
  recipe?: string;
  trace?: string;
  report?: string;
  record?: string;
  maxSteps?: number;
  maxSeconds?: number;
  maxModelCalls?: number;
  maxDollars?: number;
}

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

export function wholeNumberFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = wholeNumber(text);
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`It must be from ${least} to ${most}.`);
  };
}

function positiveNumber(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number above zero.');
}

export function withBrowserFlags(command: Command): Command {
  return command
    .option('--headed', 'show the browser')
    .option('--profile <dir>', 'keep cookies and sign-ins in this folder')
    .addOption(new Option('--cdp <url>', 'use a running or cloud browser').conflicts(['headed', 'profile']));
}

/** How the agent decides and what it may do. */
export function withAgentFlags(command: Command): Command {
  command
    .option('--decider <which>', 'auto, jev, llm, local or ./module.js', 'auto')
    .option('--executor <module>', 'a module that default-exports an executor')
    .option('--authorize', 'allow the commits that the task asks for')
    .option('--read-only', 'let no write leave the browser, and list those held')
    .option('--allow-origin <origin>', "load pages only from these origins and the start's", repeated)
    .option('--secret <NAME=ENV_VAR[@ORIGIN]>', 'a value that models know by name only', repeated)
    .option('--totp <NAME=ENV_VAR[@ORIGIN]>', 'a one-time code, from the seed in that variable', repeated)
    .option('--input <NAME=VALUE>', 'a named value for the task', repeated)
    .option('--file <path>', 'a file that may be uploaded', repeated)
    .option('--downloads <dir>', 'where downloads go (default: a new temporary folder)')
    .option('--schema <file>', 'a JSON Schema for structured data')
    .option('--recipe <file>', 'replay this file, or record the run into it')
    .option('--max-steps <n>', 'stop after this many actions (default: 60)', wholeNumber)
    .option('--max-seconds <n>', 'stop after this long (default: 300)', positiveNumber)
    .option('--max-model-calls <n>', 'stop after this many model requests', wholeNumber)
    .option('--max-dollars <n>', 'stop at this model spend (default: 1)', positiveNumber);
  return withBrowserFlags(command);
}

/** For a command that makes one run, and so has one result and one record of it. */
export function withRunFlags(command: Command): Command {
  return withAgentFlags(command)
    .option('--json', 'print the result as one JSON object')
    .option('--trace <file>', 'write the model traffic as JSON lines')
    .option('--report <file>', 'write the inspector for the run as one HTML file')
    .option('--record <file>', 'make a video of the run, such as run.mp4; needs ffmpeg');
}
