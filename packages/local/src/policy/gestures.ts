import type { Choice, Control, ControlOperation } from '@fastbrowse/core';
import { can } from '../forms/fields.ts';
import { best, contentKeys, share } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { indexesOf, matters, type Token, textOf } from '../language/tokens.ts';
import type { Intent } from '../language/verbs.ts';
import { ordinalIndex } from '../language/vocabulary.ts';
import { described, rankControls, rivalOf } from './controls.ts';
import { type Move, openTokens, type Situation, stop, stopAtWords } from './situation.ts';
import { act } from './trail.ts';

const KEY_NAMES: Record<string, string> = {
  ctrl: 'Control',
  cmd: 'Meta',
  esc: 'Escape',
  return: 'Enter',
  spacebar: 'Space',
  del: 'Delete',
  pageup: 'PageUp',
  pagedown: 'PageDown',
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};
const MAX_SCROLLS = 30;

function perform(situation: Situation, choice: Choice): Move {
  return act(choice, { goal: situation.position, step: 'gesture', uses: indexesOf(situation.goal.tokens) });
}

function controlFor({ view }: Situation, controls: readonly Control[], tokens: readonly Token[]): Control | undefined {
  return described(view, controls, tokens)?.control;
}

export function supporting({ view }: Situation, operation: ControlOperation): Control[] {
  return view.page.elements.filter((control) => can(control, operation));
}

function pointAt(operation: 'hover' | 'double_click' | 'right_click'): (situation: Situation) => Move {
  return (situation) => {
    const target = controlFor(situation, supporting(situation, operation), openTokens(situation));
    return target
      ? perform(situation, { operation, target: target.id })
      : stopAtWords(situation, openTokens(situation).filter(matters));
  };
}

function pressKey(situation: Situation): Move {
  const rest = situation.goal.tokens.filter(
    ({ index, word }) => index > (situation.goal.verb?.index ?? 0) && word !== 'the',
  );
  const end = rest.findIndex(
    ({ word }, position) => position > 0 && /^(?:key|in|on|to|and|inside|while|twice|once|\d+)$/.test(word),
  );
  const written = textOf(end < 0 ? rest : rest.slice(0, end))
    .toLowerCase()
    .replace(/ ?arrow ?/, '')
    .replace(/page /, 'page');
  const key = written
    .split(/\s*[+ -]\s*/)
    .map((part) => KEY_NAMES[part] ?? (part.length > 1 ? part.charAt(0).toUpperCase() + part.slice(1) : part))
    .join('+');
  const after = end < 0 ? [] : rest.slice(end);
  const times = after.some(({ word }) => word === 'twice')
    ? 2
    : Number(after[after.findIndex(({ word }) => word === 'times') - 1]?.keys[0] ?? 1);
  if (situation.steps.filter(({ operation }) => operation === 'press').length >= times) return 'reached';
  const target = controlFor(
    situation,
    supporting(situation, 'press'),
    after.filter(({ word }) => word !== 'times' && word !== 'twice'),
  );
  return perform(situation, { operation: 'press', key, ...(target && { target: target.id }) });
}

function drag(situation: Situation): Move {
  const tokens = openTokens(situation);
  const split = tokens.findLastIndex(({ word }) => /^(?:to|onto|into|on|over|above|below|before|after|in)$/.test(word));
  const source = tokens.slice(0, split);
  const from = source.findIndex(({ word }) => word === 'from');
  const target = controlFor(situation, supporting(situation, 'drag'), from < 0 ? source : source.slice(0, from));
  const others = situation.view.page.elements.filter((control) => control !== target);
  const destination = tokens.slice(split + 1);
  const onto =
    controlFor(
      situation,
      others.filter(({ dropTarget }) => dropTarget),
      destination,
    ) ?? controlFor(situation, others, destination);
  return target && onto
    ? perform(situation, { operation: 'drag', target: target.id, onto: onto.id })
    : stopAtWords(situation, (target ? destination : source).filter(matters));
}

function scroll(situation: Situation): Move {
  const { view, goal, steps } = situation;
  const says = (pattern: RegExp): boolean => goal.tokens.some(({ word }) => pattern.test(word));
  const operation = says(/^(?:up|top)$/) ? 'scroll_up' : 'scroll_down';
  const sought = goal.tokens.filter(
    (token) => matters(token) && !/^(?:down|top|bottom|end|way|little|bit)$/.test(token.word),
  );
  const named =
    controlFor(situation, supporting(situation, operation), sought) ??
    view.page.elements.find(({ key }) => key === steps[0]?.target?.key);
  const pageScrolls = operation === 'scroll_up' ? view.page.scroll.canScrollUp : view.page.scroll.canScrollDown;
  const panel = named ?? (pageScrolls ? undefined : supporting(situation, operation)[0]);
  const visible = contentKeys(view.page.text);
  const seeks = !named && sought.length > 0;
  const arrived = seeks
    ? sought.every((token) => heldBy(token, visible) > 0)
    : steps.length > 0 && !says(/^(?:top|bottom|end)$/);
  if (arrived) return 'reached';
  if (panel ? !can(panel, operation) : !pageScrolls) return seeks ? stopAtWords(situation, sought) : 'reached';
  if (steps.length >= MAX_SCROLLS) return stop(situation, 'The page goes on and on.');
  return perform(situation, { operation, ...(panel && { target: panel.id }) });
}

