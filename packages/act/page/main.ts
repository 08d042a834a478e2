// Runs in the page's own world, the only place from which its timers can be seen. Whatever it reports decides no more
// than how long to wait, within deadlines that the page cannot reach.
import { type Probe, type Question, WATCHER } from '../src/settle/probe.ts';
import { animationsDue } from './animations.ts';
import { closeEpisode, currentEpisode, now, openEpisode } from './episode.ts';
import { looksBusy, showsPopup } from './signs.ts';
import { intercept, isAmbient, timersDue, watchTimers } from './timers.ts';

// The page notices an action by its events, so beginning one costs no round trip and works for any executor.
const INPUT_EVENTS = 'pointermove pointerdown click keydown focusin input change wheel scroll drop popstate'.split(' ');

const Channel = MessageChannel;

/** Lets the tasks that are already queued run first, such as a framework's render. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new Channel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

async function probe({ adopt, popup, busy }: Question): Promise<Probe> {
  const episode = openEpisode();
  await nextTask();
  const due = [...timersDue(episode, adopt), ...animationsDue(episode)];
  return {
    dueIn: due.length > 0 ? Math.max(0, due.reduce((a, b) => Math.min(a, b)) - now()) : null,
    loading: document.readyState === 'loading' || window.closed,
    blank: location.href === 'about:blank',
    busy: busy && looksBusy(),
    popup: popup && showsPopup(episode),
    changed: episode.touched.size > 0,
    download: episode.download,
    unrelatedWindows: episode.unrelatedWindows,
  };
}

function noteInput(event: Event): void {
  const { roots } = openEpisode();
  for (const node of event.composedPath()) if (node instanceof ShadowRoot) roots.add(node);
}

function install(): void {
  Object.defineProperty(window, Symbol.for(WATCHER), { value: { probe, rest: closeEpisode } });
  if (document.readyState === 'loading') openEpisode(true);
  watchTimers();
  for (const type of INPUT_EVENTS) addEventListener(type, noteInput, { capture: true, passive: true });
  // The browser reports a download from a link some time after the click; this event comes at once.
  (Reflect.get(window, 'navigation') as EventTarget | undefined)?.addEventListener('navigate', (event) => {
    if (typeof Reflect.get(event, 'downloadRequest') === 'string') openEpisode().download = true;
  });
  intercept('open', (native, [url, ...rest]) => {
    const address = URL.parse(String(url || 'about:blank'), document.baseURI)?.href;
    if (address && isAmbient()) currentEpisode()?.unrelatedWindows.push(address);
    return native(url, ...rest);
  });
}

if (!(Symbol.for(WATCHER) in window)) install();
