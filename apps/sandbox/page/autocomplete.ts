import type { Place } from '../src/skyline/airports.ts';
import { address, find } from './dom.ts';

/** Makes an input suggest airports from the server as it is typed in. */
export function autocomplete(input: HTMLInputElement): void {
  const list = find(`#${input.id}-options`);
  let places: Place[] = [];
  let active = 0;

  function show(next: Place[], highlighted = 0): void {
    [places, active] = [next, highlighted];
    list.replaceChildren(...places.map(option));
    list.hidden = places.length === 0;
    input.ariaExpanded = String(!list.hidden);
    if (list.hidden) input.removeAttribute('aria-activedescendant');
    else input.setAttribute('aria-activedescendant', `${list.id}-${active}`);
  }

  function option(place: Place, index: number): HTMLElement {
    const item = document.createElement('li');
    Object.assign(item, { id: `${list.id}-${index}`, role: 'option', ariaSelected: String(index === active) });
    item.append(`${place.label} `, Object.assign(document.createElement('small'), { textContent: place.country }));
    item.addEventListener('click', () => choose(place));
    return item;
  }

  function choose(place: Place): void {
    input.value = place.label;
    show([]);
    input.dispatchEvent(new Event('change', { bubbles: true }));
  }

  input.addEventListener('input', async () => {
    const typed = input.value;
    show([]);
    const found: Place[] = await (await fetch(address('/airports', { q: typed }))).json();
    if (input.value === typed && document.activeElement === input) show(found);
  });
  input.addEventListener('keydown', (event) => {
    const place = places[active];
    if (!place) return;
    if (event.key === 'Enter') choose(place);
    else if (event.key === 'Escape') show([]);
    else if (event.key === 'ArrowDown') show(places, (active + 1) % places.length);
    else if (event.key === 'ArrowUp') show(places, (active || places.length) - 1);
    else return;
    event.preventDefault();
  });
  input.addEventListener('blur', () => show([]));
  // Keeps the focus in the input, whose blur would close the list before the click lands.
  list.addEventListener('mousedown', (event) => event.preventDefault());
}
