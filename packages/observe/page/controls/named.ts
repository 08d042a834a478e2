import { type ControlOperation, terms, words } from '@fastbrowse/core';
import { isRecord } from '../dom/records.ts';
import { closest, parentOf } from '../dom/tree.ts';
import { isLegible, isVisible } from '../dom/visibility.ts';
import type { Survey } from '../survey.ts';
import type { Entry } from './context.ts';
import { widgetRole } from './role.ts';

// A listener on the document or on a framework's root does not say which element it serves. A task that says
// "double-click notes.txt" does, so what it names is offered for that operation.

const VERBS: [ControlOperation, RegExp][] = [
  ['double_click', /\bdouble[- ]?(?:click|tap)\b/gi],
  ['right_click', /\bright[- ]?click\b|\bcontext menu\b/gi],
  ['hover', /\bhover\b|\bmouse ?over\b|\b(?:mouse|pointer|cursor) (?:over|on|onto|to)\b/gi],
  ['click', /(?<!(?:double|right)[- ]?)\b(?:click|tap|focus|expand|open(?! the context menu))\b/gi],
];
const EDITS = /\b(?:rename|retitle|change|edit)\b/gi;
/** A verb's object runs to the end of its clause, which nothing in quotes ends. */
const OBJECT = /^(?:"[^"]*"|“[^”]*”|(?!,\s|[.;?!](?:\s|$)|\s(?:and|then)\s).)*/i;
/** A field is typed into, and is offered for a click only when that is what the task wants. */
const TEXT_FIELD = /\b(?:text ?(?:box|area|field|input)|input|field|search box)\b|["“]text["”]/i;
/** Text that only names something else on the page. */
const CAPTIONS = 'h1,h2,label,legend,caption';
const MAX_TARGETS = 20;

interface Label {
  element: Element;
  text: string;
}

function spaced(text: string): string {
  return ` ${words(text).join(' ')} `;
}

function* objectsOf(focus: string, verb: RegExp): Generator<string> {
  for (const { 0: said, index } of focus.matchAll(verb)) yield OBJECT.exec(focus.slice(index + said.length))?.[0] ?? '';
}

function* textsOf({ drafts, roots }: Survey): Generator<Label> {
  for (const { runs } of drafts) {
    for (const { pieces } of runs)
      for (const piece of pieces) if (piece) yield { element: piece.holder, text: piece.text };
  }
  for (const root of roots) for (const element of root.querySelectorAll('img')) yield { element, text: element.alt };
}

/** The labels whose whole text is in the object, without those that are only a part of a longer one. */
function namedIn(object: string, labels: Iterable<Label>): Label[] {
  const [lower, phrase] = [object.toLowerCase(), spaced(object)];
  const found: Label[] = [];
  for (const label of labels) {
    const text = label.text.trim();
    const isNamed =
      text && lower.includes(text.toLowerCase()) && phrase.includes(spaced(text)) && terms(text).length > 0;
    if (isNamed) found.push({ element: label.element, text: spaced(text) });
  }
  const texts = [...new Set(found.map(({ text }) => text))];
  return found.filter(({ text }) => !texts.some((other) => other !== text && other.includes(text)));
}

function canBeSeen(element: Element): boolean {
  return isVisible(element) && (element.localName === 'img' || isLegible(element));
}

function takesClicks({ role, operations }: Entry['control']): boolean {
  return operations.includes('click') || !['group', 'region'].includes(role);
}

function targetsOf(object: string, operation: ControlOperation, survey: Survey, entries: readonly Entry[]): Element[] {
  const controls = entries.map(({ element, control }) => ({ element, text: control.name }));
  if (operation === 'click' && TEXT_FIELD.test(object)) {
    const fields = entries.filter(({ control }) => control.operations.includes('type')).slice(0, MAX_TARGETS);
    if (fields.length > 0) return fields.map(({ element }) => element);
  }
  const named = namedIn(object, controls);
  if (operation === 'click' && named.length > 0) return [];
  const seen = namedIn(object, [...named, ...textsOf(survey)]).slice(0, MAX_TARGETS);
  const isSpare = ({ element, text }: Label): boolean =>
    !closest(element, CAPTIONS) &&
    !entries.some(({ control }) => takesClicks(control) && spaced(control.name).includes(text));
  return (operation === 'click' ? seen.filter(isSpare) : seen).map(({ element }) => element).filter(canBeSeen);
}

/** A row that answers only to the pointer is commonly edited in place, after a double click. */
function rowsToEdit(focus: string, entries: readonly Entry[]): Element[] {
  return [...objectsOf(focus, EDITS)].flatMap((object) => {
    const rows = entries.flatMap(({ element, control }) =>
      control.role === 'group' ? [{ element, text: control.name }] : [],
    );
    return namedIn(object, rows).map(({ element }) => element);
  });
}

/** The operations that the focus names, each with the control or the piece of text that it is to be done on. */
export function namedTargets(focus: string, survey: Survey, entries: readonly Entry[]): [Element, ControlOperation][] {
  const named = VERBS.flatMap(([operation, verb]) =>
    [...objectsOf(focus, verb)]
      .flatMap((object) => targetsOf(object, operation, survey, entries))
      .map((element): [Element, ControlOperation] => [element, operation]),
  );
  return [...named, ...rowsToEdit(focus, entries).map((row): [Element, ControlOperation] => [row, 'double_click'])];
}

/** Offers the operation on the control that the element is or belongs to. False when there is no such control. */
export function offerWithin(entries: readonly Entry[], element: Element, operation: ControlOperation): boolean {
  const controls = new Map(entries.map((entry) => [entry.element, entry.control]));
  for (let each: Element | undefined = element; each; each = parentOf(each)) {
    const control = controls.get(each);
    if (!control) continue;
    if (each === element || widgetRole(each) || isRecord(each)) {
      if (!control.disabled && !control.operations.includes(operation)) control.operations.push(operation);
      return true;
    }
    if (operation === 'click' && control.operations.includes('click')) return true;
    // A container listens on the element's behalf, and its own middle is somewhere else.
    control.operations = control.operations.filter((other) => other !== operation);
  }
  return false;
}
