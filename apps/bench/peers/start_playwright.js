// Prints a line when playwright-core has its first snapshot.
import { createRequire } from 'node:module';

const [executablePath, start, flag, folder] = process.argv.slice(2);
const { chromium } = createRequire(import.meta.url)(folder);
const browser = await chromium.launch({ executablePath, args: [flag] });
const page = await browser.newPage();
await page.goto(start, { waitUntil: 'domcontentloaded' });
console.log(JSON.stringify(await page.ariaSnapshot({ mode: 'ai' })));
await browser.close();
