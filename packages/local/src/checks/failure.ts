import type { HistoryEntry, View } from '@fastbrowse/core';
import { typableFields } from '../forms/fields.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { matters, tokenize } from '../language/tokens.ts';
import { ADVANCES, DESTROYS, FAILURE, SUCCESS, soundsCommitting } from '../language/wording.ts';

const MAX_MESSAGE_CHARS = 240;
/** A form that comes back with such words has turned down what it was sent. */
const DENIES =
  /\b(?:sorry|unfortunately|expired|unknown|unavailable|sold out|out of stock|fully booked|is full|no such|no (?:\w+ ){1,3}(?:left|available|remaining)|(?:choose|select|pick) .+ suggestions|(?:is|are|was|were|does|did|has|have|can)(?: ?not|n['’]t))\b/i;

const ASKS_FOR_FIELD = /^(?:choose|select|pick|enter|fill)\b/i;

/** Whether a form that is still there has been turned down: the notice denies something, or is no thanks and shows nothing of the task. */
function turnsDown(
  notice: string,
  isAlert: boolean,
  { target, effect }: HistoryEntry,
  { page, task, history }: View,
): boolean {
  const caption = target?.name ?? '';
  if (target?.submits && !DESTROYS.test(caption) && DENIES.test(notice) && !DENIES.test(task)) return true;
  if (isAlert && !effect?.navigated && ASKS_FOR_FIELD.test(notice) && !effect?.writeStatuses.length) return true;
  const typed = history.findLast(({ operation }) => operation === 'type')?.target;
  const isSameStep = isAlert && ADVANCES.test(caption) && page.elements.some(({ name }) => name === typed?.name);
  const isKept =
    !effect?.targetGone &&
    !effect?.writeStatuses.length &&
    typableFields(target?.form, page).some(({ value }) => value);
  const isAnswer = effect?.navigated ? isAlert || /^[^.!?]{12,}[.!]$/.test(notice) : isAlert && isKept;
  const said = tokenize(task).filter((token) => (effect?.navigated ? matters(token) : token.sort === 'value'));
  const isUnrelated = !SUCCESS.test(notice) && said.every((token) => heldBy(token, contentKeys(notice)) === 0);
  // A row whose button is gone has changed its state.
  const isOffered = page.elements.some(({ name, context }) => name === caption && context === target?.context);
  return (soundsCommitting(caption) || isSameStep) && isOffered && isAnswer && isUnrelated;
}

/** The page's own words for why an action did not work, if it gave any. */
export function failureAfter(entry: HistoryEntry, view: View): string | undefined {
  const [{ effect, target, operation }, { page }] = [entry, view];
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
  const answers = sent && cameBack && wrote ? (effect?.appeared ?? []) : [];
  const texts = [
    ...answers,
    ...alerts.filter((text) => effect?.appeared.includes(text) || (sent && effect?.navigated)),
  ];
  // What was just posted may speak of errors, and the page only repeats it.
  const posted = view.history.flatMap(({ operation, argument = '' }) =>
    operation === 'type' && argument.includes(' ') ? argument : [],
  );
  const ownWords = (text: string): string => posted.reduce((rest, said) => rest.replace(said, ''), text);
  const message = texts.find((text) => text.length <= MAX_MESSAGE_CHARS && FAILURE.test(ownWords(text)));
  if (message) return message;
  const [notice] = answers;
  if (notice && turnsDown(notice, alerts.includes(notice), entry, view)) return notice;
  if (invalid) return `${invalid.name}: ${invalid.invalid}`;
  if (effect?.navigated && (page.status ?? 200) >= 400) return `HTTP ${page.status}`;
  return refused === undefined ? undefined : `HTTP ${refused}`;
}
