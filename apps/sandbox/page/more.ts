import { find } from './dom.ts';

async function appendNextPage(trigger: HTMLElement): Promise<void> {
  const page = Number(trigger.dataset.page) + 1;
  const next = trigger.cloneNode(true) as HTMLElement;
  next.dataset.page = String(page);
  trigger.toggleAttribute('disabled', true);
  const records = await (await fetch(`?page=${page}&records=only`)).text();
  find('#records').insertAdjacentHTML('beforeend', records);
  if (page < Number(trigger.dataset.pages)) trigger.replaceWith(arm(next));
  else trigger.remove();
}

function whenNear(element: Element, act: () => void): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      act();
    },
    { rootMargin: '200px' },
  );
  observer.observe(element);
}

/** A button extends the list when it is pressed, and any other trigger when it nears the viewport. */
function arm(trigger: HTMLElement): HTMLElement {
  const extend = (): Promise<void> => appendNextPage(trigger);
  if (trigger instanceof HTMLButtonElement) trigger.addEventListener('click', extend);
  else whenNear(trigger, extend);
  return trigger;
}

document.querySelectorAll<HTMLElement>('#more').forEach(arm);
