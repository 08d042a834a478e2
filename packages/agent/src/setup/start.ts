import { watchActivity } from '@fastbrowse/act';
import {
  abortable,
  FastbrowseError,
  isFastbrowseError,
  type Page,
  type Plan,
  planSchema,
  type Snapshot,
} from '@fastbrowse/core';
import { prepare } from '@fastbrowse/observe';
import { cutValues, splitTask } from '@fastbrowse/read';
import { isLookup } from '../log/history.ts';
import { Camera } from '../loop/camera.ts';
import { look } from '../loop/look.ts';
import { settle } from '../loop/perform.ts';
import type { Parts, Preparation, Run } from '../run.ts';
import { Gate } from '../safety/gate.ts';
import { RiskMemory } from '../safety/risk-memory.ts';
import { Traffic } from '../safety/traffic.ts';
import type { Holdings } from './holdings.ts';

/** Logs code's draft at once, and the planner's version later if it differs. */
async function plan({ task, log, call, options }: Preparation, { planner }: Parts, needsStart: boolean): Promise<Plan> {
  const hasSchema = options.schema !== undefined;
  const draft = splitTask(task, { hasSchema });
  log.append({ kind: 'planned', requirements: draft.requirements });
  if (!planner) return draft;
  try {
    const final = planSchema.parse(
      await abortable(planner.plan({ task, draft, needsStart, hasSchema }, call), call.signal),
    );
    if (JSON.stringify(final.requirements) !== JSON.stringify(draft.requirements)) {
      log.append({ kind: 'planned', requirements: final.requirements });
    }
    return final;
  } catch (error) {
    // The draft is a whole plan, so the run can do without a second opinion.
    if (!needsStart && isFastbrowseError(error, 'provider_unavailable', 'malformed_answer')) return draft;
    throw error;
  }
}

function proposedStart({ startUrl = '' }: Plan): string {
  if (/^https?:/.test(URL.parse(startUrl)?.protocol ?? '')) return startUrl;
  throw new FastbrowseError(
    'start_missing',
    'The task names no address. Give a start address, or put one in the task.',
  );
}

async function equip(
  preparation: Preparation,
  parts: Parts,
  page: Page,
  planned: Promise<Plan>,
  holdings: Holdings,
): Promise<Run> {
  const { task, call, reporter, options, recipe } = preparation;
  const requestRisks = {
    memory: new RiskMemory(task, parts.requestCheck, call, recipe?.noteRisk),
    trusted: parts.hosted,
  };
  const traffic = new Traffic(preparation, requestRisks, page);
  const [watching, guarding] = [watchActivity(page), traffic.install()];
  // Deferred before they are awaited, since the run may end meanwhile.
  holdings.defer(async () => (await watching).dispose());
  // A page of our own keeps its guard until it is closed, so that no late timer slips through.
  if (options.page) holdings.defer(async () => (await guarding)());
  // The script reaches the tab before the navigation does, so it is compiled while the request is under way.
  prepare(page).catch(() => undefined);
  const [activity] = await Promise.all([watching, guarding]);
  const camera = new Camera(page, reporter, options);
  holdings.defer(() => camera.close());
  const gate = new Gate(preparation, new RiskMemory(task, parts.riskCheck, call, recipe?.noteRisk));
  return { ...preparation, ...parts, page, activity, traffic, gate, camera, planned };
}

async function arrive(run: Run, start: string | undefined): Promise<Snapshot> {
  const { page, log } = run;
  if (run.secrets.names.length === 0) run.camera.uncover();
  run.activity.begin();
  if (start) {
    const refusal = run.origins.whyRefused(start);
    if (refusal) throw new FastbrowseError('origin_refused', refusal);
    await page.goto(start, { signal: run.call.signal }).catch((error) => {
      if (!log.last('refused')) throw error;
    });
  }
  await settle(run, undefined);
  const refused = log.last('refused');
  if (refused && !/^(https?|file):/.test(page.url())) throw new FastbrowseError('origin_refused', refused.reason);
  const { status, url } = page.response();
  if ((status === 404 || status === 410) && isLookup(log)) {
    throw new FastbrowseError('page_not_found', `${url} answered ${status}, not found. Check the address.`);
  }
  return look(run);
}

/** Plans, opens the browser and warms the model's connection side by side, then loads the start page. */
export async function startRun(
  preparation: Preparation,
  parts: Parts,
  holdings: Holdings,
): Promise<{ run: Run; snapshot: Snapshot }> {
  const { options, settings, addresses, lifetime, call } = preparation;
  const isUnderway = settings.start === undefined && /^(https?|file):/.test(options.page?.url() ?? '');
  const named = settings.start ?? (isUnderway ? undefined : (addresses[0] ?? preparation.recipe?.start));
  const needsStart = !named && !isUnderway;
  // The browser takes longest, so it is started first.
  if (!needsStart && !call.signal.aborted) holdings.page(call.signal).catch(() => undefined);
  const planned = plan(preparation, parts, needsStart);
  planned.catch((error) => lifetime.end(error));
  call.signal.throwIfAborted();
  void options.judge?.warm?.(call.signal);

  const start = needsStart ? proposedStart(await planned) : named;
  // The cut is remembered, so making it now spares the first decision the wait.
  cutValues({ task: preparation.task, today: settings.today });
  const page = await holdings.page(call.signal);
  const run = await abortable(equip(preparation, parts, page, planned, holdings), call.signal);
  holdings.defer(() =>
    run.log.append({ kind: 'ended', url: page.url(), status: page.response().status, downloads: page.downloads() }),
  );
  return { run, snapshot: await arrive(run, start) };
}
