// Holds each workspace member's manifest and source to the import table of docs/architecture.md.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';

const LIBRARIES = ['core', 'browser', 'observe', 'act', 'decide', 'read', 'verify', 'local'];
const MAY_IMPORT = {
  'packages/core': [],
  'packages/browser': ['core'],
  'packages/observe': ['core'],
  'packages/act': ['core', 'observe'],
  'packages/decide': ['core'],
  'packages/read': ['core'],
  'packages/verify': ['core'],
  'packages/local': ['core', 'read'],
  'packages/agent': LIBRARIES,
  'packages/playwright': ['core', 'browser', 'observe'],
  'apps/sandbox': [],
  'apps/runner': [...LIBRARIES, 'agent', 'playwright', 'sandbox'],
  'apps/bench': [...LIBRARIES, 'agent', 'playwright', 'sandbox', 'runner'],
};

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
  const { dependencies = {} } = JSON.parse(readFileSync(join(member, 'package.json'), 'utf8'));
  const declared = Object.keys(dependencies).map(workspaceName).filter(Boolean);
  for (const name of declared) if (!allowed.includes(name)) yield `${member} may not depend on ${name}`;
  for (const file of sourcesOf(member)) {
    for (const { fileName: specifier } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      const name = workspaceName(specifier);
      if (name && !declared.includes(name)) yield `${file} imports ${name}, which its package does not depend on`;
      const leaves = specifier.startsWith('.') && relative(member, resolve(dirname(file), specifier)).startsWith('..');
      if (leaves) yield `${file} reaches outside its package for ${specifier}`;
    }
  }
}

const members = ['packages', 'apps'].flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`));
const violations = members.flatMap((member) => [...violationsOf(member)]);
console.log(violations.join('\n') || `The imports of ${members.length} workspace members follow the table.`);
process.exitCode = violations.length > 0 ? 1 : 0;
