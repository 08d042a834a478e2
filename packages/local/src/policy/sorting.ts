import { type PageView, type SelectOption, words } from '@fastbrowse/core';
import { dateOrderOf, parseDate, parseNumber } from '@fastbrowse/read';
import { can } from '../forms/fields.ts';
import { best, contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { indexesOf, type Token } from '../language/tokens.ts';
import { wordSet } from '../language/vocabulary.ts';
import { namesWhole } from './controls.ts';
import { explainedBy, type Move, openTokens, type Situation, stop, unexplained } from './situation.ts';
import { act } from './trail.ts';

const DOWNWARDS = wordSet('descending desc decreasing reverse highest high largest biggest most newest latest z z-a');
const UPWARDS = wordSet('ascending asc increasing lowest low smallest fewest least cheapest oldest earliest a-z');
const MANNER = wordSet('order first alphabetically alphabetical column');
/** A header may go from unsorted to one order and then to the other. */
const MAX_CLICKS = 2;

/** Whether the cells of a column stand in order: as dates, as numbers or else as text. */
function isInOrder(texts: string[], sign: number, language: string | null): boolean {
  const order = dateOrderOf(texts, language);
  const ranks = texts.map((text) => {
    const date = parseDate(text, language, order);
    return Number(date ? date.replaceAll('-', '') : /^\W*\d/.test(text) ? parseNumber(text) : undefined);
  });
  return texts.slice(1).every((text, before) => {
    const difference = Number(ranks[before]) - Number(ranks[before + 1]);
    const earlier = texts[before] ?? '';
    return sign * (Number.isNaN(difference) ? earlier.localeCompare(text, 'en', { numeric: true }) : difference) <= 0;
  });
}

/** 1 for upwards, -1 for downwards and 0 for neither, by the first word that says so. */
function directionOf(said: string[]): number {
  const word = said.find((each) => DOWNWARDS.has(each) || UPWARDS.has(each)) ?? '';
  return Number(UPWARDS.has(word)) - Number(DOWNWARDS.has(word));
}

function isManner({ word }: Token): boolean {
  return DOWNWARDS.has(word) || UPWARDS.has(word) || MANNER.has(word);
}

/** The words that neither the page nor the manner of sorting accounts for. */
function wordsLeft(open: Token[], page: PageView): Token[] {
  return unexplained(open, [...explainedBy(page, open), ...open.filter(isManner)]);
}

/** Chooses "Price: high to low" for "by price, highest first". */
export function sortByOption(situation: Situation): Move {
  const { view, goal, position, steps } = situation;
  const open = openTokens(situation);
  const direction = directionOf(open.map(({ word }) => word));
  if (goal.verb?.word !== 'sort' || direction === 0 || steps.length > 0) return undefined;
  const key = wordsLeft(open, view.page);
  const fits = ({ label }: SelectOption): boolean =>
    directionOf(words(label)) === direction && key.every((token) => heldBy(token, contentKeys(label)) > 0);
  const [only, another] = view.page.elements.flatMap((field) =>
    (field.options ?? []).filter(fits).map(({ label }) => ({ field, label })),
  );
  if (!only || another) return undefined;
  return act(
    { operation: 'select', target: only.field.id, options: [only.label] },
    { goal: position, step: 'edit', uses: indexesOf(open) },
  );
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
  if (!button || wordsLeft(open, view.page).length > 0) return undefined;
  const sign = directionOf(open.map(({ word }) => word)) || 1;
  const texts = cells.filter((cell) => cell.header === header && cell.text).map(({ text }) => text);
  const clicks = steps.filter(({ mark }) => mark.step === 'unfold').length;
  // Rows that were in order from the start may be so on this page only.
  if (clicks > 0 && isInOrder(texts, sign, view.page.language)) {
    satisfied.push(...open);
    return 'reached';
  }
  return clicks < MAX_CLICKS
    ? act({ operation: 'click', target: button.id }, { goal: position, step: 'unfold' })
    : stop(situation, `The column "${header}" is not in that order.`);
}
