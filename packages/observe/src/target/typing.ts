import { clip, type Element, type Execution } from '@fastbrowse/core';
import { aimAt } from './aiming.ts';
import { type Attempt, DONE, done, identityOf, rejected } from './attempt.ts';
import { parseChord } from './chord.ts';
import type { Devices } from './devices.ts';
import { click } from './pointer.ts';
import type { Readiness, Typed } from './protocol.ts';
import { holdsText } from './read-back.ts';

/** Longer text is inserted at once, and only its end is typed, for the listeners that wait for a key. */
const MAX_KEYED_CHARS = 48;
const QUOTED_CHARS = 80;
const NOT_TYPED: Execution = {
  ...rejected('The page changed when the field was clicked. Nothing was typed.'),
  stale: true,
};
const CUT_SHORT: Execution = { outcome: 'unknown', note: 'The page moved on while the text was being typed.' };
const SENT = done('The page moved on as soon as the text was in.');

interface Typing {
  target: Element;
  text: string;
  secret?: string;
}

export async function press(attempt: Attempt, key: string, target?: Element): Promise<Execution> {
  const chord = parseChord(key);
  if (!chord) return rejected(`${JSON.stringify(key)} is not a key. Name one such as Enter, ArrowDown or Control+s.`);
  if (target) {
    await aimAt(attempt, target, attempt.claimOf(target));
    await attempt.ask(target.ref.frameId, 'focus', identityOf(target));
  }
  await attempt.send(DONE, (devices) => devices.press(chord));
  return DONE;
}

async function enter(devices: Devices, text: string): Promise<void> {
  const characters = [...text];
  // As keys, a line break could send a message and a tab would leave the field.
  if (characters.length <= MAX_KEYED_CHARS && !/\p{Cc}/u.test(text)) return devices.type(text);
  const last = /\P{Cc}$/u.exec(characters.at(-1) ?? '')?.[0] ?? '';
  await devices.insert(text.slice(0, text.length - last.length));
  await devices.type(last);
}

async function fillBoxes(attempt: Attempt, { target, text }: Typing): Promise<void> {
  const characters = [...text];
  for (const [index, character] of characters.entries()) {
    await attempt.ask(target.ref.frameId, 'focusBox', index);
    await attempt.send(index === characters.length - 1 ? SENT : CUT_SHORT, (devices) => devices.type(character));
  }
}

async function fill(attempt: Attempt, typing: Typing, { boxes, needsClearing, selectsBy }: Readiness): Promise<void> {
  const { target, text, secret } = typing;
  if (boxes > 0) return fillBoxes(attempt, typing);
  if (selectsBy) await attempt.send(CUT_SHORT, (devices) => devices.press({ modifiers: [selectsBy], key: 'a' }));
  if (needsClearing || text === '') {
    await attempt.send(CUT_SHORT, (devices) => devices.press({ modifiers: [], key: 'Backspace' }));
  }
  if (text === '') return;
  // Such an editor would answer single keys with closing brackets and indents.
  if (secret === undefined)
    await attempt.send(CUT_SHORT, (devices) => (selectsBy ? devices.insert(text) : enter(devices, text)));
  // Keys go to whatever has the focus when they arrive. A secret goes in with the check, in one turn of the page.
  else await attempt.send(CUT_SHORT, () => attempt.ask(target.ref.frameId, 'insertSecret', identityOf(target), text));
  attempt.ifInterrupted = SENT;
}

/** Whether the text came out garbled, as it does where a mask or an app updates the field between keys. */
function mayNeedPacing({ text, secret }: Typing, { value, maxLength, thief }: Typed): boolean {
  const isExplained = thief !== undefined || (maxLength !== null && text.length > maxLength);
  // A field that turns each entry into a tag would get them all twice.
  const isRepeatable = secret === undefined && text.length <= MAX_KEYED_CHARS && !/[,;\p{Cc}]/u.test(text);
  const isCompleted = value.toLowerCase().startsWith(text.toLowerCase());
  return isRepeatable && !isExplained && value !== '' && !isCompleted && !holdsText(value, text);
}

async function retypeSlowly(attempt: Attempt, { target, text }: Typing): Promise<Typed> {
  const { frameId } = target.ref;
  await attempt.ask(frameId, 'readyToType', identityOf(target), 0);
  for (const character of text) {
    await attempt.send(CUT_SHORT, (devices) => devices.type(character));
    await attempt.ask(frameId, 'nextFrames');
  }
  return attempt.ask(frameId, 'finishTyping', text);
}

function verdictOf({ target, text, secret }: Typing, { value, maxLength, thief }: Typed): Execution {
  const isHidden = secret !== undefined || target.inputType === 'password';
  const shown = isHidden ? 'something else' : JSON.stringify(clip(value, QUOTED_CHARS));
  const holds = target.inputType === 'password' ? value === text : holdsText(value, text);
  if (holds) return value === text || isHidden ? DONE : done(`The field shows it as ${shown}.`);
  if (thief) return rejected(`The page moved the focus to ${thief} during typing. The rest was not typed.`);
  if (maxLength !== null && text.length > maxLength) {
    return rejected(`The field takes at most ${maxLength} characters, so the text was cut short.`);
  }
  if (target.role === 'combobox' && !isHidden && value.toLowerCase().startsWith(text.toLowerCase())) {
    return done(`The field completed it to ${shown}.`);
  }
  return rejected(value === '' ? 'The field did not keep the text: it is empty.' : `The field holds ${shown} instead.`);
}

/** Replaces the field's content and reads it back. */
export async function type(attempt: Attempt, wanted: Typing): Promise<Execution> {
  const { target } = wanted;
  const { frameId } = target.ref;
  await click(attempt, target, { ifInterrupted: NOT_TYPED, unlessFocused: true });
  const code = wanted.text.replace(/[\s-]/g, '');
  const readiness = await attempt.ask(frameId, 'readyToType', identityOf(target), [...code].length);
  const lines = wanted.text.toWellFormed().replace(/\r\n?/g, '\n');
  const text =
    readiness.boxes > 0 ? code : readiness.multiline ? lines : lines.replace(/\n+$/, '').replaceAll('\n', ' ');
  const typing = { ...wanted, text };
  await fill(attempt, typing, readiness);
  let typed = await attempt.ask(frameId, 'finishTyping', text);
  if (readiness.boxes === 0 && !readiness.selectsBy && mayNeedPacing(typing, typed))
    typed = await retypeSlowly(attempt, typing);
  const verdict = verdictOf(typing, typed);
  if (verdict !== DONE || !readiness.thief) return verdict;
  return done(`The page moved the focus to ${readiness.thief}; it was taken back before typing.`);
}
