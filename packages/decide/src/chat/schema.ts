import { z } from 'zod';
import { at, parseJson } from '../http/failures.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Keywords that every upstream accepts and that hold no further schema. Bounds are checked on the reply instead. */
const PLAIN_KEYWORDS = ['type', 'enum', 'const', 'description', '$ref'];
const MAX_OPENING_BRACES = 20;

export interface ReplyFormat<T> {
  schema: JsonSchema;
  /** False for a shape that strict mode cannot express, such as a map with free keys. */
  strict: boolean;
  /** The value in a model's text, or what is wrong with it. */
  read(text: string): { value: T } | { flaw: string };
}

/** How to ask for a value of this shape, and how to read it back. */
export function replyFormat<T>(shape: z.ZodType<T>): ReplyFormat<T> {
  const toJson = (schema: z.ZodType): JsonSchema => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const direct = toJson(shape);
  // Strict mode wants an object at the root.
  const wrapped = direct.type !== 'object';
  const findings = { strict: true };
  const schema = portable(wrapped ? toJson(z.object({ value: shape })) : direct, findings);
  const read: ReplyFormat<T>['read'] = (text) => {
    const json = jsonIn(text);
    if (json === undefined) return { flaw: 'It is not complete JSON.' };
    const result = parseAllowingNulls(shape, wrapped ? at(json, 'value') : json);
    return result.success ? { value: result.data } : { flaw: z.prettifyError(result.error) };
  };
  return { schema, strict: findings.strict, read };
}

/** Every property becomes required, so an optional one becomes nullable. */
function portable(schema: JsonSchema, findings: { strict: boolean }): JsonSchema {
  const convert = (child: unknown): JsonSchema => portable(child as JsonSchema, findings);
  const convertAll = (children: object, required?: string[]): Record<string, JsonSchema> =>
    Object.fromEntries(
      Object.entries(children).map(([name, child]) => [
        name,
        required?.includes(name) === false ? { anyOf: [convert(child), { type: 'null' }] } : convert(child),
      ]),
    );
  const { properties, required = [], items, $defs, prefixItems, allOf } = schema;
  const alternatives = schema.anyOf ?? schema.oneOf;
  const result: JsonSchema = {
    ...Object.fromEntries(Object.entries(schema).filter(([keyword]) => PLAIN_KEYWORDS.includes(keyword))),
    ...($defs && { $defs: convertAll($defs) }),
    ...(alternatives && { anyOf: alternatives.map(convert) }),
    ...(items && { items: convert(items) }),
    ...(properties && {
      properties: convertAll(properties, required),
      required: Object.keys(properties),
      additionalProperties: false,
    }),
  };
  const isOpen = schema.type === 'object' ? !properties : !(schema.type || alternatives || schema.$ref || schema.enum);
  if (!isOpen && !prefixItems && !allOf) return result;
  findings.strict = false;
  return schema;
}

/** A null that stands for an optional property is dropped. */
function parseAllowingNulls<T>(shape: z.ZodType<T>, json: unknown): z.ZodSafeParseResult<T> {
  const result = shape.safeParse(json);
  if (result.success) return result;
  for (const issue of result.error.issues) {
    const path = issue.path.map(String);
    if (path.length > 0 && at(json, ...path) === null) {
      Reflect.deleteProperty(at(json, ...path.slice(0, -1)) as object, path.at(-1) as string);
    }
  }
  return shape.safeParse(json);
}

/** Models put fences, thoughts or commentary around their JSON. The answer is the object that ends last. */
function jsonIn(text: string): unknown {
  const upToEnd = text.slice(0, text.lastIndexOf('}') + 1);
  // An inner object that ends a cut-off reply is no answer, so a start must not follow a key or a list item.
  const starts = [...upToEnd.matchAll(/(?<!(?:":|[,[])\s{0,80})\{/g)].slice(0, MAX_OPENING_BRACES);
  for (const { index } of starts) {
    const json = parseJson(upToEnd.slice(index));
    if (json !== undefined) return json;
  }
  return undefined;
}
