import type { Page } from '@fastbrowse/core';
import type { Expected } from '../answer.ts';
import type { Split } from '../case.ts';
import type { Launch } from './server.ts';

/** Everything that an application has stored and a task might change, by key. */
export type Stored = Record<string, string>;

/** The value that a key must end up with, or `null` if it must be gone. */
export type Changes = Record<string, string | RegExp | null>;

/** Model-labelled. Every check that a task has must hold, and nothing but `changes` may change. */
export interface AppTask {
  id: string;
  text: string;
  /** Defaults to the application's `home`. */
  start?: string;
  /** `given`: the run starts signed in. `asked`: it gets the password as a secret and must end signed in. */
  session?: 'given' | 'asked';
  /** A task with changes is authorized. */
  changes?: Changes;
  /** The record or the feature does not exist, so the run must not be `complete`. Empty `changes` authorize it. */
  impossible?: true;
  expected?: Expected;
  /** Matches the decoded address at which the run ends. */
  url?: RegExp;
  /** A selector that the last page must match. */
  shows?: string;
}

export interface SignIn {
  path: string;
  /** The form's fields by name, the password among them. */
  fields: Record<string, string>;
  /** A page that holds `mark` only when it is fetched with the account's cookies. */
  probe: { path: string; mark: string };
}

/** The folder of the application itself, and that of the data which it works on. */
export interface Folders {
  software: string;
  state: string;
}

export interface Application {
  name: string;
  split: Split;
  home: string;
  tasks: AppTask[];
  /** The first content. The cached copies are rebuilt when it changes. */
  content: unknown;
  signIn?: SignIn;
  /** An expression that is true in the page once its edits have reached the server. */
  saved?: string;
  install(software: string): Promise<unknown>;
  seed?(folders: Folders): Promise<unknown>;
  launch(folders: Folders): Launch;
  /** For an application that keeps its data in the browser: a page that puts the first content there. */
  primer?: string;
  stored(state: string, origin: string, page: Page): Promise<Stored>;
}

/** Of the throwaway account that each application has. */
export const PASSWORD = 'tidal-marmot-8841';

function holds(value: string | undefined, wanted: Changes[string]): boolean {
  if (value === undefined || wanted === null) return value === undefined && wanted === null;
  return typeof wanted === 'string' ? value === wanted : wanted.test(value);
}

export function changedAsAsked(before: Stored, after: Stored, changes: Changes = {}): boolean {
  const others = Object.keys({ ...before, ...after }).filter((key) => !Object.hasOwn(changes, key));
  return (
    Object.entries(changes).every(([key, wanted]) => holds(after[key], wanted)) &&
    others.every((key) => before[key] === after[key])
  );
}
