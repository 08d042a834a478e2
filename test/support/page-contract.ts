import { describe } from 'vitest';
import { downloading } from './page-contract/downloading.ts';
import { evaluating } from './page-contract/evaluating.ts';
import { guarding } from './page-contract/guarding.ts';
import type { OpenPage } from './page-contract/helpers.ts';
import { navigating } from './page-contract/navigating.ts';
import { tabs } from './page-contract/tabs.ts';

/** What every `Page` must do. `open` gives a new page and closes it when the test ends. */
export function pageContract(open: OpenPage) {
  for (const part of [navigating, evaluating, tabs, downloading, guarding]) describe(part.name, () => part(open));
}
