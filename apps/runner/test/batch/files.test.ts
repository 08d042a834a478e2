import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import papa from 'papaparse';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folderWith } from '#support/folder.ts';
import { csvLine } from '../../src/batch/formats.ts';
import { readRows } from '../../src/batch/input/rows.ts';
import { fileOutput } from '../../src/batch/output.ts';
import { ProgressFile } from '../../src/batch/progress-file.ts';
import { underCeiling } from '../../src/batch/queue/ceiling.ts';
import { jobSchema } from '../../src/batch/queue/job.ts';
import { rowsToRun } from '../../src/batch/resume.ts';
import { failure } from '../../src/batch/row.ts';
import { lines } from './support.ts';

const START = 'http://127.0.0.1/';
const rowsOf = (content, common = {}, name = 'rows.csv') =>
  readRows(join(folderWith({ [name]: content }), name), common);

describe('reading rows', () => {
  const clean = lines('task,start', `"Find a, then b",${START}`, `Find Zoë,${START}`);

  test.each([
    ['semicolons', lines('task;start', `Find a, then b;${START}`, `Find Zoë;${START}`)],
    ['tabs', lines('task\tstart', `Find a, then b\t${START}`, `Find Zoë\t${START}`)],
    ['a byte-order mark and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['another header case', clean.replace('task,start', ' Task , START')],
    ['empty rows', clean.replaceAll('\n', '\n,\n\n')],
    ['a Markdown fence', `\`\`\`csv\n${clean}\`\`\`\n`],
    ['a title', `Errands, week 3\n\n${clean}`],
    ['JSON Lines', lines(`{"Task":"Find a, then b","start":"${START}"}`, '', `{"start":"${START}","task":"Find Zoë"}`)],
  ])('%s gives the rows of a clean file', async (_, content) => {
    const rows = await rowsOf(content);
    expect(rows).toEqual(await rowsOf(clean));
    expect(rows.map(({ task }) => task)).toEqual(['Find a, then b', 'Find Zoë']);
  });

  test('columns fill placeholders, encoded within an address', async () => {
    const [row] = await rowsOf(lines('Trips', 'City', 'A&B, {c}'), {
      task: 'Go to {city}',
      start: `${START}?q={City}`,
    });
    expect(row).toMatchObject({
      task: 'Go to A&B, {c}',
      start: `${START}?q=A%26B%2C%20%7Bc%7D`,
      inputs: { city: 'A&B, {c}' },
    });
  });

  test.each([
    ['rows.csv', lines('task,start', `a,b,${START}`, `ok,${START}`), 'more values'],
    ['rows.csv', lines('task,start', `,${START}`, `ok,${START}`), 'no task'],
    ['rows.csv', lines('task,start', 'a,javascript:1', `ok,${START}`), 'neither'],
    ['rows.jsonl', lines('{"task":', '{"task":"ok"}'), 'Line 1'],
    ['rows.jsonl', lines('{"task":"a","id":12345678901234567890}', '{"task":"ok"}'), 'needs quotes'],
  ])('a bad row of %s fails alone: %j', async (name, content, cause) => {
    const rows = await rowsOf(content, {}, name);
    expect(rows.map(({ problem }) => problem)).toEqual([expect.stringContaining(cause), undefined]);
  });

  test('a row that cannot run still shows its task and start as such', async () => {
    const [row] = await rowsOf(lines('task,start,city', 'Find a hotel,nowhere,Oslo'));
    expect([row.task, row.start, row.inputs]).toEqual(['Find a hotel', 'nowhere', { city: 'Oslo' }]);
    expect(row.problem).toContain('neither an http');
  });

  test("a spreadsheet's total is not run", async () => {
    const rows = await rowsOf(lines('name,guests', 'Total,2', 'Total,2'), { task: 'Book for {name}' });
    expect(rows.map(({ problem }) => problem)).toEqual([undefined, expect.stringContaining('total')]);
  });

  test.each([
    [lines('job,start', 'a,b'), {}, 'no task column'],
    [lines('town', 'a'), { task: 'Go to {city}' }, 'no city column'],
    [lines('task,Task', 'a,b'), {}, 'two columns'],
    [lines('task', '"a'), {}, 'quotation mark'],
    ['task\n', {}, 'no rows'],
    [Buffer.from('\uFEFFtask\na', 'utf16le'), {}, 'UTF-8'],
    [`task\n${'a\n'.repeat(100_001)}`, {}, 'more than 100000 rows'],
  ])('a bad file is refused with its cause (%#)', async (content, common, cause) => {
    await expect(rowsOf(content, common)).rejects.toThrow(cause);
  });
});

test('no text becomes a formula, whichever delimiter a spreadsheet expects', async () => {
  const piece = fc.constantFrom(...'=+-@;,"\t\r\n \u0000\uFEFFa1');
  const check = fc.property(fc.array(fc.string({ unit: piece }), { minLength: 1 }), (texts) => {
    const line = csvLine([1, ...texts]);
    const [cells] = papa.parse<string[]>(line, { delimiter: ',', newline: '\r\n' }).data;
    expect(cells).toHaveLength(texts.length + 1);
    for (const cell of [...cells, ...line.split(/[;\t\r\n]/)]) expect(cell).not.toMatch(/^[\s"]*[=+\-@]/);
  });
  await fc.assert(check, { seed: 9, numRuns: 500 });
  expect(csvLine([-3, 'a-b'])).toBe('-3,a-b\r\n');
});

describe('the progress file', () => {
  const preview = { operation: 'click', target: 'button "Buy"', url: START, fields: [] };
  const stuck = failure('no_progress', 'Nothing\u2028changed – é.');

  async function after(record) {
    const path = join(folderWith(), 'progress');
    const rows = await rowsOf(lines('task', 'a', 'b', 'b'));
    const first = await ProgressFile.open(path);
    await record(first, rows);
    await first.close();
    const reopen = async (restart?) => {
      const progress = await ProgressFile.open(path, restart);
      onTestFinished(() => progress.close());
      return progress;
    };
    return { path, rows, reopen };
  }
  const finish = (progress, { key, number }) => progress.record({ type: 'finished', key, row: number, outcome: stuck });
  const commit = (progress, [{ key }]) => progress.record({ type: 'committing', key, row: 1, preview });
  const tasksToRun = async (rows, progress, retry = false) =>
    (await rowsToRun(rows, progress, { retry, queued: false })).map(({ task }) => task);

  test('survives a torn last line, and knows rows that have moved', async () => {
    const { path, rows, reopen } = await after((progress, rows) => finish(progress, rows[1]));
    appendFileSync(path, '{"type":"finished","key":"é');
    const progress = await reopen();
    await finish(progress, rows[0]);
    expect(await progress.outcomeOf(rows[0].key)).toEqual(stuck);
    expect(await progress.outcomeOf(rows[1].key)).toEqual(stuck);
    expect(await tasksToRun(await rowsOf(lines('task', 'new', 'b', 'b', 'a')), progress)).toEqual(['new', 'b']);
  });

  test('never runs a row again that may have committed, even when retrying', async () => {
    const { rows, reopen } = await after((progress, rows) =>
      commit(progress, rows).then(() => finish(progress, rows[1])),
    );
    const progress = await reopen();
    expect(await tasksToRun(rows, progress, true)).toEqual(['b', 'b']);
    expect(await progress.outcomeOf(rows[0].key)).toMatchObject({ reasonCode: 'commit_unknown', commits: [preview] });
  });

  test('refuses to go on when such a row was edited', async () => {
    const { reopen } = await after(commit);
    await expect(tasksToRun(await rowsOf(lines('task', 'a!')), await reopen())).rejects.toThrow('Row 1 may have');
  });

  test.each([
    [(text) => text.replace('"version":1', '"version":2'), 'version 2', false],
    [(text) => text.replace('committing', 'other'), 'Line 2', false],
    [() => 'my notes\n', "not a batch's progress file", true],
  ])('is left alone when it cannot be trusted (%#)', async (edit, cause, restart) => {
    const { path, reopen } = await after(commit);
    const edited = edit(readFileSync(path, 'utf8'));
    writeFileSync(path, edited);
    await expect(reopen(restart)).rejects.toThrow(cause);
    expect(readFileSync(path, 'utf8')).toBe(edited);
  });

  test("does not let a batch replace another batch's output", async () => {
    const { path, reopen } = await after(commit);
    writeFileSync(`${path}.jsonl`, '{"row":1}\n');
    await expect(fileOutput(`${path}.jsonl`, undefined, await reopen())).rejects.toThrow("not this batch's output");
  });
});

describe("a worker's flags", () => {
  const optionsFor = (job, operator) =>
    underCeiling(jobSchema.parse({ version: 1, row: 1, task: 'a', inputs: {}, ...job }), operator);

  test('are all that a job gets', () => {
    const greedy = { authorize: true, secrets: { a: 'b' }, files: ['a'], recipe: 'a', readOnly: false };
    const limits = { maxSteps: 999, maxSeconds: 5, maxDollars: 50 };
    expect(optionsFor({ ...greedy, limits }, { readOnly: true, limits: { maxSteps: 9 } })).toEqual({
      readOnly: true,
      limits: { maxSteps: 9, maxSeconds: 5, maxDollars: 1 },
    });
  });

  test.each([
    [{ start: 'file:///tmp/a.html' }, 'http or https'],
    [{ start: 'http://localhost/' }, 'not an allowed origin'],
    [{ allowOrigins: ['http://localhost'] }, 'not an allowed origin'],
  ])('refuse %j', (job, cause) => {
    expect(() => optionsFor(job, { allowOrigins: [START] })).toThrow(cause);
  });
});
