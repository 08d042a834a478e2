import { type Control, fold, type PageView, type View } from '@fastbrowse/core';
import { isAffixOf } from '../language/affixes.ts';
import { contentKeys, keys, share, sum } from '../language/keys.ts';
import { contradicts, heldBy, labelKeys, partsName } from '../language/mentions.ts';
import { bearsNumber, holdsNumber } from '../language/references.ts';
import { matters, type Token, textOf, weightOf } from '../language/tokens.ts';
import { ordinalIndex } from '../language/vocabulary.ts';
import { CROSS } from '../language/wording.ts';
import { remembered } from '../remembered.ts';
import { WEIGHTS } from '../weights.ts';
import { explainedBy, isPeripheral, unexplained } from './situation.ts';
import { cellsOf, hintKeys, rowOf } from './surroundings.ts';

/** A control with the tokens that speak of it. */
export interface Match {
  control: Control;
  /** Tokens found in its name. */
  named: Token[];
  /** Further tokens found in its row or card, or that give its role or place. */
  placed: Token[];
  score: number;
}

export function toldBy({ named, placed }: Match): Token[] {
  return [...named, ...placed];
}

const VERB_REACH = 2;

/** Words for a kind of control, and the roles or input types that they stand for. */
const ROLE_WORDS = new Map(
  Object.entries({
    button: /^button$/,
    link: /^link$/,
    page: /^link$/,
    tab: /^tab$/,
    checkbox: /^(?:checkbox|switch)$/,
    radio: /^radio$/,
    option: /^(?:option|radio|menuitem)/,
    menu: /^(?:button|menuitem)/,
    field: /box$/,
    input: /box$/,
    box: /box$/,
    text: /^text$/,
    textarea: /^textarea$/,
    textbox: /^textbox$/,
    slider: /^slider$/,
  }),
);

/** Whether the tokens leave no word of the text unsaid, which tells "Roadmap" from "Roadmap 2030". */
export function namesWhole(text: string, tokens: readonly Token[]): boolean {
  const said = tokens.flatMap((token) => token.keys);
  return share(contentKeys(text), said) === 1;
}

/** Whether the control, or its row, bears a name that only overlaps with the task's. */
export function namesAnother(match: Match, tokens: readonly Token[]): boolean {
  const told = toldBy(match);
  const texts = [match.control.name, ...cellsOf(match.control)];
  if (partsName(texts, told)) return true;
  return texts.some((text) => {
    const own = contentKeys(text);
    return contradicts(
      text,
      tokens.filter((token) => told.includes(token) === heldBy(token, own) > 0),
    );
  });
}

function saysExactly(name: string, tokens: readonly Token[], named: Token[]): number {
  const span = tokens.filter(({ index }) => index >= (named[0]?.index ?? 0) && index <= (named.at(-1)?.index ?? -1));
  const written = [textOf(span), ...named.map(({ text }) => text)];
  if (written.includes(name)) return 1;
  return written.some((text) => keys(text).join() === keys(name).join()) ? WEIGHTS.control.respelled : 0;
}

/** A row's controls share its words. */
const keysOn = remembered((_: PageView) => remembered(contentKeys));

