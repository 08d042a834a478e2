import { EventEmitter, once } from 'node:events';
import { digest, type HeldRequest, type Page, type PageView, type Risk, type Unsubscribe } from '@fastbrowse/core';
import { commitsOf } from '../log/commits.ts';
import { isLookup } from '../log/history.ts';
import type { Objection } from './authorization.ts';
import type { SafetyContext } from './context.ts';
import { isBeacon, isHarmless } from './exemptions.ts';
import type { Clearance } from './gate.ts';
import { isSameSite, originOf } from './origins.ts';
import { MAX_SHOWN_FIELDS, nameAction, previewOfWrite } from './previews.ts';
import { hasCommitSigns, isGraphQlQuery, mutationsOf, verbsOf, type Write, writeOf } from './requests.ts';
import { questionOf, type RiskMemory } from './risk-memory.ts';
import { saysCommit } from './wording.ts';

const RESPONSE_DEADLINE_MS = 30_000;
const REPEAT: Objection = { code: 'commit_not_authorized', because: 'the same was already sent in this run' };

/** A write that was let through. Its status is undefined while it is on its way, and null when it got no response. */
export interface SentWrite {
  navigation: boolean;
  status: number | null | undefined;
}

/** Who can judge a request. Without a judge, the embedded check only names the commits of an authorized run. */
export interface RequestRisks {
  memory: RiskMemory;
  trusted: boolean;
}

/** The second line: sees each request before it leaves the browser, whatever the gate made of the action. */
export class Traffic {
  readonly #sent = new Map<string, SentWrite>();
  readonly #responses = new EventEmitter();
  readonly #judging = new Set<Promise<unknown>>();
  /** What the page sent before any input, such as its polling. */
  readonly #unprompted = new Set<string>();
  /** The action that each commit found here followed, by the commit's signature. */
  readonly #causes = new Map<string, Clearance>();
  #clearance: Clearance | undefined;

  constructor(
    private readonly context: SafetyContext,
    private readonly risks: RequestRisks,
    private readonly page: Page,
  ) {}

