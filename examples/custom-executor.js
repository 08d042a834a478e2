import { optionsFromEnv, runTask } from '@fastbrowse/agent';
import { startSandbox } from '@fastbrowse/sandbox';
import executor from './logging-executor.js';

const sandbox = await startSandbox();
const search = sandbox.flightTask({ to: 'Lisbon' });
const result = await runTask(search.text, { ...optionsFromEnv(process.env), start: search.start, executor });
console.log(result.status, search.check(result.answer));
await sandbox.close();
