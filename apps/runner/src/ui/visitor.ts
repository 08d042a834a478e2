import { setTimeout as sleep } from 'node:timers/promises';
import type { PauseAnswer } from '@fastbrowse/agent';
import { messageOf, type Pending } from '@fastbrowse/core';
import type { WebSocket } from 'ws';
import { usageError } from '../exit-code.ts';
import { jsonWithout } from '../report/credentials.ts';
import type { Keys } from './keys.ts';
import { type Command, commandSchema, type Job, type Notice, type PresetTasks } from './protocol.ts';
import type { Sessions } from './sessions.ts';
import type { Audience, Work } from './work.ts';

const MIN_FRAME_MS = 40;

export interface Services {
  keys: Keys;
  sessions: Sessions;
  presetTasks: PresetTasks;
  workOf(job: Job): Work;
  credentials(): string[];
}

function commandIn(text: string): Command {
  const { data, error } = commandSchema.safeParse(JSON.parse(text));
  if (error) throw usageError(error.issues.map(({ message }) => message).join(' '));
  return data;
}

/** One open page. It has at most one session at a time, which closes when the page does. */
export class Visitor implements Audience {
  #stop: AbortController | undefined;
  #questions = 0;
  #answer: ((answer: PauseAnswer) => void) | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly services: Services,
  ) {}

  listen(): void {
    const { socket, services } = this;
    const tellKeys = (): void => this.tell({ type: 'keys', keys: services.keys.state() });
    services.keys.on('change', tellKeys);
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      services.keys.off('change', tellKeys);
      this.#stop?.abort();
    });
    socket.on('message', async (data) => {
      try {
        await this.#obey(commandIn(String(data)));
      } catch (error) {
        this.tell({ type: 'problem', message: messageOf(error) });
      }
    });
    this.tell({ type: 'presets', tasks: services.presetTasks });
    tellKeys();
  }

  tell(notice: Notice): void {
    this.socket.send(jsonWithout(this.services.credentials(), notice));
  }

  async show(image: Uint8Array): Promise<void> {
    await Promise.all([new Promise((sent) => this.socket.send(image, sent)), sleep(MIN_FRAME_MS)]);
  }

  async ask(pending: Pending): Promise<PauseAnswer> {
    // The view cannot be clicked, so nobody here can deal with a wall.
    if (pending.kind === 'login' || pending.kind === 'bot_check') return false;
    this.tell({ type: 'question', question: { id: ++this.#questions, pending } });
    const answer = await new Promise<PauseAnswer>((resolve) => {
      this.#answer = resolve;
    });
    this.tell({ type: 'question', question: null });
    return answer;
  }

  #obey(command: Command): Promise<void> | void {
    switch (command.type) {
      case 'start':
        return this.#start(command.job);
      case 'stop':
        return this.#stop?.abort();
      case 'answer':
        return command.question === this.#questions ? this.#answer?.(command.answer) : undefined;
      case 'set_key':
        return this.services.keys.set(command.provider, command.key);
      case 'forget_key':
        return this.services.keys.forget();
    }
  }

  async #start(job: Job): Promise<void> {
    if (this.#stop) throw usageError('A run is in progress. Stop it first.');
    this.#stop = new AbortController();
    try {
      await this.services.sessions.run(this.services.workOf(job), this, this.#stop.signal);
    } finally {
      this.#stop = undefined;
      this.#answer = undefined;
      this.tell({ type: 'ended' });
    }
  }
}
