import { type Decision, FastbrowseError, type Snapshot } from '@fastbrowse/core';
import type { Author } from '../log/entries.ts';
import { deedsOf, isLookup, movesOf } from '../log/history.ts';
import type { Run } from '../run.ts';
import { complete, isPlanFinal, shortfallOf, type Turn } from './finish.ts';
import { look, lookWider } from './look.ts';
import type { Wave } from './wave.ts';

type Blocked = Extract<Decision, { kind: 'blocked' }>;

const ADVICE = {
  no_way_forward: ['The decider found no way forward.', 'Word the task more exactly, or start nearer the goal.'],
  unsure: ['The decider was not sure what to do.', 'Word the task more exactly.'],
  answer_not_found: ['The answer is not on the pages that were read.', 'Start on a page nearer to it.'],
  login_required: ['The site asks for a sign-in.', 'Supply the credentials as secrets, or use a signed-in profile.'],
  bot_check: ['The site shows a bot check.', 'Pass it yourself in a headed browser, then go on.'],
  value_missing: ['A field needs a value that the task does not give.', 'Add it to the task or as an input.'],
  file_missing: ['The page needs a file.', 'Supply the file to upload.'],
} satisfies Record<NonNullable<Blocked['cause']>, [string, string]>;

function findingOf({ cause = 'no_way_forward', reason }: Blocked): string {
  return reason?.replace(/[^.!?]$/, '$&.') ?? ADVICE[cause][0];
}

/** The decider says what it found; what to do about it is the same for every decider. */
function reasonOf({ hosted, options }: Run, decision: Blocked): string {
  const { cause = 'no_way_forward' } = decision;
  const keyHelps = !hosted && !options.decider && ['unsure', 'no_way_forward', 'answer_not_found'].includes(cause);
  return `${findingOf(decision)} ${ADVICE[cause][1]}${keyHelps ? ' A model key would help.' : ''}`;
}

/** Hands a wall or a missing value to the caller. Says whether it was one, in which case the caller has dealt with it. */
async function handOver(run: Run, decision: Blocked, snapshot: Snapshot): Promise<boolean> {
  const { cause, field = 'value' } = decision;
  const about = { reason: reasonOf(run, decision), url: snapshot.url };
  if (cause === 'login_required' || cause === 'bot_check') {
    await run.pauses.ask({ kind: cause === 'bot_check' ? cause : 'login', ...about }, cause);
    return true;
  }
  if (cause !== 'value_missing') return false;
  const password = snapshot.elements.find(({ name, inputType }) => name === field && inputType === 'password');
  const value = String(await run.pauses.ask({ kind: 'input', field, secret: password !== undefined, ...about }, cause));
  if (password) run.secrets.add(field, value, password.ref.origin);
  else run.log.append({ kind: 'supplied', name: field, value });
  return true;
}

/** A `blocked` ends the run only when the page is current, the task is not complete, and it is the second in a row. */
export async function ruleOnBlocked(
  run: Run,
  snapshot: Snapshot,
  wave: Wave,
  decision: Blocked,
  author: Author,
): Promise<Turn> {
  const { log } = run;
  const { cause = 'no_way_forward' } = decision;
  const now = await lookWider(run);
  // A page that never rests must not keep the run going, so only the first `blocked` can be stale.
  const isFirst = log.since('acted', 'ruled', 'resumed').filter(({ kind }) => kind === 'decided').length === 1;
  if ((now.marker !== snapshot.marker && isFirst) || !(await isPlanFinal(run))) return { snapshot: now };
  if (await handOver(run, decision, snapshot)) return { snapshot: await look(run) };

  const mayBeComplete = cause === 'no_way_forward' && !isLookup(log) && deedsOf(log).length > 0;
  const shortfall = mayBeComplete ? await shortfallOf(run, snapshot, wave) : undefined;
  if (mayBeComplete && !shortfall) return { delivery: await complete(run, snapshot, author), snapshot };

  const previous = movesOf(log).at(-1);
  const isFinal = cause === 'file_missing' || (previous?.kind === 'ruled' && previous.operation === 'blocked');
  const note = [findingOf(decision), shortfall?.reason].filter(Boolean).join(' ');
  log.append({
    kind: 'ruled',
    operation: 'blocked',
    outcome: isFinal ? 'done' : 'rejected',
    note,
    url: now.url,
    ...author,
  });
  if (isFinal) throw new FastbrowseError(cause, reasonOf(run, decision));
  return { snapshot: now };
}
