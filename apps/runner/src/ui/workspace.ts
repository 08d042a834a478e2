import { optionsFromEnv } from '@fastbrowse/agent';
import { launchOptionsFromEnv } from '@fastbrowse/browser';
import { startSandbox } from '@fastbrowse/sandbox';
import { ProviderBlocks } from '../pc-build/index.ts';
import { flightPreset, researchPreset } from '../presets/sandbox-presets.ts';
import { keysIn } from '../report/credentials.ts';
import { WarmBrowser } from '../run/warm-browser.ts';
import { SESSION_LIMITS, type SessionLimits } from './admission.ts';
import { buildWork } from './build-work.ts';
import { Keys } from './keys.ts';
import type { Job } from './protocol.ts';
import { serve } from './server.ts';
import { Sessions } from './sessions.ts';
import { taskWork } from './task-work.ts';
import { type Services, Visitor } from './visitor.ts';
import type { Work } from './work.ts';

interface WorkspaceOptions {
  port: number;
  env: NodeJS.ProcessEnv;
  /** Carries the requests to models. */
  fetch?: typeof globalThis.fetch;
  limits?: Partial<SessionLimits>;
}

export interface Workspace {
  url: string;
  close(): Promise<void>;
}

export async function startWorkspace({ port, env, fetch, limits }: WorkspaceOptions): Promise<Workspace> {
  const keys = new Keys(env);
  const sandbox = await startSandbox();
  const server = await serve(port, (socket) => new Visitor(socket, services).listen()).catch(async (error) => {
    await sandbox.close();
    throw error;
  });
  const browser = new WarmBrowser({ launch: launchOptionsFromEnv(env) });
  // If this launch fails, the first run tries again and reports why.
  browser.start().catch(() => undefined);
  const blocks = new ProviderBlocks();
  keys.on('change', () => blocks.clear());

  function workOf(job: Job): Work {
    const models = optionsFromEnv(keys.environment(), { fetch });
    if (job.kind !== 'pc_build') return taskWork(job, sandbox, models);
    return buildWork(job, sandbox, { judge: models.judge, judgeKey: keysIn(keys.environment()).join(), blocks });
  }

  const services: Services = {
    keys,
    sessions: new Sessions({ ...SESSION_LIMITS, ...limits }, browser),
    workOf,
    presetTasks: { flights: flightPreset(sandbox, {}).task.text, research: researchPreset(sandbox).task.text },
    credentials: () => [server.token, ...keys.known()],
  };
  return {
    url: server.url,
    async close(): Promise<void> {
      await server.close();
      await Promise.all([browser.close(), sandbox.close()]);
    },
  };
}
