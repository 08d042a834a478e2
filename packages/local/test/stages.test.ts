import { type HistoryEntry, plainCall, type RiskSubject } from '@fastbrowse/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatDate } from '../src/forms/dates.ts';
import { localDecider, localRiskCheck, localVerifier } from '../src/index.ts';
import { parseGoals } from '../src/language/goals.ts';
import { restate } from '../src/language/restate.ts';
import { tokenize } from '../src/language/tokens.ts';
import { takesEffect } from '../src/policy/effects.ts';
import { control, viewOf } from './support/views.ts';

describe('goals', () => {
  test.each([
    ['Please log in, open Reports and delete the draft', ['sign_in', 'open', 'do']],
    ['Type "save and close" and press Enter', ['enter', 'key']],
    ['Log in as kit and book Pilates', ['sign_in', 'do']],
    ['Delete the Hello world! post', ['do']],
    ['Reply saying Sounds good, see you there', ['do']],
    ['Find the row for Ada and delete it', ['do']],
    ["Tick Remember me but don't submit", ['enter', 'avoid']],
  ])('%s', (task, intents) => {
    expect(parseGoals(viewOf(task)).map(({ intent }) => intent)).toEqual(intents);
  });

  test.each([
    ['Could you take the lamp off my list, please?', 'remove the lamp from my list'],
    ['My nickname should be Kit', 'set my nickname to Kit'],
    ['Bo Lind has left, so remove him from the team', 'remove Bo Lind from the team'],
    ['We no longer stock LB-410, so please delete it', 'delete LB-410'],
    ['Bo has moved to Graz. Update his city', "set Bo's city to Graz"],
    ['Delete the draft because it is out of date', 'Delete the draft'],
    ['Add "Eggs" and "Tea" to the list', 'add "Eggs" to the list, then add "Tea" to the list'],
    ['Reply saying it should be Monday because I am away', 'Reply saying it should be Monday because I am away'],
  ])('%s is restated as: %s', (task, order) => {
    expect(restate(task)).toBe(order);
  });

  test.each([
    ['Remove the card ending in 4242', ['4242']],
    ['Open the invoice starting with INV-2', ['INV-2']],
    ['Open the tour that starts in Paris', []],
    ['Cancel the lease ending in 2031', []],
  ])('%s tells a text by its ends: %j', (task, ends) => {
    const tokens = parseGoals(viewOf(task)).flatMap((goal) => goal.tokens);
    expect(tokens.filter(({ affix }) => affix).map(({ text }) => text)).toEqual(ends);
  });

  test('restating keeps a quotation as it is', async () => {
    const inner = fc.string({ unit: 'grapheme' }).filter((text) => !text.includes('"'));
    const property = fc.property(inner, (text) => restate(`The title should be "${text}"`).endsWith(`"${text}"`));
    await fc.assert(property, { seed: 1 });
  });

  test('a quotation stays one token, whatever it holds', async () => {
    const inner = fc.string({ unit: 'grapheme' }).filter((text) => !text.includes('"'));
    const property = fc.property(inner, (text) => tokenize(`Type "${text}" here`)[1]?.text === text);
    await fc.assert(property, { seed: 1 });
  });

  test('any wording gives a decision', async () => {
    const word = fc.constantFrom(
      ...'click set to from and then "a" 3 name , . drag press it the first Ada not'.split(' '),
    );
    const elements = [control('textbox', 'Name', { operations: ['type'] }), control('button', 'Save', { id: 2 })];
    const property = fc.property(fc.array(word), (words) => {
      expect(localDecider().decide(viewOf(`Enter ${words.join(' ')}`, [], elements), plainCall())).toHaveProperty(
        'kind',
      );
    });
    await fc.assert(property, { seed: 1 });
  });
});

test.each([
  ['DD/MM/YYYY', '09/03/2031'],
  ['mm-dd-yy', '03-09-31'],
  ['e.g. 31.12.2030', '09.03.2031'],
  ['', '2031-03-09'],
])('a date for a field that hints "%s" is %s', (placeholder, written) => {
  expect(formatDate('2031-03-09', control('textbox', 'Date', { placeholder }), 'en')).toBe(written);
});

