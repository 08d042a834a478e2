/** Operations on one control of the element table. */
export const CONTROL_OPERATIONS = [
  'click',
  'double_click',
  'right_click',
  'hover',
  'type',
  'press',
  'select',
  'toggle',
  'set_value',
  'drag',
  'scroll_down',
  'scroll_up',
  'upload',
  'download',
] as const;
export type ControlOperation = (typeof CONTROL_OPERATIONS)[number];

/** Operations on the page. `press` and the scrolls act on the page when they name no control. */
export const PAGE_OPERATIONS = [
  'press',
  'scroll_down',
  'scroll_up',
  'back',
  'switch_tab',
  'close_tab',
  'accept_dialog',
  'dismiss_dialog',
  'wait',
  'open',
] as const;
export type PageOperation = (typeof PAGE_OPERATIONS)[number];

export type Operation = ControlOperation | PageOperation;
export const OPERATIONS: readonly Operation[] = [...new Set([...CONTROL_OPERATIONS, ...PAGE_OPERATIONS])];

const EDITS = new Set<string>(['type', 'select', 'toggle', 'set_value', 'upload']);
const LOOKS = new Set<string>(['scroll_down', 'scroll_up', 'hover', 'wait', 'switch_tab']);

/** Whether a step was done to the page, unlike a `read`, `done` or `blocked`. */
export function isOperation(step: string): step is Operation {
  return OPERATIONS.some((operation) => operation === step);
}

/** Whether the operation sets the value of a field. */
export function isEdit(operation: string): boolean {
  return EDITS.has(operation);
}

/** Whether the operation only changes what is in view, and so can never be a commit. */
export function isLook(operation: string): boolean {
  return LOOKS.has(operation);
}
