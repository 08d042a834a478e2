import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '#support/folder.ts';
import { FORK, forkingServer, SERVE } from '../../src/keyless/apps/python.ts';
import { startServer } from '../../src/keyless/apps/server.ts';
import { withCleanups } from '../../src/keyless/case.ts';

const COUNTER = `${SERVE}${FORK}
visits = []
def count(environ, respond):
    visits.append(open('name').read())
    respond('200 OK', [])
    return [' '.join(visits).encode()]
fork_for_each_state(lambda: open(sys.path[0] + '/loads', 'a').write('x'))
serve(lambda origin: count)
`;

const textAt = async (origin) => (await fetch(origin)).text();

test('forks load once, share no folder or memory, and end with their task', async () => {
  const software = folderWith({ 'counter.py': COUNTER });
  const start = (name, cleanups) =>
    startServer(forkingServer(join(software, 'counter.py')), folderWith({ name }), cleanups);
  await withCleanups(async (outer) => {
    const lasting = await start('ash', outer);
    expect(await textAt(lasting)).toBe('ash');
    const ended = await withCleanups(async (inner) => {
      const origin = await start('élm', inner);
      expect(await textAt(origin)).toBe('élm');
      return origin;
    });
    await expect(fetch(ended)).rejects.toThrow();
    expect(await textAt(lasting)).toBe('ash ash');
  });
  expect(readFileSync(join(software, 'loads'), 'utf8')).toBe('x');
});

test('a fork that cannot start says why', async () => {
  const software = folderWith({ 'counter.py': COUNTER });
  const launch = forkingServer(join(software, 'counter.py'));
  const starting = withCleanups((cleanups) => startServer(launch, join(software, 'gone'), cleanups));
  await expect(starting).rejects.toThrow(/ended early.*No such file/s);
});
