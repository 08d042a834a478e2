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
