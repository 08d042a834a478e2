export { inspect, type ObserveOptions, observe } from './observe.ts';
export { nodeExpression, prepare } from './script.ts';
export { drawNumbers, formatTable } from './show.ts';
