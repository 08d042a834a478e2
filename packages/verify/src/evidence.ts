import {
  byRelevance,
  clip,
  describeControl,
  FastbrowseError,
  type HistoryEntry,
  isOperation,
  jsonBytes,
  nameControl,
  OMISSION_MARK,
  type View,
} from '@fastbrowse/core';

const MAX_CONTROLS = 30;
const MAX_NOTE_CHARS = 300;
const MAX_TEXT_CHARS = 9_000;

export function tooLarge(what: string): FastbrowseError {
  return new FastbrowseError(
    'evidence_too_large',
    `${what} does not fit in one request. Raise config.tokens, or split the task.`,
  );
}

/**
 * What completion is judged on: the steps with their effects, the notes, and the page as it is after the last action.
 * To fit, the page's text is cut first and its controls next. Steps and notes are never dropped.
 */
export function completionEvidence(view: View, maxBytes: number): object {
  const { task, today, page } = view;
  const steps = view.history.filter(({ operation }) => isOperation(operation)).map(describeStep);
  const notes = view.notes.map(({ requirementId, text, quote }) => ({ for: requirementId, text, quote }));
  const state = (text: string, controls: string[]): object => ({
    task,
    today,
    dates: view.values.flatMap(({ kind, text: written, normalized }) =>
      kind === 'date' ? [`${written} = ${normalized}`] : [],
    ),
    steps,
    notes,
    page: {
      url: clip(page.url, 600),
      title: clip(page.title, 200),
      dialog: page.dialog && clip(page.dialog.message, 500),
      text,
      controls,
    },
  });
  const controls = controlsOf(view);
  while (controls.length > 0 && jsonBytes(state('', controls)) > maxBytes) controls.pop();
  const room = maxBytes - jsonBytes(state('', controls));
  if (room < 0) throw tooLarge('The evidence for the completion check');
  const whole = textOf(view);
  let text = clip(whole, Math.min(room, MAX_TEXT_CHARS));
  // Escapes and wide characters take more bytes than their length says.
  while (jsonBytes(text) - 2 > room) text = clip(whole, Math.floor(text.length * 0.8));
  return state(text, controls);
}

function describeStep({ operation, target, argument, outcome, note }: HistoryEntry): string {
  const what = [
    operation,
    target && nameControl(target),
    argument !== undefined && JSON.stringify(clip(argument, MAX_NOTE_CHARS)),
  ];
  return `${what.filter(Boolean).join(' ')}: ${outcome}${note ? `, ${clip(note, MAX_NOTE_CHARS)}` : ''}`;
}

/** The controls that hold a value or a state, those that the task speaks of first. */
function controlsOf({ page, task }: View): string[] {
  const set = page.elements.filter(
    (control) =>
      control.value ||
      control.checked !== undefined ||
      control.selected ||
      control.current ||
      control.filled ||
      control.expanded ||
      control.invalid !== undefined ||
      control.operations.includes('type'),
  );
  const lines = byRelevance(
    task,
    set.map((control) => clip(describeControl(control), MAX_NOTE_CHARS)),
    (line) => line,
  );
  return lines.length > MAX_CONTROLS ? [...lines.slice(0, MAX_CONTROLS), OMISSION_MARK] : lines;
}

/** Messages first, then the viewport, then what the task speaks of further down, so that a cut loses the least. */
function textOf({ page, task }: View): string {
  const messages = page.blocks.filter(({ kind, vanished }) => kind === 'status' || vanished).map(({ text }) => text);
  const unseen = byRelevance(
    task,
    page.blocks.filter(({ offscreen }) => offscreen),
    ({ text }) => text,
  );
  const further = unseen.slice(0, 15).map(({ text }) => clip(text, MAX_NOTE_CHARS));
  return [...messages, page.text, ...further, ...(unseen.length > further.length ? [OMISSION_MARK] : [])].join('\n');
}
