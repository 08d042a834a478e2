import { perPass } from '../dom/pass.ts';
import { parentOf } from '../dom/tree.ts';

/** How an element's text has changed since the last input. */
interface History {
  text: string;
  at: number;
  interval: number;
  inputs: number;
  /** Changes in a row with no input between them, and how many of the latest touched only digits. */
  changes: number;
  digitChanges: number;
  ticks?: Ticks;
}

type Ticks = 'digits' | 'words';

const MAX_TICKER_CHARS = 200;
const DIGIT_CHANGES_TO_TICK = 2;
const CHANGES_TO_TICK = 5;
const MIN_EXPIRY_MS = 1_500;
const MISSED_TICKS = 3;
const CLOCK = /(?<!\d)\d\d?:\d\d:\d\d(\.\d+)?/g;

const histories = new WeakMap<Element, History>();
let inputs = 0;
let anyTicks = false;

function maskDigits(text: string): string {
  return text.replace(/\d+/g, '#');
}

/** A clock is known on sight, before it has been seen to tick. */
function maskClocks(text: string): string {
  return text.includes(':') ? text.replace(CLOCK, maskDigits) : text;
}

/** What changes after an input may be its effect, so it is no evidence of ticking. */
export function noteInput(): void {
  inputs++;
}

function ticksNow(history: History | undefined): Ticks | undefined {
  if (!history?.ticks) return undefined;
  const expiry = Math.max(MIN_EXPIRY_MS, history.interval * MISSED_TICKS);
  return performance.now() - history.at < expiry ? history.ticks : undefined;
}

export function noteTextChange(element: Element): void {
  if (element.childElementCount > 8) return;
  const text = element.textContent ?? '';
  const last = histories.get(element);
  if (text.length > MAX_TICKER_CHARS || text === last?.text) return;
  // Learning that a clock ticks would mask the date beside it too, and the page would seem to have changed.
  if (
    last &&
    element.childNodes.length === 1 &&
    !element.firstElementChild &&
    maskClocks(text) === maskClocks(last.text)
  )
    return;
  const at = performance.now();
  const history: History = { text, at, interval: at - (last?.at ?? at), inputs, changes: 0, digitChanges: 0 };
  histories.set(element, history);
  if (!last) return;
  const onlyDigits = maskDigits(text) === maskDigits(last.text);
  if (last.inputs === inputs) {
    history.changes = last.changes + 1;
    history.digitChanges = onlyDigits ? last.digitChanges + 1 : 0;
  }
  const before = ticksNow(last);
  if (onlyDigits && (before || history.digitChanges >= DIGIT_CHANGES_TO_TICK)) history.ticks = before ?? 'digits';
  else if (before === 'words' || history.changes - last.digitChanges >= CHANGES_TO_TICK) history.ticks = 'words';
  anyTicks ||= history.ticks !== undefined;
}

const ticksOf = perPass((element: Element): Ticks | undefined => {
  const parent = parentOf(element);
  return ticksNow(histories.get(element)) ?? (parent && ticksOf(parent));
});

/** Text that has stopped ticking is unmasked after a while, with no change to the page. */
export function hasTicked(): boolean {
  return anyTicks;
}

/** Text from inside `holder`, without the part that changes by itself. */
export function steady(text: string, holder: Element): string {
  const ticks = anyTicks ? ticksOf(holder) : undefined;
  if (ticks) return ticks === 'digits' ? maskDigits(text) : '';
  return maskClocks(text);
}
