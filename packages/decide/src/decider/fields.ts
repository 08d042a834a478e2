import { type Choice, type Control, type SelectOption, secretPlaceholder, type View } from '@fastbrowse/core';
import { quote } from '../fit.ts';
import { type ControlOption, queryOf } from './controls.ts';
import { heaviestFirst, numbered, type Option, type Selection } from './options.ts';
import type { Turn } from './turn.ts';
import { type Entry, entryOptions, FORMATS } from './values.ts';
import type { Picked } from './wave.ts';

/** What a field needs in order to reach its wanted end state. */
export interface Change {
  picks: Picked<unknown>[];
  action?: Choice;
  /** The same text was typed before, and the page has since reworded it, as after a suggestion. */
  repeats?: boolean;
  missing?: boolean;
}

export interface Field {
  control: Control;
  /** Selects and toggles can change which other fields exist, so they are set first. */
  isMode: boolean;
  questions: Selection<unknown>[];
  change(): Promise<Change>;
}

const MAX_MULTIPLE_OPTIONS = 30;
const KEEP = { keep: 'Leave it: it is already right, or `task` does not concern it' };
const MISSING = { missing: 'The form needs it, but `task` gives no value for it' };
export const TEXT_ESCAPES = {
  ...KEEP,
  write: 'Text that `task` describes but does not spell out, so it must be written',
  ...MISSING,
};
export const ON_OFF: Option<boolean>[] = [
  { key: 'on', text: 'Ticked, chosen or on', value: true },
  { key: 'off', text: 'Unticked, not chosen or off', value: false },
];

/** The field for one control, or for the radios of one group. */
export function fieldOf(turn: Turn, members: [ControlOption, ...ControlOption[]]): Field {
  const [first] = members;
  const { role, operations, multiple } = first.value;
  if (role === 'radio') return radioGroup(turn, members);
  if (operations.includes('select')) return multiple ? multipleSelect(turn, first) : singleSelect(turn, first);
  return operations.includes('toggle') ? toggle(turn, first) : textField(turn, first);
}

/** Resolves the answer to a text question. Undefined means that no value is to be had. */
export async function entryOf(
  { key, value }: Picked<Entry>,
  write: () => Promise<string | undefined>,
): Promise<Entry | undefined> {
  if (key !== 'write') return key === 'clear' ? { text: '' } : value;
  const text = await write();
  return text === undefined ? undefined : { text };
}

function endState<T>(id: string, subject: string, options: Option<T>[], escapes: Record<string, string>): Selection<T> {
  const instructions = `When this form is filled in for \`task\`, what should this field be set to?\n${subject}`;
  return { id: `field_${id}`, instructions, options, escapes };
}

function modeField<T>(
  { wave }: Turn,
  control: Control,
  question: Selection<T>,
  actionFor: (wanted: T) => Choice | undefined,
): Field {
  const change = async (): Promise<Change> => {
    const picked = await wave.pick(question);
    const action = picked.value === undefined ? undefined : actionFor(picked.value);
    return { picks: [picked], action, missing: picked.key === 'missing' };
  };
  return { control, isMode: true, questions: [question], change };
}

function toggle(turn: Turn, { key, text, value: control }: ControlOption): Field {
  return modeField(turn, control, endState(key, `Control: ${text}`, ON_OFF, KEEP), (checked) =>
    checked === control.checked ? undefined : { operation: 'toggle', target: control.id, checked },
  );
}

function radioGroup(turn: Turn, radios: [ControlOption, ...ControlOption[]]): Field {
  const [{ key, value: first }] = radios;
  const name = first.context ?? first.fieldName ?? first.name;
  const question = endState(key, `Group: ${quote(name, 100)}`, radios, { ...KEEP, ...MISSING });
  return modeField(turn, { ...first, name }, question, ({ id, checked }) =>
    checked ? undefined : { operation: 'toggle', target: id, checked: true },
  );
}

