import { printable } from '@fastbrowse/core';
import { deepLink, findMoments, inert, parseDate, parseNumber, withFragment } from '@fastbrowse/read';
import { casual } from 'chrono-node/en';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const seeded = { seed: 1, numRuns: 300 };
const awkward = fc
  .array(
    fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('-', ',', '&', ')', '![a](b)', '<b>', '`', '\\', 'http://a.example/b_c', '&amp;', '*'),
    ),
    { minLength: 1 },
  )
  .map((parts) => parts.join(''))
  .filter((text) => text !== '');

test('any four terms come back from a text directive unchanged', async () => {
  await fc.assert(
    fc.property(awkward, awkward, awkward, awkward, (prefix, start, end, suffix) => {
      const link = withFragment('http://a.example/p#top:~:text=old', { prefix, start, end, suffix });
      const [, ...terms] =
        /^http:\/\/a\.example\/p#top:~:text=([\w%.]+)-,([\w%.]+),([\w%.]+),-([\w%.]+)$/.exec(link) ?? [];
      expect(terms.map(decodeURIComponent)).toEqual([prefix, start, end, suffix]);
    }),
    seeded,
  );
});

test('inert text keeps every character, and has no live syntax outside its code spans', async () => {
  await fc.assert(
    fc.property(awkward, (text) => {
      const tokens = [...inert(text).matchAll(/\\(.)|`([^`]+)`|(.)/gsu)];
      expect(tokens.map(([, escaped, code, bare]) => escaped ?? code ?? bare).join('')).toBe(printable(text));
      expect(tokens.map(([, , , bare]) => bare ?? ' ').join('')).not.toMatch(/[[\]<>*`]|:\/\/|&\w+;/);
    }),
    seeded,
  );
});

test('a price is read back as each locale writes it', async () => {
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'pt-BR', 'sv-SE');
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 2e9 }), locale, (cents, language) => {
      expect(parseNumber((cents / 100).toLocaleString(language, { style: 'currency', currency: 'EUR' }))).toBe(
        cents / 100,
      );
      expect(parseNumber(cents.toLocaleString(language), language)).toBe(cents);
    }),
    seeded,
  );
});

test.each([
  ['-$5.50', -5.5],
  ['(1,200)', -1200],
  ['$1.2M', 1_200_000],
  ['0.125', 0.125],
  ['3.11.2', undefined],
])('%s is the number %s', (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test.each([
  ['3. März 2024', 'de', '2024-03-03'],
  ['mar. 2 juil. 2024', 'fr', '2024-07-02'],
  ['Sept 5th, 2024', 'en', '2024-09-05'],
  ['01/02/2024', 'en-US', '2024-01-02'],
  ['01/02/2024', 'en-GB', '2024-02-01'],
  ['01/02/2024', 'en', undefined],
  ['31.02.2024', 'de', undefined],
])('%s in %s is %s', (text, language, date) => {
  expect(parseDate(text, language)).toBe(date);
});

test('skipping the date parser loses no date or time', async () => {
  const words = `on at in for next last this past a an two few half ago later from the first noon midnight tonight today
    tomorrow tmr tmrw yesterday morning afternoon evening weekend now Jan February March Apr May June July August Sept October
    November December Mon Tues Wednesday Thurs Fri Sat Sunday second mins hour hrs day week month quarter year 5`;
  const phrases = fc.array(fc.constantFrom(...words.split(/\s+/)), { maxLength: 3 }).map((each) => each.join(' '));
  const found = (results) => results.map(({ text }) => text);
  await fc.assert(
    fc.property(phrases, (text) => {
      expect(found(findMoments(text))).toEqual(found(casual.parse(text)));
    }),
    { seed: 1, numRuns: 2_000 },
  );
});

test('a link to words that the markup runs together names them as the browser finds them', () => {
  const text = 'Sent by Bo Lind\nMemo on tea\n8 May';
  const block = { id: 'b1', kind: 'item' as const, text, searchText: text.replaceAll('\n', ''), headings: [] };
  const link = deepLink({ url: 'http://a.example/', blocks: [block] }, block, 'Memo on tea');
  expect(decodeURIComponent(link)).toBe('http://a.example/#:~:text=LindMemo on tea8');
});
