import { appCases } from './support/app-cases.ts';
import { testCases } from './support/run-cases.ts';
import { siteCases } from './support/site-cases.ts';

testCases({ ...appCases, ...siteCases });
