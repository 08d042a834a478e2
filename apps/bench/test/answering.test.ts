import { answerFromTruth } from '@fastbrowse/bench';
import { expect, test } from 'vitest';

const TASK = 'Book a seat to Bern and tell me the fare';
const truth = {
  steps: [
    { operation: 'type', control: { name: 'To' }, value: 'Bern' },
    { operation: 'click', control: { name: 'Book', context: 'Morning train' }, commits: true },
  ],
  answers: [{ value: '42 francs', evidence: 'fare is 42 francs' }],
  end: { text: 'Booked' },
};
const typed = { step: 1, operation: 'type', target: 'textbox "To"', argument: 'Bern', outcome: 'done' };

function ask(id, criteria, state = {}, instructions = 'Which?') {
  const page = { url: 'http://127.0.0.1/', text: '', controls: {} };
  const answerer = answerFromTruth([{ text: TASK, start: page.url, truth }]);
  const questions = { [id]: { type: 'choice', instructions, criteria } };
  return answerer.judge({ model: 'jev', state: { task: TASK, page, ...state }, questions })?.[id];
}

test('a control is picked only when its description tells it from its twins', () => {
  const target = (e1, e2, escapes) => ask('click_target', { e1, e2, none: null, ...escapes }, { history: [typed] });
  expect(target('button "Book" in "Night train"', 'button "Book" in "Morning train"')).toBe('e2');
  expect(target('button "Book"', 'button "Book" in "2 of 2"')).toBe('none');
  expect(target('link "Bookings"', 'link "Help"')).toBe('none');
  expect(target('link "Bookings"', 'link "Help"', { other: null })).toBe('other');
});

test('a value is picked only when it is offered whole', () => {
  const field = (v1, control = 'textbox "To", empty') =>
    ask('field_e1', { v1, keep: null, missing: null }, {}, `Set it to what?\nControl: ${control}`);
  expect(field('"Bern"')).toBe('v1');
  expect(field('"a seat to Bern"')).toBe('missing');
  expect(field('"Bern"', 'textbox "Total", empty')).toBe('keep');
  expect(field('"Bern"', 'textbox "To", value "Bern"')).toBe('keep');
});

test('a step counts as done only when the history reports it, with the right value', () => {
  const next = (...history) => ask('operation', { fill: null, click: null, blocked: null }, { history });
  expect(next(typed)).toBe('click');
  expect(next({ ...typed, outcome: 'rejected' })).toBe('fill');
  expect(next({ ...typed, argument: 'Basel' })).toBe('fill');
});

test('a passage is picked only when it holds the evidence', () => {
  const passage = (text) => ask('read.passage', { b1: null, none: null }, { passages: [{ id: 'b1', text }] });
  expect(passage('The fare is 42 francs.')).toBe('b1');
  expect(passage('A meal is 42 francs.')).toBe('none');
});

test('another task is left to the next answerer, and an unknown question is an error', () => {
  expect(ask('operation', { done: null, blocked: null }, { task: 'Something else' })).toBeUndefined();
  expect(() => ask('novel', { yes: null, no: null })).toThrow('new to the stand-in');
});
