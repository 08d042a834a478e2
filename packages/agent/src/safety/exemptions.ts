import { fold } from '@fastbrowse/core';
import { hasCommitSigns, isQuery, mutationsOf, operationsOf, verbsOf, type Write } from './requests.ts';
import {
  mayBeSearch,
  mayBeTelemetry,
  saysChange,
  saysCommit,
  saysConsent,
  saysContent,
  saysIdentity,
  saysPasscode,
  saysRead,
  saysSearch,
  saysSignIn,
  saysTelemetry,
} from './wording.ts';

const QUERY_FIELD = /^(q|s|query|search(_?(term|text|query))?|keywords?|term)$/i;
const PAGING_FIELD = /^(page(_?(no|number|index))?|offset|cursor|filters?\..*)$/i;
const INCIDENTAL_FIELD = /^_|csrf|xsrf|token|^(per_?page|page_?size|limit|sort(_?by)?|order|lang|locale|submit)$/i;
const EVENT_FIELD = /(^|\.)(event(s|_?name|_?type)?|en|tid|cid|page|url|path|referr?er)(\.|$)/i;

/** What the action that a write follows was for. */
export interface Purpose {
  search?: boolean;
  /** Scrolling, waiting or paging, upon which scripts load more. */
  look?: boolean;
  signIn?: boolean;
  consentRefusal?: boolean;
  /** The names and values of the fields in its form. */
  contents?: string[];
}

function lastSegment(path: string): string | undefined {
  return path.split('/').findLast(Boolean);
}

function carriesContent({ fields }: Write): boolean {
  return fields.some(({ name }) => saysContent(name));
}

/** A timer from an earlier action can fire during a search or a sign-in, and must not pass as a part of it. */
function comesFromForm({ request, fields }: Write, { contents = [] }: Purpose): boolean {
  const own = contents.map(fold).filter(Boolean);
  const isOwn = (text: string): boolean => own.some((each) => (each.length > 2 ? text.includes(each) : text === each));
  return (
    request.type === 'Document' || fields.some(({ name, value }) => isOwn(fold(value)) || own.includes(fold(name)))
  );
}

export function isBeacon(write: Write): boolean {
  const { request, path, fields } = write;
  if (request.type === 'Document' || saysCommit(path)) return false;
  if (['Ping', 'CSPViolationReport'].includes(request.type) || saysTelemetry(lastSegment(path))) return true;
  return (
    mayBeTelemetry(lastSegment(path)) && fields.some(({ name }) => EVENT_FIELD.test(name)) && !carriesContent(write)
  );
}

/** A persisted query has no document, so its name has to tell. */
function onlyQueries(write: Write): boolean {
  const operations = operationsOf(write);
  const isNamedQuery = (name = ''): boolean => (saysRead(name) || name.endsWith('Query')) && !saysChange(name);
  return (
    operations.length > 0 &&
    operations.every(({ query, operationName }) => (query ? isQuery(query) : isNamedQuery(operationName)))
  );
}

/** A search, a filter, or a script that loads data. */
function isRead(write: Write, purpose: Purpose): boolean {
  const { path, fields, request } = write;
  const verbs = verbsOf(write).map(({ value }) => value);
  const end = lastSegment(path);
  if (operationsOf(write).length > 1 && !saysSearch(end)) return false;
  if (saysChange(path, ...verbs) || mutationsOf(write).length > 0) return false;
  const byScript = request.type !== 'Document';
  const titles = verbs.length > 0 ? verbs : [end];
  if (byScript && titles.every((title) => saysRead(title)) && !carriesContent(write)) return true;
  if (byScript && purpose.look && (!saysCommit(path) || fields.some(({ name }) => PAGING_FIELD.test(name))))
    return true;
  if (saysCommit(end, ...verbs)) return false;
  if (saysSearch(end) && !(mayBeSearch(end) && carriesContent(write))) return true;
  if (saysCommit(path)) return false;
  const names = fields.map(({ name }) => name).filter((name) => !INCIDENTAL_FIELD.test(name));
  const asks = names.filter((name) => QUERY_FIELD.test(name) || PAGING_FIELD.test(name));
  if (purpose.search) return asks.length > 0 || comesFromForm(write, purpose);
  // A form that sends only `page` may be a wizard's last step.
  return asks.length === names.length && asks.some((name) => byScript || QUERY_FIELD.test(name));
}

function isSignIn(write: Write, purpose: Purpose, holdsSecret: boolean): boolean {
  const { path, fields } = write;
  // `/checkout/login` and `/session/create` sign in; `/auth/register` does not.
  const ending = lastSegment(path.replace(/\/create\/?$/, ''));
  if (!purpose.signIn || saysCommit(saysSignIn(ending) ? ending?.replace(/create/i, '') : path)) return false;
  const hasCredentials = holdsSecret || fields.some(({ name }) => saysIdentity(name) || saysPasscode(name));
  return !carriesContent(write) && (hasCredentials || saysSignIn(path) || comesFromForm(write, purpose));
}

/** Searches, GraphQL queries, sign-ins, consent refusals and beacons change nothing that needs permission. */
export function isHarmless(write: Write, purpose: Purpose, holdsSecret: boolean): boolean {
  if (write.method !== 'POST' || hasCommitSigns(write)) return false;
  if (purpose.consentRefusal && (saysConsent(write.path) || !saysCommit(write.path))) return true;
  return onlyQueries(write) || isBeacon(write) || isSignIn(write, purpose, holdsSecret) || isRead(write, purpose);
}
