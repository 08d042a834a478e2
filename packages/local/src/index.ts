export { localRiskCheck } from './checks/risk.ts';
export { localVerifier } from './checks/verifier.ts';
export { readLists } from './lists/index.ts';
export { localDecider } from './policy/decider.ts';
export { wallOn } from './policy/obstacles.ts';
export { type Answer, chooseAnswer, draftFrom, type Scorer } from './reading/answers.ts';
export { type Candidate, candidatesFor } from './reading/candidates.ts';
export { findingOf, localReader } from './reading/reader.ts';
export { reranked } from './reading/reranking.ts';
