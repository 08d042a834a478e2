import { type Choice, type Control, type Decision, nameControl } from '@fastbrowse/core';
import { fitText, quote } from '../fit.ts';
import { type ControlOption, clipped } from './controls.ts';
import { type Change, type Field, fieldOf } from './fields.ts';
import { heaviestFirst, type Option, type Selection } from './options.ts';
import { act, type Route, type Turn, valueMissing } from './turn.ts';
import { NONE, type Picked } from './wave.ts';

type Group = [ControlOption, ...ControlOption[]];

/** The questions about one form. They are built only for a form that is asked about. */
interface FormQuestions {
  fields: Field[];
  send?: Selection<Choice>;
  all: Selection<unknown>[];
}

export const FILL_OPERATIONS: readonly string[] = ['type', 'select', 'toggle', 'set_value'];
/** The likeliest form is asked about ahead up to the first figure, and further forms up to the second. */
const MAX_AHEAD = { first: 60, further: 20 };
const MAX_BATCH = 99;

/** Fills one whole form: asks for the end state of each field and turns the differences into actions. */
export function fillRoute(turn: Turn): Route {
  const fillable = turn.controls.filter(({ value }) => value.operations.some((each) => FILL_OPERATIONS.includes(each)));
  const forms = groupBy(fillable, ({ form, ...control }) => form ?? fieldKey(control)).map((group) =>
    formOption(turn, group),
  );
  const which: Selection<() => FormQuestions> = {
    id: 'form',
    instructions: 'Assume that the next step for `task` is to fill in or set fields. In which form or field?',
    options: forms,
    escapes: { [NONE]: 'None of these has to be filled in' },
    loneWins: true,
  };
  const follow = async (): Promise<Decision | undefined> => {
    const picked = await turn.wave.pick(which);
    return picked.value && fill(turn, picked.value(), picked);
  };
  return { ahead: [which, ...likelyQuestions(forms)], follow };
}

function likelyQuestions(forms: Option<() => FormQuestions>[]): Selection<unknown>[] {
  const questions: Selection<unknown>[] = [];
  for (const form of heaviestFirst(forms)) {
    const { all } = form.value();
    if (questions.length + all.length > (questions.length === 0 ? MAX_AHEAD.first : MAX_AHEAD.further)) break;
    questions.push(...all);
  }
  return questions;
}

function formOption(turn: Turn, members: Group): Option<() => FormQuestions> {
  const [first] = members;
  const name = turn.view.page.forms.find(({ id }) => id === first.value.form)?.name ?? '';
  const names = members.map(({ value }) => nameControl(clipped(value))).join('; ');
  const text = members.length === 1 ? first.text : fitText(`form ${quote(name, 60)} with: ${names}`, 600);
  const questions = (): FormQuestions => {
    const fields = groupBy(members, fieldKey).map((group) => fieldOf(turn, group));
    const send = sendQuestion(turn, members, text);
    return { fields, send, all: [...fields.flatMap((field) => field.questions), ...(send ? [send] : [])] };
  };
  const weight = members.reduce((sum, member) => sum + (member.weight ?? 0), 0);
  return { key: `form_${first.key}`, text, value: questions, weight };
}

function sendQuestion({ controls }: Turn, members: Group, description: string): Selection<Choice> | undefined {
  const [{ key, value: first }] = members;
  const inForm = controls.filter(({ value }) => first.form && value.form === first.form && !value.owner);
  // A button that is disabled until the form is filled cannot be chosen yet.
  const clickable = inForm.filter(({ value }) => value.operations.includes('click'));
  const hasSubmit = inForm.some(({ value }) => value.submits);
  const options: Option<Choice>[] = clickable
    .filter(({ value }) => value.submits || (!hasSubmit && value.role === 'button'))
    .map((button) => ({ ...button, value: { operation: 'click', target: button.value.id } }));
  const line = members.findLast(({ value }) => takesEnter(value));
  if (line && !hasSubmit) {
    const value = { operation: 'press', key: 'Enter', target: line.value.id } as const;
    options.push({ key: 'enter', text: 'Press Enter in its text field', value });
  }
  if (options.length === 0) return undefined;
  return {
    id: `send_${key}`,
    instructions: `Assume that the listed fields now hold what \`task\` wants. How should this form be sent next?\nForm: ${description}`,
    options,
    escapes: { stay: 'Do not send it yet: `task` does not want it sent, or another control has to be used first' },
  };
}

function takesEnter({ operations, inputType = '' }: Control): boolean {
  return operations.includes('type') && operations.includes('press') && !['textarea', 'editor'].includes(inputType);
}

async function fill(turn: Turn, form: FormQuestions, which: Picked<unknown>): Promise<Decision | undefined> {
  const { wave } = turn;
  wave.askAhead(form.all);
  const fields = form.fields.toSorted((first, second) => Number(second.isMode) - Number(first.isMode));
  const changes = await Promise.all(fields.map((field) => field.change()));
  const sure = changes.filter(({ picks }) => picks.every((picked) => wave.isSure(picked)));
  const edits = sure.filter(({ action, repeats }) => action && !repeats);
  const missing = fields[changes.findIndex((change) => change.missing && sure.includes(change))];
  const ready = !missing && sure.length === changes.length && edits.length <= MAX_BATCH;
  const send = ready && form.send ? await wave.pick(form.send) : undefined;
  if (send?.value && wave.isSure(send) && !isCovered(turn, send.value)) {
    return batch([...edits, { picks: [send], action: send.value }], which);
  }
  // A missing value waits until the rest is set, since a mode may take its field away.
  if (edits.length > 0) return batch(edits.slice(0, MAX_BATCH), which);
  if (missing) return valueMissing(missing.control.name);
  const repeated = sure.filter(({ repeats }) => repeats);
  return repeated.length > 0 && !send?.value ? batch(repeated.slice(0, MAX_BATCH), which) : undefined;
}

function batch(changes: Change[], which: Picked<unknown>): Decision {
  const actions = changes.flatMap(({ action }) => action ?? []);
  return act(actions, which, ...changes.flatMap(({ picks }) => picks));
}

function isCovered({ view }: Turn, action: Choice): boolean {
  return view.page.elements.some(
    ({ id, coveredBy }) => 'target' in action && id === action.target && coveredBy !== undefined,
  );
}

/** The radios of one group are one field. */
function fieldKey({ role, inputType, fieldName, context, key }: Control): string {
  const group = role === 'radio' ? (inputType === 'radio' ? fieldName : context) : undefined;
  return group === undefined ? `control ${key}` : `radios ${group}`;
}

function groupBy(controls: ControlOption[], keyOf: (control: Control) => string): Group[] {
  return [...Map.groupBy(controls, ({ value }) => keyOf(value)).values()] as Group[];
}
