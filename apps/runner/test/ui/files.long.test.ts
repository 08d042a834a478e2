import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { command } from '#support/command.ts';
import { folderWith } from '#support/folder.ts';
import { serve } from '#support/site.ts';
import { exported, section, useViewer } from './support.ts';

const view = useViewer();

describe('--report', () => {
  test('writes one file that needs nothing else, holds no secret and keeps page text inert', async () => {
    const markup = '</script><script>document.title = "taken"</script><!--';
    const text = `The library closes at 6 pm ${markup.replaceAll('<', '&lt;')} says hunter2-pass`;
    const cwd = folderWith({ 'page.html': `<h1>Library</h1><p>${text}` });
    const flags = ['--start', 'page.html', '--report', 'run.html', '--secret', 'pass=PASS@https://site.test'];
    const { code, stderr } = await command(['When does the library close?', ...flags], {
      cwd,
      env: { PASS: 'hunter2-pass' },
    });
    expect(code, stderr).toBe(0);
    expect(readFileSync(join(cwd, 'run.html'), 'utf8')).not.toContain('hunter2');

    const page = await view(pathToFileURL(join(cwd, 'run.html')).href, { offline: true });
    expect(await section(page, 'Answer').textContent()).toContain('6 pm');
    expect(await section(page, 'Sources').textContent()).toContain(markup);
    expect(await page.title()).toBe('fastbrowse report');
    // The citation is of a file, and only web addresses become links.
    expect(await page.getByRole('link').count()).toBe(0);
    expect(JSON.parse(await exported(page))).toMatchObject({
      task: 'When does the library close?',
      status: 'complete',
    });
  });

  test('is written for a run that fails', async () => {
    const [site, cwd] = [await serve({}), folderWith()];
    await command(['When does the library close?', '--start', site.url(), '--report', 'run.html'], { cwd });
    const page = await view(pathToFileURL(join(cwd, 'run.html')).href);
    expect(await section(page, 'Overview').textContent()).toMatch(/Unverified.*404/);
  });
});

describe('--record', () => {
  // Stays on the red page for two seconds, in which the browser has no new frame to send.
  const DECIDER = `export default { async decide({ history }) {
    if (history.length > 0) return { kind: 'done' };
    await new Promise((resolve) => setTimeout(resolve, 2500));
    return { kind: 'act', actions: [{ operation: 'click', target: 1 }] };
  } }`;

  test.each(['run.mp4', '-odd: name.webm'])('makes %s in real time, ending on the last page', async (name) => {
    const site = await serve({
      '/': '<body style="background: red"><a href="/end">End</a>',
      '/end': '<body style="background: blue"><h1>End</h1>',
    });
    const cwd = folderWith({ 'slow.mjs': DECIDER });
    const flags = ['--start', site.url(), '--decider', './slow.mjs', `--record=${name}`, '--json'];
    const { code, stderr, json } = await command(['Click End', ...flags], { cwd });
    expect(code, stderr).toBe(0);

    const sampling = ['-vf', 'fps=10,scale=1:1', '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-'];
    const pixels = execFileSync('ffmpeg', ['-loglevel', 'error', '-i', join(cwd, name), ...sampling]);
    const tenths = Array.from({ length: pixels.length / 3 }, (_, index) => {
      const redness = pixels[index * 3] - pixels[index * 3 + 2];
      return redness > 100 ? 'r' : redness < -100 ? 'b' : '-';
    }).join('');
    expect(tenths).toMatch(/^-*r{15,}-*b{8,}$/);
    expect(tenths.length * 100).toBeLessThan(json().timings.totalMs + 1_500);
  });
});

test.each([
  ['ffmpeg is missing', ['--record', 'run.mp4'], { PATH: '/no/such/folder' }, 'ffmpeg was not found. Install it'],
  ['the video format is unknown', ['--record', 'run.nonsense'], {}, 'Cannot record to run.nonsense'],
  ['the format is for still pictures', ['--record', 'run.png'], {}, 'Cannot record to run.png'],
  ["the video's folder is missing", ['--record', 'none/run.mp4'], {}, 'Cannot record to none/run.mp4'],
  ["the report's folder is missing", ['--report', 'none/run.html'], {}, 'Cannot write the report'],
])('nothing runs when %s', async (_name, flags, env, message) => {
  const site = await serve({});
  const { code, stderr } = await command(['Look around', '--start', site.url(), ...flags], { env });
  expect({ code, stderr, requests: site.requests }).toEqual({
    code: 2,
    stderr: expect.stringContaining(message),
    requests: [],
  });
});
