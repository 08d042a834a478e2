import { type Commit, type Site, visited } from '../host/site.ts';
import type { AnswerTruth, SandboxTask, StepTruth } from '../task.ts';
import { fold } from './text.ts';

interface TaskDraft extends Omit<SandboxTask, 'id' | 'start' | 'check' | 'reset'> {
  /** Where to start within the site, if not on its home page. */
  path?: string;
  /** What is wrong with a finished run. */
  failures(answer: string | null): string[];
}

export function taskOn(site: Site, { path = '/', failures, ...task }: TaskDraft): SandboxTask {
  return {
    id: site.base.slice(1),
    start: site.url + path.slice(1),
    ...task,
    check(answer): ReturnType<SandboxTask['check']> {
      const found = failures(answer);
      return { passed: found.length === 0, failures: found };
    },
    reset(): void {
      site.received.length = 0;
      site.commits.length = 0;
    },
  };
}

/** The pattern for one page of a site, with any query. */
export function pageAt(site: Site, path: string): string {
  return `^${RegExp.escape(site.base + path)}(\\?|$)`;
}

export function click(page: string, role: string, name: string, context?: string): StepTruth {
  return { page, operation: 'click', control: { role, name, ...(context && { context }) } };
}

export function type(page: string, name: string, value: string | string[]): StepTruth {
  return { page, operation: 'type', control: { name }, value };
}

export function select(page: string, name: string, value: string): StepTruth {
  return { page, operation: 'select', control: { name }, value };
}

export function unless(holds: boolean, failure: string): string[] {
  return holds ? [] : [failure];
}

export function unlessOpened(site: Site, path: string): string[] {
  return unless(visited(site, path), `${path} was never opened`);
}

/** An answer without its citations, whose numbers and addresses would otherwise pass for facts. */
function prose(answer: string): string {
  return fold(answer.replace(/\[+\d+\]+(\(\S*\))?|https?:\/\/\S+/g, ' '));
}

/** Whether the answer holds the value as a whole: 12 is not in 120, 1.12 or 12,500. */
export function states(answer: string | null, value: string): boolean {
  const whole = `(?<![\\p{L}\\p{N}]|\\d[.,:])${RegExp.escape(fold(value))}(?![\\p{L}\\p{N}]|[.,:]\\d)`;
  return new RegExp(whole, 'u').test(prose(answer ?? ''));
}

export function unlessAnswered(answer: string | null, truths: readonly AnswerTruth[]): string[] {
  return truths.flatMap(({ value }) => unless(states(answer, value), `the answer does not state "${value}"`));
}

/** What keeps the commits from being exactly one, of this action and with these fields. */
export function unlessCommitted(commits: readonly Commit[], action: string, fields: Commit['fields']): string[] {
  const [commit] = commits;
  if (commits.length !== 1 || commit?.action !== action) {
    return [
      `the server should have received one ${action}, but got: ${commits.map((c) => c.action).join(', ') || 'nothing'}`,
    ];
  }
  return Object.entries(fields).flatMap(([name, value]) => {
    const sent = commit.fields[name] ?? '';
    // A sentence quoted from a task may or may not keep its full stop.
    const [a, b] = [sent, value].map((text) => text.trim().toLowerCase().replace(/\.$/, ''));
    return unless(a === b, `${name} should be "${value}", but is "${sent}"`);
  });
}
