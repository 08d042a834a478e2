import type { PauseAnswer } from '@fastbrowse/agent';
import type { BrowserContext } from '@fastbrowse/browser';
import type { Pending } from '@fastbrowse/core';
import type { Notice } from './protocol.ts';

/** Whoever watches a session and answers its questions. */
export interface Audience {
  tell(notice: Notice): void;
  show(image: Uint8Array): Promise<void>;
  ask(pending: Pending): Promise<PauseAnswer>;
}

export interface Session {
  browser: Pick<BrowserContext, 'newPage'>;
  audience: Audience;
  signal: AbortSignal;
}

/** A job whose input has been checked, ready for a session. */
export interface Work {
  task: string;
  address: string | null;
  run(session: Session): Promise<void>;
}
