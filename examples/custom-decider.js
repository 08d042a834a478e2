// A decider is a plain object. The agent still guards its choices, reads the page and verifies the answer.
import { optionsFromEnv, runTask } from '@fastbrowse/agent';
import { startSandbox } from '@fastbrowse/sandbox';

/** @type {import('@fastbrowse/agent').Decider} */
const decider = {
  name: 'savings-balance',
  decide({ history, page, offered }) {
    if (history.some(({ operation }) => operation === 'read')) return { kind: 'done' };
    if (history.length > 0) return { kind: 'read' };
    const link = page.elements.find(({ id, name }) => name === 'Accounts' && offered.click?.includes(id));
    if (!link) return { kind: 'blocked', reason: 'The page has no link to the accounts' };
    return { kind: 'act', actions: [{ operation: 'click', target: link.id }] };
  },
};

const sandbox = await startSandbox();
const bank = sandbox.accountSite('bank', { signedIn: true });
const result = await runTask('What is the balance of my savings account?', {
  ...optionsFromEnv(process.env),
  start: `${bank.url}rewards`,
  decider,
});
console.log(result.status, result.decider, result.answer ?? result.reason);
await sandbox.close();
