import { messageOf, plainCall, printable } from '@fastbrowse/core';
import { eachJevFromEnv, writerFromEnv } from '@fastbrowse/decide';
import { observe } from '@fastbrowse/observe';
import { checkReranker, MODEL, rerankerFromEnv } from '@fastbrowse/rerank';
import { z } from 'zod';
import { interruptSignal } from '../interrupt.ts';
import type { BrowserFlags } from '../run/flags.ts';
import { withPage } from '../run/with-page.ts';

/** Resolves with what it found, or throws an error that says how to mend it. */
type Check = [subject: string, run: () => Promise<string>];

function checkBrowser(flags: BrowserFlags): Promise<string> {
  return withPage(flags, async (page, signal) => {
    await page.goto('data:text/html,<button>Ready</button>', { signal });
    if ((await observe(page, { signal })).elements.length !== 1)
      throw new Error('It starts, but its pages cannot be read. Update it.');
    return (await page.send('Browser.getVersion')).product;
  });
}

/** A setting that is wrong fails as a check of its own, so that the others still run. */
function configured(subject: string, checks: () => Check[]): Check[] {
  try {
    return checks();
  } catch (error) {
    return [[subject, (): Promise<string> => Promise.reject(error)]];
  }
}

function modelChecks(env: NodeJS.ProcessEnv): Check[] {
  const call = plainCall(interruptSignal());
  const timed = (request: () => Promise<unknown>) => async (): Promise<string> => {
    const startedAt = performance.now();
    await request();
    return `answered in ${Math.round(performance.now() - startedAt)} ms`;
  };
  const question = { greets: { type: 'noul', instructions: 'Is `text` a greeting?' } } as const;
  const prompt = {
    name: 'greeting',
    instructions: 'Is the text a greeting?',
    input: { text: 'Hello' },
    schema: z.object({ greets: z.boolean() }),
  };
  return [
    ...configured('Jev', () =>
      eachJevFromEnv(env).map(
        ({ label, judge }): Check => [
          `Jev on ${label}`,
          timed(async () => (await judge.ask(prompt.input, question, call)).greets),
        ],
      ),
    ),
    ...configured('Chat model', () => {
      const writer = writerFromEnv(env);
      return writer ? [['Chat model', timed(() => writer.write(prompt, call))]] : [];
    }),
  ];
}

function rerankerChecks(env: NodeJS.ProcessEnv): Check[] {
  return configured('Reranker', () => {
    const reranker = rerankerFromEnv(env);
    return reranker ? [['Reranker', (): Promise<string> => checkReranker(reranker).then(() => MODEL.name)]] : [];
  });
}

export async function doctor(flags: BrowserFlags): Promise<void> {
  const models = modelChecks(process.env);
  const keyless: Check = ['Models', async (): Promise<string> => 'no key is set, so runs use the embedded decider'];
  const checks: Check[] = [
    // The command refuses to start on an unsupported Node.
    ['Node', async (): Promise<string> => process.version],
    ['Browser', (): Promise<string> => checkBrowser(flags)],
    ...(models.length > 0 ? models : [keyless]),
    ...rerankerChecks(process.env),
  ];
  const outcomes = await Promise.allSettled(checks.map(([, run]) => run()));
  outcomes.forEach((outcome, index) => {
    const passed = outcome.status === 'fulfilled';
    process.stdout.write(
      `${passed ? '✓' : '✗'} ${checks[index]?.[0]}: ${printable(passed ? outcome.value : messageOf(outcome.reason))}\n`,
    );
    if (!passed) process.exitCode = 1;
  });
}
