import { type Effect, type HistoryEntry, nameControl, type Requirement, type Step } from '@fastbrowse/core';
import type { Acted, Logged, Read, Ruled } from './entries.ts';
import type { StepLog } from './step-log.ts';

/** An action together with what came of it. */
export type Deed = Logged<Acted> & { note: string; effect?: Effect; commit?: boolean };
export type Move = Deed | Logged<Read> | Logged<Ruled>;

/** The entries that count as steps, each action joined with its effect. Reads that found nothing are left out. */
export function movesOf(log: StepLog): Move[] {
  const moves: Move[] = [];
  let deed: Deed | undefined;
  for (const entry of log.entries) {
    if (entry.kind === 'acted') {
      deed = { ...entry, note: entry.note ?? '' };
      moves.push(deed);
    } else if (entry.kind === 'settled' && deed) {
      deed.effect = entry.effect;
      if (entry.undone) Object.assign(deed, { outcome: 'rejected', note: entry.undone });
      if (deed.outcome !== 'rejected') deed.note = [deed.note, entry.note].filter(Boolean).join('; ');
    } else if (entry.kind === 'committed' && deed) {
      deed.commit = entry.outcome !== 'none';
    } else if (entry.kind === 'ruled' || (entry.kind === 'read' && entry.facts.length > 0)) {
      moves.push(entry);
    }
  }
  return moves;
}

export function deedsOf(log: StepLog): Deed[] {
  return movesOf(log).filter((move) => move.kind === 'acted');
}

export function lastDeed(log: StepLog): Deed | undefined {
  return movesOf(log).findLast((move) => move.kind === 'acted');
}

export function historyOf(log: StepLog): HistoryEntry[] {
  return movesOf(log).map((move) => {
    const { note, url } = move;
    if (move.kind === 'read') return { operation: 'read', outcome: 'done', note, url };
    const entry = { operation: move.operation, outcome: move.outcome, note, url, label: move.label };
    if (move.kind === 'ruled') return entry;
    return { ...entry, target: move.target, argument: move.argument, effect: move.effect, commit: move.commit };
  });
}

export function stepsOf(log: StepLog): Step[] {
  return movesOf(log).map((move) => {
    const step = { target: null, argument: null, note: move.note, facts: [], url: move.url, atMs: move.atMs };
    if (move.kind === 'read') {
      const { reader = 'code', confidence = null } = move.facts[0] ?? {};
      return { operation: 'read', ...step, decidedBy: reader, confidence, outcome: 'done', facts: move.facts };
    }
    const { operation, decidedBy, confidence = null, outcome } = move;
    const ruled = { operation, ...step, decidedBy, confidence, outcome };
    if (move.kind === 'ruled') return ruled;
    return { ...ruled, target: move.target ? nameControl(move.target) : null, argument: move.argument ?? null };
  });
}

export function requirementsOf(log: StepLog): Requirement[] {
  return log.last('planned')?.requirements ?? [];
}

/** Whether the task only asks questions. */
export function isLookup(log: StepLog): boolean {
  return requirementsOf(log).every(({ kind }) => kind === 'answer');
}
