import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** With no lockfile, `npm install` builds on pnpm's links and crashes. With an empty one, it starts afresh. */
export function ensureNpmLockfile(root) {
  const path = join(root, 'package-lock.json');
  if (!existsSync(path)) writeFileSync(path, '{ "lockfileVersion": 3, "packages": { "": {} } }\n');
}

/** pnpm's own record can keep a removed dependency for good, so the launcher notes what it installed from. */
const INSTALLED_FROM = 'node_modules/.pnpm/installed-from.yaml';

export function ensureInstalled(root, run) {
  const read = (path) => existsSync(join(root, path)) && readFileSync(join(root, path), 'utf8');
  // npm has been here, and pnpm does not notice what it removed.
  if (read('node_modules/.package-lock.json')) rmSync(join(root, 'node_modules'), { recursive: true });
  const lockfile = read('pnpm-lock.yaml');
  const installed = read('node_modules/.pnpm/lock.yaml');
  if (lockfile === installed || lockfile + installed === read(INSTALLED_FROM)) return;
  process.stderr.write('Installing dependencies…\n');
  const { packageManager } = JSON.parse(read('package.json'));
  const install = ['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'];
  run('npx', ['--yes', packageManager, ...install], { quiet: true });
  writeFileSync(join(root, INSTALLED_FROM), lockfile + read('node_modules/.pnpm/lock.yaml'));
}

const NOT_BUILD_INPUT = new Set(['node_modules', 'dist', 'test', '.turbo']);

function changedSince(path, time) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs > time;
  return readdirSync(path).some((name) => !NOT_BUILD_INPUT.has(name) && changedSince(join(path, name), time));
}

/** Even a cached turbo run takes a second and rewrites files that another run may be loading, so it is skipped. */
export function ensureBuilt(root, run) {
  const stamp = join(root, 'apps/runner/dist/.built');
  const builtAt = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs;
  const inputs = ['packages', 'apps', 'tooling', 'pnpm-lock.yaml'];
  if (builtAt !== undefined && !inputs.some((input) => changedSince(join(root, input), builtAt))) return;
  if (builtAt === undefined) process.stderr.write('Building…\n');
  const startedAt = new Date();
  run('turbo', ['run', 'build'], { quiet: true });
  writeFileSync(stamp, '');
  utimesSync(stamp, startedAt, startedAt);
}
