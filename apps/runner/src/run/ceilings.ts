import { checkOptions, type RunOptions } from '@fastbrowse/agent';
import { usageError } from '../exit-code.ts';
import type { RunFlags } from './flags.ts';
import { runOptionsOf } from './options.ts';

// Where tasks come from someone else (an MCP client, a queue), the operator's flags are all that a task may do.

/** A secret without an origin would bind to whatever start a task names. */
export function requireBoundSecrets({ secrets = {} }: RunOptions): void {
  const [unbound] = Object.entries(secrets).find(([, secret]) => typeof secret === 'string' || !secret.origin) ?? [];
  if (unbound)
    throw usageError(
      `The secret ${unbound} needs an origin here, as in --secret ${unbound}=ENV_VAR@https://example.com`,
    );
}

/** The options of a service. A flag that would fail every task fails here, before any is taken. */
export async function ceilingsOf(flags: RunFlags): Promise<RunOptions> {
  const options = await runOptionsOf(flags);
  requireBoundSecrets(options);
  await checkOptions(options);
  return options;
}

/** A run may always load its own start, so a start from outside must first be shown to lie within the ceiling. */
export function requireStartWithin({ allowOrigins = [] }: RunOptions, start: string | undefined): void {
  if (start === undefined) return;
  const url = URL.parse(start);
  if (!url || !/^https?:$/.test(url.protocol)) throw usageError('The start must be an http or https address.');
  if (allowOrigins.length > 0 && !allowOrigins.some((allowed) => URL.parse(allowed)?.origin === url.origin)) {
    throw usageError(`${url.origin} is not an allowed origin. The operator allows ${allowOrigins.join(', ')}.`);
  }
}
