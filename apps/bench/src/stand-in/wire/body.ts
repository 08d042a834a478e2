import { gunzipSync } from 'node:zlib';
import { Refusal, usageError } from './refusal.ts';

const MAX_BYTES = 32 * 1024 * 1024;
const MAX_DEPTH = 64;

/** The JSON in a request's body, under TypeSafe's transport rules. */
export function parseBody(bytes: Buffer, headers: { 'content-type'?: string; 'content-encoding'?: string }): unknown {
  const encoding = headers['content-encoding'];
  if (bytes.length > MAX_BYTES) throw new Refusal(413, 'The body is over 32 MiB.');
  if (!headers['content-type']?.startsWith('application/json')) throw new Refusal(415, 'The body must be JSON.');
  if (encoding && encoding !== 'gzip') throw new Refusal(415, `The ${encoding} encoding is not supported.`);
  let body: unknown;
  try {
    const plain = encoding ? gunzipSync(bytes, { maxOutputLength: MAX_BYTES }) : bytes;
    body = JSON.parse(new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(plain));
  } catch {
    throw new Refusal(400, 'The body is not JSON in UTF-8.');
  }
  checkValue(body, 1);
  return body;
}

function checkValue(value: unknown, depth: number): void {
  if (typeof value === 'string' && !value.isWellFormed()) throw usageError('The request holds invalid Unicode.');
  if (typeof value === 'number' && !Number.isFinite(value)) throw usageError('Numbers must be finite.');
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) throw usageError(`The body is nested more than ${MAX_DEPTH} deep.`);
  for (const part of Object.entries(value).flat()) checkValue(part, depth + 1);
}
