import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '#support/command.ts';
import { ROOT } from './project.ts';

function runAsNode(version: string, ...args: string[]) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  return spawnSync(process.execPath, ['--import', pretend, ...args, '--version'], { encoding: 'utf8' });
}

test.each(['20.20.2', '25.9.0'])('IP4: Node %s gets a plain message', (version) => {
  for (const entry of [[CLI], [join(ROOT, 'scripts/launch.js'), 'start']]) {
    const { status, stdout, stderr } = runAsNode(version, ...entry);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(new RegExp(`^error: fastbrowse needs Node 26 .* This is Node ${version}\\..*\n$`));
  }
});

test.each(['26.0.0', '28.1.0'])('Node %s is accepted', (version) => {
  expect(runAsNode(version, CLI)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+/) });
});
