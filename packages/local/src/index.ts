export { localRiskCheck } from './checks/risk.ts';
export { localVerifier } from './checks/verifier.ts';
export { localDecider } from './policy/decider.ts';
export { wallOn } from './policy/obstacles.ts';
export { type Candidate, candidatesFor, chooseAnswer, type Scorer } from './reading/answers.ts';
export { localReader } from './reading/reader.ts';
