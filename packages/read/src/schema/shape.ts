import { FastbrowseError, messageOf, type SchemaField } from '@fastbrowse/core';
import { z } from 'zod';

/** The parts of a JSON Schema that say what to look for. */
interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  format?: string;
  enum?: unknown[];
  const?: unknown;
  nullable?: boolean;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  allOf?: JsonSchema[];
}

/** A missing `optional` part is left out, and any other becomes null. */
export type ShapeNode = { path: string; name: string; optional: boolean; required: boolean } & (
  | { kind: 'value'; field: SchemaField }
  | { kind: 'object'; properties: [key: string, node: ShapeNode][] }
  | { kind: 'array'; item: ShapeNode }
);

/** A caller's schema, as a tree to fill and a check of the result. */
export interface Shape {
  root: ShapeNode;
  validator: z.ZodType;
}

interface Place {
  path: string;
  names: string[];
  optional: boolean;
  required: boolean;
  depth: number;
  /** How many arrays it lies inside. */
  arrays: number;
}

const MAX_DEPTH = 12;
const MAX_NODES = 300;
const BOUND = /^(?:(?:min|max)(?:imum|Length|Items)|multipleOf)$/;

/** Takes a zod schema or a JSON Schema. */
export function shapeOf(schema: object): Shape {
  try {
    const isZod = '_zod' in schema;
    const json = isZod ? z.toJSONSchema(schema as z.ZodType, { io: 'input', unrepresentable: 'any' }) : schema;
    const place = { path: '', names: [], optional: false, required: true, depth: 0, arrays: 0 };
    const root = new ShapeBuilder(json as JsonSchema).node(json as JsonSchema, place);
    return {
      root,
      validator: isZod ? (schema as z.ZodType) : z.fromJSONSchema(schema as z.core.JSONSchema.JSONSchema),
    };
  } catch (cause) {
    throw new FastbrowseError('invalid_input', `The schema cannot be used: ${messageOf(cause)}`, { cause });
  }
}

class ShapeBuilder {
  readonly #root: JsonSchema;
  #nodes = 0;

  constructor(root: JsonSchema) {
    this.#root = root;
  }

  node(given: JsonSchema, place: Place): ShapeNode {
    if (++this.#nodes > MAX_NODES) throw new Error(`it has more than ${MAX_NODES} parts. Split the task.`);
    const schema = this.#resolve(given, place.depth);
    const bound = Object.entries(schema).find(([key, value]) => BOUND.test(key) && typeof value !== 'number');
    // The validator would pass over such a limit without a word.
    if (bound) throw new Error(`"${bound[0]}" must be a number, but is ${JSON.stringify(bound[1])}.`);
    const types = [schema.type ?? (schema.properties ? 'object' : schema.items ? 'array' : 'string')].flat();
    const type = types.find((name) => name !== 'null');
    const required = place.required && !schema.nullable && !types.includes('null');
    const common = { path: place.path, name: place.names.join(' '), optional: place.optional, required };
    const inner = { ...place, required, depth: place.depth + 1 };
    if (type === 'object') return { ...common, kind: 'object', properties: this.#properties(schema, inner) };
    if (type === 'array') {
      // The paths of a list's columns start afresh at its records.
      const start = place.arrays === 0 ? { path: '', names: [], required: true } : {};
      const item = this.node(schema.items ?? {}, { ...inner, ...start, optional: false, arrays: place.arrays + 1 });
      return { ...common, kind: 'array', item };
    }
    const options = schema.enum?.filter((option) => typeof option === 'string');
    const field: SchemaField = {
      path: place.path,
      name: common.name,
      description: schema.description,
      type: type === 'number' || type === 'integer' || type === 'boolean' ? type : 'string',
      format: schema.format,
      options: options?.length ? options : undefined,
      required: required && place.arrays < 2,
      many: place.arrays > 1 || undefined,
    };
    return { ...common, kind: 'value', field };
  }

  #properties({ properties = {}, required = [] }: JsonSchema, place: Place): [string, ShapeNode][] {
    const entries = Object.entries(properties);
    if (entries.length === 0)
      throw new Error(`the object at "${place.path || '/'}" names no properties. List the ones that you want.`);
    return entries.map(([key, schema]) => {
      const optional = !required.includes(key);
      const name = key
        .replace(/(?<=\p{Ll})(?=\p{Lu})|[_-]+/gu, ' ')
        .toLowerCase()
        .trim();
      const path = `${place.path}/${pointerSegment(key)}`;
      return [
        key,
        this.node(schema, {
          ...place,
          path,
          names: [...place.names, name],
          optional,
          required: place.required && !optional,
        }),
      ];
    });
  }

  #resolve({ $ref, anyOf, oneOf, allOf, ...own }: JsonSchema, depth: number): JsonSchema {
    if (depth > MAX_DEPTH) throw new Error(`it refers to itself or nests deeper than ${MAX_DEPTH} levels. Flatten it.`);
    const resolve = (schema: JsonSchema): JsonSchema => this.#resolve(schema, depth + 1);
    const choices = (anyOf ?? oneOf ?? []).map(resolve);
    const [first, ...others] = choices.filter(({ type }) => type !== 'null');
    const parts = [...($ref ? [resolve(this.#target($ref))] : []), ...(allOf ?? []).map(resolve), first ?? {}, own];
    const merged: JsonSchema = Object.assign({}, ...parts);
    if (allOf) {
      merged.properties = Object.assign({}, ...parts.map(({ properties }) => properties));
      merged.required = parts.flatMap(({ required }) => required ?? []);
    }
    if (merged.const !== undefined) merged.enum = [merged.const, ...others.map((choice) => choice.const)];
    return { ...merged, nullable: merged.nullable || choices.some(({ type }) => type === 'null') };
  }

  #target(reference: string): JsonSchema {
    const keys = reference
      .split('/')
      .slice(1)
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const found = keys.reduce<unknown>((node, key) => (node as Record<string, unknown> | undefined)?.[key], this.#root);
    if (!reference.startsWith('#') || !found)
      throw new Error(`"${reference}" is not defined in it. Put the definition in the same file.`);
    return found;
  }
}

export function pointerSegment(key: string): string {
  return key.replaceAll('~', '~0').replaceAll('/', '~1');
}

/** The values and lists under a node, without going into the lists. */
export function partsOf(node: ShapeNode): Exclude<ShapeNode, { kind: 'object' }>[] {
  return node.kind === 'object' ? node.properties.flatMap(([, child]) => partsOf(child)) : [node];
}

/** Every value under a node. */
export function columnsOf(node: ShapeNode): SchemaField[] {
  return partsOf(node).flatMap((part) => (part.kind === 'value' ? [part.field] : columnsOf(part.item)));
}
