import type { Control } from '@fastbrowse/core';
import { isCheckable } from '../forms/fields.ts';
import { soundsLikeOrder } from '../language/verbs.ts';
import {
  ADVANCES,
  CHECKS_OUT,
  CROSS,
  DEEDS,
  DESTROYS,
  HOLDS_SETTINGS,
  OPENS_EDITOR,
  OPENS_FORM,
  OPENS_MENU,
  SEARCHES,
  SIGNS_IN,
  soundsCommitting,
} from '../language/wording.ts';

// What pressing a control is likely to do.

const HARMLESS = [ADVANCES, SEARCHES, SIGNS_IN, CHECKS_OUT, OPENS_EDITOR];

export function opensMore({ popup, expanded, role, name }: Control): boolean {
  if (expanded === undefined && role === 'button' && OPENS_MENU.test(name)) return true;
  return expanded === false || (popup !== undefined && expanded !== true);
}

/** Whether pressing a control may change something, as opposed to leading somewhere. */
export function takesEffect(control: Control): boolean {
  const { role, name, submits } = control;
  if (opensMore(control) && !submits) return false;
  if (isCheckable(control)) return true;
  if (role === 'link' && control.href?.endsWith('#') && /^add to\b/i.test(name)) return false;
  // A link that only runs a script is a button, unless it brings up a form.
  const isScripted = /#$|^javascript:/.test(control.href ?? '') && !OPENS_FORM.test(name);
  if (role === 'link' && isScripted && (soundsCommitting(name) || DEEDS.test(name))) return true;
  if (role === 'link') return DESTROYS.test(name) || /^(?:toggle (?!nav|menu|side)|add to\b)/i.test(name);
  if (soundsCommitting(name) || CROSS.test(name)) return true;
  const isCaption = role !== 'tab' && name.split(' ').length <= 4;
  return (submits === true || (isCaption && soundsLikeOrder(name))) && !HARMLESS.some((pattern) => pattern.test(name));
}

export function leavesSite({ href }: Control, url: string): boolean {
  return href !== undefined && !href.startsWith('javascript:') && URL.parse(href)?.origin !== URL.parse(url)?.origin;
}

/** Whether a link leads to a collection, such as "Members". */
export function isSection({ role, name }: Control): boolean {
  return (
    (role === 'link' || role === 'tab') &&
    /^(?:\p{L}+ ){0,2}(?:\p{L}+[^su]s|\p{L}+ [Ll]ist)$/u.test(name) &&
    !soundsLikeOrder(name) &&
    !HOLDS_SETTINGS.test(name)
  );
}

/** Whether a form's button searches, filters or shows, and stores nothing. */
export function onlyLooksUp(button: Control | undefined): boolean {
  const name = button?.name ?? '';
  return (
    (SEARCHES.test(name) || /display|refresh/i.test(name)) &&
    !soundsCommitting(name) &&
    !/^(?:save|add|go)\b/i.test(name)
  );
}

/** Whether a link leads to a page below this one, as the tabs of a page of settings do. */
export function leadsBelow({ href = '' }: Pick<Control, 'href'>, url: string): boolean {
  const [here = '', there = ''] = [url, href].map((each) => URL.parse(each)?.pathname.replace(/\/$/, ''));
  return here !== '' && there.startsWith(`${here}/`);
}
