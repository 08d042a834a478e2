import { type Choice, type Element, fold, isEdit, type Snapshot } from '@fastbrowse/core';
import type { Author } from '../log/entries.ts';
import { lastDeed } from '../log/history.ts';
import type { Run } from '../run.ts';
import { isField, shownValue } from '../safety/forms.ts';
import { foreseeSend } from './foresee.ts';
import { perform } from './perform.ts';
import { openSuggestions, reflexOf } from './reflexes.ts';

export const BY_CODE: Author = { decidedBy: 'code' };

function targetIn({ elements }: Snapshot, choice: Choice | undefined): Element | undefined {
  return elements.find(({ id }) => choice && 'target' in choice && id === choice.target);
}

function fieldsOf({ elements }: Snapshot, form: string | undefined): Element[] {
  return elements.filter((element) => element.form === form && element.owner === undefined && isField(element));
}

/** Changes when the form gains or loses a field, or the page is another. */
function shapeOf(snapshot: Snapshot, form: string | undefined): string {
  return JSON.stringify([snapshot.document, snapshot.dialog, fieldsOf(snapshot, form).map(({ key }) => key)]);
}

/** Whether picking a suggestion added a control that is named after the typed text, such as "Remove Norway". */
function gainedToken(run: Run, choice: Choice, { elements }: Snapshot): boolean {
  const typed = choice.operation === 'type' && choice.text;
  const revealed = lastDeed(run.log)?.effect?.revealed ?? [];
  return elements.some(({ key, name }) => typed && revealed.includes(key) && fold(name).includes(fold(typed)));
}

/** Carries out a decision's actions in order. Each is guarded on its own, and the rest are dropped at any surprise. */
export async function performBatch(run: Run, choices: Choice[], chosenOn: Snapshot, author: Author): Promise<Snapshot> {
  const form = targetIn(chosenOn, choices[0])?.form;
  const shape = shapeOf(chosenOn, form);
  const filled = new Map<string, string>();
  let now = chosenOn;
  const send = run.hosted ? foreseeSend(run.redactor.copy(choices), chosenOn) : undefined;
  if (send) run.gate.anticipateClick(send.control, send.page);

  for (const [index, choice] of choices.entries()) {
    const chosen = targetIn(chosenOn, choice);
    const current = now.elements.find(
      ({ key, name, role }) => key === chosen?.key && name === chosen.name && role === chosen.role,
    );
    if (index > 0 && (!current || current.form !== form || choice.operation === 'drag')) break;
    now = await perform(run, current ? ({ ...choice, target: current.id } as Choice) : choice, now, author);
    if (!isEdit(choice.operation) || lastDeed(run.log)?.outcome !== 'done' || index === choices.length - 1) break;

    const reflex = reflexOf(run.log, run.task, now);
    if (reflex) now = await perform(run, reflex, now, BY_CODE);
    if (run.log.last('acted')?.outcome !== 'done' || openSuggestions(run.log, now).length > 0) break;

    const values = new Map(fieldsOf(now, form).map((field) => [field.key, shownValue(field)]));
    // A late script may have reset an earlier field; a field whose text became a token may take more.
    const undone = [...filled].some(([key, value]) => key !== current?.key && values.get(key) !== value);
    const tokenised = reflex !== undefined && (values.get(current?.key ?? '') === '' || gainedToken(run, choice, now));
    if (undone || tokenised || shapeOf(now, form) !== shape) break;
    if (current && values.has(current.key)) filled.set(current.key, values.get(current.key) as string);
  }
  return now;
}
