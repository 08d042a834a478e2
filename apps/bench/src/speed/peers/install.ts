import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cached } from '../../keyless/material.ts';

const INSTALL_TIMEOUT_MS = 900_000;

export const PEER_VERSIONS = {
  'playwright-core': '1.66.1',
  '@playwright/mcp': '0.0.88',
  '@browserbasehq/stagehand': '3.7.3',
  'agent-browser': '0.45.0',
  'browser-use': '0.13.14',
  fastbrowse: '0.7.3',
} as const;
type Peer = keyof typeof PEER_VERSIONS;

/** All that a peer's process sees of the environment: no key, and its telemetry, update checks and downloads turned off. */
export const PEER_ENV: NodeJS.ProcessEnv = {
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  DO_NOT_TRACK: '1',
  AGENT_BROWSER_NO_VERSION_CHECK: '1',
  ANONYMIZED_TELEMETRY: 'false',
  BROWSER_USE_CLOUD_SYNC: 'false',
  BROWSER_USE_VERSION_CHECK: 'false',
  BROWSER_USE_CALCULATE_COST: 'false',
  BROWSER_USE_DISABLE_EXTENSIONS: '1',
  BROWSER_USE_LOGGING_LEVEL: 'result',
  SKIP_LLM_API_KEY_VERIFICATION: 'true',
};

async function run(program: string, args: string[]): Promise<void> {
  const options = { timeout: INSTALL_TIMEOUT_MS, maxBuffer: Number.POSITIVE_INFINITY };
  await promisify(execFile)(program, args, options).catch((cause: Error) => {
    // A report has room for one line, and an installer's warnings come before its reason.
    throw new Error(cause.message.split('\n').find((line) => /^(ERROR: No|npm error)/.test(line)) ?? cause.message, {
      cause,
    });
  });
}

function install(name: Peer, fill: (folder: string) => Promise<void>): Promise<string> {
  return cached(`peer-${name.replace(/^@(.*)\//, '$1-')}-${PEER_VERSIONS[name]}`, (folder) => {
    console.error(`Installing ${name} ${PEER_VERSIONS[name]} into the cache. This happens once.`);
    return fill(folder);
  });
}

/** The folder of an npm package. Its install scripts do not run, so it downloads no browser. */
export async function npmPeer(name: Peer): Promise<string> {
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund'];
  const folder = await install(name, (prefix) =>
    run('npm', ['install', '--prefix', prefix, ...flags, `${name}@${PEER_VERSIONS[name]}`]),
  );
  return join(folder, 'node_modules', name);
}

/** The interpreter of an environment that holds a PyPI package. */
export async function pythonPeer(name: Peer): Promise<string> {
  const folder = await install(name, async (venv) => {
    // browser-use pins packages that have no build for a later Python.
    await run('python3.14', ['-m', 'venv', venv]);
    await run(join(venv, 'bin/python'), ['-m', 'pip', 'install', '--quiet', `${name}==${PEER_VERSIONS[name]}`]);
  });
  return join(folder, 'bin/python');
}
