import { addressesIn, cutCandidates, cutValues, sentences, splitTask } from '@fastbrowse/read';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

test.each([
  ['default pickle protocol', 'answer'],
  ['List the name, price and type of each laptop', 'answer'],
  ['Find the cheapest flight from Oslo to Rome', 'answer'],
  ['Look up the book and give me its price', 'answer'],
  ['Search for flights from Oslo to Rome', 'action'],
  ['Find one-way flights from Oslo to Rome. Stop when results show.', 'action'],
  ['Zürich to London, one-way, 2027-02-13, 1 adult, economy', 'action'],
  ['I need to get to London from Zürich on Friday', 'action'],
  ['Please pull up one-way flights. From: Zürich. To: London.', 'action'],
  ['name: Bo, email: bo@example.com, message: Hi. Submit the form.', 'action action'],
  ['Get me to the Upgrading guide', 'action'],
  ['email address for repairs', 'answer'],
  ['Mute the thread', 'action'],
  ['Export the orders', 'action'],
  ['We need a new team called Owls.', 'action'],
  ['My nickname should be Kit', 'action'],
  ['The pressure should be what?', 'answer'],
  ["I don't want the digest any more", 'action'],
  ['Stop sending me the digest', 'action'],
  ['Only show the drafts', 'action'],
  ['Duplicate budget.xlsx', 'action'],
  ['Pin Lunch plans', 'action'],
  ['copy constructor syntax', 'answer'],
  ['Give the user kit admin rights', 'action'],
  ['Give the price of the lamp', 'answer'],
  ['The lamp sold out so set its stock to 0', 'action'],
  ['Find the book Emma, set copies to 7', 'action'],
  ['Find comedy films directed by Varda', 'action'],
  ['Report a bug titled "Crash"', 'action'],
  ['Report the total', 'answer'],
  ['Show the forecast for Oslo', 'action'],
  ['Show me the revision history.', 'action'],
  ['Show me the price of the lamp', 'answer'],
  ['Show me the issues of the garden project', 'action'],
  ['Could you push the due date back to 9 June?', 'action'],
  ['Could you clarify the cancellation terms?', 'answer'],
  ['Do not delete Ada. Delete Bo.', 'action action'],
  ['Give Ada the role editor', 'action'],
  ['Give me the total', 'answer'],
  ['get rid of the old draft', 'action'],
  ['New contact: name Bo, price band 2', 'action'],
  ['Could you find the mail from Bo and reply to it?', 'action'],
  ['Start a thread with: Is anyone there?', 'action'],
  ['Type "stop, and then tell me why. What now?" into the box', 'action'],
  ['Open Settings and tell me my plan', 'action answer'],
  ['What does DRY mean? Check the glossary.', 'answer'],
  ['I want to delete a file. What command do I use?', 'answer'],
  ['Which key do I press to save and close the file?', 'answer'],
  ['When paying by card, what is the fee?', 'answer'],
  ['Add up the prices', 'answer'],
  ['Open hours on Sunday?', 'answer'],
  ['Can you open settings?', 'action'],
  ['Search the docs for the default timeout', 'answer'],
  ['Who founded it? When did it open?', 'answer answer'],
  ['Tell me the name, then change it to "Bo" and save', 'answer action action'],
])('%s is split into: %s', (task, kinds) => {
  expect(
    splitTask(task)
      .requirements.map(({ kind }) => kind)
      .join(' '),
  ).toBe(kinds);
});

test('a schema makes one answer requirement, and an empty task is refused', () => {
  expect(splitTask('Open the shop', { hasSchema: true }).requirements.map(({ kind }) => kind)).toEqual([
    'action',
    'answer',
  ]);
  expect(splitTask('Export the orders', { hasSchema: true }).requirements).toMatchObject([{ kind: 'answer' }]);
  expect(() => splitTask(' ')).toThrow('empty');
});

test('addresses are found without the punctuation, e-mail addresses and file names around them', () => {
  const task = 'See (https://a.example/x?y=1), docs.example.org/guide and localhost:3000. Mail bo@b.com setup.py';
  expect(addressesIn(task)).toEqual([
    'https://a.example/x?y=1',
    'https://docs.example.org/guide',
    'http://localhost:3000/',
  ]);
});

test('values are whole, with dates, times and number words normalised', () => {
  const task =
    'Book a table for two next Friday at 7pm for Ada Lovelace, ada@example.com, +44 20 7946 0958, note "no nuts, please"';
  const values = cutValues({ task, inputs: { zip: '01234' }, today: '2027-01-02' }).map(
    ({ text, normalized }) => normalized ?? text,
  );
  expect(values.slice(0, 2)).toEqual(['01234', 'no nuts, please']);
  expect(values).toEqual(
    expect.arrayContaining(['2', '2027-01-08', '19:00', 'Ada Lovelace', 'ada@example.com', '+44 20 7946 0958']),
  );
});

test('sentences survive abbreviations, initials and versions', () => {
  expect(sentences('Ask Dr. J. Roe about 3.11. It costs $4.')).toEqual(['Ask Dr. J. Roe about 3.11.', 'It costs $4.']);
  expect(sentences('It opens Aug. 21. No. Ask again.')).toEqual(['It opens Aug. 21.', 'No.', 'Ask again.']);
});

test('whatever the text, every candidate is a verbatim part of it and a task has a requirement', async () => {
  const word = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('$1,200.50', 'and', 'then', 'Price:', '"', '3 May 2020', '.', '\n'),
  );
  await fc.assert(
    fc.property(fc.array(word), (parts) => {
      const text = `x ${parts.join(' ')}`;
      for (const candidate of cutCandidates({ text })) expect(text).toContain(candidate.text);
      expect(splitTask(text).requirements.length).toBeGreaterThan(0);
    }),
    { seed: 1 },
  );
});
