import { type CdpPayload, type CdpResult, clip, FastbrowseError, type World } from '@fastbrowse/core';
import type { Session } from '../cdp/session.ts';
import { contextLost } from '../errors.ts';

export const ISOLATED_WORLD = 'fastbrowse';

type Context = CdpPayload<'Runtime.executionContextCreated'>['context'];
export type Evaluated = CdpResult<'Runtime.evaluate'>['result'];

/** The JavaScript contexts of the frames that one session owns. */
export class Worlds {
  readonly session: Session;
  readonly #contexts = new Map<string, Context>();

  constructor(session: Session) {
    this.session = session;
    session.on('Runtime.executionContextCreated', ({ context }) => {
      const { frameId, isDefault } = context.auxData ?? {};
      if (isDefault) this.#contexts.set(`main ${frameId}`, context);
      else if (context.name === ISOLATED_WORLD) this.#contexts.set(`isolated ${frameId}`, context);
    });
    session.on('Runtime.executionContextDestroyed', ({ executionContextUniqueId }) => {
      for (const [key, { uniqueId }] of this.#contexts) {
        if (uniqueId === executionContextUniqueId) this.#contexts.delete(key);
      }
    });
    session.on('Runtime.executionContextsCleared', () => this.#contexts.clear());
  }

  /** The document's real origin, which its address does not tell when it is sandboxed or inherits one. */
  originOf(frameId: string): string | undefined {
    return this.#contexts.get(`main ${frameId}`)?.origin;
  }

  evaluate(frameId: string, world: World, expression: string, returnByValue: boolean): Promise<Evaluated> {
    // Numeric ids start again in each process, so after a navigation one could name another document.
    return this.#inContext(frameId, world, async ({ uniqueId: uniqueContextId }) => {
      const params = { expression, uniqueContextId, returnByValue, awaitPromise: true };
      const { result, exceptionDetails } = await this.session.send('Runtime.evaluate', params);
      if (!exceptionDetails) return result;
      const { exception, text } = exceptionDetails;
      const thrown = String(exception?.description ?? exception?.value ?? text);
      throw new FastbrowseError('protocol_error', `A script failed in the page: ${clip(thrown, 500)}`);
    });
  }

  resolveNode(frameId: string, world: World, backendNodeId: number): Promise<Evaluated> {
    return this.#inContext(frameId, world, async ({ id: executionContextId }) => {
      return (await this.session.send('DOM.resolveNode', { backendNodeId, executionContextId })).object;
    });
  }

  async #inContext<T>(frameId: string, world: World, use: (context: Context) => Promise<T>): Promise<T> {
    const key = `${world} ${frameId}`;
    // The context is announced before this call is answered.
    if (!this.#contexts.has(key)) {
      await this.session.send('Page.createIsolatedWorld', { frameId, worldName: ISOLATED_WORLD });
    }
    const context = this.#contexts.get(key);
    if (!context) throw contextLost();
    return use(context);
  }
}
