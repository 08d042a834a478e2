import { abortable, FastbrowseError, type Finding, findingSchema, type ReadRequest } from '@fastbrowse/core';
import { z } from 'zod';
import type { Run } from '../run.ts';

/** The reader's findings, checked for form. Whether the page bears them out is for the notes to check. */
export async function askReader({ reader, options, call }: Run, request: ReadRequest): Promise<Finding[]> {
  // A caller's reader gets a copy: quotes come from the original.
  const given = options.reader ? structuredClone(request) : request;
  const findings = findingSchema.array().safeParse(await abortable(reader.read(given, call), call.signal));
  if (findings.success) return findings.data;
  throw new FastbrowseError(
    'malformed_answer',
    `The reader's findings are not valid: ${z.prettifyError(findings.error)}`,
  );
}
