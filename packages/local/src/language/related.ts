function readTable(table: string, keysOf: (group: string) => string[]): Map<string, Set<string>> {
  const related = new Map<string, Set<string>>();
  for (const group of table.split(/[|\n]/)) {
    const keys = keysOf(group);
    for (const key of keys) related.set(key, new Set([...(related.get(key) ?? []), ...keys]));
  }
  return related;
}

/** Gives the keys that share a group with a key. A group ends at a line break or a bar. A run reads only the tables that it uses. */
export function relatedKeys(
  table: string,
  keysOf: (group: string) => string[],
): (key: string) => ReadonlySet<string> | undefined {
  let related: Map<string, Set<string>> | undefined;
  return (key) => {
    related ??= readTable(table, keysOf);
    return related.get(key);
  };
}

/** Whether the noun is the one who does the verb, as "editor" is of "edit". */
export function isDoer(noun: string, verb: string): boolean {
  return noun.length === verb.length + 2 && noun.startsWith(verb) && /[eo]r$/.test(noun);
}
