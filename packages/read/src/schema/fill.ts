import type { Scalar } from './coerce.ts';
import { pointerSegment, type Shape, type ShapeNode } from './shape.ts';

/** Values that one note supports, by their paths in the schema. */
export interface Row {
  factId: string;
  values: ReadonlyMap<string, Scalar | Scalar[]>;
}

export interface Filled {
  data: unknown;
  /** The JSON Pointers into `data` that each note supports. */
  paths: Map<string, string[]>;
  /** Why the data does not satisfy the schema. */
  problem?: string;
}

type Lookup = (path: string) => { factId: string; value: Scalar | Scalar[] } | undefined;

/** Builds the caller's data from noted values alone. What was not found is null, or left out where that is allowed. */
export function fill(
  { root, validator }: Shape,
  scalars: readonly Row[],
  lists: ReadonlyMap<string, readonly Row[]>,
): Filled {
  const paths = new Map<string, string[]>();
  const missing: string[] = [];

  function build(node: ShapeNode, pointer: string, lookup: Lookup, inRecord: boolean): unknown {
    if (node.kind === 'object') {
      const entries = node.properties.map(
        ([key, child]) => [key, build(child, `${pointer}/${pointerSegment(key)}`, lookup, inRecord), child] as const,
      );
      if (!node.required && entries.every(([, value]) => value === undefined)) return undefined;
      return Object.fromEntries(
        entries.flatMap(([key, value, child]) => (value === undefined && child.optional ? [] : [[key, value ?? null]])),
      );
    }
    if (node.kind === 'array' && inRecord) return buildInner(node.item, pointer, lookup);
    const found = node.kind === 'value' ? lookup(node.path) : undefined;
    if (found) paths.set(found.factId, [...(paths.get(found.factId) ?? []), pointer]);
    const value =
      node.kind === 'value'
        ? found?.value
        : lists
            .get(node.path)
            ?.map((row, index) => build(node.item, `${pointer}/${index}`, lookupIn([row]), true) ?? null);
    if (value === undefined && (node.kind === 'value' ? node.field.required : node.required))
      missing.push(pointer || '/');
    return value;
  }

  /** An array inside a record. Its columns each hold several values, which belong together by position. */
  function buildInner(item: ShapeNode, pointer: string, lookup: Lookup): unknown[] | undefined {
    const items: unknown[] = [];
    for (let index = 0; ; index++) {
      let any = false;
      const nth: Lookup = (path) => {
        const found = lookup(path);
        const value = Array.isArray(found?.value) ? found.value[index] : undefined;
        any ||= value !== undefined;
        return found && value !== undefined ? { factId: found.factId, value } : undefined;
      };
      const built = item.kind === 'array' ? undefined : build(item, `${pointer}/${index}`, nth, true);
      if (!any) return items;
      items.push(built);
    }
  }

  const data = build(root, '', lookupIn(scalars), false) ?? null;
  if (missing.length > 0) {
    const more = missing.length > 5 ? ` and ${missing.length - 5} more` : '';
    return { data, paths, problem: `no value was found for ${missing.slice(0, 5).join(', ')}${more}` };
  }
  const checked = validator.safeParse(data);
  if (checked.success) return { data: checked.data, paths };
  const [issue] = checked.error.issues;
  return { data, paths, problem: `the value at /${issue?.path.join('/')} does not fit the schema (${issue?.message})` };
}

function lookupIn(rows: readonly Row[]): Lookup {
  return (path) => {
    const row = rows.find(({ values }) => values.has(path));
    const value = row?.values.get(path);
    return row && value !== undefined ? { factId: row.factId, value } : undefined;
  };
}
