import { clip } from '@fastbrowse/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor } from '../../src/safety/redactor.ts';

function knowing(secrets) {
  const redactor = new Redactor();
  for (const [name, value] of Object.entries(secrets)) redactor.add(name, value);
  return redactor;
}

const ENCODINGS = [
  (value) => value,
  encodeURIComponent,
  encodeURI,
  (value) => encodeURIComponent(encodeURIComponent(value)),
  (value) => new URLSearchParams({ v: value }).toString().slice(2),
  (value) => JSON.stringify(value).slice(1, -1),
  (value) => value.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`),
  (value) => Buffer.from(value).toString('base64'),
  (value) => Buffer.from(value).toString('hex'),
];

test('a value is replaced whole in each of its encodings', async () => {
  const middle = fc.string({ unit: fc.constantFrom(...'ab1 &+%/\\"<é東🙂.*[$'), maxLength: 12 });
  await fc.assert(
    fc.property(middle, fc.constantFrom(...ENCODINGS), (inner, encode) => {
      const value = `Xq7${inner}Zk9`;
      expect(knowing({ pw: value }).text(`« ${encode(value)} »`)).toBe('« [secret:pw] »');
    }),
    { seed: 5, numRuns: 300 },
  );
});

test.each([
  ['inside Basic credentials', { pw: 'open sesame' }, btoa('ada:open sesame'), /\[secret:pw\]/],
  [
    'that starts with another',
    { a: 'horse', b: 'horse battery' },
    'horse battery, horse',
    /^\[secret:b\], \[secret:a\]$/,
  ],
  [
    'that a limit has cut',
    { pw: 'correct horse battery' },
    clip('is correct horse battery', 16),
    /^is \[secret:pw\]\[…\]$/,
  ],
  ['that the page sets out in groups', { card: '492912345678' }, '4929\n1234 5678', /^\[secret:card\]$/],
  ['that the page has put in capitals', { pw: 'horse9' }, 'HORSE9', /^\[secret:pw\]$/],
  [
    'that is part of its own placeholder',
    { secret: 'secret' },
    'a secret, [secret:secret]',
    /^a \[secret:secret\], \[secret:secret\]$/,
  ],
  ['that is short, only where it stands alone', { pin: '42' }, '42 of 1420', /^\[secret:pin\] of 1420$/],
])('a value %s', (_, secrets, text, redacted) => {
  expect(knowing(secrets).text(text)).toMatch(redacted);
});

test('a copy keeps the vocabulary of code, but no field of extracted data', () => {
  const copy = knowing({ pw: 'button' }).copy({ role: 'button', name: 'button', data: { role: 'button' } });
  expect(copy).toEqual({ role: 'button', name: '[secret:pw]', data: { role: '[secret:pw]' } });
});

test('a token of several thousand characters is redacted', () => {
  const token = Array.from({ length: 1000 }, (_, index) => `t${index}/`).join('');
  const redactor = new Redactor();
  redactor.add('token', token);
  expect(redactor.text(`a ${encodeURIComponent(token)} b`)).toMatch(/^a (\[secret:token\])+ b$/);
});
