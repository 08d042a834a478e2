import type { World } from '@fastbrowse/core';
import type { Session } from '../cdp/session.ts';
import { ignore } from '../waiting.ts';
import { ISOLATED_WORLD } from './worlds.ts';

interface Script {
  source: string;
  world: World;
  installed: Promise<unknown>;
}

function install(session: Session, source: string, world: World): Promise<unknown> {
  const worldName = world === 'isolated' ? ISOLATED_WORLD : undefined;
  return session
    .send('Page.addScriptToEvaluateOnNewDocument', { source, worldName, runImmediately: true })
    .catch(ignore);
}

/** The scripts that run first in every document of a tab group. */
export class Scripts {
  readonly #scripts: Script[];
  readonly #sessions = new Set<Session>();

  constructor(inherited?: Scripts) {
    // The empty script makes each document announce its isolated world, which saves a round trip on first use.
    this.#scripts = inherited
      ? [...inherited.#scripts]
      : [{ source: '', world: 'isolated', installed: Promise.resolve() }];
  }

  cover(session: Session): void {
    this.#sessions.add(session);
    session.on('ended', () => this.#sessions.delete(session));
    for (const { source, world } of this.#scripts) install(session, source, world);
  }

  /**
   * Only the `awaited` session is waited for, so that a frozen frame or tab holds nothing up. Each of the others runs
   * the script before any command that is sent to it later.
   */
  add(source: string, world: World, awaited: Session): Promise<unknown> {
    const known = this.#scripts.find((script) => script.world === world && script.source === source);
    if (known) return known.installed;
    for (const session of this.#sessions) if (session !== awaited) install(session, source, world);
    const installed = install(awaited, source, world);
    this.#scripts.push({ source, world, installed });
    return installed;
  }
}
