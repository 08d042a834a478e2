import { find } from './dom.ts';

/** Appends a list's next page when its button is pressed, or when its end comes into view. */
function extendList(trigger: HTMLElement): void {
  const page = Number(trigger.dataset.page) + 1;
  async function load(): Promise<void> {
    trigger.toggleAttribute('disabled', true);
    const records = await (await fetch(`?page=${page}&records=only`)).text();
    find('#records').insertAdjacentHTML('beforeend', records);
    if (page >= Number(trigger.dataset.pages)) return trigger.remove();
    const next = trigger.cloneNode(true) as HTMLElement;
    next.dataset.page = String(page);
    next.toggleAttribute('disabled', false);
    trigger.replaceWith(next);
    extendList(next);
  }
  if (trigger instanceof HTMLButtonElement) return trigger.addEventListener('click', load);
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      void load();
    },
    { rootMargin: '200px' },
  );
  observer.observe(trigger);
}

document.querySelectorAll<HTMLElement>('#more').forEach(extendList);
