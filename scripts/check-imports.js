// Holds each workspace member's manifest and source to each other, and to the import table of docs/architecture.md.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';

const LIBRARIES = ['core', 'browser', 'observe', 'act', 'decide', 'read', 'verify', 'local', 'rerank'];
const MAY_IMPORT = {
  'packages/core': [],
  'packages/browser': ['core'],
  'packages/observe': ['core'],
  'packages/act': ['core', 'observe'],
  'packages/decide': ['core'],
  'packages/read': ['core'],
  'packages/verify': ['core'],
  'packages/local': ['core', 'read'],
  'packages/rerank': ['core'],
  'packages/agent': LIBRARIES,
  'packages/playwright': ['core', 'browser', 'observe'],
  'apps/sandbox': [],
  'apps/runner': [...LIBRARIES, 'agent', 'playwright', 'sandbox'],
  'apps/bench': [...LIBRARIES, 'agent', 'playwright', 'sandbox', 'runner'],
};

/** Dependencies that no source file imports: BullMQ loads ioredis, and install-browser runs Playwright's command. */
const LOADED_INDIRECTLY = { 'apps/runner': ['ioredis', 'playwright-core'] };

const packageName = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];
const workspaceName = (specifier) => /^@fastbrowse\/([^/]+)/.exec(specifier)?.[1];

function sourcesOf(member) {
  return ['src', 'page']
    .map((folder) => join(member, folder))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /\.tsx?$/.test(file));
}

function* violationsOf(member) {
  const allowed = MAY_IMPORT[member];
  if (!allowed) return yield `${member} is not in the import table`;
  const manifest = JSON.parse(readFileSync(join(member, 'package.json'), 'utf8'));
  const { dependencies = {}, peerDependencies, devDependencies } = manifest;
  for (const name of Object.keys(dependencies).map(workspaceName).filter(Boolean)) {
    if (!allowed.includes(name)) yield `${member} may not depend on ${name}`;
  }
  const used = new Set(LOADED_INDIRECTLY[member]);
  // The build bundles development dependencies, so source may import them unless they are workspace members.
  const outside = { ...dependencies, ...peerDependencies, ...devDependencies };
  for (const file of sourcesOf(member)) {
    for (const { fileName: specifier } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      if (specifier.startsWith('.')) {
        const leaves = relative(member, resolve(dirname(file), specifier)).startsWith('..');
        if (leaves) yield `${file} reaches outside its package for ${specifier}`;
      } else if (!isBuiltin(specifier)) {
        const name = packageName(specifier);
        used.add(name);
        const declared = workspaceName(name) ? dependencies : outside;
        if (!(name in declared)) yield `${file} imports ${name}, which its package does not depend on`;
      }
    }
  }
  for (const name of Object.keys(dependencies))
    if (!used.has(name)) yield `${member} depends on ${name}, but never imports it`;
}

const members = ['packages', 'apps'].flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`));
const violations = members.flatMap((member) => [...violationsOf(member)]);
console.log(violations.join('\n') || `The imports of ${members.length} workspace members follow the table.`);
process.exitCode = violations.length > 0 ? 1 : 0;
