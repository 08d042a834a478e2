import { expect, test } from 'vitest';
import { whyConditionFails } from '../../src/safety/conditions.ts';

test.each([
  ['Buy the lamp', ['$999'], true],
  ['Buy it if you can', [], true],
  ['Send "call me if it is over $5" to Ada', ['$10'], true],
  ['Buy the lamp for under $30', ['Lamp $29.99'], true],
  ['Buy the lamp for under $30', ['Lamp $30.00'], false],
  ['Order it if the total is at most 30', ['Subtotal: $25', 'Total: $30.00'], true],
  ['Order it if the total is under 30', ['Subtotal: $25', 'Shipping $6', 'Total (2 items): $31'], false],
  ['Order it if the total is under 30', ['Subtotal: $25 Total: $31'], false],
  ['Order it provided it costs no more than 1,500 euros', ['Summe 1.499,00 €'], true],
  ['Order it unless it costs more than $20', ['Price $25'], false],
  ['Order it unless it costs more than $20', ['Price $15'], true],
  ['Order it if it is under $20', ['Lamp $15', 'Desk $150'], false],
  ['If it is in stock and under $20, order it', ['In stock', '$15'], true],
  ['Order it if it is in stock', ['Not in stock'], false],
  ['Order it if it is in stock', ['Out of stock', 'Desk: in stock'], false],
  ['Order it if it arrives in under 3 days', ['Total $2'], false],
  ['Book it if the weather is good', ['Total $2'], false],
  ['Order it if the total is under 20', ['Total items: 2', 'Amount $50'], false],
  ['Order it if the total is under 20', ['Items total $18 Shipping $7 Order total $25'], false],
  ['Order it if the total is under 20', ['Total savings $5', 'Charged today $45'], false],
  ['Order it unless it is over $20 or out of stock', ['$15', 'Out of stock'], false],
  ['Order it with the provided address', [], true],
  ['Message the shop and ask if they open on Monday', [], true],
  ['Order it even if it is out of stock', [], true],
  ['Close the cookie banner if a banner shows, then order it', [], true],
  ['Move Budget 2027.xlsx into Taxes', [], true],
  ['Order a sofa, budget 2000', ['Total 2400'], false],
  ['Get me a sofa, budget 2000', ['Total 2400'], false],
  ['Transfer $50 to Ada', ['Balance $900'], true],
])('%j on a page that says %j may go ahead: %s', (task, texts, holds) => {
  const blocks = texts.map((text, index) => ({ id: `b${index}`, kind: 'paragraph', text, headings: [] }));
  expect(whyConditionFails(task, blocks) === undefined).toBe(holds);
});

const page = (text) => [{ id: 'b', kind: 'paragraph', text, headings: [] }];

test.each([
  "Order it, but don't pay more than $20",
  'Order it without spending more than 20 dollars',
  'Order it. Do not order if the total is over $20.',
  "Order it if it doesn't cost more than $20",
  "Order it if the total isn't over 20",
  'Order it but stop if the total exceeds $20',
  "Order it. If the total is over $20, don't.",
  'Order it. If the total is over $20 do not place the order',
  "Don't order it unless the total is under $20",
  'Order it if the total is $20 or less',
  'Order it when the total is under 20',
  'Order it. My budget is $20',
  'Order a lamp with no shade for under $20',
  'Order one between $10 and $20',
  'If the total is under 20 then place the order',
  'Order it if the total is under 20 and tell me the order number',
])('%j allows $18 and not $25', (task) => {
  expect(whyConditionFails(task, page('Total $18'))).toBeUndefined();
  expect(whyConditionFails(task, page('Total $25'))).toContain('Total $25');
});

test.each([
  ['Send Ada a message saying call me if you are late', 'Call me if you are late', true],
  ['Set my daily limit to at most $500', '500', true],
  ['Order it for at most $500', '500', false],
  ['Order it if the total is under $20', 'if the total is under $20', false],
  ['Order it if the total is under $20', 'Order it if the total is under $20', false],
])('%j with %j in the form may go ahead: %s', (task, value, holds) => {
  expect(whyConditionFails(task, page('Total $900'), [value]) === undefined).toBe(holds);
});
