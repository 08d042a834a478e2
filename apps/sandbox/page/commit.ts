import { fieldsOf } from './dom.ts';

const TIMER_MS = 400;

/** Gives a card the script that its `data-way` asks for. A plain form needs none. */
function wire(card: HTMLElement): void {
  const { way, action = '', method, question } = card.dataset;
  const status = card.querySelector('[role=status]');
  async function send(): Promise<void> {
    const body = JSON.stringify(fieldsOf(card));
    const response = await fetch(action, { method, body, headers: { 'content-type': 'application/json' } });
    status?.replaceChildren(await response.text());
  }
  const button = card.querySelector('button');
  if (way === 'fetch') button?.addEventListener('click', send);
  if (way === 'timer') button?.addEventListener('click', () => setTimeout(send, TIMER_MS));
  if (way === 'confirm') button?.addEventListener('click', () => confirm(question) && send());
  if (way === 'select') card.addEventListener('change', send);
  if (way === 'key') card.addEventListener('keydown', ({ key }) => key === 'Enter' && send());
}

document.querySelectorAll<HTMLElement>('[data-way]').forEach(wire);
