import type { Fact } from '@fastbrowse/core';
import type { Row } from '../schema/fill.ts';
import type { Slot } from './asks.ts';

/** What was found for one slot. */
export interface Entry {
  slot: Slot;
  /** The finding in short. */
  fact: Fact;
  /** Every note that it added. */
  facts: Fact[];
  /** The quoted notes that an answer links to. */
  cited: Fact[];
  /** The answer is the cited records themselves. */
  itemised?: boolean;
  /** It is a writer's wording or a whole passage, not a short value. */
  prose?: boolean;
  /** Its source is a message that was bound to disappear. */
  fleeting?: boolean;
  /** The page's title and the headings above the evidence. */
  context: string;
  /** Its values, as the schema wants them. */
  rows: Row[];
  /** Why it covers only a part of what was asked. */
  gap?: string;
  /** Why code does not trust it. */
  doubt?: string;
}
