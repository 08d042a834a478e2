import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type DeciderChoice, type JsonSchema, optionsFromEnv, type RunOptions, type Secret } from '@fastbrowse/agent';
import { type Decider, type Executor, messageOf } from '@fastbrowse/core';
import { usageError } from '../exit-code.ts';
import { readJson } from '../files.ts';
import { addressOf } from './address.ts';
import type { RunFlags } from './flags.ts';

const BUILT_IN_DECIDERS = ['auto', 'jev', 'llm', 'local'];

async function loadPart<Part extends object>(path: string, role: string, method: keyof Part & string): Promise<Part> {
  const module = await import(pathToFileURL(resolve(path)).href).catch((error) => {
    throw usageError(`Cannot load the ${role} ${path}: ${messageOf(error)}`);
  });
  if (typeof module.default?.[method] === 'function') return module.default;
  throw usageError(`The ${role} ${path} must default-export an object with a ${method} function.`);
}

function customDecider(choice: string): Promise<Decider> | undefined {
  if (BUILT_IN_DECIDERS.includes(choice)) return undefined;
  if (/[./\\]/.test(choice)) return loadPart<Decider>(choice, 'decider', 'decide');
  throw usageError(
    `--decider takes ${BUILT_IN_DECIDERS.join(', ')} or a module's path, not ${JSON.stringify(choice)}.`,
  );
}

function inputOf(flag: string): [string, string] {
  const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(flag) ?? [];
  if (name) return [name, value];
  throw usageError(`--input takes NAME=VALUE, not ${JSON.stringify(flag)}.`);
}

function secretOf(flag: string, kind: 'secret' | 'totp', env: NodeJS.ProcessEnv): [string, Secret] {
  // What follows the name is never repeated in a message, since people put the value itself there by mistake.
  const [, name, variable = '', origin] = /^([\w.-]+)=([^@]+)(?:@(.+))?$/.exec(flag) ?? [];
  if (!name) throw usageError(`--${kind} takes NAME=ENV_VAR or NAME=ENV_VAR@ORIGIN.`);
  const value = env[variable];
  if (!value) {
    const named = /^[A-Z][A-Z\d_]*$/.test(variable) ? `${variable}, which` : 'a variable that';
    throw usageError(`--${kind} ${name} names ${named} is not set. It takes an environment variable, not the value.`);
  }
  return [name, kind === 'totp' ? { totp: value, origin } : { value, origin }];
}

async function schemaOf(path: string): Promise<JsonSchema> {
  const schema = await readJson(path, 'the schema');
  if (typeof schema === 'object' && schema !== null && !Array.isArray(schema)) return schema as JsonSchema;
  throw usageError(`The schema ${path} must be a JSON Schema object.`);
}

/** The options for one run, from the command's flags and the environment. */
export async function runOptionsOf(flags: RunFlags, env: NodeJS.ProcessEnv = process.env): Promise<RunOptions> {
  const { authorize, readOnly, downloads, cdp, headed, profile, maxSteps, maxSeconds, maxModelCalls, maxDollars } =
    flags;
  const start = flags.start === undefined ? undefined : addressOf(flags.start);
  const decider = await customDecider(flags.decider);
  const configured = optionsFromEnv(env, { decider: decider ? 'auto' : (flags.decider as DeciderChoice) });
  const secrets = (['secret', 'totp'] as const).flatMap((kind) =>
    (flags[kind] ?? []).map((flag) => secretOf(flag, kind, env)),
  );
  return {
    ...configured,
    start,
    decider,
    executor: flags.executor ? await loadPart<Executor>(flags.executor, 'executor', 'execute') : undefined,
    schema: flags.schema ? await schemaOf(flags.schema) : undefined,
    inputs: Object.fromEntries((flags.input ?? []).map(inputOf)),
    secrets: Object.fromEntries(secrets),
    files: flags.file,
    recipe: flags.recipe,
    downloads,
    authorize,
    readOnly,
    allowOrigins: flags.allowOrigin,
    cdp,
    launch: { ...configured.launch, headed, profile },
    limits: { maxSteps, maxSeconds, maxModelCalls, maxDollars },
  };
}
