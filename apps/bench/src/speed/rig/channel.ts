import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { abortable } from '@fastbrowse/core';

const OUTPUT_KEPT = 600;

export interface Program {
  command: string;
  args: string[];
  env: NodeJS.ProcessEnv;
}

/** A child process that answers each JSON line with one that has the same `id` and a `result`. */
export class Channel {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #waiting = new Map<number, (result: unknown) => void>();
  readonly #ended = new AbortController();
  #output = '';
  #lastId = 0;

  constructor({ command, args, env }: Program) {
    // Away from the checkout, a peer finds no `.env` file with real keys.
    this.#child = spawn(command, args, { env, cwd: tmpdir() });
    this.#child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#output = (this.#output + text).slice(-OUTPUT_KEPT);
    });
    createInterface(this.#child.stdout).on('line', (line) => {
      if (!line.startsWith('{')) return;
      const { id, result } = JSON.parse(line);
      this.#waiting.get(id)?.(result);
      this.#waiting.delete(id);
    });
    for (const source of [this.#child, this.#child.stdin]) source.on('error', (error) => this.#ended.abort(error));
    this.#child.on('close', () => this.#ended.abort(new Error(`the process ended: ${this.#output.trim()}`)));
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  tell(message: object): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  ask<T>(message: object, timeoutMs: number): Promise<T> {
    const id = ++this.#lastId;
    const reply = new Promise<T>((resolve) => this.#waiting.set(id, resolve as (result: unknown) => void));
    this.tell({ ...message, id });
    return abortable(abortable(reply, this.#ended.signal), AbortSignal.timeout(timeoutMs));
  }

  close(): void {
    this.#child.kill('SIGKILL');
  }
}