describe('risk', () => {
  const press = (name: string, fields?: string[], method = 'POST'): RiskSubject => ({
    kind: 'action',
    operation: 'click',
    control: { role: 'button', name, submits: fields !== undefined },
    form: fields && { name: '', method, path: '/', fields, buttons: [name] },
  });
  const assess = async (task: string, subject: RiskSubject) =>
    (await localRiskCheck().assess(task, [subject], plainCall()))[0];

  test.each([
    [press('Search flights', ['From', 'To']), false],
    [press('Log in', ['Email', 'Password']), false],
    [press('Apply filters', ['Colour'], 'GET'), false],
    [press('Next page'), false],
    [press('Order history'), false],
    [press('Place order'), true],
    [press('Continue', ['Card number']), true],
    [press('Make it so', ['Name']), true],
    [press('Cancel subscription'), true],
    [{ kind: 'dialog', message: 'Delete this file?' }, true],
    [{ kind: 'request', method: 'POST', path: '/api/search', fields: ['q'] }, false],
    [{ kind: 'request', method: 'DELETE', path: '/api/items/4', fields: [] }, true],
  ] as [RiskSubject, boolean][])('%j commits: %s', async (subject, commits) => {
    expect(await assess('Look around', subject)).toMatchObject({ commits });
  });

  test.each([
    ['Remove the old draft', 'Delete', true],
    ['Rename the old draft', 'Delete', false],
    ['Change my name to Bo', 'Save', true],
    ["Add a lamp to the cart but don't buy it", 'Place order', false],
    ['How do I delete my account?', 'Delete account', false],
  ])('"%s" asks for %s: %s', async (task, name, requested) => {
    expect(await assess(task, press(name))).toMatchObject({ requested });
  });
});

describe("the completion of another decider's history", () => {
  const effect = {
    changed: true,
    url: '',
    navigated: false,
    appeared: [],
    disappeared: [],
    revealed: [],
    targetGone: false,
    writeStatuses: [200],
    downloads: [],
  };
  const entry = { outcome: 'done', note: '', url: '', effect } as const;
  const typed = (argument: string) => ({
    ...entry,
    operation: 'type',
    argument,
    target: control('textbox', 'Email', { form: 'f' }),
  });
  const sent = (more = {}) => ({
    ...entry,
    operation: 'click',
    target: control('button', 'Subscribe', { form: 'f', submits: true }),
    effect: { ...effect, ...more },
  });

  test.each([
    ['the value was typed and sent', [typed('bo@example.com'), sent()], 'holds'],
    ['another value was sent', [typed('al@example.com'), sent()], 'fails'],
    ['nothing was sent', [typed('bo@example.com')], 'fails'],
    ['the page objected', [typed('bo@example.com'), sent({ appeared: ['That address is invalid.'] })], 'fails'],
    ['the server refused', [typed('bo@example.com'), sent({ writeStatuses: [500] })], 'fails'],
  ])('%s', async (_, history, verdict) => {
    const view = viewOf('Subscribe with bo@example.com', history as unknown as HistoryEntry[]);
    expect(await localVerifier().checkCompletion(view, plainCall())).toMatchObject([{ verdict }]);
  });
});

test.each([
  ['The Aster lamp weighs 2 kg.', '2 kg', 'holds'],
  ['The Aster lamp weighs 2 kg.', '3 kg', 'fails'],
  ['The Birch lamp weighs 2 kg.', '2 kg', 'unsure'],
])('from "%s", the claim "%s" %s', async (quote, text, verdict) => {
  const question = 'How much does the Aster lamp weigh?';
  const verdicts = await localVerifier().checkClaims(
    question,
    [{ id: 'c', question, text, quotes: [quote] }],
    plainCall(),
  );
  expect(verdicts).toMatchObject([{ verdict }]);
});

test.each([
  ['Save for later', 'http://shop.example/bag#', true],
  ['Pause', 'javascript:void(0)', true],
  ['Reply', 'http://shop.example/bag#', false],
  ['Save on shoes', 'http://shop.example/offers', false],
])('a link "%s" to %s may change something: %s', (name, href, changes) => {
  expect(takesEffect({ id: 1, key: 'k', role: 'link', name, href, operations: ['click'] })).toBe(changes);
});
