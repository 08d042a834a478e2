import { digest, squash } from '@fastbrowse/core';
import { inPass, perPass } from '../dom/pass.ts';
import { isRecord, markedRecordAround } from '../dom/records.ts';
import { OPAQUE_TAGS } from '../dom/text.ts';
import { eachPart, parentOf } from '../dom/tree.ts';
import { LIVE_REGION } from '../watch/messages.ts';
import { steady } from '../watch/ticking.ts';
import { FIELD, formOf, formProperty } from './forms.ts';
import { nameOf } from './name.ts';
import { isField, isNativeField, roleOf } from './role.ts';
import { checkedOf, isDisabled, valueDigest } from './value.ts';

const MAX_RECORD_CHARS = 400;

function steadyText(root: Element, skip?: string): string {
  let text = '';
  const collect = (element: Element): void => {
    if (text.length > MAX_RECORD_CHARS || OPAQUE_TAGS.has(element.localName)) return;
    if (skip && element !== root && element.matches(skip)) return;
    eachPart(element, collect, (part) => {
      text += steady(part, element);
    });
  };
  collect(root);
  return squash(text);
}

/** Messages, suggestions and the captions of buttons change while a row stays the same row. */
const recordText = perPass((record: Element) =>
  steadyText(record, `${LIVE_REGION},button,[role=listbox],[contenteditable]`),
);

const recordAround = perPass((box: Element): Element | undefined => {
  if (isRecord(box) && recordText(box)) return box;
  const parent = parentOf(box);
  return parent && recordAround(parent);
});

/** The row or card that gives a control its meaning: whose "Remove" it is. */
function recordOf(element: Element): Element | undefined {
  const parent = parentOf(element);
  // The boxes around the fields of a form look like records too, but gain hints and errors as it is filled in.
  return isField(element) ? parent && markedRecordAround(parent) : parent && recordAround(parent);
}

function steadyName(element: Element): string {
  const name = nameOf(element);
  const hasTickingPart = /\d/.test(name) && element.firstElementChild && steadyText(element).includes('#');
  return hasTickingPart ? steadyText(element) : steady(name, element);
}

/** What a person could change about a control. */
export function stateOf(element: Element): string {
  return `${valueDigest(element)}|${checkedOf(element)}`;
}

/** A digest of what choosing the control meant. Focus, position and ticking text are no part of it. */
export function guardOf(element: Element): string {
  return inPass(() => {
    const href = element.getAttribute('href');
    const saysWhere = href && href !== '#' && !href.startsWith('javascript:');
    const record = saysWhere ? undefined : recordOf(element);
    const expanded = isField(element) ? null : element.ariaExpanded;
    const meaning = [roleOf(element), steadyName(element), href, record && recordText(record)];
    return digest([...meaning, stateOf(element), expanded, isDisabled(element)].join('\n'));
  });
}

const valuesDigest = perPass((form: Element): string => {
  const fields = new Set([
    ...form.querySelectorAll(FIELD),
    ...(form instanceof HTMLFormElement ? formProperty(form, 'elements') : []),
  ]);
  // Scripts refresh hidden tokens on their own schedule.
  const shown = [...fields].filter(
    (field) => field.matches(FIELD) && !(isNativeField(field) && field.type === 'hidden'),
  );
  return digest(shown.map(stateOf).join('\n'));
});

/** A digest of the values in the control's form, or empty without one. */
export function formKeyOf(element: Element): string {
  return inPass(() => {
    const form = formOf(element);
    return form ? valuesDigest(form) : '';
  });
}
