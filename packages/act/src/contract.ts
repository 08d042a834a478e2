import { browsingCases } from './contract/browsing.ts';
import { frameCases } from './contract/frames.ts';
import { pointerCases } from './contract/pointer.ts';
import { type Cases, Rig, type Subject } from './contract/rig.ts';
import { typingCases } from './contract/typing.ts';
import { valueCases } from './contract/values.ts';
import { waitingCases } from './contract/waiting.ts';

export type { Subject } from './contract/rig.ts';

export interface ContractCase {
  name: string;
  /** Rejects with an assertion error when the executor breaks the contract. */
  run(subject: Subject): Promise<void>;
}

const cases: Cases = {
  ...pointerCases,
  ...typingCases,
  ...valueCases,
  ...frameCases,
  ...browsingCases,
  ...waitingCases,
};

/** What every executor has to do. Each case serves its own pages on loopback and works under any test runner. */
export const executorContract: readonly ContractCase[] = Object.entries(cases).map(([name, check]) => ({
  name,
  run: (subject) => Rig.use(subject, check),
}));
