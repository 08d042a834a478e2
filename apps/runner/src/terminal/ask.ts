import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import type { PauseAnswer, Pending } from '@fastbrowse/agent';
import { printable } from '@fastbrowse/core';
import { previewLines } from './result.ts';
import { paint, say } from './style.ts';

/** Resolves with the line typed, or with nothing when the input ends. */
export async function prompt(question: string, signal: AbortSignal, hidden = false): Promise<string> {
  if (hidden) process.stderr.write(question);
  const output = hidden ? new Writable({ write: (_chunk, _encoding, done): void => done() }) : process.stderr;
  const terminal = createInterface({ input: process.stdin, output, terminal: process.stdin.isTTY });
  // While it reads a line, readline takes Ctrl-C for itself.
  terminal.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  const ended = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  try {
    return await Promise.race([terminal.question(question, { signal }), ended]);
  } finally {
    terminal.close();
    if (hidden) say('');
  }
}

/** `visible`: the person can see the browser, and so can deal with a wall. */
export async function askInTerminal(pending: Pending, visible: boolean, signal: AbortSignal): Promise<PauseAnswer> {
  if ((pending.kind === 'login' || pending.kind === 'bot_check') && !visible) return false;
  say(paint('yellow', printable(pending.reason)));
  if (pending.kind === 'input') return prompt(`${printable(pending.field)}: `, signal, pending.secret);
  if (pending.kind === 'confirmation') say(previewLines(pending).join('\n'));
  const question = pending.kind === 'confirmation' ? 'Go ahead?' : 'Deal with it in the browser. Go on?';
  return /^y(es)?$/i.test((await prompt(`${question} [y/N] `, signal)).trim());
}
