import { jsonBytes, plainCall } from '@fastbrowse/core';
import { expect, test } from 'vitest';
import { judgeDecider, scriptedJudge } from '../src/index.ts';
import { button, checkbox, decide, select, submit, textbox, value, viewOf, writerSaying } from './views.ts';

const fill = (view, script, models) => decide(view, { operation: 'fill', ...script }, models);
const radio = (name) => checkbox(name, { role: 'radio', inputType: 'radio', fieldName: 'ship' });
const values = [value('Zürich'), value('London')];

test('a whole form takes one request: modes first, only differences, then its submit', async () => {
  const controls = [
    textbox('From'),
    textbox('To', { value: 'London' }),
    select('Trip', ['Round trip', 'One way']),
    checkbox('Direct'),
    checkbox('News', { checked: true }),
    radio('Post'),
    radio('Courier'),
    select('Colours', ['Red', 'Green', 'Blue'], { multiple: true }),
    textbox('Notes', { value: 'old' }),
    submit('Search'),
  ];
  const script = { field_e1: 'v1', field_e2: 'v2', field_e3: 'o2', field_e4: 'on', field_e5: 'on', field_e6: 'e7' };
  const rest = { field_e8_o3: 'on', field_e9: 'clear', send_e1: 'e10' };
  const { actions, requests } = await fill(viewOf(controls, { values }), { ...script, ...rest });
  expect(actions).toEqual([
    { operation: 'select', target: 3, options: ['One way'] },
    { operation: 'toggle', target: 4, checked: true },
    { operation: 'toggle', target: 7, checked: true },
    { operation: 'select', target: 8, options: ['Red', 'Blue'] },
    { operation: 'type', target: 1, text: 'Zürich' },
    { operation: 'type', target: 9, text: '' },
    { operation: 'click', target: 10 },
  ]);
  expect(requests.map(jsonBytes)).toEqual([expect.toSatisfy((bytes) => bytes < 8_000)]);
});

test('a batch stays inside one form, and a form with no button is sent by Enter', async () => {
  const view = viewOf([textbox('Comment'), submit('Post'), textbox('Search', { form: 'f2' })], { values });
  const script = { form: 'form_e3', field_e1: 'v1', field_e3: 'v2', send_e1: 'e2', send_e3: 'enter' };
  expect((await fill(view, script)).actions).toEqual([
    { operation: 'type', target: 3, text: 'London' },
    { operation: 'press', target: 3, key: 'Enter' },
  ]);
});

test.each([
  ['a field is unsure', { field_e2: ['v2', 0.3] }, {}],
  ['a value is missing', { field_e2: 'missing' }, {}],
  ['the model holds it back', { send_e1: 'stay' }, {}],
  ['its button is covered', {}, { coveredBy: '' }],
])('a form is filled but not sent when %s', async (_name, script, more) => {
  const view = viewOf([textbox('From'), textbox('To'), submit('Go', more), button('Help')], { values });
  const { actions } = await fill(view, { field_e1: 'v1', send_e1: 'e3', ...script });
  expect(actions).toEqual([{ operation: 'type', target: 1, text: 'Zürich' }]);
});

test('a field that a suggestion has reworded is not typed again', async () => {
  const history = [
    { operation: 'type', target: { ...textbox('From'), key: 'k1' }, argument: 'Zürich', outcome: 'done', note: '' },
  ];
  const view = viewOf([textbox('From', { value: 'Zürich (ZRH)' }), submit('Go')], { values, history });
  expect((await fill(view, { field_e1: 'v1', send_e1: 'e2' })).actions).toEqual([{ operation: 'click', target: 2 }]);
});

const friday = value('next Friday', { kind: 'date', normalized: '2027-01-08' });
const native = (inputType, more) => ({ inputType, operations: ['set_value'], ...more });
test.each([
  [{ placeholder: 'DD/MM/YYYY' }, '08/01/2027'],
  [{ name: 'Start (m/d/yy)' }, '1/8/27'],
  [{ placeholder: 'TT.MM.JJJJ' }, '08.01.2027'],
  [{ placeholder: 'jj/mm/aaaa' }, '08/01/2027'],
  [{ description: 'As MMM D, YYYY' }, 'Jan 8, 2027'],
  [{ placeholder: 'e.g. 31-12-2026' }, '08-01-2027'],
  [{ value: '12/31/2026' }, '01/08/2027'],
  [{ name: 'Month' }, '01'],
  [{ name: 'Departure' }, '2027-01-08'],
  [{ name: 'Departure day' }, '2027-01-08'],
  [{ name: 'Search' }, 'next Friday'],
  [native('date', { placeholder: 'dd/mm/yyyy' }), '2027-01-08'],
  [native('month'), '2027-01'],
  [native('week'), '2027-W01'],
  [native('time'), '14:30'],
  [native('datetime-local'), '2027-01-08T14:30'],
  [{ inputType: 'number' }, '2'],
  [native('range', { role: 'slider', range: { min: 0, max: 9, step: 1 } }), '2'],
])('the first value offered to %j is entered as %s', async (field, text) => {
  const others = [
    value('2:30 pm', { kind: 'time', normalized: '14:30' }),
    value('two', { kind: 'number', normalized: '2' }),
  ];
  const script = (id, { criteria }) => (id === 'field_e1' ? Object.keys(criteria)[0] : { operation: 'fill' }[id]);
  const { actions } = await decide(viewOf([textbox('Field', field)], { values: [friday, ...others] }), script);
  expect(actions[0].text ?? actions[0].value).toBe(text);
});

test('text that must be written needs a writer, and a usable reply', async () => {
  const view = viewOf([textbox('Reply')]);
  const withReply = (text) => fill(view, { field_e1: 'write' }, { writer: writerSaying({ text }) });
  const missing = { kind: 'blocked', cause: 'value_missing', field: 'Reply' };
  expect(await fill(view, { field_e1: 'write' })).toMatchObject(missing);
  expect(await withReply(null)).toMatchObject(missing);
  expect((await withReply('Thanks')).actions).toEqual([{ operation: 'type', target: 1, text: 'Thanks' }]);
  await expect(withReply(' ')).rejects.toMatchObject({ code: 'malformed_answer' });
  await expect(withReply('x'.repeat(2_001))).rejects.toMatchObject({ code: 'malformed_answer' });
});

test('written text is reused only while its input is unchanged', async () => {
  const writer = writerSaying({ text: 'Thanks' });
  const decider = judgeDecider({ judge: scriptedJudge({ operation: 'fill', field_e1: 'write' }), writer });
  for (const text of ['One', 'One', 'Two'])
    await decider.decide(viewOf([textbox('Reply')], { page: { text } }), plainCall());
  expect(writer.prompts.map(({ input }) => input.page.text)).toEqual(['One', 'Two']);
});
