export { cdpExecutor } from './executor.ts';
export { type Activity, watchActivity } from './settle/activity.ts';
