import type { Action } from './action.ts';
import { secretPlaceholder } from './decision.ts';
import type { Control } from './snapshot.ts';

// JSON quoting keeps page text inside its own field: it cannot end the line or forge another row.
const quote = JSON.stringify;

/** A control in short, such as `button "Edit" in "Invoice 1007"`. */
export function nameControl({ role, name, context }: Pick<Control, 'role' | 'name' | 'context'>): string {
  return `${role} ${quote(name)}${context ? ` in ${quote(context)}` : ''}`;
}

/** A control with its value and state, on one line. */
export function describeControl(control: Control): string {
  const { value, placeholder, checked, expanded, invalid, coveredBy } = control;
  const states = [
    value ? `value ${quote(value)}` : control.operations.includes('type') && (control.filled ? 'filled' : 'empty'),
    !value && placeholder && placeholder !== control.name && `placeholder ${quote(placeholder)}`,
    checked !== undefined && (checked === 'mixed' ? 'partly checked' : checked ? 'checked' : 'unchecked'),
    expanded !== undefined && (expanded ? 'expanded' : 'collapsed'),
    control.selected && 'selected',
    control.current && 'current',
    control.required && 'required',
    control.disabled && 'disabled',
    control.readOnly && 'read-only',
    invalid !== undefined && `invalid ${quote(invalid)}`,
    coveredBy !== undefined && `covered by ${quote(coveredBy)}`,
  ];
  return [nameControl(control), ...states.filter(Boolean)].join(', ');
}

/** What an action types, picks, presses or opens, in words. A secret appears as its placeholder. */
export function argumentOf(action: Action): string | undefined {
  if (action.operation === 'type' && action.secret !== undefined) return secretPlaceholder(action.secret);
  if ('text' in action) return action.text;
  if ('options' in action) return action.options.join(', ');
  if ('files' in action) return action.files.join(', ');
  if ('checked' in action) return String(action.checked);
  if ('onto' in action) return action.onto && nameControl(action.onto);
  if ('value' in action) return action.value;
  if ('key' in action) return action.key;
  if ('url' in action) return action.url;
  return 'tab' in action ? action.tab : undefined;
}
