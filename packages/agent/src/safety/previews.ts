import {
  type Action,
  argumentOf,
  type Control,
  clip,
  isEdit,
  nameControl,
  type PageView,
  type Preview,
} from '@fastbrowse/core';
import { scopeOf, shownValue } from './forms.ts';
import type { Write } from './requests.ts';
import { saysPassword } from './wording.ts';

const MAX_VALUE_CHARS = 500;
export const MAX_SHOWN_FIELDS = 200;

/** What an action would send, for the person who is asked about it. */
export function previewOfAction(action: Action, control: Control | undefined, page: PageView): Preview {
  const { form, fields } = scopeOf(control, page);
  const edited = (field: Control): boolean => field === control && isEdit(action.operation);
  const sent = fields.map((field) => ({
    name: field.name,
    value: clip(edited(field) ? (argumentOf(action) ?? '') : shownValue(field), MAX_VALUE_CHARS),
  }));
  return {
    operation: action.operation,
    target: page.dialog ? `dialog ${JSON.stringify(page.dialog.message)}` : control ? nameControl(control) : null,
    url: page.url,
    fields: sent,
    ...(form?.method && form.action && { request: { method: form.method, url: form.action } }),
  };
}

/** What a held request carries. `cause` is the action that it followed. */
export function previewOfWrite({ method, request, fields }: Write, cause: Preview): Preview {
  const shown = fields.slice(0, MAX_SHOWN_FIELDS).map(({ name, value }) => ({
    name,
    value: saysPassword(name) ? '••••••' : clip(value, MAX_VALUE_CHARS),
  }));
  return { ...cause, fields: shown, request: { method, url: request.url } };
}

/** Such as `click on button "Pay"`. */
export function nameAction({ operation, target }: Pick<Preview, 'operation' | 'target'>): string {
  return `${operation} on ${target ?? 'the page'}`;
}
