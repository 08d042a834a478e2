import { html } from 'hono/html';
import { parseDate } from '../kit/dates.ts';
import { cycle, dice } from '../kit/dice.ts';
import type { Html } from '../kit/layout.ts';
import { airportsOf, placesNamed } from './airports.ts';
import { CABINS, ONE_WAY, type SearchForm, summaryOf } from './search.ts';

const AIRLINES = ['Alpenflug', 'Bluewing', 'Corvid Air', 'Meridian', 'Northlark', 'Solano Airways'];

function clock(minutes: number): string {
  return new Date(minutes * 60_000).toISOString().slice(11, 16);
}

/** Made-up flights, the same each time for one route and day. */
export function results(form: SearchForm): Html {
  const route = `${form.from}${form.to}${parseDate(form.departure)}`;
  const random = dice([...route].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) | 0, 0));
  const [origins = [], destinations = []] = [form.from, form.to].map((label) => placesNamed(label).flatMap(airportsOf));
  const fare = (1 + CABINS.indexOf(form.cabin)) * (form.trip === ONE_WAY ? 1 : 2);
  const direct = 5 * random.int(18, 30);
  const cards = random.shuffle(AIRLINES).map((airline, index) => {
    const leaves = 370 + index * 140 + 5 * random.int(0, 12);
    const stops = random.int(0, 3) === 0;
    const takes = direct + 5 * random.int(0, 3) + (stops ? 95 : 0);
    return html`<li class="card flight">
      <div><h3>${clock(leaves)} – ${clock(leaves + takes)}</h3><small>${airline}</small></div>
      <div>${Math.floor(takes / 60)} h ${takes % 60} min<br>
        <small>${cycle(origins, index).code} – ${cycle(destinations, index).code}</small></div>
      <div>${stops ? '1 stop' : 'Nonstop'}</div>
      <div><span class="price">€${random.int(68, 240) * fare}</span> <small>per adult</small></div>
      <button type="button" class="quiet">Select</button></li>`;
  });
  return html`<h2>${cards.length} flights found</h2><p id="summary" class="muted">${summaryOf(form)}</p>
    <ul class="stack">${cards}</ul>`;
}
