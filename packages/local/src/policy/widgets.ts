import { type Control, type Decision, fold, type PageView } from '@fastbrowse/core';
import { monthIn, namesDate } from '../forms/dates.ts';
import { can } from '../forms/fields.ts';
import { isAffixOf } from '../language/affixes.ts';
import { best, contentKeys, share } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { indexesOf, type Token } from '../language/tokens.ts';
import { type Move, openTokens, type Situation, stop } from './situation.ts';
import { act, type Mark } from './trail.ts';

type Wanted = NonNullable<Mark['wanted']>;

const MONTH_AND_YEAR = /^\W*(\p{L}{3,9})\W+(\d{4})\W*$/u;

/** The month that a calendar shows, counted from year 0. */
function shownMonth({ blocks, elements }: PageView): number | undefined {
  const monthSelect = elements.find(({ name, value }) => /^month$/i.test(name) && value);
  const yearField = elements.find(({ name, value }) => /^year$/i.test(name) && value);
  const texts = [
    `${monthSelect?.value} ${yearField?.value}`,
    ...blocks.flatMap(({ text }) => text.split('\n')),
    ...elements.flatMap(({ name, context }) => [name, context ?? '']),
  ];
  for (const text of texts) {
    const [, month = '', year] = MONTH_AND_YEAR.exec(text.replace(/\b(?:prev(?:ious)?|next)\b/gi, '')) ?? [];
    if (monthIn(month) > 0) return Number(year) * 12 + monthIn(month);
  }
  return undefined;
}

function pickDay(situation: Situation, wanted: Wanted, date: string): Decision {
  const { view, position: goal } = situation;
  const clickable = view.page.elements.filter(
    (control) => can(control, 'click') && control.key !== wanted.field && !control.coveredBy,
  );
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const shown = shownMonth(view.page);
  const ahead = shown === undefined ? undefined : year * 12 + month - shown;
  // The grid starts with the last days of the month before, and ends with the first of the next.
  const numbered = ahead === 0 ? clickable.filter(({ name }) => name === String(day)).at(day > 15 ? -1 : 0) : undefined;
  const cell = clickable.find(({ name }) => namesDate(name, date)) ?? numbered;
  if (cell) return act({ operation: 'click', target: cell.id }, { goal, step: 'pick', uses: wanted.uses });
  const turns =
    ahead !== undefined && ahead > 0
      ? /^next\b(?!.*year)|next month|^[›>→»]$/i
      : /^prev(?:ious)?\b(?!.*year)|previous month|^[‹<←«]$/i;
  const turn = ahead
    ? best(clickable, ({ name }) => (turns.test(name) ? 1 + Number(/month/i.test(name)) : 0))
    : undefined;
  if (!turn) return stop(situation, `The calendar does not offer ${date}.`);
  return act({ operation: 'click', target: turn.id }, { goal, step: 'unfold', wanted });
}

/** The entries of the list that the last step opened. */
function listed({ view, steps }: Situation, field: string): Control[] {
  const revealed = new Set(steps.at(-1)?.effect?.revealed);
  const clickable = view.page.elements.filter(
    (control) => control.role !== 'group' && (can(control, 'click') || can(control, 'toggle')),
  );
  const options = clickable.filter(({ role, owner }) => owner === field || (role === 'option' && owner === undefined));
  return options.length > 0
    ? options
    : clickable.filter(({ key, submits, name }) => revealed.has(key) && !submits && !/^clear\b/i.test(name));
}

/** The words that may tell suggestions apart: the rest of the goal, and a next clause such as "pick Portland, Oregon". */
function furtherTokens(situation: Situation): Token[] {
  const next = situation.goals[situation.position + 1];
  return [
    ...openTokens(situation),
    ...(/^(?:pick|choose|select|click)$/.test(next?.verb?.word ?? '') ? (next?.tokens ?? []) : []),
  ];
}

function fit(option: Control, text: string, situation: Situation): number {
  const [wanted, name] = [contentKeys(text), contentKeys(option.name)];
  const held = share(wanted, name) === 1 || fold(option.name).startsWith(fold(text));
  if (!held || situation.goal.tokens.some((token) => token.affix && !isAffixOf(token, option.name))) return 0;
  const further = furtherTokens(situation).filter((token) => token.sort === 'value' && heldBy(token, name) > 0).length;
  return (
    1 +
    Number(fold(option.name) === fold(text)) +
    further / 2 +
    Number(name[0] === wanted[0]) / 4 +
    Number(share(wanted, name) === 1) / 2
  );
}

/** Finishes a suggestion list, a custom select or a calendar that the last step opened. */
export function finishWidget(situation: Situation): Move {
  const { position: goal, steps } = situation;
  const last = steps.at(-1);
  const wanted = last?.mark.wanted;
  if (!wanted || (wanted.typed && last.target?.key !== wanted.field)) return undefined;
  if (wanted.date) return pickDay(situation, wanted, wanted.date);
  const options = listed(situation, wanted.field);
  const lone =
    wanted.typed && options.length === 1 && options[0]?.role === 'option' && !/^no\b/i.test(options[0].name)
      ? options[0]
      : undefined;
  const option = best(options, (each) => fit(each, wanted.text, situation)) ?? lone;
  if (option) {
    const further = furtherTokens(situation).filter(
      (token) =>
        isAffixOf(token, option.name) || (token.sort === 'value' && heldBy(token, contentKeys(option.name)) > 0),
    );
    const operation = can(option, 'click')
      ? ({ operation: 'click' } as const)
      : ({ operation: 'toggle', checked: true } as const);
    return act(
      { ...operation, target: option.id },
      { goal, step: 'pick', uses: [...wanted.uses, ...indexesOf(further)] },
    );
  }
  return wanted.typed ? undefined : stop(situation, `The list has no option "${wanted.text}".`);
}
