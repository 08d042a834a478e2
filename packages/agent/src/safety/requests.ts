import type { HeldRequest, Preview } from '@fastbrowse/core';
import { saysNewPassword, saysPayment } from './wording.ts';

const MAX_DEPTH = 8;
const VERB_FIELD = /^(\d+\.)?(action|do|op|operation(Name)?|cmd|method)$/i;

/** A request that is not a GET, HEAD or OPTIONS, taken apart. */
export interface Write {
  request: HeldRequest;
  /** With `_method` and its header applied. */
  method: string;
  path: string;
  fields: Preview['fields'];
}

function leavesOf(value: unknown, name: string, depth: number): Preview['fields'] {
  if (typeof value !== 'object' || value === null || depth === MAX_DEPTH) return [{ name, value: String(value) }];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, name ? `${name}.${key}` : key, depth + 1));
}

async function fieldsOf({ body, headers }: HeldRequest): Promise<Preview['fields']> {
  if (!body) return [];
  const content = new Response(body, { headers: { 'content-type': headers['content-type'] ?? '' } });
  try {
    // Scripts often send JSON as plain text or under a form's type, so the body decides.
    if (/^\s*[[{]/.test(body)) return leavesOf(await content.json(), '', 0);
    return [...(await content.formData())].map(([name, value]) => ({
      name,
      value: typeof value === 'string' ? value : value.name,
    }));
  } catch {
    return [{ name: 'body', value: body }];
  }
}

export async function writeOf(request: HeldRequest): Promise<Write | undefined> {
  if (['GET', 'HEAD', 'OPTIONS'].includes(request.method)) return undefined;
  const url = new URL(request.url);
  const query = [...url.searchParams].map(([name, value]) => ({ name, value }));
  const fields = [...query, ...(await fieldsOf(request))];
  const override = request.headers['x-http-method-override'] ?? fields.find(({ name }) => name === '_method')?.value;
  return { request, method: (override ?? request.method).toUpperCase(), path: url.pathname, fields };
}

export function hasCommitSigns({ method, fields }: Write): boolean {
  return method === 'DELETE' || fields.some(({ name }) => saysPayment(name) || saysNewPassword(name));
}

/** What a write to a shared endpoint says that it does, such as `action=delete` or a GraphQL operation's name. */
export function verbsOf({ fields }: Write): Preview['fields'] {
  return fields.filter(({ name, value }) => VERB_FIELD.test(name) && /^[a-z][\w./-]{0,60}$/i.test(value));
}

/** The `query` and `operationName` of each GraphQL operation that a request may be, a batch having several. */
export function operationsOf({ fields }: Write): { query?: string; operationName?: string }[] {
  const operations = new Map<string, Record<string, string>>();
  for (const { name, value } of fields) {
    const [, place = '', key] = /^(\d+\.)?(?:(query|operationName)$)?/.exec(name) ?? [];
    const operation = operations.get(place) ?? {};
    if (key) operation[key] = `${operation[key] ?? ''}${value}`;
    // A parameter of the address is no operation beside those of a batch.
    if (key || place) operations.set(place, operation);
  }
  return [...operations.values()];
}

/** The start of a document's mutation, up to its first field: `mutation { placeOrder`. */
function mutationIn(document = ''): string | undefined {
  return /(?:^|\})[\s,]*(mutation\b[\s\w]*(?:[(@][^{}]*)?(?:\{\s*\w*|\}))/.exec(withoutComments(document))?.[1];
}

export function mutationsOf(write: Write): string[] {
  return operationsOf(write).flatMap(({ query }) => mutationIn(query) ?? []);
}

export function isQuery(document = ''): boolean {
  return /^\s*(?:(?:query|fragment)\b[^{]*)?\{/.test(withoutComments(document)) && !mutationIn(document);
}

function withoutComments(document: string): string {
  return document.replace(/"(?:[^"\\\n]|\\.)*"?|#.*/g, ' ');
}

export function isGraphQlQuery(write: Write): boolean {
  const operations = operationsOf(write);
  return operations.length > 0 && operations.every(({ query }) => isQuery(query));
}
