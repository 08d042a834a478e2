import { FastbrowseError, isEdit, isLook, nameControl } from '@fastbrowse/core';
import type { StallConfig } from '../options.ts';
import { type Deed, deedsOf, type Move, movesOf } from './history.ts';
import type { StepLog } from './step-log.ts';

const MAX_IDLE_ACTIONS = 3;
const MAX_REJECTIONS = 4;
const MAX_VISITS = 3;

function nameDeed({ operation, target, argument }: Deed): string {
  return [operation, target && nameControl(target), argument && JSON.stringify(argument)].filter(Boolean).join(' ');
}

function isIdle(deed: Deed): boolean {
  return deed.outcome !== 'rejected' && deed.effect?.changed === false;
}

function trailing<T>(items: T[], holds: (item: T) => boolean): T[] {
  return items.slice(items.findLastIndex((item) => !holds(item)) + 1);
}

/** Ends a run that is going nowhere, naming what it tried. */
export function requireProgress(log: StepLog): void {
  if (trailing(movesOf(log), ({ kind }) => kind === 'ruled').length > MAX_REJECTIONS) {
    throw new FastbrowseError('no_progress', 'The decider keeps choosing no action. Word the task more exactly.');
  }
  const deeds = deedsOf(log);
  const last = deeds.at(-1);
  if (!last) return;
  const stuck = (code: 'no_progress' | 'actions_refused' | 'cycle', what: string, tried: Deed[]): FastbrowseError =>
    new FastbrowseError(
      code,
      `${what} It tried: ${[...new Set(tried.map(nameDeed))].join('; ')}. Check the page by hand, or word the task more exactly.`,
    );

  const fruitless = trailing(deeds, (deed) => deed.outcome === 'rejected' || isIdle(deed));
  if (fruitless.filter(isIdle).length >= MAX_IDLE_ACTIONS) {
    throw stuck('no_progress', `${MAX_IDLE_ACTIONS} actions in a row changed nothing.`, fruitless);
  }
  if (fruitless.filter((deed) => !isIdle(deed)).length >= MAX_REJECTIONS) {
    throw stuck('actions_refused', `${MAX_REJECTIONS} actions in a row were refused (${last.note}).`, fruitless);
  }
  // Going back from one page is part of every search through its parent, so only forward moves make a cycle.
  const visits = deeds.filter((deed) => deed.marker === last.marker && nameDeed(deed) === nameDeed(last));
  if (last.operation !== 'back' && visits.filter(({ outcome }) => outcome !== 'rejected').length >= MAX_VISITS) {
    throw stuck('cycle', 'The run is going in circles.', deeds.slice(deeds.indexOf(visits[0] ?? last)));
  }
}

/** What has just gone wrong, if anything has that calls for recovery. */
export function troubleOf(log: StepLog): string | undefined {
  const last = movesOf(log).at(-1);
  if (last?.kind === 'ruled' && last.operation === 'blocked') return `The last decision was to give up: ${last.note}`;
  if (last?.kind !== 'acted' || isLook(last.operation) || !isIdle(last)) return undefined;
  return `The last action changed nothing: ${nameDeed(last)}.`;
}

/** The two heuristics that honest runs can trip, which is why they only log by default. */
export function suspectedStallOf(log: StepLog, config: StallConfig): string | undefined {
  const moves = movesOf(log);
  const last = moves.at(-1);
  if (last?.kind !== 'acted') return undefined;
  const repeats = trailing(deedsOf(log), (deed) => nameDeed(deed) === nameDeed(last)).length;
  if (repeats >= config.repeatedActions) return `The same action ran ${repeats} times in a row: ${nameDeed(last)}.`;
  const stalled = moves.length - 1 - moves.findLastIndex(breaksNewGround);
  return stalled >= config.stalledSteps ? `${stalled} steps have reached no new page, fact or field.` : undefined;
}

function groundOf(move: Move): string | undefined {
  if (move.kind !== 'acted') return move.kind === 'read' ? move.key : undefined;
  return isEdit(move.operation) ? move.target?.key : move.effect?.url;
}

function breaksNewGround(move: Move, index: number, moves: Move[]): boolean {
  const ground = groundOf(move);
  return ground !== undefined && moves.findIndex((other) => groundOf(other) === ground) === index;
}