  async install(): Promise<Unsubscribe> {
    const stopListening = this.page.on('requestEnded', ({ id, status }) => {
      const write = this.#sent.get(id);
      if (!write) return;
      write.status = status;
      this.#responses.emit('response');
    });
    const stopGuarding = await this.page.guardRequests((request) => {
      const verdict = this.#verdict(request);
      this.#judging.add(verdict);
      return verdict.finally(() => this.#judging.delete(verdict));
    });
    return () => {
      stopListening();
      stopGuarding();
    };
  }

  /** From now until the next input, writes are put down to this action, however late a timer sends them. */
  follow(clearance: Clearance): void {
    this.#clearance = clearance;
  }

  /** Scrolling and waiting leave an earlier action in charge. With none, they hold only what plainly commits. */
  followLook(clearance: Clearance): void {
    this.#clearance ??= { ...clearance, purpose: { look: true } };
  }

  /** Paging by code skips the gate, but a write that it causes is held like any other. */
  followPaging({ url, blocks }: PageView): void {
    const preview = { operation: 'click', target: 'the next page of a list', url, fields: [] };
    this.follow({
      preview,
      purpose: { search: true, look: true },
      requested: false,
      origin: originOf(url),
      names: [],
      blocks,
    });
  }

  /** Resolves once no request is waiting for a verdict. Says whether any was. */
  async judged(): Promise<boolean> {
    return (await Promise.all(this.#judging)).length > 0;
  }

  /** The writes sent since the last call, once each has its response or the deadline has passed. */
  async collect(): Promise<SentWrite[]> {
    const writes = [...this.#sent.values()];
    const isWaiting = (): boolean => writes.some(({ status }) => status === undefined);
    if (isWaiting()) {
      const deadline = new AbortController();
      const timer = setTimeout(() => deadline.abort(), RESPONSE_DEADLINE_MS);
      const signal = AbortSignal.any([deadline.signal, this.context.lifetime.signal]);
      while (isWaiting() && !signal.aborted) await once(this.#responses, 'response', { signal }).catch(() => undefined);
      clearTimeout(timer);
    }
    for (const [id, write] of this.#sent) if (writes.includes(write)) this.#sent.delete(id);
    return writes;
  }

  async #verdict(request: HeldRequest): Promise<'allow' | 'refuse'> {
    const { lifetime, log } = this.context;
    try {
      // The next action may begin while this request is being looked at.
      const clearance = this.#clearance;
      const refusal = await this.#whyRefused(request);
      if (refusal && (request.topLevel || request.method !== 'GET')) log.append({ kind: 'refused', reason: refusal });
      if (refusal) return 'refuse';
      const write = await writeOf(request);
      if (!write) return 'allow';
      return (clearance ? await this.#allows(write, clearance) : this.#allowsUnprompted(write)) ? 'allow' : 'refuse';
    } catch (error) {
      // Fail closed: a request that could not be judged never leaves.
      lifetime.end(error);
      return 'refuse';
    }
  }

  async #whyRefused({ type, url, body, headers }: HeldRequest): Promise<string | undefined> {
    const { origins, secrets } = this.context;
    const forbidden = type === 'Document' ? origins.whyRefused(url) : undefined;
    if (forbidden) return forbidden;
    const leaked = await secrets.leakedBy(url, `${url}\n${body ?? ''}\n${headers.authorization ?? ''}`);
    return (
      leaked &&
      `The page tried to send the secret ${leaked} to ${originOf(url)}. Bind the secret to that origin too if it belongs there.`
    );
  }

  #allowsUnprompted(write: Write): boolean {
    const { readOnly, log } = this.context;
    if (readOnly && !isGraphQlQuery(write)) {
      const loading = { operation: 'open', target: null, url: this.page.url(), fields: [] };
      log.append({ kind: 'write_held', preview: previewOfWrite(write, loading) });
      return false;
    }
    if (write.method === 'POST' && !saysCommit(write.path)) this.#unprompted.add(identityOf(write.request));
    return true;
  }

  async #allows(write: Write, clearance: Clearance): Promise<boolean> {
    const { readOnly, lifetime, redactor, declareWrite } = this.context;
    lifetime.signal.throwIfAborted();
    if (readOnly) return isGraphQlQuery(write) || this.#holdForGood(write, clearance);
    const { id, type, body } = write.request;
    if (this.#unprompted.has(identityOf(write.request))) return true;
    if (isHarmless(write, clearance.purpose, redactor.namesIn(body ?? '').length > 0)) return true;
    const concerned =
      type === 'Document' || hasCommitSigns(write) || (await this.#isToOwnSite(write.request, clearance));
    // A redirect that repeats the write keeps its id, and has been dealt with.
    if (clearance.signature === undefined && !this.#sent.has(id)) {
      await (concerned
        ? this.#requirePermission(write, clearance)
        : declareWrite(previewOfWrite(write, clearance.preview)));
    }
    if (concerned) this.#sent.set(id, { navigation: type === 'Document', status: undefined });
    return true;
  }

  async #isToOwnSite({ url, frameId }: HeldRequest, { origin }: Clearance): Promise<boolean> {
    const senders = [this.page.url(), origin, this.page.frames().find(({ id }) => id === frameId)?.url];
    return (await Promise.all(senders.map((sender) => sender !== undefined && isSameSite(sender, url)))).includes(true);
  }

  #holdForGood(write: Write, clearance: Clearance): false {
    const { log, pauses } = this.context;
    const preview = previewOfWrite(write, clearance.preview);
    if (!isBeacon(write)) pauses.stopReadOnly(preview, `held ${write.method} ${write.path}`, 'write_held');
    log.append({ kind: 'write_held', preview });
    return false;
  }

  async #requirePermission(write: Write, clearance: Clearance): Promise<void> {
    const { authority, pauses, log, declareCommit, declareWrite } = this.context;
    const risk = await this.#classify(write);
    const preview = previewOfWrite(write, clearance.preview);
    if (!risk.commits && this.risks.trusted) return declareWrite(preview);
    // Nobody can say what a keyless run's unremarkable write does; only a task that asks for actions can cover it.
    const requested = risk.commits ? risk.requested || clearance.requested : !isLookup(log);
    const signature = digest(JSON.stringify([clearance.preview, identityOf(write.request)]));
    // A page may repeat its own request, but a second input must not.
    const isRepeat =
      this.#causes.get(signature) !== clearance && commitsOf(log).some((sent) => sent.signature === signature);
    const objection = isRepeat ? REPEAT : authority.objectionTo({ ...clearance, requested });
    if (objection) {
      const reason = `The page tried to send ${write.method} ${write.path} after ${nameAction(preview)}. It was held, because ${objection.because}. Confirm it${authority.granted ? '' : ', or run again with authorization'}.`;
      await pauses.ask(
        { kind: 'confirmation', reason, ...preview },
        objection.code === 'condition_not_met' ? objection.code : 'write_held',
      );
    }
    if (!risk.commits && !objection) return declareWrite(preview);
    this.#causes.set(signature, clearance);
    await declareCommit(preview, signature);
  }

  async #classify(write: Write): Promise<Risk> {
    const { method, path, fields, request } = write;
    // One endpoint may serve many operations, and a verdict on one says nothing of the next.
    const verbs = verbsOf(write).map(({ name, value }) => `${name}=${value}`);
    const names = [...new Set([...verbs, ...mutationsOf(write), ...fields.map(({ name }) => name)])].slice(
      0,
      MAX_SHOWN_FIELDS,
    );
    const subject = this.context.redactor.copy({ kind: 'request' as const, method, path, fields: names });
    const risk = await this.risks.memory.verdict(questionOf(subject, originOf(request.url)));
    return hasCommitSigns(write) ? { ...risk, commits: true } : risk;
  }
}

function identityOf({ method, url, body }: HeldRequest): string {
  return digest(`${method} ${url} ${body}`);
}
