import { messageOf } from '@fastbrowse/core';
import { usageError } from '../../exit-code.ts';
import { type InputRecord, recordOf } from './records.ts';

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function textOf(name: string, value: unknown): string {
  if (value === null) return '';
  if (typeof value === 'object') throw new Error(`${name} must be text, a number, true or false`);
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new Error(`${name} has too many digits for a number, so it needs quotes`);
  }
  return String(value);
}

function read(line: string, number: number): InputRecord {
  try {
    const parsed: unknown = JSON.parse(line);
    if (!isObject(parsed)) throw new Error('it is not an object');
    const fields = Object.entries(parsed).flatMap(([name, value]) =>
      name === 'inputs' && isObject(value) ? Object.entries(value) : [[name, value] as const],
    );
    return recordOf(fields.map(([name, value]) => [name, textOf(name, value)]));
  } catch (error) {
    return { problem: `Line ${number} cannot be read: ${messageOf(error)}. Write one JSON object a line.` };
  }
}

export function jsonRecords(text: string, path: string): InputRecord[] {
  if (/^\s*(\[|\{\s*$)/.test(text.trimStart().split(/[\r\n]/, 1)[0] ?? '')) {
    throw usageError(`${path} is a JSON document, not JSON Lines. Write one object a line, as \`jq -c '.[]'\` does.`);
  }
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (line.trim() === '' ? [] : [read(line.trim(), index + 1)]))
    .filter((record) => 'problem' in record || record.values.size > 0);
}
