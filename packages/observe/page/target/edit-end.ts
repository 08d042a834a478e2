import { closest } from '../dom/tree.ts';

const SUGGESTING = '[role=combobox], [role=searchbox], [type=search], [list], [aria-autocomplete], [aria-controls]';
const LOCKED_BUTTONS = 'button:disabled, [type=submit]:disabled, button[aria-disabled=true]';

/**
 * Browsers fire `change` only when a field is left, yet the field has to keep the focus, for its suggestions and for
 * Enter. So the event is brought forward, and it still comes once.
 */
export function endEdit(field: HTMLInputElement | HTMLTextAreaElement): void {
  if (closest(field, SUGGESTING)) return;
  // A button that is locked until the field is really left could never be clicked to leave it.
  if ((field.form ?? document).querySelector(LOCKED_BUTTONS) && field.getAttribute('autocomplete') !== 'off') {
    field.blur();
    field.focus({ preventScroll: true });
    return;
  }
  const { value } = field;
  const root = field.getRootNode();
  const swallowRepeat = (event: Event): void => {
    if (event.target !== field || !event.isTrusted) return;
    root.removeEventListener('change', swallowRepeat, true);
    if (field.value === value) event.stopImmediatePropagation();
  };
  // First, because a handler that takes the field away makes the browser fire its own event at once.
  root.addEventListener('change', swallowRepeat, true);
  field.dispatchEvent(new Event('change', { bubbles: true }));
}
