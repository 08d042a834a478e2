import { type Control, clip, describeControl, relevance, type View } from '@fastbrowse/core';
import { quote } from '../fit.ts';
import { heaviestFirst, type Option } from './options.ts';

export type ControlOption = Option<Control>;

const PAGER =
  /^(?:(?:next|previous|prev|older|newer)(?: \S+){0,2}|(?:load|show|view|see) more(?: \S+){0,2}|[›»‹«→←<>]+)$/i;
/** Each kind of control that is kept whatever its words holds at most this many places on a shortlist. */
const KEPT_OF_A_KIND = 6;
const KEPT_WEIGHT = 1_000;

/** Every control of the page as an option, described once and weighted by how likely the task is to need it. */
export function controlOptions(view: View): ControlOption[] {
  const { elements } = view.page;
  const revealedBy = new Map(
    view.history.flatMap(({ effect }, index) =>
      effect && !effect.navigated ? effect.revealed.map((key) => [key, index + 1] as const) : [],
    ),
  );
  const uses = new Map<string, number>();
  for (const { name } of elements) uses.set(name, (uses.get(name) ?? 0) + 1);
  const scores = relevance(queryOf(view), elements.map(searchableText));
  const options = elements.map((control, index) => {
    const ambiguous = control.name === '' || (uses.get(control.name) ?? 0) > 1;
    const step = revealedBy.get(control.key);
    const text = [
      describeControl(clipped(control)),
      ambiguous && control.href && `to ${quote(control.href.replace(/^https?:\/\/[^/]+/, ''), 80)}`,
      step && `revealed by step ${step}`,
    ];
    const weight = (scores[index] ?? 0) + prominence(control);
    return { key: `e${control.id}`, text: text.filter(Boolean).join(', '), value: control, weight };
  });
  const ranked = heaviestFirst(options);
  const isFresh = ({ key }: Control): boolean => revealedBy.get(key) === view.history.length;
  for (const isKept of [isFresh, isPager, isSet, inDialog, isInput, submits]) {
    for (const option of ranked.filter(({ value }) => isKept(value)).slice(0, KEPT_OF_A_KIND)) {
      option.weight += KEPT_WEIGHT;
    }
  }
  return options;
}

/** The words that a control or option is ranked against. */
export function queryOf({ task, values }: View): string {
  return [task, ...values.filter(({ source }) => source !== 'task').map(({ text }) => clip(text, 200))].join(' ');
}

/** The control with its page-written text cut to what a model needs. */
export function clipped(control: Control): Control {
  const cut = (text: string | undefined, max: number): string | undefined => text && clip(text, max);
  return {
    ...control,
    role: clip(control.role, 30),
    name: clip(control.name, 120),
    value: cut(control.value, 80),
    context: cut(control.context, 100),
    placeholder: cut(control.placeholder, 60),
    invalid: cut(control.invalid, 100),
    coveredBy: cut(control.coveredBy, 60),
  };
}

function searchableText({ name, context = '', placeholder = '' }: Control): string {
  return `${name} ${context} ${placeholder}`;
}

/** Breaks ties in favour of what a person would see first. */
function prominence({ offscreen, coveredBy, region }: Control): number {
  return (offscreen ? 0 : 0.2) + (coveredBy === undefined ? 0.4 : 0) + (region === 'footer' ? 0 : 0.1);
}

function isPager({ rel = '', name }: Control): boolean {
  return /\b(?:next|prev)\b/.test(rel) || PAGER.test(name);
}

function isSet({ checked, selected, expanded, value }: Control): boolean {
  return Boolean(checked || selected || expanded || value);
}

function inDialog({ region }: Control): boolean {
  return region === 'dialog';
}

function isInput({ operations }: Control): boolean {
  return operations.includes('type');
}

function submits(control: Control): boolean {
  return control.submits === true;
}
