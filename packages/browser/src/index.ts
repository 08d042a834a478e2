export { type BorrowedTab, borrowTab } from './borrow.ts';
export type { Browser, BrowserContext, PageOptions } from './browser.ts';
export { type Channel, overChannel } from './cdp/channel.ts';
export type { Transport, TransportEvent } from './cdp/transport.ts';
export { type ConnectOptions, connect } from './connect.ts';
export type { Transfer } from './downloads/folder.ts';
export { type FindOptions, findBrowser } from './launch/find.ts';
export { type LaunchOptions, launch, launchOptionsFromEnv } from './launch/launch.ts';
export { within } from './waiting.ts';
