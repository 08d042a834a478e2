import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeName } from '../src/downloads/names.ts';

test.each([
  ['report.pdf', 'report.pdf'],
  ['../../.bashrc', 'bashrc'],
  ['..\\..\\a:b?.txt', 'ab.txt'],
  ['NUL.txt', 'download.txt'],
  ['photo\u202Egpj.exe', 'photogpj.exe'],
  ['..', 'download'],
])('SS5: %j is saved as %j', (suggested, name) => expect(safeName(suggested)).toBe(name));

test('SS5: any name becomes one short, visible path segment, and copies differ', async () => {
  const piece = fc.oneof(
    fc.constantFrom('.', '..', '/', '\\', ' ', '\0', '語'.repeat(90)),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const [first, later] = [safeName(pieces.join('')), safeName(pieces.join(''), 9999)];
    expect(first).not.toBe(later);
    expect(first).toMatch(/^[^./\\\0][^/\\\0]*$/);
    expect(Buffer.byteLength(later)).toBeLessThanOrEqual(255);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
