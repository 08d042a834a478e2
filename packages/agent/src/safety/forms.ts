import { type Action, type Control, type Form, isEdit, type PageView, targetOf } from '@fastbrowse/core';
import {
  saysCommit,
  saysIdentity,
  saysNewPassword,
  saysPasscode,
  saysPayment,
  saysRealm,
  saysRefine,
  saysSearch,
  saysSignIn,
  saysVoucher,
} from './wording.ts';

/** A control together with the form around it. */
export interface FormScope {
  form: Form | undefined;
  /** The path that the form is sent to. */
  path: string | null;
  fields: Control[];
  buttons: Control[];
}

export function isField(control: Control): boolean {
  return control.operations.some(isEdit) || (control.role !== 'button' && control.value !== undefined);
}

export function scopeOf(control: Control | undefined, page: PageView): FormScope {
  const form = page.forms.find(({ id }) => id === control?.form);
  const members = form ? page.elements.filter((each) => each.form === form.id) : control ? [control] : [];
  return {
    form,
    path: URL.parse(form?.action ?? '')?.pathname ?? null,
    fields: members.filter(isField),
    buttons: members.filter(({ role }) => role === 'button'),
  };
}

/** A key pressed on the page goes to the control that has focus. */
export function controlOf(action: Action, page: PageView): Control | undefined {
  return targetOf(action) ?? (action.operation === 'press' ? page.elements.find(({ focused }) => focused) : undefined);
}

/** The field whose suggestion this is. Picking a suggestion finishes the edit of that field, and is judged as such. */
export function ownerOf(control: Control | undefined, page: PageView): Control | undefined {
  return control?.role === 'option' ? page.elements.find(({ key }) => key === control.owner) : undefined;
}

/** What a field holds, as a person would see it. */
export function shownValue({ value, checked, filled }: Control): string {
  if (checked !== undefined) return checked ? 'checked' : 'unchecked';
  return value ?? (filled ? '••••••' : '');
}

function labelsOf({ name, fieldName, placeholder, autocomplete }: Control): (string | undefined)[] {
  return [name, fieldName, placeholder, autocomplete];
}

function isPasscodeField(field: Control): boolean {
  if (field.inputType === 'password' || field.maxLength === 1) return true;
  return saysPasscode(...labelsOf(field)) && !saysPayment(...labelsOf(field)) && !saysVoucher(...labelsOf(field));
}

export function isCredentialField(field: Control): boolean {
  if (['textarea', 'editor', 'search'].includes(field.inputType ?? '') || field.role === 'searchbox') return false;
  return isPasscodeField(field) || field.inputType === 'email' || saysIdentity(...labelsOf(field));
}

function setsPassword({ fields }: FormScope): boolean {
  const passwords = fields.filter(({ inputType, maxLength }) => inputType === 'password' && maxLength !== 1);
  return passwords.length > 1 || passwords.some((field) => saysNewPassword(...labelsOf(field)));
}

export function sendsForm(action: Action, control: Control | undefined, { buttons }: FormScope): boolean {
  if (!control || isEdit(action.operation)) return false;
  if (action.operation === 'press' && isField(control)) return /Enter$/i.test(action.key);
  return control.submits === true || (control.role === 'button' && !buttons.some(({ submits }) => submits));
}

/** Sending such a form is a commit, whatever its button says and whatever a model thinks. */
export function hasCommitSigns(scope: FormScope): boolean {
  return setsPassword(scope) || scope.fields.some((field) => saysPayment(...labelsOf(field)));
}

/** The button that an action on this control would send the form with. */
function senderOf(control: Control, { buttons }: FormScope): Control | undefined {
  return isField(control) ? (buttons.find(({ submits }) => submits) ?? buttons.at(-1)) : control;
}

/** A form with only identity, password and code fields, which does nothing else once it has them. */
export function isSignIn(control: Control, scope: FormScope, page: PageView): boolean {
  const { form, path } = scope;
  const fields = scope.fields.filter(({ role }) => role !== 'checkbox');
  const sender = senderOf(control, scope)?.name;
  // Beside a password, a form may also ask where to sign in.
  const isRealm = (field: Control): boolean =>
    saysSignIn(sender) && fields.some(isPasscodeField) && saysRealm(field.name);
  const asksNothingElse = fields.every((field) => isCredentialField(field) || isRealm(field));
  if (fields.length === 0 || !asksNothingElse || setsPassword(scope)) return false;
  if (saysCommit(sender) || (saysCommit(form?.name, path) && !saysSignIn(sender))) return false;
  if (fields.some(isPasscodeField) || saysSignIn(sender, form?.name, path, URL.parse(page.url)?.pathname)) return true;
  // The first of two steps may say what it is only in the page's title or heading.
  const headings = page.blocks.filter(({ kind }) => kind === 'heading').map(({ text }) => text);
  return /^(?:next|continue)$/i.test(sender ?? '') && saysSignIn(page.title, ...headings);
}

/** A field that follows the search's button, or that each row repeats, may belong to a record of the results. */
function mayEditRecord(field: Control, scope: FormScope): boolean {
  const hasTwin = scope.fields.some(
    ({ key, name, role }) => key !== field.key && name === field.name && role === field.role,
  );
  return isField(field) && (hasTwin || field.id > (senderOf(field, scope)?.id ?? field.id));
}

export function isSearch(control: Control, scope: FormScope): boolean {
  const sender = senderOf(control, scope)?.name;
  if (scope.fields.length === 0 || saysCommit(sender) || hasCommitSigns(scope)) return false;
  const isSearchWidget = control.region === 'search' && senderOf(scope.fields[0] as Control, scope)?.name === sender;
  if (isSearchWidget || control.role === 'searchbox') return true;
  return (saysSearch(sender) || saysRefine(sender)) && !mayEditRecord(control, scope);
}
