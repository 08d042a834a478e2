import { autocomplete } from './autocomplete.ts';
import { address, fieldsOf, find } from './dom.ts';

const form = find<HTMLFormElement>('#search');
const trip = find<HTMLSelectElement>('#trip');
const results = find('#results');
let searches = 0;

/** Tells the server what the page shows. Before the first search there is nothing to grade. */
async function report(shown: ParentNode = results): Promise<void> {
  if (searches === 0) return;
  const state = {
    ...fieldsOf(form),
    summary: shown.querySelector('#summary')?.textContent ?? '',
    selected: String(shown.querySelector('button:not(.quiet)') !== null),
    at: String(performance.timeOrigin + performance.now()),
  };
  await fetch(address('/state', state), { keepalive: true });
}

function showProgress(progress: string, problem = ''): void {
  find('#progress').textContent = progress;
  find('#problem').textContent = problem;
  results.ariaBusy = String(progress !== '');
}

async function search(): Promise<void> {
  const turn = ++searches;
  results.replaceChildren();
  showProgress('Searching for flights…');
  void report();
  const response = await fetch(address('/flights', { ...fieldsOf(form), slow: form.dataset.slow ?? '0' }));
  const text = await response.text();
  if (turn !== searches) return;
  if (!response.ok) return showProgress('', text);
  const found = document.createRange().createContextualFragment(text);
  // The server hears first, so whoever has seen the results can be graded at once.
  await report(found);
  if (turn !== searches) return;
  results.replaceChildren(found);
  showProgress('');
}

autocomplete(find('#from'));
autocomplete(find('#to'));
trip.addEventListener('change', () => {
  find('.field:has(#return)').hidden = trip.value === 'One way';
});
form.addEventListener('input', () => report());
form.addEventListener('change', () => report());
form.addEventListener('submit', (event) => {
  event.preventDefault();
  void search();
});
results.addEventListener('click', ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  target.textContent = target.classList.toggle('quiet') ? 'Select' : 'Selected';
  void report();
});
document.querySelector('#tip button')?.addEventListener('click', () => find('#tip').remove());
