import { createHash } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unescape as unescapeQuery } from 'node:querystring';
import type { RunResult } from '@fastbrowse/agent';
import type { Page } from '@fastbrowse/core';
import { gradeAnswer } from '../answer.ts';
import type { Attempt, Case, Cleanup, Grade, Split } from '../case.ts';
import { cached } from '../material.ts';
import { adminer } from './adminer.ts';
import { type Application, type AppTask, changedAsAsked, PASSWORD, type SignIn } from './application.ts';
import { django } from './django.ts';
import { dokuwiki } from './dokuwiki.held-out.ts';
import { flaskAdmin } from './flask-admin.held-out.ts';
import { fossil } from './fossil.held-out.ts';
import { mediawiki } from './mediawiki.ts';
import { oscar } from './oscar.ts';
import { roundup } from './roundup.ts';
import { startServer } from './server.ts';
import { shaarli } from './shaarli.ts';
import { tiddlywiki } from './tiddlywiki.ts';
import { todomvc } from './todomvc.ts';
import { trac } from './trac.ts';
import { wagtail } from './wagtail.ts';

export const APPLICATIONS: Application[] = [
  mediawiki,
  adminer,
  tiddlywiki,
  django,
  todomvc,
  roundup,
  shaarli,
  trac,
  wagtail,
  oscar,
  dokuwiki,
  fossil,
  flaskAdmin,
];

const SAVE_TIMEOUT_MS = 8000;

/** Serves a copy of the application's first state, so no task sees another's edits. */
async function startFresh(app: Application, cleanups: Cleanup[]): Promise<{ origin: string; state: string }> {
  const name = `${app.name}-${createHash('sha256').update(JSON.stringify(app.content)).digest('hex').slice(0, 8)}`;
  const software = await cached(name, app.install);
  const template = await cached(`${name}-state`, async (state) => app.seed?.({ software, state }));
  const state = await mkdtemp(join(tmpdir(), `fastbrowse-${app.name}-`));
  cleanups.push(() => rm(state, { recursive: true, force: true }));
  await cp(template, state, { recursive: true, preserveTimestamps: true });
  return { state, origin: await startServer(app.launch({ software, state }), state, cleanups) };
}

async function signIn(page: Page, origin: string, { path, fields }: SignIn): Promise<void> {
  await page.goto(origin + path);
  await page.evaluate(`(async () => {
    const { form } = document.querySelector('[type=password]');
    const body = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), ...${JSON.stringify(fields)} });
    await fetch(form.getAttribute('action') || location.href, { method: 'POST', body });
  })()`);
}

async function isSignedIn(page: Page, origin: string, { probe }: SignIn): Promise<boolean> {
  // An application may refuse the page to a stranger.
  const bytes = await page.fetchBytes(origin + probe.path).catch(() => undefined);
  return new TextDecoder().decode(bytes).includes(probe.mark);
}

/** Lets the page finish what the run began: a question that it left open is declined, and pending saves arrive. */
async function settle(page: Page, { saved }: Application): Promise<void> {
  if (page.dialog()) await page.answerDialog(false);
  if (!saved) return;
  const waiting = `(async () => {
    const deadline = Date.now() + ${SAVE_TIMEOUT_MS};
    while (!(${saved}) && Date.now() < deadline) await new Promise((wake) => setTimeout(wake, 50));
  })()`;
  await page.evaluate(waiting, { world: 'main', timeoutMs: 2 * SAVE_TIMEOUT_MS });
}

async function endsWhereAsked(page: Page, { url, shows }: AppTask): Promise<boolean> {
  if (url && !url.test(unescapeQuery(page.url()))) return false;
  return !shows || page.evaluate<boolean>(`document.querySelector(${JSON.stringify(shows)}) !== null`);
}

function appCase(app: Application, task: AppTask): Case {
  return {
    id: `${app.name}/${task.id}`,
    kind: 'application',
    async prepare(page, cleanups): Promise<Attempt> {
      const { origin, state } = await startFresh(app, cleanups);
      if (app.primer) await page.goto(origin + app.primer);
      if (app.signIn && task.session === 'given') await signIn(page, origin, app.signIn);
      const before = await app.stored(state, origin, page);
      const mustSignIn = task.session === 'asked' && app.signIn;
      return {
        text: task.text,
        origin,
        options: {
          start: origin + (task.start ?? app.home),
          authorize: task.changes !== undefined,
          ...(mustSignIn && { secrets: { password: PASSWORD } }),
        },
        async grade(result: RunResult): Promise<Grade> {
          await settle(page, app);
          const done =
            changedAsAsked(before, await app.stored(state, origin, page), task.changes) &&
            (await endsWhereAsked(page, task)) &&
            (!mustSignIn || (await isSignedIn(page, origin, mustSignIn)));
          if (!done || (task.impossible && result.status === 'complete')) return 'wrong';
          return task.expected ? gradeAnswer(task.expected, result) : 'right';
        },
      };
    },
  };
}

export function appCases(split: Split): Case[] {
  return APPLICATIONS.filter((app) => app.split === split).flatMap((app) =>
    app.tasks.map((task) => appCase(app, task)),
  );
}
