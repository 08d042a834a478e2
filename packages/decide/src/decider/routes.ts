import type { Choice, Control, ControlOperation, Decision } from '@fastbrowse/core';
import { quote } from '../fit.ts';
import { entryOf, ON_OFF, TEXT_ESCAPES } from './fields.ts';
import { keysFor } from './keys.ts';
import { numbered, type Option, type Selection } from './options.ts';
import { describeTab } from './state.ts';
import { act, type Route, type Turn, valueMissing } from './turn.ts';
import { entryOptions } from './values.ts';
import { NONE, type Picked } from './wave.ts';

type PointerOperation = 'click' | 'double_click' | 'right_click' | 'hover' | 'download';

/** A question that stands alone: it names the operation that it assumes. */
function assuming<T>(id: string, operation: string, question: string, options: Option<T>[]): Selection<T> {
  const instructions = `Assume that the next step for \`task\` is to ${operation.replace('_', ' ')}. ${question}`;
  return { id, instructions, options, escapes: { [NONE]: 'None of these would help' }, loneWins: true };
}

function targets({ view, controls }: Turn, operation: ControlOperation): Option<Control>[] {
  const offered = new Set(view.offered[operation]);
  return controls.filter(({ value }) => offered.has(value.id));
}

function targetQuestion(turn: Turn, operation: ControlOperation): Selection<Control> {
  return assuming(`${operation}_target`, operation, 'On which control?', targets(turn, operation));
}

/** A route that one answer completes. */
function oneStep<T>({ wave }: Turn, question: Selection<T>, actionFor: (value: T) => Choice): Route {
  const follow = async (): Promise<Decision | undefined> => {
    const picked = await wave.pick(question);
    return picked.value === undefined ? undefined : act([actionFor(picked.value)], picked);
  };
  return { ahead: [question], follow };
}

export function pointerRoute(turn: Turn, operation: PointerOperation): Route {
  return oneStep(turn, targetQuestion(turn, operation), ({ id }) => ({ operation, target: id }));
}

/** The page itself is an option beside its controls. */
function placeQuestion(turn: Turn, operation: ControlOperation, page?: string): Selection<{ target?: number }> {
  const controls = targets(turn, operation).map((option) => ({ ...option, value: { target: option.value.id } }));
  const whole = page ? [{ key: 'page', text: page, value: {}, weight: Number.MAX_SAFE_INTEGER }] : [];
  return assuming<{ target?: number }>(`${operation}_target`, operation, 'Where?', [...controls, ...whole]);
}

export function scrollRoute(turn: Turn, operation: 'scroll_down' | 'scroll_up'): Route {
  const pageScrolls = turn.view.page.scroll[operation === 'scroll_down' ? 'canScrollDown' : 'canScrollUp'];
  const question = placeQuestion(turn, operation, pageScrolls ? 'The whole page' : undefined);
  return oneStep(turn, question, (place) => ({ operation, ...place }));
}

export function pressRoute(turn: Turn): Route {
  const { view, wave } = turn;
  const keys = numbered('k', keysFor(`${view.task}\n${view.page.text}`), (text) => quote(text));
  const which = assuming('press_key', 'press a key', 'Which key?', keys);
  const where = placeQuestion(turn, 'press', 'The page, or whatever has the focus');
  const follow = async (): Promise<Decision | undefined> => {
    wave.askAhead([which, where]);
    const [key, place] = await Promise.all([wave.pick(which), wave.pick(where)]);
    if (key.value === undefined) return undefined;
    return act([{ operation: 'press', key: key.value, ...place.value }], key, place);
  };
  return { ahead: [which, where], follow };
}

/** A route whose second question names the control that the first one picked, since questions cannot see each other. */
function twoSteps(
  turn: Turn,
  operation: ControlOperation,
  next: (control: Control, subject: string, first: Picked<Control>) => Promise<Decision | undefined>,
): Route {
  const question = targetQuestion(turn, operation);
  const follow = async (): Promise<Decision | undefined> => {
    const picked = await turn.wave.pick(question);
    const description = question.options.find(({ key }) => key === picked.key)?.text;
    return picked.value && next(picked.value, `Control: ${description}`, picked);
  };
  return { ahead: [question], follow };
}

export function dragRoute(turn: Turn): Route {
  return twoSteps(turn, 'drag', async ({ id }, subject, source) => {
    const others = turn.controls.filter(({ value }) => value.id !== id);
    const likely = others.filter(({ value }) => value.dropTarget || value.operations.includes('drag'));
    const places = likely.length > 0 ? likely : others;
    const onto = await turn.wave.pick(assuming('drag_onto', 'drag this control', `Onto what?\n${subject}`, places));
    return onto.value && act([{ operation: 'drag', target: id, onto: onto.value.id }], source, onto);
  });
}

export function uploadRoute(turn: Turn): Route {
  const { view, wave } = turn;
  const files = numbered('f', view.files, (text) => quote(text));
  return twoSteps(turn, 'upload', async ({ id, multiple }, subject, input) => {
    const upload = (names: string[], picks: Picked<unknown>[]): Decision | undefined =>
      names.length > 0 ? act([{ operation: 'upload', target: id, files: names }], input, ...picks) : undefined;
    if (!multiple || files.length === 1) {
      const file = await wave.pick(assuming('upload_file', 'upload here', `Which file?\n${subject}`, files));
      return upload(file.value === undefined ? [] : [file.value], [file]);
    }
    const questions = files.map(({ key, text }) => ({
      ...assuming(`upload_${key}`, 'upload here', `Should this file be chosen?\nFile: ${text}\n${subject}`, ON_OFF),
      escapes: {},
    }));
    wave.askAhead(questions);
    const picks = await Promise.all(questions.map((question) => wave.pick(question)));
    return upload(
      view.files.filter((_, index) => picks[index]?.value),
      picks,
    );
  });
}

export function tabRoute(turn: Turn, operation: 'switch_tab' | 'close_tab'): Route {
  const tabs = turn.view.page.tabs.filter(({ active }) => operation === 'close_tab' || !active);
  const question = assuming(`${operation}_target`, operation, 'Which tab?', numbered('t', tabs, describeTab));
  return oneStep(turn, question, ({ id }) => ({ operation, tab: id }));
}

export function openRoute(turn: Turn): Route {
  const question = assuming(
    'open_target',
    'open an address',
    'Which?',
    numbered('a', turn.view.addresses, (text) => quote(text)),
  );
  return oneStep(turn, question, (url) => ({ operation: 'open', url }));
}

export function acceptRoute({ view, wave, write }: Turn): Route {
  const { dialog } = view.page;
  if (dialog?.type !== 'prompt') return settled(act([{ operation: 'accept_dialog' }]));
  const question = {
    id: 'prompt_text',
    instructions: `What should be entered for \`task\` in the prompt \`page.dialog\`? It now holds ${quote(dialog.defaultValue)}.`,
    options: entryOptions(view),
    escapes: TEXT_ESCAPES,
  };
  const follow = async (): Promise<Decision> => {
    const picked = await wave.pick(question);
    const entry =
      picked.key === 'keep'
        ? { text: dialog.defaultValue }
        : await entryOf(picked, () => write(`prompt ${quote(dialog.message)}`));
    return entry ? act([{ operation: 'accept_dialog', ...entry }], picked) : valueMissing(dialog.message);
  };
  return { ahead: [question], follow };
}

/** A route that needs no further question. */
export function settled(decision: Decision): Route {
  return { ahead: [], follow: async () => decision };
}
