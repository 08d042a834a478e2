import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import {
  DEFAULT_OBSERVATION_LIMITS,
  DEFAULT_TOKEN_LIMITS,
  FastbrowseError,
  type ObservationLimits,
  type TokenLimits,
} from '@fastbrowse/core';
import { shapeOf } from '@fastbrowse/read';
import { DEFAULT_LIMITS, DEFAULT_STALL_CONFIG, type Limits, type RunOptions, type StallConfig } from '../options.ts';

const MAX_TASK_CHARS = 20_000;

/** The caller's options, checked and completed. */
export interface Settings {
  start: string | undefined;
  limits: Limits;
  tokens: TokenLimits;
  observation: ObservationLimits;
  stall: StallConfig;
  /** Paths by the name that deciders see. */
  files: Map<string, string>;
  today: string;
}

function invalid(message: string): FastbrowseError {
  return new FastbrowseError('invalid_input', message);
}

function withDefaults<T extends object>(group: string, defaults: T, given: Partial<T> = {}): T {
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of stated) {
    if (!(name in defaults)) throw invalid(`${group} has no ${name}. It takes ${Object.keys(defaults).join(', ')}.`);
    if (typeof defaults[name as keyof T] === 'number' && !(typeof value === 'number' && value >= 0)) {
      throw invalid(`${group}.${name} must be a number that is not negative, but is ${String(value)}.`);
    }
  }
  return { ...defaults, ...Object.fromEntries(stated) };
}

function checkedStart(start: string | undefined): string | undefined {
  if (start === undefined) return undefined;
  const url = URL.parse(start);
  if (url && ['http:', 'https:', 'file:'].includes(url.protocol)) return url.href;
  throw invalid(`The start ${JSON.stringify(start)} is not an http, https or file address.`);
}

function filesByName(paths: string[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const path of new Set(paths.map((each) => resolve(each)))) {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw invalid(`There is no file at ${path} to upload.`);
    if (files.has(basename(path))) throw invalid(`Two files to upload are named ${basename(path)}. Rename one.`);
    files.set(basename(path), path);
  }
  return files;
}

function localDate(now: Date): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function settingsOf(task: string, options: RunOptions): Settings {
  if (typeof task !== 'string' || task.trim() === '') throw invalid('The task is empty. Say what to do or find.');
  if (task.length > MAX_TASK_CHARS)
    throw invalid(`The task is over ${MAX_TASK_CHARS} characters. Pass long text as an input.`);
  if (options.schema) shapeOf(options.schema);
  return {
    start: checkedStart(options.start),
    limits: withDefaults('limits', DEFAULT_LIMITS, options.limits),
    tokens: withDefaults('config.tokens', DEFAULT_TOKEN_LIMITS, options.config?.tokens),
    observation: withDefaults('config.observation', DEFAULT_OBSERVATION_LIMITS, options.config?.observation),
    stall: withDefaults('config.stall', DEFAULT_STALL_CONFIG, options.config?.stall),
    files: filesByName(options.files ?? []),
    today: localDate(new Date()),
  };
}
