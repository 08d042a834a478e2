export { addressesIn } from './task/addresses.ts';
export { type SplitOptions, splitTask } from './task/split.ts';
export { cutValues, type ValueSources } from './task/values.ts';
export { type Candidate, cutCandidates } from './text/candidates.ts';
export { parseDate } from './text/dates.ts';
export { parseNumber } from './text/numbers.ts';
export { sentences } from './text/sentences.ts';
