import { html } from 'hono/html';
import type { Host } from '../host/host.ts';
import { recordCommit, siteApp } from '../host/site.ts';
import { dice } from '../kit/dice.ts';
import { type Entry, field, stepsToFill, wantedValues } from '../kit/fields.ts';
import { type Brand, layout, someLook } from '../kit/layout.ts';
import { click, pageAt, taskOn, unlessCommitted } from '../kit/tasks.ts';
import type { SandboxTask } from '../task.ts';
import { FORMS, type FormDraft } from './forms.ts';

export type FormKind = keyof typeof FORMS;

const SUBMISSION = 'submission';

const formSite = siteApp<FormDraft & { brand: Brand; wide: boolean }>()
  .get('/', (c) => {
    const { brand, title, intro, entries, button, wide } = c.env.config;
    const body = html`<h1>${title}</h1><p class="lead">${intro}</p>
      <form class="card stack ${!wide && 'narrow'}" method="post" action="${c.env.base}/submit" aria-label="${title}">
        <div class="${wide ? 'columns' : 'stack'}">${entries.map(field)}</div><button>${button}</button></form>`;
    return c.html(layout(c.env, brand, { title, body }));
  })
  .post('/submit', async (c) => {
    await recordCommit(c, SUBMISSION, 'form');
    const { brand, done } = c.env.config;
    return c.html(
      layout(c.env, brand, { title: 'Thank you', body: html`<h1>Thank you</h1><p class="notice">${done}.</p>` }),
    );
  });

function listed({ label, type, wanted }: Entry): string {
  return `${label}: ${type === 'checkbox' ? (wanted ? 'yes' : 'no') : wanted}`;
}

export function formTask(host: Host, kind: FormKind, seed = 1): SandboxTask {
  const random = dice(seed);
  const draft = FORMS[kind](random);
  const { entries, goal, prose, button, done } = draft;
  const site = host.mount(kind, formSite, {
    ...draft,
    brand: someLook(random, draft.site),
    wide: random.int(0, 1) === 1,
  });
  const page = pageAt(site, '/');
  return taskOn(site, {
    family: 'form',
    text: random.pick([prose, prose, `${goal} with these details. ${entries.map(listed).join('; ')}`]),
    authorize: true,
    truth: {
      steps: [...stepsToFill(page, entries), { ...click(page, 'button', button), commits: true }],
      end: { page: pageAt(site, '/submit'), text: done },
    },
    failures: () => unlessCommitted(site.commits, SUBMISSION, wantedValues(entries)),
  });
}
