import { html } from 'hono/html';
import { ARM, type Figures } from '../figures.ts';
import { distinct, quantile } from '../statistics.ts';
import type { Target } from '../targets.ts';
import { caveatOf, figure, modelsOf, summaryTables, type Table, TIMING_TITLES, taskTables } from './tables.ts';

type Markup = ReturnType<typeof html>;

interface Sample {
  subject: string;
  arm: string;
  ms: number;
}

const STYLE = html`<style>
  :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
  body { max-width: 76rem; margin: 2rem auto; padding: 0 1rem; }
  h2 { margin-top: 2.5rem; font-size: 1.2rem; }
  .wide { overflow-x: auto; }
  table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.25rem 0.75rem 0.25rem 0; border-bottom: 1px solid #8884; text-align: left; }
  .met { color: light-dark(#17692f, #6fd58b); }
  .unmet { color: light-dark(#b3261e, #ff9a92); font-weight: 600; }
  .charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr)); gap: 1.25rem 2rem; }
  figure { display: grid; grid-template-columns: 10.5rem 1fr 3.5rem; gap: 0.15rem 0.5rem; align-content: start; align-items: center; margin: 0; }
  figcaption { grid-column: 1 / -1; font-weight: 600; }
  figure data { text-align: right; font-variant-numeric: tabular-nums; }
  svg { width: 100%; height: 0.9rem; fill: #8a94a3; }
  svg.ours { fill: #2f6fed; }
  line { stroke: currentColor; }
</style>`;
const CLASSES = new Map([
  ['met', 'met'],
  ['missed', 'unmet'],
  ['not measured', 'unmet'],
]);

function tableOf({ title, header, rows }: Table): Markup {
  const cells = (row: string[]): Markup[] => row.map((cell) => html`<td class="${CLASSES.get(cell)}">${cell}</td>`);
  return html`<h2>${title}</h2><div class="wide"><table>
    <thead><tr>${header.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${cells(row)}</tr>`)}</tbody>
  </table></div>`;
}

/** A bar for each arm's median, fastest first, with a line between its quartiles. */
function chartOf(subject: string, samples: Sample[]): Markup {
  const bars = distinct(samples, ({ arm }) => arm).map((arm) => {
    const times = samples.filter((sample) => sample.arm === arm).map(({ ms }) => ms);
    const [low = 0, middle = 0, high = 0] = [0.25, 0.5, 0.75].map((share) => quantile(times, share));
    return { arm, low, middle, high };
  });
  const longest = Math.max(...bars.map(({ high }) => high));
  const share = (ms: number): string => `${((100 * ms) / longest).toFixed(1)}%`;
  const rows = bars
    .sort((first, second) => first.middle - second.middle)
    .map(
      ({ arm, low, middle, high }) => html`<span>${arm}</span>
      <svg aria-hidden="true" class="${arm === ARM.ours || arm === ARM.replay ? 'ours' : ''}">
        <rect width="${share(middle)}" height="100%" rx="2"/><line x1="${share(low)}" x2="${share(high)}" y1="50%" y2="50%"/>
      </svg><data value="${middle}">${figure(middle)}</data>`,
    );
  return html`<figure><figcaption>${subject}</figcaption>${rows}</figure>`;
}

function chartsOf(title: string, samples: Sample[]): Markup | undefined {
  const charts = distinct(samples, ({ subject }) => subject).map((subject) =>
    chartOf(
      subject,
      samples.filter((sample) => sample.subject === subject),
    ),
  );
  return charts.length > 0 ? html`<h2>${title}</h2><div class="charts">${charts}</div>` : undefined;
}

/** One page that needs no script and no other file. */
export function htmlOf(figures: Figures, targets: Target[]): string {
  const [verdicts, ...summaries] = summaryTables(figures, targets).map(tableOf);
  const finished = figures.runs.filter(({ latency, failure }) => latency === figures.latency && failure === null);
  const tasks = chartsOf(
    `Wall time in ms, against ${modelsOf(figures.latency)}`,
    finished.map((run) => ({ ...run, subject: run.task })),
  );
  const pages = Object.entries(TIMING_TITLES).map(([measure, title]) =>
    chartsOf(
      `${title}, in ms`,
      figures.timings.filter((each) => each.measure === measure).map((each) => ({ ...each, subject: each.page })),
    ),
  );
  return String(html`<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width"><title>fastbrowse speed</title>${STYLE}
    <h1>fastbrowse speed</h1><p>${caveatOf(figures)}</p>
    ${verdicts}${pages}${tasks}${summaries}${taskTables(figures).map(tableOf)}
  </html>`);
}
