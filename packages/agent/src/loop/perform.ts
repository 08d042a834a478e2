import {
  type Action,
  abortable,
  argumentOf,
  bindChoice,
  type Choice,
  type Execution,
  executionSchema,
  FastbrowseError,
  isFastbrowseError,
  isLook,
  messageOf,
  type Snapshot,
  secretPlaceholder,
  targetOf,
  whyNotOffered,
} from '@fastbrowse/core';
import { requireStepBudget } from '../log/budgets.ts';
import type { Author } from '../log/entries.ts';
import type { Run } from '../run.ts';
import { isSameCost } from '../safety/amounts.ts';
import { closeCommit } from '../safety/commit-outcome.ts';
import { controlOf, isSearch, scopeOf, sendsForm } from '../safety/forms.ts';
import type { Clearance } from '../safety/gate.ts';
import { describeEffect, effectOf } from './effect.ts';
import { baselineAfter, look, peek } from './look.ts';
import { whyUndone } from './undone.ts';
import { inputsOf, suppliesOf, withoutRef } from './view.ts';

/** Takes one chosen action through the guards, the executor and the wait, and returns the page as it then is. */
export async function perform(run: Run, chosen: Choice, before: Snapshot, author: Author): Promise<Snapshot> {
  const { log, page, reporter } = run;
  requireStepBudget(log, run.settings.limits);
  const choice = withSecretByName(run, chosen);
  const action = bindChoice(choice, before);
  const target = targetOf(action);
  if (action.operation === 'type' && action.text && target?.inputType === 'password')
    run.redactor.withhold(action.text);
  const record = (execution: Execution): void => {
    const { url, marker } = before;
    // A tab's id means nothing to a person or a model.
    const tab = before.tabs.find(({ id }) => 'tab' in action && id === action.tab);
    const argument = tab ? tab.title || tab.url : argumentOf(action);
    const what = { operation: action.operation, target: target && withoutRef(target), argument };
    log.append({ kind: 'acted', ...author, ...execution, ...what, url, marker });
  };

  const refusal = whyNotOffered(choice, before, suppliesOf(run)) ?? whyForbidden(run, action);
  const clearance =
    refusal ??
    (await admit(run, action, before).catch((error) => {
      record({ outcome: 'rejected', note: 'stopped before any input' });
      throw error;
    }));
  if (typeof clearance === 'string') {
    record({ outcome: 'rejected', note: clearance });
    reporter.emitSteps();
    return look(run);
  }

  const resolved = await withValues(run, action);
  const baseline = action.operation === 'wait' ? before : await baselineAfter(run, before);
  const earlierDownloads = page.downloads().length;
  const refusalsBefore = log.all('refused').length;
  if (clearance.signature) await run.declareCommit(clearance.preview, clearance.signature);
  if (!isLook(action.operation) || action.operation === 'hover') run.traffic.follow(clearance);
  else run.traffic.followLook(clearance);
  let execution: Execution = { outcome: 'unknown', note: 'the run ended during this action' };
  try {
    execution = await execute(run, resolved);
  } finally {
    record(execution);
  }

  const writes = await settle(run, action, execution);
  const after = await look(run);
  const downloads = page.downloads().slice(earlierDownloads);
  const effect = effectOf(baseline, after, target, writes, downloads);
  if (!effect.changed && run.activity.wasIgnored()) effect.ignored = true;
  const undone = execution.outcome === 'done' ? whyUndone(action, after, effect) : undefined;
  const refused = log.all('refused')[refusalsBefore]?.reason;
  log.append({ kind: 'settled', effect, undone, note: refused ?? describeEffect(effect, after, downloads) });
  closeCommit(log, writes, { execution, effect, page: after });
  run.recipe?.noteAction(choice, before, after);
  reporter.emitSteps(await run.camera.picture(run.call.signal));
  if (refused && !effect.changed) throw new FastbrowseError('origin_refused', refused);
  return after;
}

/** The gate judges, previews and remembers a form by its fields, so it must see those that the limit left out. */
async function withWholeForm(run: Run, action: Action, page: Snapshot): Promise<Snapshot> {
  const control = page.omitted.elements > 0 ? controlOf(action, page) : undefined;
  if (!control?.form || isLook(action.operation)) return page;
  const scope = scopeOf(control, page);
  if (!sendsForm(action, control, scope) || isSearch(control, scope)) return page;
  const members = (await peek(run, Number.POSITIVE_INFINITY)).elements.filter(({ form }) => form === control.form);
  // The form has gone meanwhile, and the executor will refuse the action.
  if (!members.some(({ key }) => key === control.key)) return page;
  return { ...page, elements: [...page.elements.filter(({ form }) => form !== control.form), ...members] };
}

