import { buildActionSpace, decisionSchema, plainCall, whyNotOffered } from '@fastbrowse/core';
import { expect } from 'vitest';
import { judgeDecider, scriptedJudge } from '../src/index.ts';

const kind =
  (role, operations, defaults = {}) =>
  (name, more = {}) => ({ role, name, operations, ...defaults, ...more });

export const link = kind('link', ['click']);
export const button = kind('button', ['click']);
export const submit = kind('button', ['click'], { form: 'f1', submits: true });
export const textbox = kind('textbox', ['type', 'press'], { form: 'f1', inputType: 'text', value: '' });
export const checkbox = kind('checkbox', ['toggle'], { form: 'f1', checked: false });
export const select = (name, labels, more = {}) => ({
  ...kind('combobox', ['select'], { form: 'f1', value: labels[0] })(name, more),
  options: labels.map((label, index) => ({ label, selected: index === 0 })),
});
export const value = (text, more = {}) => ({ text, source: 'task', kind: 'phrase', ...more });

export function viewOf(controls, { page: overrides = {}, ...more } = {}) {
  const page = {
    url: 'https://shop.test/',
    title: 'Shop',
    status: 200,
    contentType: 'text/html',
    language: 'en',
    elements: controls.map((control, index) => ({ id: index + 1, key: `k${index + 1}`, ...control })),
    forms: [],
    text: 'Welcome',
    blocks: [],
    omitted: { elements: 0, blocks: 0, frames: [] },
    scroll: { canScrollUp: false, canScrollDown: false },
    tabs: [],
    canGoBack: false,
    ...overrides,
  };
  const lists = { requirements: [], unanswered: [], values: [], notes: [], history: [] };
  const view = { task: 'Do it', today: '2027-01-02', ...lists, secrets: [], files: [], addresses: [], page, ...more };
  return { ...view, offered: buildActionSpace(page, view) };
}

/** Decides, and checks that the decision is well formed and holds only offered actions. */
export async function decide(view, script, models = {}) {
  const judge = scriptedJudge(script);
  const decision = decisionSchema.parse(await judgeDecider({ judge, ...models }).decide(view, plainCall()));
  for (const action of decision.actions ?? []) expect(whyNotOffered(action, view.page, view)).toBeUndefined();
  return { ...decision, requests: judge.requests };
}

export function writerSaying(reply) {
  const prompts = [];
  return { prompts, write: async (prompt) => prompts.push(prompt) && reply };
}
