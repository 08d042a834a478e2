import { cases } from './support/cases.ts';
import { testCases } from './support/run-cases.ts';

testCases(cases);
