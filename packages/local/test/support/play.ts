import { type Block, type Control, type Effect, type HistoryEntry, plainCall, type View } from '@fastbrowse/core';
import { expect, test } from 'vitest';
import { localDecider, localVerifier } from '../../src/index.ts';
import { control, viewOf } from './views.ts';

/** A page without a browser. */
export interface Scene {
  title?: string;
  controls: Control[];
  blocks?: Partial<Block>[];
  /** The scene that pressing a control of this name leads to, and what else the press is seen to do. */
  on?: Record<string, [Scene, Partial<Effect>?]>;
}

const MAX_STEPS = 12;
const ORIGIN = 'http://127.0.0.1';

export const link = (name: string, more: Partial<Control> = {}) =>
  control('link', name, { href: `${ORIGIN}/${encodeURIComponent(name)}`, ...more });
export const button = (name: string, more: Partial<Control> = {}) => control('button', name, more);
export const send = (name: string, more: Partial<Control> = {}) => button(name, { form: 'f', submits: true, ...more });
export const box = (name: string, value = '', more: Partial<Control> = {}) =>
  control('textbox', name, { operations: ['type', 'press'], inputType: 'text', form: 'f', value, ...more });
export const radio = (name: string, more: Partial<Control> = {}) =>
  control('radio', name, { operations: ['toggle'], inputType: 'radio', form: 'f', checked: false, ...more });
export const list = (name: string, labels: string[], more: Partial<Control> = {}) => {
  const options = labels.map((label, place) => ({ label, selected: place === 0 }));
  return control('combobox', name, { operations: ['select'], form: 'f', value: labels[0], options, ...more });
};

export const tick = (name: string, more: Partial<Control> = {}) =>
  radio(name, { role: 'checkbox', inputType: 'checkbox', ...more });

export const thanks: Scene = { title: 'Thanks', controls: [], blocks: [{ text: 'Saved.' }] };
export const form = (title: string, ...controls: Scene['controls']): Scene => ({
  title,
  controls,
  on: Object.fromEntries(controls.filter(({ submits }) => submits).map(({ name }) => [name, [thanks]])),
});

const keyOf = ({ name, context = '' }: Control) => `${name}|${context}`;

function pageOf({ title = '', controls, blocks = [] }: Scene) {
  return {
    url: `${ORIGIN}/${encodeURIComponent(title)}`,
    title,
    elements: controls.map((each, place) => ({ ...each, id: place + 1, key: keyOf(each) })),
    blocks: blocks.map((block) => ({ kind: 'paragraph', headings: [], ...block })),
    forms: [{ id: 'f', name: '', method: 'POST', action: null }],
  };
}

/** Lets the decider and the verifier do a task, and tells what was set and pressed, and whether it counted as done. */
export async function play(task: string, start: Scene): Promise<string> {
  const history: HistoryEntry[] = [];
  let [scene, page] = [start, pageOf(start)];
  const ending = (word: string) =>
    [...history.map(({ target, argument }) => [target?.name, argument].filter(Boolean).join('=')), word].join(' > ');
  while (history.length < MAX_STEPS) {
    const base = viewOf(task, history);
    const unanswered = base.requirements.filter(({ kind }) => kind === 'answer').map(({ id }) => id);
    const view = structuredClone({ ...base, unanswered, page: { ...base.page, ...page } }) as View;
    const decision = await localDecider().decide(view, plainCall());
    if (decision.kind !== 'act') {
      const verdicts = await localVerifier().checkCompletion(view, plainCall());
      return ending(decision.kind === 'done' && verdicts.every(({ verdict }) => verdict === 'holds') ? 'done' : 'stop');
    }
    for (const action of decision.actions) {
      const before = page;
      const field = page.elements.find(({ id }) => 'target' in action && id === action.target);
      const target = structuredClone(field);
      const argument = 'options' in action ? action.options.join() : 'text' in action ? action.text : undefined;
      if (field)
        Object.assign(field, 'checked' in action ? { checked: action.checked } : { value: argument ?? field.value });
      const [next, more] = scene.on?.[field?.name ?? ''] ?? [];
      if (next) [scene, page] = [next, pageOf(next)];
      const navigated = page.url !== before.url || Boolean(next && field?.submits);
      const effect = {
        changed: true,
        url: page.url,
        navigated,
        appeared: page === before ? [] : page.blocks.map(({ text = '' }) => text),
        disappeared: [],
        revealed: navigated
          ? []
          : page.elements.map(({ key }) => key).filter((key) => before.elements.every((old) => old.key !== key)),
        targetGone: navigated,
        writeStatuses: field?.submits ? [200] : [],
        downloads: [],
        ...more,
      };
      const { operation } = action;
      history.push({
        operation,
        target,
        argument,
        outcome: 'done',
        note: '',
        url: before.url,
        effect,
        label: decision.label,
      });
    }
  }
  return ending('endless');
}

type Case = [kind: string, task: string, start: Scene, steps: string];
export const plays = (cases: Case[]) =>
  test.each(cases)('%s', async (_, task, start, steps) => expect(await play(task, start)).toBe(steps));
