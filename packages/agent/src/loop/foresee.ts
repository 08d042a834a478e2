import { type Choice, type Control, isEdit, type PageView, secretPlaceholder } from '@fastbrowse/core';

function edited(control: Control, choice: Choice): Control {
  if (choice.operation === 'toggle') return { ...control, checked: choice.checked };
  if (choice.operation === 'select') return { ...control, value: choice.options.join(', ') };
  if (choice.operation === 'set_value') return { ...control, value: choice.value };
  if (choice.operation !== 'type') return control;
  if (control.inputType === 'password') return { ...control, filled: true };
  return { ...control, value: choice.secret === undefined ? choice.text : secretPlaceholder(choice.secret) };
}

function after(controls: Control[], choice: Choice): Control[] {
  const target = controls.find(({ id }) => 'target' in choice && id === choice.target);
  const isRival = ({ role, fieldName }: Control): boolean =>
    role === 'radio' && target?.role === 'radio' && fieldName === target.fieldName;
  return controls.map((control) => {
    if (control === target) return edited(control, choice);
    return isRival(control) ? { ...control, checked: false } : control;
  });
}

/**
 * For edits that end in a click: the clicked control, and the page as it should be by then. The
 * risk check can then run while the form is being filled. Its verdict is used only if every value turns out as foreseen.
 */
export function foreseeSend(choices: Choice[], page: PageView): { control: Control; page: PageView } | undefined {
  const last = choices.at(-1);
  if (choices.length < 2 || last?.operation !== 'click') return undefined;
  const elements = choices.filter(({ operation }) => isEdit(operation)).reduce(after, page.elements);
  const control = elements.find(({ id }) => id === last.target);
  return control && { control, page: { ...page, elements } };
}
