import { abortable, type Element, type Execution, isEdit, type Page } from '@fastbrowse/core';
import { callPage } from '../script.ts';
import type { Devices } from './devices.ts';
import { type Claim, isRefusal, type Refusal, type TargetApi } from './protocol.ts';

type Answer<K extends keyof TargetApi> = Exclude<Awaited<ReturnType<TargetApi[K]>>, Refusal>;

export const DONE: Execution = { outcome: 'done' };

export function done(note: string): Execution {
  return { outcome: 'done', note };
}

export function rejected(note: string): Execution {
  return { outcome: 'rejected', note };
}

/** Ends an attempt from any depth when a guard says no. */
export class Refused extends Error {
  readonly execution: Execution;

  constructor({ refused, stale }: Refusal) {
    super(refused);
    this.execution = { ...rejected(refused), ...(stale && { stale }) };
  }
}

/** The node alone. Once input has begun, its state and its form are expected to change. */
export function identityOf({ ref }: Element): Claim {
  return { document: ref.document, node: ref.node };
}

/** One action on its way to the page. */
export class Attempt {
  readonly page: Page;
  readonly signal: AbortSignal;
  /** The result if the page navigates, closes or raises a dialog from here on. Absent until input is sent. */
  ifInterrupted: Execution | undefined;
  readonly #devices: Devices;
  readonly #operation: string;

  constructor(page: Page, devices: Devices, operation: string, signal: AbortSignal) {
    this.page = page;
    this.signal = signal;
    this.#devices = devices;
    this.#operation = operation;
  }

  /** What must be as it was observed. An edit ignores the rest of its form, which earlier edits have changed. */
  claimOf(target: Element): Claim {
    const { guard, formKey } = target.ref;
    return { ...identityOf(target), guard, ...(!isEdit(this.#operation) && { formKey }) };
  }

  /** Calls a guard in a frame, and ends the attempt if it refuses. */
  async ask<K extends keyof TargetApi>(
    frameId: string | undefined,
    name: K,
    ...args: Parameters<TargetApi[K]>
  ): Promise<Answer<K>> {
    this.signal.throwIfAborted();
    const answer = await callPage<Answer<K> | Refusal>(this.page, name, args, { frameId, signal: this.signal });
    if (isRefusal(answer)) throw new Refused(answer);
    return answer;
  }

  async send(ifInterrupted: Execution, input: (devices: Devices) => Promise<unknown>): Promise<void> {
    this.signal.throwIfAborted();
    this.ifInterrupted = ifInterrupted;
    await abortable(input(this.#devices), this.signal);
  }
}
