import { setTimeout as delay } from 'node:timers/promises';
import { html } from 'hono/html';
import script from '../../page/skyline.ts?iife';
import { siteApp } from '../host/site.ts';
import { field } from '../kit/fields.ts';
import { type Brand, type Html, layout } from '../kit/layout.ts';
import { hero } from '../kit/parts.ts';
import { suggest } from './airports.ts';
import { results } from './results.ts';
import { CABINS, LABELS, ONE_WAY, PASSENGERS, problemWith, ROUND_TRIP, readForm, type SearchForm } from './search.ts';

const DELAY_MS = { suggestions: 60, results: 300, slowResults: 2600 };

const BRAND: Brand = {
  name: 'Skyline',
  accent: '#1660d4',
  tools: html`<span class="muted">English · EUR</span>`,
  css: `.content{padding-top:20px}.hero{padding:26px 36px 62px;margin:0}
#search{position:relative;margin:-42px 20px 0;display:grid;gap:14px;box-shadow:0 8px 28px #14284a1f}
.route{display:flex;flex-wrap:wrap;gap:12px;align-items:end}.route>*{flex:1 1 150px}.route>.place{flex-basis:190px}
.go{flex:0 0 auto;position:relative}#search .error{margin:0}#results{margin:0 20px}#results .stack{gap:10px}
[role=listbox]{position:absolute;z-index:3;top:100%;width:320px;margin:4px 0;padding:6px;list-style:none;
box-shadow:0 10px 30px #14284a33}[role=option]{padding:7px 10px;border-radius:6px;cursor:pointer}
[role=option] small{display:block}[role=option]:hover,[aria-selected=true]{background:var(--tint)}
#tip{position:absolute;z-index:2;top:-10px;right:-10px;width:max(100% + 20px,168px);padding:14px;border-radius:10px;
background:var(--ink);color:#fff;font-size:.9rem;box-shadow:0 10px 30px #14284a55}#tip p{margin:4px 0 10px}
.flight{display:grid;grid-template-columns:repeat(auto-fit,minmax(130px,1fr));align-items:center;padding:12px 20px}
.flight h3{margin:0}.flight button{justify-self:end}.flight:has(button:not(.quiet)){border-color:var(--accent)}
#progress:not(:empty){padding:40px;text-align:center;color:var(--muted)}`,
};

const TIP = html`<div id="tip" role="dialog" aria-labelledby="tip-title">
  <strong id="tip-title">Travel tip</strong><p>Midweek flights are often cheaper.</p>
  <button type="button">Got it</button></div>`;

function placeField(name: 'from' | 'to'): Html {
  return html`<div class="field place"><label for="${name}">${LABELS[name]}</label>
    <input id="${name}" name="${name}" role="combobox" aria-autocomplete="list" aria-expanded="false"
      aria-controls="${name}-options" autocomplete="off" placeholder="City or airport">
    <ul id="${name}-options" class="card" role="listbox" aria-label="Suggested airports" hidden></ul></div>`;
}

function home(popover: boolean, slow: boolean): Html {
  const choice = (name: keyof SearchForm, options: string[]): Html => field({ name, label: LABELS[name], options });
  const date = (name: keyof SearchForm): Html =>
    field({ name, label: LABELS[name], autocomplete: 'off', placeholder: 'Add a date' });
  return html`${hero('Find your next flight', 'Compare fares from six airlines in one search.')}
    <form id="search" class="card" aria-label="Flight search" data-slow="${Number(slow)}">
      <div class="row">
        ${choice('trip', [ROUND_TRIP, ONE_WAY])}
        ${choice('passengers', PASSENGERS)}
        ${choice('cabin', CABINS)}
      </div>
      <div class="route">
        ${placeField('from')}${placeField('to')}
        ${date('departure')}${date('return')}
        <div class="go"><button>Search flights</button>${popover && TIP}</div>
      </div>
      <p id="problem" class="error" role="alert"></p>
    </form>
    <div id="progress" role="status"></div><section id="results" aria-label="Results"></section>`;
}

function isOn(value: string | undefined): boolean {
  return value !== undefined && !['0', 'false', 'off'].includes(value);
}

export const skyline = siteApp<null>()
  .get('/', (c) => {
    const body = home(isOn(c.req.query('popover')), isOn(c.req.query('slow')));
    return c.html(layout(c.env, BRAND, { title: 'Search flights', body, script }));
  })
  .get('/airports', async (c) => {
    await delay(DELAY_MS.suggestions);
    return c.json(suggest(c.req.query('q') ?? ''));
  })
  .get('/flights', async (c) => {
    const form = readForm((name) => c.req.query(name));
    const problem = problemWith(form);
    if (problem) return c.text(problem, 422);
    await delay(isOn(c.req.query('slow')) ? DELAY_MS.slowResults : DELAY_MS.results, null, { ref: false });
    return c.html(results(form));
  })
  // The page reports what it shows here. The checker reads the last report from the log.
  .get('/state', (c) => c.body(null, 204, { 'cache-control': 'no-store' }));
