import { type Block, fold } from '@fastbrowse/core';
import { fieldsOf } from './fields.ts';

/** The records by their value of one field, in the order in which the values first show. */
export function groupsOf<T extends { block: Block }>(records: readonly T[], field: string): [string, T[]][] {
  const groups = new Map<string, [string, T[]]>();
  for (const record of records) {
    const value = fieldsOf(record.block).get(field);
    if (!value) continue;
    const group = groups.get(fold(value)) ?? [value, []];
    groups.set(fold(value), group);
    group[1].push(record);
  }
  return [...groups.values()];
}
