import { currentEpisode, type Episode, noteAmbientChanges, now } from './episode.ts';
import { intercept, type Native } from './intercept.ts';
import { looksBusy, showsAcknowledgement, showsNotice, showsText } from './signs.ts';

/** Longer timers are session clocks and reminders, not steps towards a result. */
const MAX_DELAY_MS = 3_500;
/** Pages set many timers as they load. One that already shows its content is given this long. */
const LOAD_PATIENCE_MS = 1_000;
/** Nobody could read a message that went sooner than this. */
const MIN_NOTICE_MS = 400;
/** A kind of timer that has fired this often in one episode is a loop. */
const MAX_FIRINGS = 2;
/** An interval this short draws an animation, as jQuery's does. Like one by style rules, it is given a second. */
const ANIMATION = { intervalMs: 20, patienceMs: 1_000 };
const MAX_KINDS = 500;
const KIND_CHARS = 400;

// What a callback's source says that it does.
const LEADS_ON = /append|insert|render|fetch|location|submit/i;
const REVEALS = /\.hidden\s*=\s*(false|!1)|(HTML|Content|Text)\s*=\s*(?!\s|''|""|``)/i;
const REMOVES = /remove|hide|dismiss|close|fade|\.hidden\s*=\s*(true|!0)|=\s*(''|""|``|['"]none)/i;

interface Timer {
  /** The callback's source and the delay, which a loop has in common from turn to turn. */
  kind: string;
  delay: number;
  dueAt: number;
  /** The episode that caused it; absent when the page set it by itself. */
  episode: Episode | undefined;
  repeats: boolean;
}

const timeouts = new Map<number, Timer>();
const frames = new Map<number, Timer>();
/** The short intervals that input has set going, with when each is no longer waited for. */
const animators = new Map<number, { episode: Episode; until: number }>();
/** Kinds that were both set and fired while nothing was being done to the page. */
const ambientKinds = new Set<string>();
const sourceOf = Function.prototype.toString;
let running: Pick<Timer, 'kind' | 'episode'> | undefined;

/** Whether the code now running descends from a timer that the current action did not set. */
export function isAmbient(): boolean {
  return running !== undefined && (!running.episode || running.episode !== currentEpisode());
}

function describe(callback: unknown, delay: number): Timer {
  const kind = `${delay} ${sourceOf.call(callback).slice(0, KIND_CHARS)}`;
  const episode = isAmbient() ? undefined : currentEpisode();
  const isReaction = !running && window.event instanceof UIEvent;
  const isKnownLoop = ambientKinds.has(kind) || (episode?.fired.get(kind) ?? 0) >= MAX_FIRINGS;
  return {
    kind,
    delay,
    dueAt: now() + delay,
    episode,
    repeats: running?.kind === kind || (isKnownLoop && !isReaction),
  };
}

function noteFiring({ kind, episode }: Timer): void {
  if (episode) episode.fired.set(kind, (episode.fired.get(kind) ?? 0) + 1);
  else if (!currentEpisode() && ambientKinds.size < MAX_KINDS) ambientKinds.add(kind);
}

function runAs(timer: typeof running, callback: unknown, self: unknown, args: unknown[]): unknown {
  const outer = running;
  running = timer;
  try {
    return Reflect.apply(callback as Native, self, args);
  } finally {
    if (isAmbient()) noteAmbientChanges();
    running = outer;
  }
}

function track(schedule: keyof Window, cancels: (keyof Window)[], pending: Map<number, Timer>): void {
  intercept(window, schedule, (native, [callback, ...rest]) => {
    if (typeof callback !== 'function') return native(callback, ...rest);
    const timer = describe(callback, Number(rest[0]) || 0);
    const id = native(
      function (this: unknown, ...args: unknown[]) {
        pending.delete(id);
        noteFiring(timer);
        return runAs(timer, callback, this, args);
      },
      ...rest,
    );
    pending.set(id, timer);
    return id;
  });
  for (const cancel of cancels) {
    intercept(window, cancel, (native, [id]) => {
      pending.delete(Number(id));
      if (pending === timeouts) animators.delete(Number(id));
      return native(id);
    });
  }
}

export function watchTimers(): void {
  track('setTimeout', ['clearTimeout', 'clearInterval'], timeouts);
  track('requestAnimationFrame', ['cancelAnimationFrame'], frames);
  // An interval is no cause unless it animates, and neither is what it sets off.
  intercept(window, 'setInterval', (native, [callback, ...rest]) => {
    if (typeof callback !== 'function') return native(callback, ...rest);
    const episode = isAmbient() ? undefined : currentEpisode();
    if (episode) episode.reacted = true;
    const id = native(
      function (this: unknown, ...args: unknown[]) {
        return runAs({ kind: '', episode: undefined }, callback, this, args);
      },
      ...rest,
    );
    if (episode && !episode.isLoad && (Number(rest[0]) || 0) <= ANIMATION.intervalMs)
      animators.set(id, { episode, until: now() + ANIMATION.patienceMs });
    return id;
  });
}

function onlyClearsNotice({ kind, delay }: Timer, episode: Episode): boolean {
  if (delay < MIN_NOTICE_MS || LEADS_ON.test(kind)) return false;
  if (showsAcknowledgement(episode)) return true;
  if (REVEALS.test(kind)) return false;
  return showsNotice(episode) || (REMOVES.test(kind) && showsText(episode));
}

/** When each timer that leads to something is due. With `adopt`, those of earlier episodes count too. */
export function timersDue(episode: Episode, adopt: boolean): number[] {
  const pending = [...timeouts.values(), ...frames.values()].filter(
    (timer) => !timer.repeats && (adopt ? timer.episode : timer.episode === episode && timer.delay <= MAX_DELAY_MS),
  );
  const sure = pending.filter((timer) => {
    if (adopt) return timer.dueAt - now() <= 2 * MAX_DELAY_MS;
    if (episode.isLoad) return timer.delay <= LOAD_PATIENCE_MS && timer.dueAt <= loadPatienceEnd();
    return !onlyClearsNotice(timer, episode);
  });
  const worthIt = sure.length === 0 && pending.length > 0 && !adopt && looksBusy() ? pending : sure;
  const animates = [...animators.values()].some((each) => each.episode === episode && now() < each.until);
  return [...worthIt.map(({ dueAt }) => dueAt), ...(animates ? [now() + ANIMATION.intervalMs] : [])];
}

function loadPatienceEnd(): number {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return (load?.domContentLoadedEventEnd || now()) + LOAD_PATIENCE_MS;
}
