import { parseNumber } from '@fastbrowse/read';
import { can } from '../forms/fields.ts';
import { best, contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { wordSet } from '../language/vocabulary.ts';
import { namesWhole } from './controls.ts';
import { explainedBy, type Move, openTokens, type Situation, stop, unexplained } from './situation.ts';
import { act } from './trail.ts';

const DOWNWARDS = wordSet('descending desc decreasing reverse highest high largest biggest most newest latest z z-a');
const UPWARDS = wordSet('ascending asc increasing lowest low smallest fewest least cheapest oldest earliest a-z');
const MANNER = wordSet('order first alphabetically alphabetical column');
/** A header may go from unsorted to one order and then to the other. */
const MAX_CLICKS = 2;

function compare(first: string, second: string): number {
  const isDate = (text: string): boolean => /\d{4}/.test(text) && /\d\D+\d/.test(text) && !/^\W*[\d,.]+$/.test(text);
  const [a = Number.NaN, b = Number.NaN] = [first, second].map((text) =>
    isDate(text) ? Date.parse(text) : /^\W*\d/.test(text) ? parseNumber(text) : undefined,
  );
  return Number.isNaN(a - b) ? first.localeCompare(second, 'en', { numeric: true }) : a - b;
}

/** Presses a column's header until its cells stand in the order that is asked for. */
export function sortRows(situation: Situation): Move {
  const { view, goal, position, steps, satisfied } = situation;
  if (goal.verb?.word !== 'sort') return undefined;
  const open = openTokens(situation);
  const cells = view.page.blocks.flatMap((block) => block.cells ?? []);
  const header = best(
    [...new Set(cells.map((cell) => cell.header))],
    (each) => open.filter((token) => heldBy(token, contentKeys(each)) > 0).length * (namesWhole(each, open) ? 2 : 1),
  );
  const button = view.page.elements.find(
    (control) =>
      header &&
      can(control, 'click') &&
      contentKeys(control.name.replace(/^sort by /i, '')).join() === contentKeys(header).join(),
  );
  const direction = open.filter(({ word }) => DOWNWARDS.has(word) || UPWARDS.has(word));
  const manner = open.filter(({ word }) => MANNER.has(word));
  if (!button || unexplained(open, [...explainedBy(view.page, open), ...direction, ...manner]).length > 0)
    return undefined;
  const sign = DOWNWARDS.has(direction[0]?.word ?? '') ? -1 : 1;
  const texts = cells.filter((cell) => cell.header === header && cell.text).map(({ text }) => text);
  const clicks = steps.filter(({ mark }) => mark.step === 'unfold').length;
  const isSorted = texts.every((text, place) => sign * compare(texts[place - 1] ?? text, text) <= 0);
  // Rows that were in order from the start may be so on this page only.
  if (clicks > 0 && isSorted) {
    satisfied.push(...open);
    return 'reached';
  }
  return clicks < MAX_CLICKS
    ? act({ operation: 'click', target: button.id }, { goal: position, step: 'unfold' })
    : stop(situation, `The column "${header}" is not in that order.`);
}
