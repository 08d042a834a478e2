import { officeCases } from './support/office-cases.ts';
import { testCases } from './support/run-cases.ts';

testCases(officeCases);
