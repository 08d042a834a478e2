export { auditClaims, auditCompletion } from './audit.ts';
export { judgeVerifier } from './verifier.ts';
