import type { Snapshot } from '@fastbrowse/core';
import type { Delivery } from '../answering/index.ts';
import { isLookup } from '../log/history.ts';
import { requireProgress } from '../log/stalls.ts';
import type { Run } from '../run.ts';
import { BY_CODE, performBatch } from './batch.ts';
import { ruleOnBlocked } from './blocked.ts';
import { ruleOnDone, type Turn } from './finish.ts';
import { look } from './look.ts';
import { perform } from './perform.ts';
import { reflexOf } from './reflexes.ts';
import { startWave, type Wave } from './wave.ts';

const NOTHING_NEW = 'the page has been read, and holds nothing more that the task needs';

/** Observes, asks and acts until the task is verified. Every other ending is a thrown `FastbrowseError`. */
export async function loop(run: Run, first: Snapshot): Promise<Delivery> {
  let turn: Turn = { snapshot: first };
  while (!turn.delivery) {
    run.call.signal.throwIfAborted();
    run.reporter.emitSteps();
    requireProgress(run.log);
    turn = await takeTurn(run, turn.snapshot);
  }
  return turn.delivery;
}

async function takeTurn(run: Run, snapshot: Snapshot): Promise<Turn> {
  const reflex = reflexOf(run.log, run.task, snapshot);
  if (reflex) return { snapshot: await perform(run, reflex, snapshot, BY_CODE) };

  // Evidence is read before any action can remove it, and a lookup ends on the wave that sees its answer.
  const wave = startWave(run, snapshot);
  const read = await wave.read;
  if (!read || (wave.replayed && read === snapshot && !isLookup(run.log))) return followDecision(run, snapshot, wave);
  const answered = isLookup(run.log) && run.notebook.unanswered().length === 0;
  return { snapshot: read, delivery: answered ? await ruleOnDone(run, read, wave, BY_CODE) : undefined };
}

async function followDecision(run: Run, snapshot: Snapshot, wave: Wave): Promise<Turn> {
  const { decision, author } = (await wave.decision()) ?? {};
  if (!decision || !author) return { snapshot: await look(run) };
  switch (decision.kind) {
    case 'act':
      return { snapshot: await performBatch(run, decision.actions, snapshot, author) };
    case 'blocked':
      return ruleOnBlocked(run, snapshot, wave, decision, author);
    case 'done': {
      const delivery = await ruleOnDone(run, snapshot, wave, author);
      return { delivery, snapshot: delivery ? snapshot : await look(run) };
    }
    case 'read':
      // The wave has read the page already. Saying so in the history keeps the decider from asking again.
      run.log.append({
        kind: 'ruled',
        operation: 'read',
        outcome: 'rejected',
        note: NOTHING_NEW,
        url: snapshot.url,
        ...author,
      });
      return { snapshot: await look(run) };
  }
}
