import type { CdpPayload, HeldRequest, RequestGuard } from '@fastbrowse/core';
import type { Session } from '../cdp/session.ts';
import { ignore, within } from '../waiting.ts';

type Paused = CdpPayload<'Fetch.requestPaused'>;

/** Images, styles, scripts, fonts and media are left out: holding them would slow every page. */
const HELD_TYPES = ['Document', 'XHR', 'Fetch', 'EventSource', 'Ping', 'CSPViolationReport', 'Other'] as const;

function bodyOf({ request }: Paused): string | null {
  if (!request.postDataEntries) return request.postData ?? null;
  return Buffer.concat(request.postDataEntries.map(({ bytes = '' }) => Buffer.from(bytes, 'base64'))).toString();
}

function describe(paused: Paused, tabId: string | undefined): HeldRequest {
  const { request, resourceType: type, frameId } = paused;
  return {
    id: paused.networkId ?? paused.requestId,
    url: request.url,
    method: request.method,
    type,
    frameId: frameId || null,
    headers: Object.fromEntries(Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value])),
    body: bodyOf(paused),
    topLevel: type === 'Document' && frameId === tabId,
  };
}

const REFUSAL_TIMEOUT_MS = 2000;

/** `Aborted` is the one failure that does not replace the document with an error page. */
function refuse(session: Session, requestId: string): Promise<unknown> {
  return session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(ignore);
}

/** Holds the requests of a tab group until every guard allows them. With no guard, nothing is intercepted. */
export class Guards {
  readonly #guards: Set<RequestGuard>;
  readonly #sessions = new Set<Session>();
  readonly #held = new Map<HeldRequest, { session: Session; requestId: string; tabId: string | undefined }>();
  /** The last navigation that was allowed. A new tab's is held twice: by the tab, and by the browser as a whole. */
  #passed: { key: string; session: Session } | undefined;
  #closed = false;
  /** The browser's id of the last navigation that was refused. */
  lastRefusedNavigation: string | undefined;

  constructor(inherited?: Guards) {
    this.#guards = new Set(inherited ? inherited.#guards : []);
  }

  cover(session: Session, tabId?: string): void {
    this.#sessions.add(session);
    session.on('ended', () => this.#sessions.delete(session));
    session.on('Fetch.requestPaused', (paused) => {
      const isResponse = paused.responseStatusCode !== undefined || paused.responseErrorReason !== undefined;
      if (!isResponse) this.hold(session, paused, tabId);
    });
    if (this.any) this.#intercept(session, true);
  }

  async add(guard: RequestGuard): Promise<void> {
    this.#guards.add(guard);
    await Promise.all([...this.#sessions].map((session) => this.#intercept(session, true)));
  }

  remove(guard: RequestGuard): void {
    this.#guards.delete(guard);
    this.#stopIfIdle();
  }

  get any(): boolean {
    return this.#guards.size > 0;
  }

  holdsNavigationOf(tabId: string): boolean {
    return [...this.#held.keys()].some(({ topLevel, frameId }) => topLevel && frameId === tabId);
  }

  /** A guard that throws refuses. */
  async #allows(request: HeldRequest): Promise<boolean> {
    try {
      for (const guard of [...this.#guards]) if (this.#closed || (await guard(request)) !== 'allow') return false;
      return !this.#closed;
    } catch {
      return false;
    }
  }

  /** Refuses what is held and all that comes later. */
  close(): Promise<void> {
    this.#closed = true;
    return this.refuseHeld();
  }

  /** For one tab or all. The browser would send a held request once its session has detached. */
  async refuseHeld(tabId?: string): Promise<void> {
    const held = [...this.#held.values()].filter((request) => !tabId || request.tabId === tabId);
    const refusals = held.map(({ session, requestId }) => refuse(session, requestId));
    await within(() => Promise.all(refusals), { timeoutMs: REFUSAL_TIMEOUT_MS }).catch(ignore);
  }

  /** Lets a paused request go, or refuses it, once the guards have spoken. */
  async hold(session: Session, paused: Paused, tabId: string | undefined): Promise<void> {
    const { requestId } = paused;
    const request = describe(paused, tabId);
    this.#held.set(request, { session, requestId, tabId });
    const key = request.topLevel ? JSON.stringify([tabId, request.method, request.url, request.body]) : '';
    const isRepeat = key === this.#passed?.key && session !== this.#passed.session;
    const allowed = isRepeat || (await this.#allows(request));
    if (key && allowed) this.#passed = isRepeat ? undefined : { key, session };
    this.#held.delete(request);
    if (request.topLevel && !allowed) this.lastRefusedNavigation = request.id;
    if (allowed) session.post('Fetch.continueRequest', { requestId });
    else refuse(session, requestId);
    this.#stopIfIdle();
  }

  /** Ending interception lets every held request go, so it waits for the last verdict. */
  #stopIfIdle(): void {
    if (this.any || this.#held.size > 0) return;
    for (const session of this.#sessions) this.#intercept(session, false);
  }

  /** Failures are ignored because not every kind of target has every domain. */
  #intercept(session: Session, on: boolean): Promise<unknown> {
    // A service worker would answer or resend the page's requests out of the page's sight.
    session.post('Network.setBypassServiceWorker', { bypass: on });
    session.post('Page.setPrerenderingAllowed', { isAllowed: !on });
    const patterns = HELD_TYPES.map((resourceType) => ({ resourceType }));
    return (on ? session.send('Fetch.enable', { patterns }) : session.send('Fetch.disable')).catch(ignore);
  }
}
