// A zod schema shapes, checks and types `data`. The agent pages through the list by itself.
import { optionsFromEnv, runTask } from '@fastbrowse/agent';
import { startSandbox } from '@fastbrowse/sandbox';
import { z } from 'zod';

const sandbox = await startSandbox();
const [shop] = sandbox.shopTasks({ count: 24, pageSize: 10 });
const { status, data, citations } = await runTask('List all products', {
  ...optionsFromEnv(process.env),
  start: shop?.start,
  schema: z.array(z.object({ name: z.string(), price: z.number(), inStock: z.boolean() })),
});
for (const { name, price, inStock } of data ?? []) console.log(name, price.toFixed(2), inStock ? '' : '(sold out)');
console.log(`${status}: ${data?.length} products, ${citations.length} citations`);
await sandbox.close();
