// Prints a page's controls as the agent sees them, with no agent and no model.
import { launch, launchOptionsFromEnv } from '@fastbrowse/browser';
import { formatTable, observe } from '@fastbrowse/observe';
import { startSandbox } from '@fastbrowse/sandbox';

const [sandbox, browser] = await Promise.all([startSandbox(), launch(launchOptionsFromEnv(process.env))]);
const page = await browser.newPage();
await page.goto(sandbox.sites.skyline);
console.log(formatTable(await observe(page)));
await Promise.all([browser.close(), sandbox.close()]);
