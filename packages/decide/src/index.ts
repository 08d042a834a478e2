export { judgeDecider } from './decider/judge-decider.ts';
