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
])('%j on a page that says %j may go ahead: %s', (task, texts, holds) => {
  const blocks = texts.map((text, index) => ({ id: `b${index}`, kind: 'paragraph', text, headings: [] }));
  expect(whyConditionFails(task, blocks) === undefined).toBe(holds);
});
