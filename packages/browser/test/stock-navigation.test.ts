import { describe, expect, test } from 'vitest';
import { STOCK_NAVIGATION, useBrowser } from '#support/browser.ts';
import { pageContract } from '#support/page-contract.ts';
import { flagsFor } from '../src/launch/flags.ts';

describe('with a new frame for each document, as in an attached browser', () => {
  pageContract(useBrowser([STOCK_NAVIGATION]).newPage);
});

test('a feature that the caller enables is no longer disabled, and the others still are', () => {
  const disabled = (args) =>
    flagsFor({ profile: 'p', args })
      .findLast((flag) => flag.startsWith('--disable-features='))
      .split(/[=,]/);
  expect(disabled([])).toContain('RenderDocument');
  expect(disabled([STOCK_NAVIGATION])).toEqual(disabled([]).filter((name) => name !== 'RenderDocument'));
  expect(disabled(['--disable-features=One,Two'])).toEqual([...disabled([]), 'One', 'Two']);
});
