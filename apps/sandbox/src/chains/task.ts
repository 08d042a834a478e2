import { html } from 'hono/html';
import type { Host } from '../host/host.ts';
import { type Site, siteApp } from '../host/site.ts';
import { dice } from '../kit/dice.ts';
import { type Brand, type Html, layout, link, someLook } from '../kit/layout.ts';
import { table } from '../kit/parts.ts';
import { click, pageAt, taskOn, unless } from '../kit/tasks.ts';
import { wordsOf } from '../kit/text.ts';
import type { SandboxTask, StepTruth } from '../task.ts';
import { TREES, type Tree } from './trees.ts';

const MARKUPS = ['cards', 'list', 'table', 'buttons'] as const;

interface Chain extends Tree {
  brand: Brand;
  markup: (typeof MARKUPS)[number];
}

function pathOf(chosen: readonly string[]): string {
  return `/${chosen.map((option) => wordsOf(option).join('-')).join('/')}`;
}

function choices(site: Site<Chain>, chosen: string[], level: string, options: string[]): Html {
  const to = (option: string): string => pathOf([...chosen, option]);
  const each = (render: (option: string) => Html): Html[] => options.map(render);
  switch (site.config.markup) {
    case 'cards':
      return html`<ul class="grid">${each((o) => html`<li class="card"><h3>${link(site, [o, to(o)])}</h3></li>`)}</ul>`;
    case 'list':
      return html`<ul>${each((o) => html`<li><p>${link(site, [o, to(o)])}</p></li>`)}</ul>`;
    case 'table':
      return table(
        [level, 'Details'],
        options.map((o) => [o, link(site, ['View', to(o)])]),
      );
    case 'buttons':
      return html`<form class="row">${each((o) => html`<button class="quiet" formaction="${site.base}${to(o)}">${o}</button>`)}</form>`;
  }
}

const treeSite = siteApp<Chain>().get('*', (c) => {
  const { brand, title, text } = c.env.config;
  const levels = Object.entries(c.env.config.levels);
  const parts = c.req.path.split('/');
  const chosen = levels.flatMap(([, options], depth) => options.filter((o) => pathOf([o]) === `/${parts[depth + 1]}`));
  if (pathOf(chosen) !== c.req.path) return c.notFound();
  const next = levels[chosen.length];
  const heading = chosen.join(' · ') || title;
  const trail = [title, ...chosen]
    .slice(0, -1)
    .map((label, depth) => html`${link(c.env, [label, pathOf(chosen.slice(0, depth))])} › `);
  const body = html`<nav aria-label="Breadcrumb"><p>${trail}</p></nav><h1>${heading}</h1>
    ${next ? html`<h2>Choose the ${next[0].toLowerCase()}</h2>${choices(c.env, chosen, ...next)}` : html`<p class="card">${text}</p>`}`;
  return c.html(layout(c.env, brand, { title: heading, body }));
});

export function chainTask(host: Host, clicks: number, seed = 1): SandboxTask {
  const tree = TREES.find(({ levels }) => Object.keys(levels).length === clicks);
  if (!tree) throw new RangeError(`A click chain takes 3 to 6 clicks, not ${clicks}.`);
  const random = dice(seed);
  const markup = random.pick(MARKUPS);
  const site = host.mount(tree.slug, treeSite, { ...tree, markup, brand: someLook(random, tree.site) });
  const chosen = Object.values(tree.levels).map((options) => random.pick(options));
  const steps = chosen.map((option, depth): StepTruth => {
    const page = pageAt(site, pathOf(chosen.slice(0, depth)));
    return markup === 'table'
      ? click(page, 'link', 'View', option)
      : click(page, markup === 'buttons' ? 'button' : 'link', option);
  });
  const goal = pathOf(chosen);
  return taskOn(site, {
    family: 'click_chain',
    text: random.pick([tree.ask(chosen), tree.ask(chosen), `Go to ${chosen.join(' > ')}.`]),
    truth: { steps, end: { page: pageAt(site, goal), text: tree.text } },
    failures: () => unless(site.received.at(-1)?.path === goal, `the last page opened should be ${goal}`),
  });
}
