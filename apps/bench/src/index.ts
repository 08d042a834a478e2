export { type StandIn, type StandInOptions, startStandIn } from './stand-in/server.ts';
export type { Answerer, Picked } from './stand-in/wire/answerer.ts';
export type { ChatRequest } from './stand-in/wire/chat-request.ts';
export type { JevRequest } from './stand-in/wire/jev-request.ts';
export type { LatencyProfile } from './stand-in/wire/latency.ts';
export { type LoggedRequest, serialRoundTrips } from './stand-in/wire/log.ts';
export type { Fault, Mistake } from './stand-in/wire/script.ts';