/** Asks the gate. A price may change while a decider thinks or a person is asked, so both go by a fresh look. */
async function admit(run: Run, action: Action, before: Snapshot): Promise<Clearance | string> {
  const { gate, log } = run;
  if (run.authority.isConditional && !isLook(action.operation)) await peek(run);
  const answers = log.all('resumed').length;
  const clearance = await gate.admit(
    action,
    await withWholeForm(run, action, before),
    JSON.stringify([run.task, inputsOf(run)]),
  );
  if (typeof clearance === 'string' || before.dialog || log.all('resumed').length === answers) return clearance;
  const isSame = isSameCost(clearance.blocks, (await peek(run)).blocks);
  return isSame ? clearance : 'the amounts on the page changed while the confirmation was awaited';
}

/** Sends the input of an action that has been cleared, or that needs no clearing. */
export async function execute(run: Run, action: Action): Promise<Execution> {
  const { signal } = run.call;
  // No input goes out while a person is being asked, or after the run has ended.
  await run.pauses.between(async () => undefined);
  if (run.secrets.names.length > 0) await run.camera.cover();
  run.activity.begin();
  const questions = run.log.all('paused').length;
  try {
    const execution = await run.reporter.timed('actMs', () =>
      abortable(run.executor.execute(action, run.page, run.call), signal),
    );
    return executionSchema.safeParse(execution).data ?? { outcome: 'unknown', note: 'the executor gave no outcome' };
  } catch (error) {
    if (signal.aborted || isFastbrowseError(error, 'page_crashed', 'page_closed', 'browser_disconnected')) throw error;
    // A page that is frozen would only miss a second deadline. A frozen frame can be done without.
    const isInFrame = run.page.frames().some(({ id, parentId }) => parentId && id === targetOf(action)?.ref.frameId);
    // A synchronous request freezes its page for as long as it is held.
    const isHeld = run.log.all('paused').length > questions;
    if (isFastbrowseError(error, 'page_unresponsive') && !isInFrame && !isHeld) throw error;
    return { outcome: 'unknown', note: `the executor failed: ${messageOf(error)}` };
  }
}

/** Waits for what the action started, which takes in any write that is held on the way. */
export function settle(
  run: Run,
  action: Action | undefined,
  execution?: Execution,
): ReturnType<Run['traffic']['collect']> {
  return run.reporter.timed('settleMs', async () => {
    do {
      if (execution?.outcome !== 'rejected') await run.pauses.between((signal) => run.activity.settle(action, signal));
    } while (await abortable(run.traffic.judged(), run.call.signal));
    return run.traffic.collect();
  });
}

/** Deciders see a secret as its placeholder, so typing exactly that means the secret. */
function withSecretByName({ secrets }: Run, choice: Choice): Choice {
  if (choice.operation !== 'type' || choice.secret !== undefined) return choice;
  const secret = secrets.names.find((name) => secretPlaceholder(name) === choice.text);
  return secret === undefined ? choice : { operation: 'type', target: choice.target, secret };
}

function whyForbidden(run: Run, action: Action): string | undefined {
  if (action.operation === 'type' && action.secret !== undefined)
    return run.secrets.whyRefused(action.secret, action.target);
  const text = 'text' in action ? (action.text ?? '') : '';
  if (run.secrets.names.some((name) => text.includes(secretPlaceholder(name))))
    return 'a secret cannot be part of other text';
  const address =
    action.operation === 'open' ? action.url : isLook(action.operation) ? undefined : targetOf(action)?.href;
  // A link that runs a script goes nowhere; wherever the script leads is guarded as a request.
  const reason = address && !address.startsWith('javascript:') ? run.origins.whyRefused(address) : undefined;
  if (reason) run.log.append({ kind: 'refused', reason });
  return reason;
}

async function withValues({ secrets, settings, call, addresses, redactor }: Run, action: Action): Promise<Action> {
  if (action.operation === 'open')
    return { ...action, url: addresses.find((address) => redactor.text(address) === action.url) ?? action.url };
  if (action.operation === 'upload')
    return { ...action, files: action.files.map((name) => settings.files.get(name) as string) };
  if (action.operation !== 'type' || action.secret === undefined) return action;
  return { ...action, text: await secrets.resolve(action.secret, action.target, call.signal) };
}
