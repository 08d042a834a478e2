export { localRiskCheck } from './checks/risk.ts';
export { localVerifier } from './checks/verifier.ts';
export { localDecider } from './policy/decider.ts';
export { wallOn } from './policy/obstacles.ts';
export { localReader } from './reading/reader.ts';
