import { recheckCitations } from '@fastbrowse/agent';
import { expect, test } from 'vitest';
import { click, scripted } from '#support/scripted.ts';
import { type Route, serve } from '#support/site.ts';
import { plain, useAnswering } from './support.ts';

const { run, newPage } = useAnswering();

const file =
  (type: string, body: string | Buffer): Route =>
  (_request, response) =>
    void response.setHeader('content-type', type).end(body);

test.each([
  [
    'notes.txt',
    'text/plain',
    'Office notes\n\nThe door code\nis 4711.\n',
    'What is the door code?',
    'The door code is 4711.',
  ],
  [
    'parts.json',
    'application/json',
    '{"parts":[{"name":"Bolt","price":1.125},{"name":"Nut","price":0.5}]}',
    'Which is the cheapest?',
    'Nut (0.5)',
  ],
  [
    'fixes.txt',
    'text/plain',
    'Fixed bugs:\n- crash\n- typo\n\nKnown limits:\n- slow\n',
    'How many bugs were fixed?',
    '2',
  ],
  ['parts.csv', 'text/csv', 'name;price\r\nBolt;1,25\r\nNut;0,50\r\n', 'What is the total price of all parts?', '1,75'],
])('%s is read, cited and rechecked', async (name, type, body, task, answer) => {
  const site = await serve({ '/': `<a href="${name}">Open</a>`, [`/${name}`]: file(type, body) });
  const result = await run(task, { start: site.url(), decider: scripted(click('Open')) });
  expect([result.reason, plain(result), result.citations[0]?.url]).toEqual([null, answer, site.url(`/${name}`)]);
  expect((await recheckCitations(result, { page: await newPage() })).filter(({ holds }) => !holds)).toEqual([]);
});

test('a PDF is read, with its tables, and cited by page', async () => {
  const page = await newPage();
  const source = await serve({
    '/': `<h1>Annual report</h1><p style="break-after:page">Welcome.</p><p>The warranty lasts 24 months.</p>
      <table cellpadding=12><tr><th>Part<th>Price<tr><td>Bolt<td>$3<tr><td>Nut<td>$2<tr><td>Washer<td>$4</table>`,
  });
  await page.goto(source.url());
  const pdf = Buffer.from((await page.send('Page.printToPDF', {})).data, 'base64');
  const site = await serve({ '/report.pdf': file('application/pdf', pdf) });
  const result = await run('How long does the warranty last? Which part is the cheapest?', {
    start: site.url('/report.pdf'),
  });
  expect(result.reason).toBeNull();
  expect(result.citations).toMatchObject([
    { quote: 'The warranty lasts 24 months.', deepLink: site.url('/report.pdf#page=2') },
    { text: 'Nut ($2)' },
  ]);
});

test('a broken file is named as the cause', async () => {
  const site = await serve({ '/a.json': file('application/json', '{"price": ') });
  const result = await run('What is the price?', { start: site.url('/a.json') });
  expect(result).toMatchObject({ status: 'unverified', reason: expect.stringContaining('cannot be read as JSON') });
});
