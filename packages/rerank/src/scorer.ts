import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { inputsFor, MAX_TOKENS } from './deberta.ts';
import { GRAPH_FILE, RUNTIME } from './model.ts';

/** How well a passage answers a question, as a logit. */
export type Scorer = (question: string, passage: string) => Promise<number>;

/** What is used of the runtime, which is installed with the model and so has no types here. */
interface Runtime {
  Tensor: new (type: 'int32', data: Int32Array, shape: number[]) => unknown;
  InferenceSession: {
    create(
      path: string,
      options: object,
    ): Promise<{ run(inputs: Record<string, unknown>): Promise<Record<string, { data: Float32Array }>> }>;
  };
}

const [OPENING, SEPARATOR] = [1, 2];
const MAX_QUESTION_TOKENS = 48;
/** No more of a text than this can fit, and an endless one would be slow to split. */
const MAX_CHARS = 1000;
const MAX_THREADS = 4;

/** Loads the model and the runtime that are installed in a folder. */
export async function loadScorer(folder: string): Promise<Scorer> {
  const { InferenceSession, Tensor }: Runtime = createRequire(import.meta.url)(
    join(folder, 'node_modules', RUNTIME.name),
  );
  const session = await InferenceSession.create(join(folder, GRAPH_FILE), {
    // Half of the cores are left to the browser, and an idle thread must not spin on one.
    intraOpNumThreads: Math.min(MAX_THREADS, Math.ceil(availableParallelism() / 2)),
    extra: { session: { intra_op: { allow_spinning: '0' } } },
    logSeverityLevel: 3,
  });
  const tokenizer = new Tokenizer(JSON.parse(await readFile(join(folder, 'tokenizer.json'), 'utf8')), {});
  const tokensOf = (text: string): number[] =>
    tokenizer.encode(text.slice(0, MAX_CHARS), { add_special_tokens: false }).ids;
  return async (question, passage) => {
    const both = [OPENING, ...tokensOf(question).slice(0, MAX_QUESTION_TOKENS), SEPARATOR, ...tokensOf(passage)];
    const inputs = Object.entries(inputsFor([...both.slice(0, MAX_TOKENS - 1), SEPARATOR]));
    const outputs = await session.run(
      Object.fromEntries(inputs.map(([name, { data, shape }]) => [name, new Tensor('int32', data, shape)])),
    );
    return Object.values(outputs)[0]?.data[0] ?? Number.NaN;
  };
}
