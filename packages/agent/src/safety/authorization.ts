import type { Block, Preview, ReasonCode } from '@fastbrowse/core';
import { commitsOf } from '../log/commits.ts';
import type { StepLog } from '../log/step-log.ts';
import type { Authorization } from '../options.ts';
import { whyConditionFails } from './conditions.ts';
import type { Origins } from './origins.ts';

export interface Attempt {
  preview: Preview;
  requested: boolean;
  origin: string;
  /** The control's name, and that of the control that opened its dialog. */
  names: string[];
  /** The page text that a condition is checked against. */
  blocks: Block[];
}

export interface Objection {
  code: ReasonCode;
  /** Completes "It was not done, because …". */
  because: string;
}

/** Decides what the caller's `authorize` covers. */
export class Authority {
  readonly #grant: Authorization | undefined;

  constructor(
    private readonly task: string,
    private readonly log: StepLog,
    private readonly origins: Origins,
    authorize: boolean | Authorization | undefined,
  ) {
    this.#grant = authorize === true ? {} : typeof authorize === 'object' ? authorize : undefined;
  }

  get granted(): boolean {
    return this.#grant !== undefined;
  }

  /** Whether the grant depends on what a page says. No condition holds on an empty one. */
  get isConditional(): boolean {
    return this.granted && whyConditionFails(this.task, []) !== undefined;
  }

  objectionTo({ requested, origin, names, blocks, preview }: Attempt): Objection | undefined {
    const outside = (because: string): Objection => ({ code: 'commit_not_authorized', because });
    if (!this.#grant) return outside('the run is not authorized to commit');
    const { action, times = Number.POSITIVE_INFINITY } = this.#grant;
    if (!requested) return outside('the task does not ask for it');
    if (!this.origins.isNamed(origin)) return outside(`${origin} is neither the start origin nor an allowed one`);
    const matches = (name: string): boolean =>
      typeof action === 'string' ? name.toLowerCase().includes(action.toLowerCase()) : name.search(action ?? '') >= 0;
    if (action !== undefined && !names.some(matches)) return outside(`only ${String(action)} is authorized`);
    if (commitsOf(this.log).filter(({ outcome }) => outcome !== 'rejected').length >= times) {
      return outside(`the ${times} authorized commits are used up`);
    }
    const because = whyConditionFails(
      this.task,
      blocks,
      preview.fields.map(({ value }) => value),
    );
    return because === undefined ? undefined : { code: 'condition_not_met', because };
  }
}
