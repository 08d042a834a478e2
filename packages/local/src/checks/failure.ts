import type { HistoryEntry, View } from '@fastbrowse/core';
import { isTypable } from '../forms/fields.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { matters, tokenize } from '../language/tokens.ts';
import { ADVANCES, DESTROYS, FAILURE, SUCCESS, soundsCommitting } from '../language/wording.ts';

const MAX_MESSAGE_CHARS = 240;
/** A form that comes back with such words has turned down what it was sent. */
const DENIES =
  /\b(?:sorry|unfortunately|expired|unknown|unavailable|sold out|out of stock|fully booked|is full|no such|(?:is|are|was|were|does|did|has|have|can)(?: ?not|n['’]t))\b/i;

/** The page's own words for why an action did not work, if it gave any. */
export function failureAfter(
  { effect, target, operation }: HistoryEntry,
  { page, task, history }: View,
): string | undefined {
  const refused = effect?.writeStatuses.find((status) => status >= 400);
  const sent =
    target?.submits ||
    operation === 'press' ||
    (effect?.writeStatuses.length ?? 0) > 0 ||
    (target?.role === 'button' && target.form !== undefined);
  const invalid = sent
    ? page.elements.find((field) => field.invalid !== undefined && field.form === target?.form)
    : undefined;
  // A new page may speak of errors for its own reasons, so there only an alert or a form that came back counts.
  const cameBack = !effect?.navigated || page.elements.some(({ name, submits }) => submits && name === target?.name);
  const wrote = (effect?.writeStatuses.length ?? 0) > 0 || !effect?.navigated;
  const alerts = page.blocks.filter(({ kind }) => kind === 'status').map(({ text }) => text);
  const texts = [
    ...(sent && cameBack && wrote ? (effect?.appeared ?? []) : []),
    ...alerts.filter((text) => effect?.appeared.includes(text) || (sent && effect?.navigated)),
  ];
  const message = texts.find((text) => text.length <= MAX_MESSAGE_CHARS && FAILURE.test(text));
  const [first = ''] = texts;
  const isDenied = first.length <= MAX_MESSAGE_CHARS && DENIES.test(first) && !DENIES.test(task);
  if (message || (isDenied && target?.submits && !DESTROYS.test(target.name))) return message ?? first;
  // A form that is still there, with a notice that is no thanks and shows nothing of the task, has been turned down.
  const stays =
    sent && cameBack && wrote && (effect?.navigated || !(effect?.targetGone || effect?.writeStatuses.length));
  const isNotice = alerts.includes(first) || (effect?.navigated && /^[^.!?]{12,}[.!]$/.test(first));
  const said = tokenize(task).filter((token) => (effect?.navigated ? matters(token) : token.sort === 'value'));
  const isUnrelated = !SUCCESS.test(first) && said.every((token) => heldBy(token, contentKeys(first)) === 0);
  const isFilled = page.elements.some((field) => field.form === target?.form && isTypable(field) && field.value);
  const commits = soundsCommitting(target?.name ?? '') && (isFilled || effect?.navigated);
  const typed = history.findLast((entry) => entry.operation === 'type')?.target;
  const isSameStep =
    ADVANCES.test(target?.name ?? '') &&
    alerts.includes(first) &&
    page.elements.some(({ name }) => name === typed?.name);
  if (stays && (commits || isSameStep) && isNotice && isUnrelated) return first;
  if (invalid) return `${invalid.name}: ${invalid.invalid}`;
  if (effect?.navigated && (page.status ?? 200) >= 400) return `HTTP ${page.status}`;
  return refused === undefined ? undefined : `HTTP ${refused}`;
}
