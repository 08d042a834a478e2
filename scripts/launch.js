// Runs the checkout's commands from a fresh clone. It has no dependencies, because it is what installs them.
import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { requireSupportedNode } from '../apps/runner/src/node-version.js';
import { ensureBuilt, ensureInstalled, ensureNpmLockfile } from './ensure-workspace.js';

requireSupportedNode();

const root = fileURLToPath(new URL('..', import.meta.url));
const [command, ...args] = process.argv.slice(2);
const env = {
  ...process.env,
  PATH: `${join(root, 'node_modules/.bin')}${delimiter}${process.env.PATH}`,
  TURBO_TELEMETRY_DISABLED: '1',
  // `npm start -s` would otherwise silence the reason why an install failed.
  npm_config_loglevel: 'warn',
};

/** Runs a program in the checkout and exits if it fails. A quiet one shows its output only then, on stderr. */
function run(program, programArgs, { quiet = false } = {}) {
  const options = { cwd: root, env, stdio: quiet ? 'pipe' : 'inherit', shell: process.platform === 'win32' };
  const { status, stdout, stderr, error } = spawnSync(program, programArgs, options);
  if (status === 0) return;
  process.stderr.write(error ? `Could not run ${program}: ${error.message}\n` : `${stdout ?? ''}${stderr ?? ''}`);
  process.exit(status ?? 1);
}

/** Runs an app in this process, so that signals and the exit code are its own. */
async function runApp(app) {
  const entry = join(root, 'apps', app, 'dist/cli.js');
  // npm changes to the package root, but paths on the command line mean the caller's folder.
  process.chdir(process.env.INIT_CWD ?? root);
  process.argv = [process.execPath, entry, ...args];
  await import(pathToFileURL(entry).href);
}

const PUBLISHED = ['--filter=@fastbrowse/*', '--filter=!@fastbrowse/bench'];

const commands = {
  start: () => runApp('runner'),
  bench: () => runApp('bench'),
  test: () => run('vitest', ['run', ...args]),
  'test:long': () => run('vitest', ['run', '--mode', 'long', ...args]),
  build: () => run('turbo', ['run', 'build', 'declarations']),
  pack() {
    rmSync(join(root, 'tarballs'), { recursive: true, force: true });
    run('pnpm', [...PUBLISHED, 'pack', '--pack-destination', 'tarballs'], { quiet: true });
    for (const name of readdirSync(join(root, 'tarballs'))) console.log(join(root, 'tarballs', name));
  },
  prepare: () => run('node', ['scripts/bundle.js']),
  format: () => run('biome', ['check', '--write']),
  check() {
    run('biome', ['ci', '--error-on-warnings']);
    run('turbo', ['run', 'typecheck', '--output-logs=errors-only']);
    run('node', ['scripts/check-imports.js']);
  },
};

if (command === 'prepare') {
  ensureNpmLockfile(root);
  // The rest is for npm, in a git dependency or a checkout. pnpm gets here from the launcher's own install.
  if (process.env.npm_config_user_agent?.startsWith('pnpm/')) process.exit(0);
}

ensureInstalled(root, run);
const runsBrowser = ['start', 'bench', 'test', 'test:long'].includes(command);
if (runsBrowser || command === 'prepare') ensureBuilt(root, run);
if (runsBrowser) {
  // Loaded after the version check, because an old Node lacks its imports.
  const { ensureBrowser } = await import('./ensure-browser.js');
  await ensureBrowser(root, command === 'start' ? args : [command]);
}
await commands[command]();
