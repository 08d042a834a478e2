export { inspect, isCurrent, type ObserveOptions, observe } from './observe.ts';
export { nodeExpression, prepare } from './script.ts';
export { drawNumbers, formatTable } from './show.ts';
export type { Chord } from './target/chord.ts';
export type { Devices } from './target/devices.ts';
export { guardedExecutor } from './target/executor.ts';
export type { Point } from './target/protocol.ts';
export { holdsText } from './target/read-back.ts';
