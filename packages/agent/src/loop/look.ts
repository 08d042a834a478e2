import { type Element, FastbrowseError, type Snapshot, secretPlaceholder } from '@fastbrowse/core';
import { isCurrent, observe } from '@fastbrowse/observe';
import { deedsOf } from '../log/history.ts';
import type { Run } from '../run.ts';

/** A decider that found no way forward may have lacked a control that the limit left out. */
const WIDER_WHEN_BLOCKED = 4;

function wasBlockedHere({ log, page }: Run): boolean {
  return log.all('ruled').some(({ operation, url }) => operation === 'blocked' && url === page.url());
}

function limitOf({ settings }: Run, isBlocked: boolean): number {
  return settings.observation.maxElements * (isBlocked ? WIDER_WHEN_BLOCKED : 1);
}

export function lookWider(run: Run): Promise<Snapshot> {
  return look(run, limitOf(run, true));
}

/** Leaves no control out, for code that draws a conclusion from one that is not there. */
export function lookWhole(run: Run): Promise<Snapshot> {
  return look(run, Number.POSITIVE_INFINITY);
}

/** A look for a guard. The decider is not shown it, so the short-lived messages are kept for the next. */
export function peek(run: Run, maxElements?: number): Promise<Snapshot> {
  return look(run, maxElements, true);
}

/** What an action's effect is measured from: the page may have changed by itself while the action was being chosen. */
export async function baselineAfter(run: Run, chosenOn: Snapshot): Promise<Snapshot> {
  const isSame = await run.pauses.between((signal) => isCurrent(run.page, chosenOn, { signal }));
  return isSame ? chosenOn : peek(run);
}

/** Observes the page. Secrets are redacted here, so nothing that is built from a snapshot can hold one. */
export async function look(
  run: Run,
  maxElements = limitOf(run, wasBlockedHere(run)),
  keepsMessages?: true,
): Promise<Snapshot> {
  const { page, redactor, reporter } = run;
  const focus = [run.task, ...Object.values(run.options.inputs ?? {})].join(' ');
  const limits = { ...run.settings.observation, maxElements };
  const seen = await reporter.timed('observeMs', () =>
    run.pauses.between((signal) => observe(page, { focus, limits, keepsMessages, signal })),
  );
  // Addresses that need no request, such as `data:`, never reach the request guard.
  const refusal = seen.url.startsWith('chrome-error:') ? undefined : run.origins.whyRefused(seen.url);
  if (refusal) throw new FastbrowseError('origin_refused', refusal);

  const snapshot = redactor.knowsAny ? withoutSpreadCodes(run, redactor.copy(seen)) : seen;
  run.gate.see(snapshot);
  if (maySecretShow(run, snapshot)) await run.camera.cover();
  else run.camera.uncover();
  return snapshot;
}

/** The fields of this page that a secret was typed into. */
function receiversIn({ secrets, log }: Run, { elements }: Snapshot): Element[] {
  const placeholders = secrets.names.map(secretPlaceholder);
  const typedInto = deedsOf(log).filter(({ argument = '' }) => placeholders.includes(argument));
  return elements.filter(({ key }) => typedInto.some(({ target }) => target?.key === key));
}

/** A code that is spread over boxes leaves one character in each, which no pattern could find. */
function withoutSpreadCodes(run: Run, snapshot: Snapshot): Snapshot {
  const isBox = ({ value, operations }: Element): boolean => value?.length === 1 && operations.includes('type');
  const firsts = receiversIn(run, snapshot).filter(isBox);
  const holdsPart = (field: Element): boolean => isBox(field) && firsts.some(({ form }) => form === field.form);
  return {
    ...snapshot,
    elements: snapshot.elements.map((field) => (holdsPart(field) ? { ...field, value: '•' } : field)),
  };
}

function maySecretShow(run: Run, snapshot: Snapshot): boolean {
  const placeholders = run.secrets.names.map(secretPlaceholder);
  if (placeholders.length === 0) return false;
  // A code spread over several boxes, or a password that a toggle has revealed, is in no text that could be matched.
  if (receiversIn(run, snapshot).length > 0) return true;
  const shown = JSON.stringify([snapshot.text, snapshot.blocks, snapshot.elements, snapshot.dialog]);
  return snapshot.dialog !== undefined || placeholders.some((placeholder) => shown.includes(placeholder));
}
