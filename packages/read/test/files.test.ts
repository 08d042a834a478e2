import type { PageView } from '@fastbrowse/core';
import {
  draftAnswer,
  draftQuery,
  listQuestionOf,
  listsOf,
  Notes,
  readDocument,
  shapeOf,
  splitTask,
} from '@fastbrowse/read';
import { expect, test } from 'vitest';

/** The answer to a question about a CSV file, from a reader that lets every record pass. */
async function answer(question: string, csv: string) {
  const blocks = await readDocument(Buffer.from(csv), 'csv', 'http://127.0.0.1/a.csv');
  const page = { url: 'http://127.0.0.1/a.csv', title: '', language: null, blocks } as PageView;
  const notes = new Notes(splitTask(question).requirements);
  const [[ask], [list]] = [notes.asks(), listsOf(page)];
  const asked = ask && listQuestionOf(ask);
  if (!ask || !asked || !list) throw new Error('Not a question about a list');
  const { query } = draftQuery(ask, asked, list.records, null);
  const blockIds = list.records.map(({ id }) => id);
  const { lists } = notes.add(page, [
    { kind: 'list', requirementId: ask.id, list: list.id, query, blockIds, confidence: 1, reader: 'test' },
  ]);
  for (const open of lists) {
    open.notes.add(page, open.first);
    notes.endList(open);
  }
  return draftAnswer(notes.entries()).answer?.replace(/ \[\d+\]\(\S+\)/g, '');
}

test.each([
  ['What is the total price?', 'Price list\n\nname;price\nA;1.200\nB;0,50\nTotal;1.200,50', '1.200,50'],
  ['What is the total price?', 'name,price\n,EUR\nA,１２\nB,3', '15'],
  ['What is the total price?', 'name,price\nTea,$3\nTea,$3\nCake,on request', '$6'],
  ['What is the total price?', 'name,price\nA,2\nB,3\nC,#DIV/0!', 'Uncertain: 5'],
  [
    'What is the total of 2025 adults?',
    'park,2024,,2025,\n,adults,children,adults,children\nA,1,2,3,4\nB,5,6,7,8',
    '10',
  ],
  ['Which has the largest area?', 'name,area\nWorld,9\nA,5\nB,4', 'A (5)'],
  ['What is the average price?', 'name,price\nA,£1\nB,£2', '£1.50'],
  ['Which is the cheapest?', 'name,price\nA,$5\nB,€4', 'Uncertain: B (€4)'],
  ['Which is the cheapest?', 'name,price\nA,$4\nB,$4\nC,$9', '- A ($4)\n- B ($4)'],
  ['Which is the second cheapest?', 'name,price\nA,$4\nB,$6\nC,$9', 'B ($6)'],
  ['Which is the heaviest?', 'name,weight\nA,900 g\nB,1.2 kg', 'B (1.2 kg)'],
  ['Which is the fastest?', 'name,duration\nA,1h 5m\nB,55 min', 'B (55 min)'],
  ['Which is the newest?', 'name,date\nA,02/03/2024\nB,25/02/2024', 'A (02/03/2024)'],
  ['How many have a rating of at least 4?', 'name,price,rating\nA,$9,4\nB,$9,3.5', '1'],
  ['How many cost between $5 and $10?', 'name,price\nA,$4\nB,$5\nC,$10\nD,$11', '2'],
  ['How many were added before 2020?', 'name,added\nA,2019-12-31\nB,2020-01-01', '1'],
])('%s of %j is %j', async (question, csv, expected) => {
  expect(await answer(question, csv)).toBe(expected);
});

test('a file or a schema that cannot be used is refused with the cause', async () => {
  await expect(readDocument(Buffer.from('a,b\n"x,1'), 'csv', 'a.csv')).rejects.toThrow('quotation mark');
  await expect(readDocument(Buffer.from(`${'['.repeat(99)}${']'.repeat(99)}`), 'json', 'a.json')).rejects.toThrow(
    'nests deeper',
  );
  expect(() => shapeOf({ type: 'object', properties: { child: { $ref: '#' } } })).toThrow('refers to itself');
  expect(() => shapeOf({ type: 'number', minimum: '5' })).toThrow('"minimum" must be a number');
});
