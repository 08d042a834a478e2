export { serveFolder } from './host/folder.ts';
export type { Served } from './host/listen.ts';
export type { ResearchOptions } from './research/tasks.ts';
export { type Sandbox, startSandbox } from './sandbox.ts';
export { type Flight, type PlainPage, unmetFlightChecks } from './skyline/check.ts';
export type { FlightOptions } from './skyline/task.ts';
export type * from './task.ts';
