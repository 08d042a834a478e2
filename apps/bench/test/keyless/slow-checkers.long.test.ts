import { loadsSlowly, proveCheckers } from './prove-checkers.ts';
import { OSCAR_SOLUTIONS } from './solutions-oscar.ts';
import { WAGTAIL_SOLUTIONS } from './solutions-wagtail.ts';

proveCheckers({ ...WAGTAIL_SOLUTIONS, ...OSCAR_SOLUTIONS }, loadsSlowly);
