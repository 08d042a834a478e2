import { recheckCitations } from '@fastbrowse/agent';
import { clip, EXIT_CODES, printable } from '@fastbrowse/core';
import { readJson } from '../files.ts';
import type { BrowserFlags } from '../run/flags.ts';
import { withPage } from '../run/with-page.ts';
import { terminalJson } from '../terminal/result.ts';
import { say } from '../terminal/style.ts';

const MAX_QUOTE_CHARS = 120;

export async function recheck(file: string, flags: BrowserFlags & { json?: boolean }): Promise<void> {
  const result = await readJson(file, 'the result');
  const rechecks = await withPage(flags, (page, signal) => recheckCitations(result, { page, signal }));
  const lines = rechecks.map(({ citation: { id, quote, url }, holds, reason = '' }) =>
    printable(`[${id}] ${holds ? 'holds' : 'FAILS'} “${clip(quote, MAX_QUOTE_CHARS)}” ${url} ${reason}`),
  );
  for (const line of flags.json ? [terminalJson(rechecks, 2)] : lines) process.stdout.write(`${line}\n`);
  const holding = rechecks.filter(({ holds }) => holds).length;
  say(`${holding} of ${rechecks.length} citations still hold.`);
  if (holding < rechecks.length) process.exitCode = EXIT_CODES.unverified;
}
