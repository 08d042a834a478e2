import { visibleLines } from '../dom/text.ts';
import { closestFinder } from '../dom/tree.ts';

// Editors for code and Markdown draw their text themselves, and take keys through a text area that nobody sees.

const EDITOR = '.CodeMirror,.ace_editor';
const LINES = '.CodeMirror-code,.ace_text-layer';
const GUTTER = '.CodeMirror-gutter-wrapper';
const MAX_READ_CHARS = 25_000;

export const codeEditorAround = closestFinder(EDITOR);

/** The box of the editor that a text area takes the keys for. */
export function codeEditorOf(element: Element): Element | null {
  return element instanceof HTMLTextAreaElement ? element.closest(EDITOR) : null;
}

/** The text that the editor draws. Of a long one, that is the part near the screen. */
export function codeIn(editor: Element): string {
  const lines = editor.querySelector(LINES);
  const texts = lines ? visibleLines(lines, MAX_READ_CHARS, (each) => each.matches(GUTTER)) : [];
  return texts.join('\n').replaceAll('\u200b', '').trim();
}

/** The form's own field, which the editor hides and follows. It has the label. */
export function fieldBehind(element: Element): Element | undefined {
  const editor = codeEditorOf(element);
  return [editor, editor?.parentElement]
    .map((box) => box?.previousElementSibling)
    .find((field) => field instanceof HTMLTextAreaElement);
}
