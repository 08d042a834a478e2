import { positionOf } from '../dom/drawn.ts';
import { inPass } from '../dom/pass.ts';
import { visibleLines } from '../dom/text.ts';
import { classesOf } from '../dom/tree.ts';
import { steady } from './ticking.ts';

export const LIVE_REGION = '[role=status],[role=alert],[aria-live=polite],[aria-live=assertive],output';
const MESSAGE_CLASS = /toast|snack|flash|notif|notice|alert|status|feedback/i;
const MAX_MESSAGE_CHARS = 500;
const MAX_MESSAGES = 10;
const MAX_ANCESTORS = 4;
/** A message often starts transparent, so it is looked at again when it has had time to fade in. */
const FADE_MS = 120;

/** By their steady text, so that a countdown is one message. */
let messages = new Map<string, string>();
/** Those of the last reading, until it is known to have been used. */
let reported = new Map<string, string>();
const pending = new Set<Element>();

export function isMessage(element: Element): boolean {
  return element.matches(LIVE_REGION) || MESSAGE_CLASS.test(`${classesOf(element)} ${element.id}`);
}

function record(element: Element): void {
  const text = element.isConnected ? visibleLines(element, MAX_MESSAGE_CHARS).join('\n') : '';
  if (!text || text.length > MAX_MESSAGE_CHARS) return;
  messages.set(steady(text, element), text);
  const [oldest] = messages.keys();
  if (oldest !== undefined && messages.size > MAX_MESSAGES) messages.delete(oldest);
}

function watchMessage(element: Element): void {
  if (pending.size >= MAX_MESSAGES && !pending.has(element)) return;
  inPass(() => record(element));
  if (pending.has(element)) return;
  pending.add(element);
  setTimeout(() => {
    pending.delete(element);
    inPass(() => record(element));
  }, FADE_MS);
}

/** Keeps the text of the message that a changed element belongs to, if any. */
export function noteChanged(element: Element): void {
  let each: Element | null = element;
  for (let step = 0; each && each !== document.body && step < MAX_ANCESTORS; step++, each = each.parentElement) {
    if (!isMessage(each)) continue;
    watchMessage(each);
    return;
  }
}

/** Keeps the text of a new element that is a message, or holds one, or floats over the page with nothing to operate. */
export function noteAdded(element: Element): void {
  if (!element.isConnected) return;
  const floats = (): boolean =>
    element.parentElement === document.body &&
    !element.querySelector('a,button,input,[role]') &&
    positionOf(element) === 'fixed';
  const message = isMessage(element) || floats() ? element : element.querySelector(LIVE_REGION);
  if (message) watchMessage(message);
}

export function hasMessages(): boolean {
  return messages.size > 0;
}

/** The messages that have shown since they were last taken. */
export function takeMessages(): string[] {
  [reported, messages] = [messages, new Map()];
  return [...reported.values()];
}

/** Forgets the messages that were last taken, or puts them back if nobody was shown them. */
export function settleMessages(wereShown: boolean): void {
  if (!wereShown) messages = new Map([...reported, ...messages].slice(-MAX_MESSAGES));
  reported = new Map();
}
