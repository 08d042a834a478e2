import type { HeldRequest, Preview } from '@fastbrowse/core';
import { saysCommit, saysConsent, saysNewPassword, saysPayment, saysSearch, saysTelemetry } from './wording.ts';

const MAX_FIELDS = 200;
const MAX_DEPTH = 8;
const SEARCH_FIELD = /^(q|s|query|search(_?(term|text|query))?|keywords?|terms?)$/i;
const INCIDENTAL_FIELD = /^_|csrf|xsrf|token|^(page|per_?page|limit|offset|sort|order|lang|locale|submit)$/i;

/** A request that is not a GET, HEAD or OPTIONS, taken apart. */
export interface Write {
  request: HeldRequest;
  /** With `_method` and its header applied. */
  method: string;
  path: string;
  fields: Preview['fields'];
}

/** What the action that a write follows was for. */
export interface Purpose {
  search?: boolean;
  consentRefusal?: boolean;
  /** For a sign-in form: the values in its fields. */
  signInValues?: string[];
}

function leavesOf(value: unknown, name: string, depth: number): Preview['fields'] {
  if (typeof value !== 'object' || value === null || depth === MAX_DEPTH) return [{ name, value: String(value) }];
  return Object.entries(value)
    .slice(0, MAX_FIELDS)
    .flatMap(([key, inner]) => leavesOf(inner, name ? `${name}.${key}` : key, depth + 1));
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
  const fields = [...query, ...(await fieldsOf(request))].slice(0, MAX_FIELDS);
  const override = request.headers['x-http-method-override'] ?? fields.find(({ name }) => name === '_method')?.value;
  return { request, method: (override ?? request.method).toUpperCase(), path: url.pathname, fields };
}

export function hasCommitSigns({ method, fields }: Write): boolean {
  return method === 'DELETE' || fields.some(({ name }) => saysPayment(name) || saysNewPassword(name));
}

export function isGraphQlQuery({ fields, request }: Write): boolean {
  const documents = fields.filter(({ name }) => /^(\d+\.)?query$/.test(name)).map(({ value }) => value);
  const isQuery = (document: string): boolean => /^\s*(#.*\s+)*(query\b[^{]*|fragment\b[^{]*)?\{/.test(document);
  return documents.length > 0 && documents.every(isQuery) && !/mutation/i.test(request.body ?? '');
}

function lastSegment(path: string): string | undefined {
  return path.split('/').findLast(Boolean);
}

export function isBeacon({ request, path }: Write): boolean {
  if (request.type === 'Document' || saysCommit(path)) return false;
  return ['Ping', 'CSPViolationReport'].includes(request.type) || saysTelemetry(lastSegment(path));
}

function isSearch({ path, fields }: Write, purpose: Purpose): boolean {
  const verbs = fields
    .filter(({ name }) => /^(action|do|op|operation|cmd|method)$/i.test(name))
    .map(({ value }) => value);
  if (saysCommit(lastSegment(path), ...verbs)) return false;
  if (saysSearch(lastSegment(path))) return true;
  const names = fields.map(({ name }) => name).filter((name) => !INCIDENTAL_FIELD.test(name));
  const onlyQuery = names.length > 0 && names.every((name) => SEARCH_FIELD.test(name));
  return !saysCommit(path) && (onlyQuery || purpose.search === true);
}

/** Searches, GraphQL queries, sign-ins, consent refusals and beacons change nothing that needs permission. */
export function isHarmless(write: Write, purpose: Purpose): boolean {
  if (write.method !== 'POST' || hasCommitSigns(write)) return false;
  if (isGraphQlQuery(write) || isBeacon(write)) return true;
  if (purpose.consentRefusal && (saysConsent(write.path) || !saysCommit(write.path))) return true;
  if (write.fields.some(({ value }) => value !== '' && purpose.signInValues?.includes(value))) return true;
  return !/\bmutation\b/.test(write.request.body ?? '') && isSearch(write, purpose);
}
