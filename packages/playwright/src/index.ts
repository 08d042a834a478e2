export { fromPlaywright, type PlaywrightPage } from './adapter/page.ts';
