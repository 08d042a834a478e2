export type { Browser, BrowserContext, PageOptions } from './browser.ts';
export { type ConnectOptions, connect } from './connect.ts';
export { type FindOptions, findBrowser } from './launch/find.ts';
export { type LaunchOptions, launch, launchOptionsFromEnv } from './launch/launch.ts';
