import { clip, type Preview, printable, type RunResult } from '@fastbrowse/core';
import { paint, printableLines, say } from './style.ts';

const MAX_QUOTE_CHARS = 300;
const MAX_LISTED_SOURCES = 12;

export function previewLines({ operation, target, fields, request }: Preview): string[] {
  const sends = request ? ` → ${request.method} ${request.url}` : '';
  return [
    `  ${printable(`${operation} ${target ?? ''}${sends}`)}`,
    ...fields.map(({ name, value }) => `    ${printable(`${name}: ${value}`)}`),
  ];
}

function sourceLines({ citations }: RunResult): string[] {
  const unlisted = citations.length - MAX_LISTED_SOURCES;
  return [
    ...citations
      .slice(0, MAX_LISTED_SOURCES)
      .flatMap(({ id, quote, deepLink }) => [
        `[${id}] “${clip(printable(quote), MAX_QUOTE_CHARS)}”`,
        `    ${printable(deepLink)}`,
      ]),
    ...(unlisted > 0 ? [`… and ${unlisted} more, which --json lists.`] : []),
  ];
}

/** JSON leaves C1 controls and direction overrides as they are, and a terminal would act on them. */
export function terminalJson(value: unknown, indent?: number): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped);
}

function sectionsOf(result: RunResult): string[][] {
  const { answer, data, pending, commits, heldWrites, downloads, status, finalUrl } = result;
  const titled = (title: string, lines: string[]): string[] => (lines.length > 0 ? [title, ...lines] : []);
  // The addresses follow under their quotes, where they can be read.
  const told =
    answer &&
    printableLines(answer.replace(/\[(\[?\d+\]?)\]\([^\s)]+\)/g, (_, label) => `[${label.replace(/\D/g, '')}]`));
  const silent = status === 'complete' && !answer && data === null;
  return [
    silent ? [`Done. The browser ended on ${printable(finalUrl ?? 'a blank page')}`] : [],
    data === null ? (told ? [told] : []) : [terminalJson(data, 2)],
    sourceLines(result),
    titled('Held:', heldWrites.flatMap(previewLines)),
    titled(
      'Waiting for confirmation:',
      pending?.kind === 'confirmation' && heldWrites.length === 0 ? previewLines(pending) : [],
    ),
    titled(
      'Committed:',
      commits.map((commit) => `${previewLines(commit)[0]} (${commit.outcome})`),
    ),
    titled(
      'Downloaded:',
      downloads.map(({ name, path, state }) => `  ${printable(path ?? `${name} (${state.replace('_', ' ')})`)}`),
    ),
  ].filter((lines) => lines.length > 0);
}

function closingLine({ status, reason, timings, usage }: RunResult): string {
  if (reason !== null) return `${paint(status === 'error' ? 'red' : 'yellow', `${status}:`)} ${reason}`;
  const cost =
    usage.dollars === null ? 'cost unknown' : `${usage.estimated ? 'about ' : ''}$${usage.dollars.toFixed(4)}`;
  const models = usage.modelCalls > 0 ? `, ${usage.modelCalls} model requests, ${cost}` : '';
  return `${paint('green', status)} in ${(timings.totalMs / 1000).toFixed(1)}s${models}`;
}

export function printResult(result: RunResult, json = false): void {
  say(closingLine(result));
  const output = json
    ? terminalJson(result, 2)
    : sectionsOf(result)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
  if (output) process.stdout.write(`${output}\n`);
}