function singleSelect(turn: Turn, { key, text, value: control }: ControlOption): Field {
  const question = endState(key, `Control: ${text}`, selectOptions(turn.view, control), { ...KEEP, ...MISSING });
  return modeField(turn, control, question, ({ label, selected }) =>
    selected ? undefined : { operation: 'select', target: control.id, options: [label] },
  );
}

function multipleSelect({ view, wave }: Turn, { key, text, value: control }: ControlOption): Field {
  const options = selectOptions(view, control);
  const asked = heaviestFirst(options).slice(0, MAX_MULTIPLE_OPTIONS);
  const questions = asked.map((option) =>
    endState(`${key}_${option.key}`, `Option: ${option.text}\nControl: ${text}`, ON_OFF, KEEP),
  );
  const change = async (): Promise<Change> => {
    const picks = await Promise.all(questions.map((question) => wave.pick(question)));
    const isWanted = (option: Option<SelectOption>): boolean =>
      picks[asked.indexOf(option)]?.value ?? option.value.selected;
    if (options.every((option) => isWanted(option) === option.value.selected)) return { picks };
    const labels = options.filter(isWanted).map(({ value }) => value.label);
    return { picks, action: { operation: 'select', target: control.id, options: labels } };
  };
  return { control, isMode: true, questions, change };
}

function selectOptions(view: View, { options = [] }: Control): Option<SelectOption>[] {
  const byLabel = new Map<string, SelectOption>();
  for (const option of options) {
    if (!option.disabled && !byLabel.get(option.label)?.selected) byLabel.set(option.label, option);
  }
  const query = [queryOf(view), ...view.values.map(({ normalized = '' }) => normalized)].join(' ');
  return numbered('o', [...byLabel.values()], ({ label }) => quote(label, 100), query).map((option) =>
    option.value.selected ? { ...option, weight: Number.MAX_SAFE_INTEGER } : option,
  );
}

function textField({ view, wave, write }: Turn, { key, text, value: control }: ControlOption): Field {
  const holdsText = Boolean(control.value || control.filled);
  const escapes = { ...(holdsText && control.role !== 'slider' && { clear: 'Empty it' }), ...TEXT_ESCAPES };
  const question = endState(key, `Control: ${text}`, entryOptions(view, control), escapes);
  const change = async (): Promise<Change> => {
    const picked = await wave.pick(question);
    const picks = [picked];
    if (picked.key === 'keep' || !wave.isSure(picked)) return { picks };
    const earlier = holdsText && control.invalid === undefined ? lastTyped(view, control) : undefined;
    // A writer words its text anew each time, which would never match what the field holds.
    if (picked.key === 'write' && earlier !== undefined && !view.trouble) return { picks };
    const entry = await entryOf(picked, () => write(text, formatOf(control)));
    if (!entry) return { picks, missing: true };
    const shown = 'text' in entry ? entry.text : secretPlaceholder(entry.secret);
    if (shown === control.value) return { picks };
    return { picks, action: enter(control, entry), repeats: shown === earlier };
  };
  return { control, isMode: false, questions: [question], change };
}

function formatOf({ role, inputType = '', maxLength }: Control): string | undefined {
  return (
    FORMATS[role === 'slider' ? 'range' : inputType] ?? (maxLength ? `at most ${maxLength} characters` : undefined)
  );
}

function enter({ id: target, operations }: Control, entry: Entry): Choice {
  return 'text' in entry && operations.includes('set_value')
    ? { operation: 'set_value', target, value: entry.text }
    : { operation: 'type', target, ...entry };
}

/** What was last entered into the control, unless a commit since then has used it up. */
function lastTyped({ history }: View, { key }: Control): string | undefined {
  const entry = history.findLast(
    ({ operation, target, commit }) => commit || (target?.key === key && ['type', 'set_value'].includes(operation)),
  );
  return entry?.outcome === 'done' && !entry.commit ? entry.argument : undefined;
}
