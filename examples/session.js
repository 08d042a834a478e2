// One warm browser, and a context for each user. A context stays signed in from one task to the next.
import { launch, optionsFromEnv, runTask } from '@fastbrowse/agent';
import { startSandbox } from '@fastbrowse/sandbox';

const [sandbox, browser] = await Promise.all([startSandbox(), launch(optionsFromEnv(process.env).launch)]);

/** @param {string} username */
async function visitAs(username) {
  const { url: start, password } = sandbox.accountSite('bank', { username });
  const context = await browser.newContext();
  for (const task of [`Sign in as ${username}`, 'What is the balance of my savings account?']) {
    const result = await runTask(task, {
      ...optionsFromEnv(process.env),
      browser: context,
      start,
      secrets: { password },
    });
    console.log(
      `${username}: ${result.status} in ${result.steps.length} steps. ${result.answer ?? result.reason ?? ''}`,
    );
  }
  await context.close();
}

await Promise.all(['ada@example.com', 'ben@example.com'].map(visitAs));
await Promise.all([browser.close(), sandbox.close()]);
