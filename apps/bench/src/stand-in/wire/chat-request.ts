import { z } from 'zod';
import { Refusal } from './refusal.ts';

/** The models that both gateways serve, in dollars per million tokens. */
export const CHAT_MODELS: Record<string, { input: number; output: number; mustReason?: boolean }> = {
  'anthropic/claude-haiku-5.5': { input: 0.1, output: 0.5 },
  'openai/gpt-6-luna': { input: 0.1, output: 0.5 },
  'inception/mercury-3': { input: 0.1, output: 0.35 },
  'google/gemini-3.5-flash-lite': { input: 0.3, output: 2.5 },
  'google/gemini-3.8-flash': { input: 1.5, output: 7.5, mustReason: true },
};

/** Keywords that some upstream refuses in a strict schema. */
const REFUSED_KEYWORDS = [
  'default',
  'maxItems',
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'minLength',
  'maxLength',
  'oneOf',
];

const jsonSchema = z.record(z.string(), z.unknown());
type JsonSchema = z.infer<typeof jsonSchema>;
const effort = z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh']).optional();

const requestSchema = z.looseObject({
  model: z.string(),
  messages: z
    .array(
      z.looseObject({
        role: z.enum(['system', 'developer', 'user', 'assistant', 'tool']),
        content: z.union([z.string(), z.array(z.unknown())]).nullish(),
      }),
    )
    .min(1),
  response_format: z
    .discriminatedUnion('type', [
      z.object({ type: z.enum(['text', 'json_object']) }),
      z.object({
        type: z.literal('json_schema'),
        json_schema: z.object({
          name: z.string().regex(/^[\w-]{1,64}$/),
          strict: z.boolean().optional(),
          schema: jsonSchema,
        }),
      }),
    ])
    .optional(),
  reasoning: z.looseObject({ effort }).optional(),
  reasoning_effort: effort,
  max_tokens: z.number().int().positive().optional(),
  stream: z.literal(false).optional(),
});
export type ChatRequest = z.infer<typeof requestSchema>;

export function parseChatRequest(body: unknown): ChatRequest {
  const { data: request, error } = requestSchema.safeParse(body);
  if (error) throw new Refusal(400, z.prettifyError(error));
  if (!Object.hasOwn(CHAT_MODELS, request.model)) throw new Refusal(400, `${request.model} is not a valid model ID`);
  if (CHAT_MODELS[request.model]?.mustReason && (request.reasoning?.effort ?? request.reasoning_effort) === 'none') {
    throw new Refusal(400, 'Reasoning is mandatory for this endpoint and cannot be disabled.');
  }
  const format = request.response_format;
  if (format?.type === 'json_schema' && format.json_schema.strict) {
    const { schema, name } = format.json_schema;
    const flaw = schema.type === 'object' ? strictFlaw(schema) : 'the root must be an object';
    if (flaw) throw new Refusal(400, `Invalid schema for response_format '${name}': ${flaw}.`);
  }
  return request;
}

/** The name of the schema that the reply must follow, which tells one prompt from another. Empty without one. */
export function promptOf({ response_format: format }: ChatRequest): string {
  return format?.type === 'json_schema' ? format.json_schema.name : '';
}

/** The JSON that fastbrowse's writer sends as the user's message. */
export function inputOf({ messages }: ChatRequest): unknown {
  return JSON.parse(String(messages.find(({ role }) => role === 'user')?.content));
}

function strictFlaw(schema: JsonSchema): string | undefined {
  const refused = REFUSED_KEYWORDS.find((keyword) => keyword in schema);
  if (refused) return `'${refused}' is not permitted`;
  if (Number(schema.minItems) > 1) return "'minItems' above 1 is not permitted";
  if ([schema.type].flat().includes('object')) {
    if (schema.additionalProperties !== false) return "'additionalProperties' must be false";
    const required = [schema.required].flat();
    const optional = Object.keys(schema.properties ?? {}).find((name) => !required.includes(name));
    if (optional) return `'required' must include '${optional}'`;
  }
  const children = [schema.properties, schema.$defs, schema.anyOf, [schema.items]].flatMap((group) =>
    Object.values(group ?? {}),
  );
  const flaws = children.map((child) => (child ? strictFlaw(jsonSchema.safeParse(child).data ?? {}) : undefined));
  return flaws.find(Boolean);
}
