import { appCases } from './support/app-cases.ts';
import { testCases } from './support/run-cases.ts';

testCases(appCases);