function closeTab(situation: Situation): Move {
  const { tabs } = situation.view.page;
  const wanted = openTokens(situation)
    .filter(matters)
    .flatMap(({ keys }) => keys);
  const tab = best(tabs, ({ title, active }) => share(wanted, contentKeys(title)) + Number(active) / 10);
  return tab && tabs.length > 1 ? perform(situation, { operation: 'close_tab', tab: tab.id }) : undefined;
}

function goBack(situation: Situation): Move {
  const { tabs, canGoBack } = situation.view.page;
  const opener = tabs.find(({ active }) => active)?.openerId;
  const toTab = situation.goal.tokens.some(({ word }) => word === 'tab');
  if (canGoBack && !toTab) return perform(situation, { operation: 'back' });
  return opener
    ? perform(situation, { operation: 'switch_tab', tab: opener })
    : stop(situation, 'There is no page to go back to.');
}

/** An address that the task names, or another open tab. */
function open(situation: Situation): Move {
  const { view, goal } = situation;
  const bare = (address: string): string => address.replace(/^\w+:\/\/|\/$/g, '');
  const address = goal.tokens.find(({ text }) => view.addresses.some((each) => bare(each) === bare(text)));
  const url = view.addresses.find((each) => bare(each) === bare(address?.text ?? ''));
  if (address && url && situation.open.has(address)) {
    const mark = { goal: situation.position, step: 'click', uses: [address.index] } as const;
    const visited = situation.position === 0 || bare(view.page.url) === bare(url);
    if (!visited) return act({ operation: 'open', url }, { ...mark, uses: [address.index] });
    situation.satisfied.push(address);
    return openTokens(situation).some(matters) ? undefined : 'reached';
  }
  if (view.page.tabs.length < 2 || !goal.tokens.some(({ word }) => word === 'tab' || word === 'window'))
    return undefined;
  const wanted = goal.tokens.filter(matters).flatMap(({ keys }) => keys);
  const place = goal.tokens
    .map(({ word }) => (/^(?:original|main|previous)$/.test(word) ? 0 : word === 'new' ? -1 : ordinalIndex(word)))
    .find((index) => index !== undefined);
  const tab =
    view.page.tabs.find(({ title }) => share(wanted, contentKeys(title)) === 1) ??
    (place === undefined ? undefined : view.page.tabs.at(place));
  if (!tab) return undefined;
  return tab.active ? 'reached' : perform(situation, { operation: 'switch_tab', tab: tab.id });
}

function upload(situation: Situation): Move {
  const { view, position, steps } = situation;
  if (steps.some(({ operation }) => operation === 'upload')) return undefined;
  if (view.files.length === 0) return stop(situation, 'No file was supplied.', { cause: 'file_missing' });
  const tokens = openTokens(situation);
  const named = view.files.filter((file) =>
    tokens.some((token) => matters(token) && heldBy(token, contentKeys(file)) > 0),
  );
  const inputs = supporting(situation, 'upload');
  const proper = inputs.filter(({ inputType }) => inputType === 'file');
  const matches = rankControls(view, inputs, tokens);
  const target = proper.length === 1 ? proper[0] : rivalOf(matches) ? undefined : matches[0]?.control;
  if (!target) return undefined;
  const files = named.length > 0 ? named : view.files;
  if (files.length > 1 && !target.multiple)
    return stop(situation, 'The task does not say which of the files to upload.');
  const said = contentKeys(`${files.join(' ')} ${target.name} ${target.context ?? ''}`);
  const uses = indexesOf(
    tokens
      .filter((token) => token.sort === 'plain' || heldBy(token, said) > 0)
      .filter((token, place) => place < 5 || heldBy(token, said) > 0),
  );
  return act({ operation: 'upload', target: target.id, files }, { goal: position, step: 'edit', uses });
}

const GESTURES: Partial<Record<Intent, (situation: Situation) => Move>> = {
  hover: pointAt('hover'),
  double_click: pointAt('double_click'),
  right_click: pointAt('right_click'),
  key: pressKey,
  drag,
  scroll,
  close_tab: closeTab,
  back: goBack,
  open,
  upload,
  avoid: () => 'reached',
};

/** Carries out a goal whose verb names the operation itself. */
export function gesture(situation: Situation): Move {
  const { goal, steps } = situation;
  const repeats = goal.intent === 'scroll' || goal.intent === 'key';
  if (!repeats && steps.some(({ mark }) => mark.step === 'gesture')) return 'reached';
  return GESTURES[goal.intent]?.(situation);
}
