// Runs in the page's own world, the only place from which its timers can be seen. Whatever it reports decides no more
// than how long to wait, within deadlines that the page cannot reach.
import { type Probe, type Question, WATCHER } from '../src/settle/probe.ts';
import { animationsDue } from './animations.ts';
import { closeEpisode, currentEpisode, type Episode, now, openEpisode, watchRoot } from './episode.ts';
import { intercept } from './intercept.ts';
import { looksBusy, promisesContent, showsPopup } from './signs.ts';
import { isAmbient, timersDue, watchTimers } from './timers.ts';

// The page notices an action by its events, so beginning one costs no round trip and works for any executor.
const INPUT_EVENTS = [
  // Entering and leaving come before the move that causes them. A change of layout fires them too.
  ...'pointerover pointerout pointermove pointerdown click wheel drop'.split(' '),
  ...'keydown focusin input change scroll popstate'.split(' '),
];

/** Real input after such a lull starts afresh, whatever the page did by itself in the meantime. */
const LULL_MS = 1_000;
const TRAVERSAL_MS = 500;
const MAX_REFRESH_SECONDS = 2;

const Channel = MessageChannel;
let lastInputAt = 0;
let hasUnprobedInput = false;

/** Lets the tasks that are already queued run first, such as a framework's render. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new Channel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Navigations that the page has arranged and that the browser has not begun yet. */
function departuresDue({ isLoad, startedAt, traversalDue = 0 }: Episode): number[] {
  const refresh = isLoad && document.querySelector('head > meta[http-equiv=refresh i]')?.getAttribute('content');
  const seconds = refresh && /url/i.test(refresh) ? Number.parseFloat(refresh) : Number.NaN;
  const refreshDue = seconds <= MAX_REFRESH_SECONDS ? startedAt + (seconds + 2) * 1_000 : 0;
  return [refreshDue, traversalDue].filter((due) => due > now());
}

async function probe({ adopt, popup, busy }: Question): Promise<Probe> {
  const episode = openEpisode();
  hasUnprobedInput = false;
  // In a frame that is sandboxed without scripts, no task would ever call back.
  if (!matchMedia('(scripting: none)').matches) await nextTask();
  const due = [...timersDue(episode, adopt), ...animationsDue(episode), ...departuresDue(episode)];
  return {
    dueIn: due.length > 0 ? Math.max(0, due.reduce((a, b) => Math.min(a, b)) - now()) : null,
    loading: document.readyState === 'loading' || window.closed,
    blank: location.href === 'about:blank',
    busy: busy && looksBusy(),
    promising: promisesContent(episode),
    reacted: episode.reacted,
    popup: popup && showsPopup(episode),
    changed: episode.touched.size > 0,
    download: episode.download,
    unrelatedWindows: episode.unrelatedWindows,
  };
}

function noteInput(event: Event): void {
  // A move proves nothing: the window system sends one of its own when a window first shows.
  const isReal = event.isTrusted && (event.type === 'pointerdown' || event.type === 'keydown');
  const open = currentEpisode();
  if (isReal && open && (open.isLoad || now() - Math.max(lastInputAt, open.startedAt) > LULL_MS)) closeEpisode();
  if (isReal) [lastInputAt, hasUnprobedInput] = [now(), true];
  const episode = openEpisode();
  if (event.type === 'popstate') episode.traversalDue = 0;
  for (const node of event.composedPath()) if (node instanceof ShadowRoot) watchRoot(episode, node);
}

function rest(): void {
  // Nobody waits for this call, so the next action's input can overtake it.
  if (!hasUnprobedInput) closeEpisode();
}

function install(): void {
  Object.defineProperty(window, Symbol.for(WATCHER), { value: { probe, rest } });
  if (document.readyState === 'loading') openEpisode(true);
  watchTimers();
  for (const type of INPUT_EVENTS) addEventListener(type, noteInput, { capture: true, passive: true });
  // The browser reports a download from a link some time after the click; this event comes at once.
  (Reflect.get(window, 'navigation') as EventTarget | undefined)?.addEventListener('navigate', (event) => {
    if (typeof Reflect.get(event, 'downloadRequest') === 'string') openEpisode().download = true;
  });
  for (const name of ['back', 'forward', 'go'] as const) {
    intercept(History.prototype, name, (native, [delta]) => {
      openEpisode().traversalDue = now() + TRAVERSAL_MS;
      return native(delta);
    });
  }
  intercept(window, 'open', (native, [url, ...options]) => {
    const address = URL.parse(String(url || 'about:blank'), document.baseURI)?.href;
    if (address && isAmbient()) currentEpisode()?.unrelatedWindows.push(address);
    return native(url, ...options);
  });
}

if (!(Symbol.for(WATCHER) in window)) install();
