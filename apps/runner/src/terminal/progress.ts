import type { RunEvent } from '@fastbrowse/agent';
import { clip, printable, type Step } from '@fastbrowse/core';
import { paint, say, warn } from './style.ts';

const MAX_PART_CHARS = 160;
const MARKS = { done: paint('green', '✓'), rejected: paint('yellow', '✗'), unknown: paint('red', '?') };

function short(text: string): string {
  return clip(printable(text), MAX_PART_CHARS);
}

function stepLine({ atMs, outcome, operation, target, argument, note }: Step): string {
  const what = [target && short(target), argument !== null && `← ${short(JSON.stringify(argument))}`].filter(Boolean);
  const time = paint('dim', `${(atMs / 1000).toFixed(1).padStart(5)}s`);
  const action = [paint('bold', operation.replace('_', ' ')), ...what].join(' ');
  return `${time} ${MARKS[operation === 'blocked' ? 'rejected' : outcome]} ${action}${note ? paint('dim', `  ${short(note)}`) : ''}`;
}

/** `choice` is the value of `--decider`. */
export function printProgress(event: RunEvent, choice: string): void {
  if (event.type === 'start') {
    const why = choice === 'auto' && event.decider === 'local' ? ' (embedded, as no model key is set)' : '';
    say(paint('dim', `Decider: ${printable(event.decider)}${why}`));
  } else if (event.type === 'step') {
    say(stepLine(event.step));
  } else if (event.type === 'warning') {
    warn(event.message);
  }
}
