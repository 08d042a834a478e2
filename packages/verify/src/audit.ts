import {
  type Claim,
  fold,
  type HistoryEntry,
  isEdit,
  isLook,
  isOperation,
  nameControl,
  type Verdict,
  type View,
} from '@fastbrowse/core';

const COMPLAINT =
  /\b(?:(?:is|are) (?:required|invalid|not valid|too (?:short|long))|invalid \w+|must (?:be|have|contain|match|not)|(?:could ?n[o'’]t|cannot|unable to|failed to) (?:be )?(?:save|sen[dt]|submit|updat|creat|process|complet|delet)\w*|(?:was|were) not (?:saved|sent)|please (?:enter|provide|correct|fix)|something went wrong|already (?:taken|in use)|\w+ failed)\b|^error\b/i;
const WANTS_SENDING = /\b(?:submit|send|save|search|sign (?:in|up)|log ?in|register|subscribe|post|book|order)\b/i;
const FORBIDS_SENDING = /\b(?:do not|don['’]t|without|never|but not|stop before)\b/i;

/**
 * What the record of a run shows to be undone, whatever a verifier says: a step that failed and was never made good,
 * a failed write, a form that was turned down or never sent. Undefined when code sees nothing wrong.
 */
export function auditCompletion(view: View): string | undefined {
  if (view.requirements.every(({ kind }) => kind === 'answer')) return undefined;
  const steps = view.history.filter(({ operation }) => isOperation(operation) && !isLook(operation));
  return (
    failedStep(steps, view) ??
    failedWrite(steps) ??
    refusedForm(steps, view) ??
    unsentForm(steps, view) ??
    ignoredStep(steps, view)
  );
}

function describe({ operation, target }: HistoryEntry): string {
  return `the step ${operation}${target ? ` on ${nameControl(target)}` : ''}`;
}

function failedStep(steps: HistoryEntry[], { page }: View): string | undefined {
  const failed = steps.find((step, index) => {
    if (step.outcome !== 'rejected') return false;
    const later = steps.slice(index + 1).filter(({ outcome }) => outcome !== 'rejected');
    // A click can be made good by another way to the same end. A value that never got into its field cannot.
    if (!isEdit(step.operation))
      return (
        later.length === 0 &&
        !steps.slice(0, index).some((earlier) => earlier.outcome === 'done' && onSame(earlier, step))
      );
    const now = page.elements.find(({ key }) => key === step.target?.key);
    if (step.argument !== undefined && [now?.value, String(now?.checked)].includes(step.argument)) return false;
    return !later.some((other) => onSame(other, step) || isOtherWay(other, step));
  });
  return failed && `${describe(failed)} failed and was not made good (${failed.note})`;
}

function onSame({ target: first }: HistoryEntry, { target: second }: HistoryEntry): boolean {
  return (
    first !== undefined &&
    (first.key === second?.key || (first.name === second?.name && first.context === second.context))
  );
}

/** The same value given to another control, or picked from a list or calendar in place of being typed. */
function isOtherWay(other: HistoryEntry, failed: HistoryEntry): boolean {
  const { target, argument } = other;
  if (isEdit(other.operation)) return argument === failed.argument && other.operation !== 'toggle';
  return (
    target !== undefined &&
    (target.owner !== undefined ||
      ['option', 'gridcell', 'menuitem'].includes(target.role) ||
      target.name === failed.argument)
  );
}

/** Whether the step is one that a page has to answer. A field only takes the focus, and a choice may be made already. */
function expectsAnswer({ operation, target, argument }: HistoryEntry, steps: HistoryEntry[]): boolean {
  // A list that was filtered as the text went in has nothing left to do on Enter.
  if (operation === 'press')
    return argument === 'Enter' && !steps.some(({ effect }) => effect?.appeared.length || effect?.disappeared.length);
  if (!target || !(operation.endsWith('click') || operation === 'drag')) return false;
  const isThere = target.selected || target.current || (target.href && !target.href.endsWith('#'));
  return !target.inputType && !isThere;
}

/** A last step that the page took no notice of, when the task names it or nothing else was done. */
function ignoredStep(steps: HistoryEntry[], { task }: View): string | undefined {
  const last = steps.at(-1);
  if (!last?.effect?.ignored || !expectsAnswer(last, steps)) return undefined;
  const heeded = steps.filter(({ effect, outcome }) => outcome !== 'rejected' && !effect?.ignored);
  const name = last.operation === 'press' ? 'press enter' : fold(last.target?.name ?? '');
  const isNeeded = heeded.length === 0 || (name !== '' && fold(task).includes(name));
  const workedBefore = heeded.some((step) => step.operation === last.operation && onSame(step, last));
  return isNeeded && !workedBefore ? `${describe(last)} had no effect` : undefined;
}

function failedWrite(steps: HistoryEntry[]): string | undefined {
  const last = steps.findLast(({ effect }) => effect !== undefined && effect.writeStatuses.length > 0);
  const statuses = last?.effect?.writeStatuses ?? [];
  // A page's own retry, or a beacon beside the real write, may fail without harm.
  const failed = statuses.every((status) => status >= 400) || (statuses[0] ?? 0) === 422;
  return last && failed ? `${describe(last)} sent a write that the server answered with ${statuses[0]}` : undefined;
}

function sends({ operation, target, argument, commit, outcome }: HistoryEntry): boolean {
  const isSubmit =
    (operation === 'click' && target?.submits === true) || (operation === 'press' && argument === 'Enter');
  return outcome !== 'rejected' && (isSubmit || commit === true);
}

function refusedForm(steps: HistoryEntry[], { page }: View): string | undefined {
  const last = steps.findLast(
    (step) => sends(step) || WANTS_SENDING.test(step.operation === 'click' ? (step.target?.name ?? '') : ''),
  );
  if (!last) return undefined;
  const edited = steps.filter(({ operation }) => isEdit(operation));
  const complaint = last.effect?.appeared.find(
    (text) =>
      COMPLAINT.test(text) &&
      page.blocks.some((block) => block.text.includes(text) && (block.kind === 'status' || !last.effect?.navigated)),
  );
  if (complaint) return `${describe(last)} was answered with ${JSON.stringify(complaint)}`;
  // A form that is cleared after it went through has empty required fields, which is no complaint.
  const accepted = last.effect?.writeStatuses.some((status) => status < 400) === true;
  const invalid = page.elements.find(
    (control) =>
      control.invalid !== undefined &&
      (!accepted || Boolean(control.value) || last.effect?.navigated) &&
      ((control.form !== undefined && control.form === last.target?.form) ||
        edited.some(({ target }) => target?.name === control.name)),
  );
  return (
    invalid &&
    `${describe(last)} left ${nameControl(invalid)} invalid${invalid.invalid ? `: ${JSON.stringify(invalid.invalid)}` : ''}`
  );
}

function unsentForm(steps: HistoryEntry[], { page, requirements, task }: View): string | undefined {
  const last = steps.at(-1);
  const wanted = requirements.findLast(({ kind }) => kind === 'action')?.text ?? '';
  if (
    last?.operation !== 'type' ||
    !WANTS_SENDING.test(wanted.replace(/"[^"]*"|\bsearch (?:box|field|bar)\b/g, '')) ||
    FORBIDS_SENDING.test(task)
  )
    return undefined;
  const { effect, target } = last;
  const button = page.elements.find(({ submits, form }) => submits && form !== undefined && form === target?.form);
  const reacted =
    effect &&
    (effect.navigated ||
      effect.writeStatuses.length > 0 ||
      (effect.revealed.length === 0 && effect.appeared.length + effect.disappeared.length > 0));
  return button && !reacted
    ? `${describe(last)} was not followed by ${nameControl(button)}, so the form is unsent`
    : undefined;
}

/** Why the claims cannot be delivered, given a verifier's verdicts. A claim with no quote or no verdict fails. */
export function auditClaims(claims: readonly Claim[], verdicts: readonly Verdict[]): string | undefined {
  for (const { id, text, quotes } of claims) {
    const own = verdicts.filter((verdict) => verdict.id === id);
    if (!quotes.some((quote) => quote.trim())) return `${JSON.stringify(text)} has no quote`;
    if (own.length > 0 && own.every(({ verdict }) => verdict === 'holds')) continue;
    const { verdict, reason } = own.find((each) => each.verdict !== 'holds') ?? {};
    const finding = verdict === 'fails' ? 'is not supported by its quote' : 'could not be confirmed from its quote';
    return `${JSON.stringify(text)} ${finding}${reason ? ` (${reason})` : ''}`;
  }
  return undefined;
}