function matchOf(control: Control, tokens: readonly Token[], page: PageView, fresh: boolean): Match {
  const { context, hint, exact, role, content, covered, wholeName, partial } = WEIGHTS.control;
  const caption =
    /[\p{L}\p{N}]/u.test(control.name) || tokens.some(({ text }) => text === control.name)
      ? control.name
      : (control.description ?? control.name);
  // "View cart" is as much the cart's name as "Cart" is.
  const name = labelKeys(
    tokens.some(({ word }) => word === 'view') ? caption : caption.replace(/^view (?=\p{L}+$)/iu, ''),
  );
  const whole = contentKeys(caption);
  const said = new Set(tokens.flatMap((token) => token.keys));
  // A word of the name that the task gives outright is not there for a synonym to claim as well.
  const holds = (token: Token, found: string[]): boolean =>
    heldBy(token, found) > (token.verb ? 0 : WEIGHTS.synonym) ||
    heldBy(
      token,
      found.filter((key) => !said.has(key)),
    ) > 0;
  const wordless = whole.length === 0 && control.name !== '';
  // A button that shows a cross is named "Close".
  // In a row, it deletes.
  const isCross = ({ text, word }: Token): boolean =>
    CROSS.test(text)
      ? /^close$/i.test(control.name) || CROSS.test(control.name)
      : /^(?:delete|remove)$/.test(word) && CROSS.test(control.name) && control.context !== undefined;
  const isNamed = (token: Token): boolean => {
    if (token.affix) return isAffixOf(token, control.name);
    if (token.points === 'number') return bearsNumber(control.name, token);
    // A link that does something says so first. Further on, or as "assigned" or "Settings", it is a word of some title.
    const own =
      token.verb && control.role === 'link'
        ? contentKeys(caption.replace(/\b\w{2,}[^e\W]ed\b|\bsettings\b/gi, '-')).slice(0, VERB_REACH)
        : whole;
    return holds(token, own) || (wordless && token.text === control.name) || isCross(token);
  };
  const named = tokens.filter(isNamed);
  const coverage = wordless
    ? named.length
    : share(
        name,
        named.flatMap((token) => token.keys),
      );
  const rest = tokens.filter((token) => !named.includes(token) && weightOf(token) > 0);
  const row = rest.some(matters) ? rowOf(control, page) : '';
  const rowKeys = keysOn(page)(row);
  const inRow = rest.filter(
    (token) =>
      matters(token) &&
      !token.verb &&
      (token.points !== 'number' || holdsNumber(row, token)) &&
      (token.affix ? cellsOf(control).some((cell) => isAffixOf(token, cell)) : heldBy(token, rowKeys) === 1) &&
      rest.find(({ text }) => text === token.text) === token,
  );
  const byRole = rest.filter(({ text }) =>
    [control.role, control.inputType ?? ''].some((kind) => ROLE_WORDS.get(fold(text))?.test(kind)),
  );
  const hints = hintKeys(control);
  const hinted = rest.filter(
    (token) => matters(token) && !inRow.includes(token) && !/^#?\d+$/.test(token.text) && holds(token, hints),
  );
  // A word such as "search" or "next" counts for little, unless it is the control's whole name.
  const nameWeight = sum(
    named,
    (token) => Math.max(weightOf(token), coverage > covered ? wholeName : 0) * (heldBy(token, whole) || 1),
  );
  const evidence =
    nameWeight * (partial + (1 - partial) * coverage) +
    context * sum(inRow, weightOf) +
    hint * sum(hinted, weightOf) +
    role * sum(byRole, (token) => Math.max(1, weightOf(token)));
  const bonus =
    (nameWeight > 0 ? exact * saysExactly(control.name, tokens, named) : 0) +
    (inRow.length > 0 && cellsOf(control).some((cell) => namesWhole(cell, inRow)) ? WEIGHTS.control.wholeCell : 0) +
    (fresh ? WEIGHTS.control.fresh : 0) +
    (isPeripheral(control) ? 0 : content);
  return { control, named, placed: [...inRow, ...byRole, ...hinted], score: evidence > 0 ? evidence + bonus : 0 };
}

/** Scores controls against the words of a goal, best first. A word such as "second" picks among equals. */
export function rankControls(
  view: View,
  controls: readonly Control[],
  tokens: readonly Token[],
  suits?: (control: Control) => number,
): Match[] {
  const revealed = new Set(view.history.findLast(({ effect }) => effect)?.effect?.revealed);
  const matches = controls
    .map((control) => matchOf(control, tokens, view.page, revealed.has(control.key) || control.region === 'dialog'))
    .filter(({ score }) => score > 0)
    .map((match) => ({ ...match, score: match.score + WEIGHTS.control.suited * (suits?.(match.control) ?? 0) }))
    .sort((first, second) => second.score - first.score);
  const [top] = matches;
  const ordinal = tokens.find(
    (token) => ordinalIndex(token.word) !== undefined && !top?.named.includes(token) && !top?.placed.includes(token),
  );
  if (!top || !ordinal) return matches;
  const equals = matches.filter(({ score }) => top.score - score <= WEIGHTS.control.margin);
  // In "first year Biology" the word belongs to some later choice.
  const counts = [...top.named, ...top.placed].some(({ index }) => index === ordinal.index + 1);
  if (!counts && (equals.length === 1 || ordinal.sort === 'value')) return matches;
  const chosen = equals.at(ordinalIndex(ordinal.word) ?? 0);
  return chosen ? [{ ...chosen, placed: [...chosen.placed, ordinal] }] : [];
}

/** Another control that fits as well as the first and would do something else. */
export function rivalOf([top, ...others]: readonly Match[]): Match | undefined {
  if (!top) return undefined;
  const same = ({ href, name, context, form }: Control): boolean =>
    href === undefined
      ? name === top.control.name && context === top.control.context && form === top.control.form
      : href === top.control.href;
  const sameWords = ({ named }: Match): boolean =>
    named.length === 0 || named.some((token) => top.named.includes(token));
  return others.find(
    (other) => top.score - other.score <= WEIGHTS.control.margin && !same(other.control) && sameWords(other),
  );
}

/** The one control that the tokens describe, with the words that it leaves over. It accounts for every name. */
export function described(
  view: View,
  controls: readonly Control[],
  tokens: readonly Token[],
): (Match & { left: Token[] }) | undefined {
  const matches = rankControls(view, controls, tokens).filter((match) => !namesAnother(match, tokens));
  const [top] = matches;
  if (!top || top.score < WEIGHTS.control.least || rivalOf(matches)) return undefined;
  const left = unexplained(tokens, [...toldBy(top), ...explainedBy(view.page, tokens)]);
  return left.some(({ sort }) => sort === 'value') ? undefined : { ...top, left };
}
