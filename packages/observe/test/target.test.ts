import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseChord } from '../src/target/chord.ts';
import { holdsText } from '../src/target/read-back.ts';

const seeded = { seed: 7, numRuns: 300 };

test.each([
  ['(555) 010-4477', '5550104477'],
  ['+1 555 010 4477', '5550104477'],
  ['4111 1111 1111 1111', '4111111111111111'],
  ['$1,250.00', '1250'],
  ['12,50 €', '12.5'],
  ['SW1A 1AA', 'sw1a1aa'],
  ['16/11/2027', '16112027'],
  ['one\n\ntwo', 'one\ntwo'],
  ['(___) ___-____', ''],
])('%j is a reformatting of %j', (value, text) => {
  expect(holdsText(value, text)).toBe(true);
});

test.each([
  ['15', '1.5'],
  ['5', '-5'],
  ['1234', '01234'],
  ['oldnew', 'new'],
  ['ab@example.com', 'a.b@example.com'],
  ['', '...'],
  ['left', ''],
])('%j is not %j', (value, text) => {
  expect(holdsText(value, text)).toBe(false);
});

test('text that has lost its last letter or digit is never accepted', async () => {
  const text = fc.stringMatching(/^[a-z1-9 ]{0,30}[a-z1-9]$/);
  await fc.assert(
    fc.property(text, (each) => holdsText(each, each) && !holdsText(each.slice(0, -1), each)),
    seeded,
  );
});

test('a chord that was read can be written and read again', async () => {
  const part = fc.oneof(
    fc.constantFrom('ctrl', 'Shift', 'CMD', 'alt', 'esc', 'Page Down', '+', ' '),
    fc.string({ maxLength: 2 }),
  );
  await fc.assert(
    fc.property(fc.array(part, { minLength: 1, maxLength: 4 }), (parts) => {
      const chord = parseChord(parts.join('+'));
      if (chord) expect(parseChord([...chord.modifiers, chord.key].join('+'))).toEqual(chord);
    }),
    seeded,
  );
});

test.each(['', 'Launch', 'a+b', 'Control+', 'constructor'])('%j names no key', (text) => {
  expect(parseChord(text)).toBeUndefined();
});
