import type { Claim, Readiness, Refusal, Typed } from '../../src/target/protocol.ts';
import { holdsText } from '../../src/target/read-back.ts';
import { codeEditorOf, codeIn } from '../controls/code-editor.ts';
import { inPass } from '../dom/pass.ts';
import { focusedElement, parentOf } from '../dom/tree.ts';
import { isReachable } from './aim.ts';
import { resolve, resolveEnabled, stale } from './claim.ts';
import { endEdit } from './edit-end.ts';
import { focusHolder, holdsFocus, isEditor, takeFocus } from './focus.ts';
import { arm, disarm } from './trap.ts';
import { eventually, pause } from './waiting.ts';

const KEY_EVENTS = ['keydown', 'keypress', 'beforeinput', 'textInput'];
const IDENTITY = ['id', 'name', 'type', 'aria-label', 'placeholder'];
const READ_BACK_MS = 150;
const BOX_LEVELS = 4;
const BOX_WIDTH_PX = 72;
const MIN_UNMARKED_BOXES = 4;
const REPLACED = stale('The page replaced the field, and the text went with it.');

type TextField = HTMLInputElement | HTMLTextAreaElement;

interface Edit {
  field: Element;
  boxes: HTMLInputElement[];
  thief?: string;
}

/** The edit in progress. */
let edit: Edit | undefined;

function isTextField(element: Element | null | undefined): element is TextField {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

function textOf(field: Element): string {
  const editor = codeEditorOf(field);
  if (editor) return inPass(() => codeIn(editor));
  // biome-ignore lint/performance/useDomNodeTextContent: line breaks exist only in rendered text
  return isTextField(field) ? field.value : ((field as HTMLElement).innerText ?? '').replace(/\n$/, '');
}

function selectAll(field: Element): void {
  if (codeEditorOf(field)) return;
  if (isTextField(field)) field.select();
  else if (isEditor(field)) getSelection()?.selectAllChildren(field);
}

/** The one-character boxes, from this one on, that share a code of this length. */
function boxesFrom(field: Element, length: number): HTMLInputElement[] {
  if (!(field instanceof HTMLInputElement) || length < 2) return [];
  const isMarked = field.maxLength === 1;
  const isBox = (input: HTMLInputElement): boolean =>
    input.type === field.type && input.maxLength === field.maxLength && (isMarked || input.offsetWidth <= BOX_WIDTH_PX);
  const isForCode = /one-time-code/.test(field.autocomplete) || /\b(digit|character)\b/i.test(field.ariaLabel ?? '');
  if (!isBox(field) || !(isMarked || (isForCode && length >= MIN_UNMARKED_BOXES))) return [];
  let group = parentOf(field);
  for (let level = 0; group && level < BOX_LEVELS; level++, group = parentOf(group)) {
    const boxes = [...group.querySelectorAll('input')].filter(isBox);
    const first = boxes.indexOf(field);
    if (first >= 0 && boxes.length - first >= length) return boxes.slice(first, first + length);
  }
  return [];
}

/** A page that redraws its form on every key puts a copy in the field's place and gives that the focus. */
function followRedraw(current: Edit): void {
  const { field } = current;
  const focused = field.isConnected ? undefined : focusedElement();
  const isCopy = focused && IDENTITY.every((name) => focused.getAttribute(name) === field.getAttribute(name));
  if (isCopy && focused.localName === field.localName) current.field = focused;
}

/** Cancels keys that arrive after the page has moved the focus away. */
function guardKeys(current: Edit): void {
  let isFirst = true;
  arm(KEY_EVENTS, () => {
    followRedraw(current);
    if (current.thief === undefined && holdsFocus(current.field)) {
      // A redraw or a mask may have moved the caret since the content was selected.
      if (isFirst && isTextField(current.field) && !codeEditorOf(current.field)) current.field.select();
      isFirst = false;
      return true;
    }
    current.thief ??= focusHolder() ?? 'the page';
    return false;
  });
}

export async function readyToType(claim: Claim, length: number): Promise<Readiness | Refusal> {
  const target = resolveEnabled(claim);
  if (!(target instanceof Element)) return target;
  const thief = holdsFocus(target) ? undefined : focusHolder();
  if (thief && !isReachable(target)) return stale(`Clicking it opened ${thief}, which now has the focus. Type there.`);
  const refusal = takeFocus(target);
  if (refusal) return refusal;
  // The target may be a wrapper that hands the focus to a field inside it.
  const focused = focusedElement();
  const field = isTextField(focused) ? focused : target;
  if (isTextField(field) ? field.readOnly : !isEditor(field)) return { refused: 'It does not take typed text.' };
  const boxes = boxesFrom(field, length);
  edit = { field, boxes };
  selectAll(field);
  const isDrawn = codeEditorOf(field) !== null;
  const needsClearing = (isEditor(field) || isDrawn) && textOf(field).trim() !== '';
  // Editors copy the selection into their model when they hear of it, which is a task later.
  if (isEditor(field)) await pause(needsClearing ? 30 : 0);
  if (boxes.length === 0) guardKeys(edit);
  const multiline = !(field instanceof HTMLInputElement);
  const selectsBy = isDrawn ? (/^Mac/.test(navigator.platform) ? 'Meta' : 'Control') : undefined;
  return { boxes: boxes.length, multiline, needsClearing, selectsBy, thief };
}

export async function focusBox(index: number): Promise<Refusal | null> {
  const box = edit?.boxes[index];
  // Some pages unlock a box only once the one before it is filled.
  if (!edit || !box || !(await eventually(() => box.isConnected && !box.disabled, READ_BACK_MS))) return REPLACED;
  edit.field = box;
  guardKeys(edit);
  return takeFocus(box);
}

export function insertSecret(claim: Claim, text: string): Refusal | null {
  const target = resolve(claim);
  if (!(target instanceof Element)) return target;
  if (!edit || focusedElement() !== edit.field || !holdsFocus(target)) {
    return { refused: 'The field lost the focus, so nothing was typed.' };
  }
  const { field } = edit;
  selectAll(field);
  document.execCommand('insertText', false, text);
  // Sign-in forms often enable their button on `keyup`.
  field.dispatchEvent(new KeyboardEvent('keyup', { key: 'Unidentified', bubbles: true, composed: true }));
  return null;
}

export async function finishTyping(text: string): Promise<Typed | Refusal> {
  disarm();
  if (!edit) return REPLACED;
  followRedraw(edit);
  const { field, boxes, thief } = edit;
  edit = undefined;
  const read = (): string => (boxes.length > 0 ? boxes.map(textOf).join('') : textOf(field));
  // An app that writes its own copy back does so a task after the last key.
  await pause(0);
  const holds = await eventually(() => holdsText(read(), text), READ_BACK_MS);
  // The last box of a code often takes its whole form away.
  if (!field.isConnected && boxes.length === 0) return REPLACED;
  if (holds && isTextField(field) && boxes.length === 0 && holdsFocus(field) && !codeEditorOf(field)) endEdit(field);
  return { value: read(), maxLength: isTextField(field) && field.maxLength >= 0 ? field.maxLength : null, thief };
}
