import {
  type Action,
  type Questions,
  type Requirement,
  requirementSchema,
  type Snapshot,
  type View,
} from '@fastbrowse/core';
import { judgeRiskCheck } from '@fastbrowse/decide';
import { claimOf, draftAnswer, judgeReader, Notes, type OpenList, pagerOf, splitTask } from '@fastbrowse/read';
import { judgeVerifier } from '@fastbrowse/verify';
import { z } from 'zod';
import type { Outcome } from '../tasks/job.ts';
import { execute, type Kit, look, MAX_STEPS } from './attempt.ts';
import { choose } from './choose.ts';

const PAGE_QUESTIONS: Questions = {
  access_wall: { type: 'noul', instructions: 'Does a sign-in wall or a bot check keep the task from going on?' },
  has_evidence: { type: 'noul', instructions: 'Does the page hold evidence that `task` needs and `notes` lack?' },
};

async function plan({ job, writer, call }: Kit): Promise<Requirement[]> {
  const { requirements } = await writer.write(
    {
      name: 'plan',
      instructions: 'Turn `task` into requirements that can each be checked on a page.',
      input: { task: job.text, draft: splitTask(job.text) },
      schema: z.object({ requirements: z.array(requirementSchema.omit({ id: true })) }),
    },
    call,
  );
  return requirements.map((each, index) => ({ ...each, id: `r${index + 1}` }));
}

function viewOf({ job, history }: Kit, page: Snapshot, requirements: Requirement[], notes: Notes): View {
  const supplies = { values: [], secrets: [], files: [], addresses: [], offered: {} };
  const today = new Date().toISOString().slice(0, 10);
  const known = { requirements, unanswered: notes.unanswered(), notes: notes.summary() };
  return { task: job.text, today, page, history, ...known, ...supplies };
}

async function perform(kit: Kit, action: Action): Promise<Snapshot> {
  await execute(kit, action);
  await kit.activity.settle(action, kit.call.signal);
  return look(kit);
}

async function scrollToEnd(kit: Kit): Promise<Snapshot> {
  kit.activity.begin();
  await kit.page.evaluate('scrollTo(0, 1e9), new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  await kit.activity.settle({ operation: 'scroll_down' }, kit.call.signal);
  return look(kit);
}

/** Code turns the pages of a list, with no decision and no risk check. Each is read before the next is loaded. */
async function readList(kit: Kit, view: View, { ask, notes, first }: OpenList): Promise<void> {
  const requirements = [{ ...ask, continues: { list: notes.list, query: notes.query } }];
  notes.add(view.page, first, 1);
  let page = await look(kit);
  for (let number = 2; !notes.satisfied; number++) {
    const { next, more } = pagerOf(page, notes.list);
    const target = more ?? next;
    page = target ? await perform({ ...kit, history: [] }, { operation: 'click', target }) : await scrollToEnd(kit);
    if (!notes.hasNews(page)) return;
    const known = notes.meet(page);
    const unread = { ...page, blocks: page.blocks.filter(({ id }) => !known.has(id)) };
    const [finding] = await judgeReader(kit).read({ view: { ...view, page: unread }, requirements }, kit.call);
    if (finding?.kind === 'list') notes.add(page, finding, number);
  }
}

async function read(kit: Kit, view: View, notes: Notes): Promise<void> {
  const findings = await judgeReader(kit).read({ view, requirements: notes.asks() }, kit.call);
  for (const list of notes.add(view.page, findings).lists) {
    await readList(kit, view, list);
    notes.endList(list);
  }
}

/** Every click is judged first, unless the run is authorized. */
async function isRefused(kit: Kit, action: Action): Promise<boolean> {
  if (kit.job.authorize || (action.operation !== 'click' && action.operation !== 'toggle')) return false;
  const { role, name, href, submits } = action.target;
  const subject = { kind: 'action', operation: action.operation, control: { role, name, href, submits } } as const;
  const [risk] = await judgeRiskCheck(kit).assess(kit.job.text, [subject], kit.call);
  return risk?.commits !== false;
}

/** The completion check covers the questions too, and the claim check follows it. */
async function verify(kit: Kit, view: View, notes: Notes): Promise<Outcome> {
  const verifier = judgeVerifier(kit);
  const requirements = view.requirements.map((each): Requirement => ({ ...each, kind: 'action' }));
  const verdicts = await verifier.checkCompletion({ ...view, requirements }, kit.call);
  const claims = notes.entries().map(claimOf);
  if (claims.length > 0) verdicts.push(...(await verifier.checkClaims(view.task, claims, kit.call)));
  const verified = verdicts.every(({ verdict }) => verdict === 'holds');
  return { answer: draftAnswer(notes.entries(), undefined).answer, failure: verified ? null : 'unverified' };
}

/** Baseline B: plan beside the first steps, then choose, check, act or read, and verify, each after the other. */
export async function serialLoop(kit: Kit): Promise<Outcome> {
  const planned = plan(kit).then((requirements) => ({ requirements, notes: new Notes(requirements) }));
  planned.catch(() => undefined);
  kit.activity.begin();
  await kit.page.goto(kit.job.start);
  await kit.activity.settle(undefined, kit.call.signal);
  let page = await look(kit);
  let noted: string[] = [];
  let lastRead = '';
  while (kit.history.length < MAX_STEPS) {
    const chosen = await choose(kit, page, { state: { notes: noted }, questions: PAGE_QUESTIONS });
    const reads = chosen.holds('has_evidence') && lastRead !== page.marker;
    if (reads || chosen.step === 'done') {
      const { requirements, notes } = await planned;
      const view = viewOf(kit, page, requirements, notes);
      if (!reads) return verify(kit, view, notes);
      await read(kit, view, notes);
      noted = notes.summary().map(({ text }) => text);
      page = await look(kit);
      lastRead = page.marker;
      continue;
    }
    const action = await chosen.action();
    if (!action || (await isRefused(kit, action))) return { failure: action ? 'needs confirmation' : 'blocked' };
    page = await perform(kit, action);
  }
  return { failure: 'too many steps' };
}
