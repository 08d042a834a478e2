import type { FrameControl } from '../../src/reading.ts';
import { displayOf, rectOf } from '../dom/drawn.ts';
import { perPass } from '../dom/pass.ts';
import { FIELD_ENTRY, isMarkedRecord, isNamedCard } from '../dom/records.ts';
import { visibleLines } from '../dom/text.ts';
import { climb, closest, closestFinder, isPageRoot, parentOf, referencedBy, textStart } from '../dom/tree.ts';
import { keyOf } from '../registry.ts';
import { declaredName, tidy } from './name.ts';
import { isField } from './role.ts';

/** A described control with what is known of its place. */
export interface Entry {
  element: Element;
  control: FrameControl;
  /** The nearest heading above it. */
  heading(): string | undefined;
}

const MAX_CONTEXT_CHARS = 120;
const MAX_READ_CHARS = 200;
const MAX_RECORD_CHARS = 3_000;
/** A longer row or article is a page's layout. White space counts. */
const MAX_LONE_CHARS = 600;
const MAX_LONE_LINES = 8;
const MAX_CELLS = 12;
const GROUP = 'fieldset,[role=group],[role=radiogroup]';
const POPUP = '[role=listbox],[role=menu],[role=tree],[role=grid],[role=dialog],dialog,[popover]';

const linesOf = perPass((box: Element) => visibleLines(box, MAX_READ_CHARS));

const isLong = perPass((box: Element) => textStart(box, MAX_RECORD_CHARS + 1).length > MAX_RECORD_CHARS);
const ownText = perPass((element: Element) => element.textContent?.trim());
const groupAround = closestFinder(GROUP);
const rowAround = closestFinder('tr,[role=row]');
const nameOfBox = perPass(declaredName);

function groupName(element: Element): string {
  const group = groupAround(element);
  return group ? nameOfBox(group) : '';
}

/** For each twin, its largest ancestor that holds no other: its row, card or section. */
function ownBoxes(twins: readonly Entry[]): Element[] {
  const seen = new Set<Element>();
  const shared = new Set<Element>();
  for (const { element } of twins) {
    for (let each = parentOf(element); each && !shared.has(each); each = parentOf(each)) {
      (seen.has(each) ? shared : seen).add(each);
    }
  }
  return twins.map(({ element }) => {
    let box = element;
    for (let each = parentOf(box); each && !shared.has(each) && !isPageRoot(each); each = parentOf(each)) {
      box = each;
      // Past its record lies the text of other records, whose own twins may have been left out.
      if (isMarkedRecord(each) && ownText(each) !== ownText(element)) break;
    }
    return box;
  });
}

function textBefore(box: Element): string[] {
  const before = box.previousSibling instanceof Text ? box.previousSibling.data.trim() : '';
  if (before) return [before];
  return box.previousElementSibling ? linesOf(box.previousElementSibling) : [];
}

/** The text level with a box, in a grid whose cells have no row around them. Empty if a twin is level with it too. */
function textLevelWith(box: Element, twins: ReadonlySet<Element>): string[] {
  const { top, bottom } = rectOf(box);
  const cellsTowards = (side: 'previousElementSibling' | 'nextElementSibling'): Element[] => {
    const cells: Element[] = [];
    for (let cell = box[side]; cell && cells.length < MAX_CELLS; cell = cell[side]) {
      if (rectOf(cell).bottom <= top + 1 || rectOf(cell).top >= bottom - 1) break;
      cells.push(cell);
    }
    return cells;
  };
  const cells = [...cellsTowards('previousElementSibling').reverse(), ...cellsTowards('nextElementSibling')];
  return cells.some((cell) => twins.has(cell)) ? [] : cells.flatMap(linesOf);
}

function textAround(box: Element, twins: ReadonlySet<Element>): string[] {
  const row = rowAround(box);
  if (row) return linesOf(row);
  const holder = parentOf(box);
  const level = holder && /grid|flex/.test(displayOf(holder)) ? textLevelWith(box, twins) : [];
  return level.length > 0 ? level : textBefore(box);
}

function tellApart(twins: readonly Entry[]): void {
  const boxes = ownBoxes(twins);
  const allBoxes = new Set(boxes);
  const texts = twins.map((twin, index) => {
    const box = boxes[index] ?? twin.element;
    const isNew = (line: string | undefined): line is string => Boolean(line) && line !== twin.control.name;
    const group = groupName(twin.element);
    if (group && isField(twin.element) && box.matches(GROUP)) return [group];
    // The start of a long section says little about a control deep inside it.
    const isSection = !isMarkedRecord(box) && isLong(box);
    const own = [nameOfBox(box), ...(isSection ? [twin.heading()] : linesOf(box))].filter(isNew);
    const around = own.length > 0 ? own : textAround(box, allBoxes).filter(isNew);
    return [...new Set([group, ...around].filter(isNew))];
  });
  const counts = new Map<string, number>();
  for (const line of texts.flat()) counts.set(line, (counts.get(line) ?? 0) + 1);
  const headings = twins.map((twin) => twin.heading() ?? twin.control.region ?? '');
  const sections = new Set(headings).size;
  // Records may be sorted under headings, as a timetable's are under its days. A record's own title is no such heading.
  const areSorted =
    sections < twins.length &&
    twins.every((twin, index) => twin.heading() && !texts[index]?.includes(headings[index] ?? ''));
  const told = texts.map((lines, index) => {
    const own = lines.filter((line) => counts.get(line) !== twins.length);
    const heading = sections > 1 && (areSorted || own.length === 0) ? headings[index] : '';
    return tidy([...own, heading].filter(Boolean).join(' · '), MAX_CONTEXT_CHARS);
  });
  const taken = Map.groupBy(twins.keys(), (index) => told[index]);
  for (const [context, indexes] of taken) {
    for (const [place, index] of indexes.entries()) {
      const twin = twins[index];
      const position = indexes.length > 1 ? `${place + 1} of ${indexes.length}` : '';
      if (twin) twin.control.context = [context, position].filter(Boolean).join(' · ') || undefined;
    }
  }
}

const recordAround = perPass((box: Element): Element | undefined => {
  if (isMarkedRecord(box) || isNamedCard(box)) return box;
  const parent = parentOf(box);
  return parent && recordAround(parent);
});

/** A list that a search has cut to one record has no twins, and its buttons still have to say whose they are. */
function tellLoneRecords(entries: readonly Entry[]): void {
  const untold = entries.filter(({ element, control }) => control.context === undefined && !isField(element));
  const records = [...new Set(entries.flatMap(({ element }) => recordAround(element) ?? []))];
  const lists = Map.groupBy(records, (record) => parentOf(record));
  for (const { element, control } of untold) {
    const record = recordAround(element);
    if (!record || record === element || lists.get(parentOf(record))?.length !== 1) continue;
    if (textStart(record, MAX_LONE_CHARS + 1).length > MAX_LONE_CHARS || record.querySelector(FIELD_ENTRY)) continue;
    const [title, ...rest] = linesOf(record);
    if (!title || rest.length >= MAX_LONE_LINES || (title.includes(control.name) && control.role === 'link')) continue;
    control.context =
      tidy([title, ...rest].filter((line) => line !== control.name).join(' · '), MAX_CONTEXT_CHARS) || undefined;
  }
}

/** Gives each field the name of its group, and controls of one name the text that only their own surroundings have. */
export function addContexts(entries: readonly Entry[]): void {
  for (const { element, control } of entries) {
    const group = control.role === 'link' ? '' : groupName(element);
    if (group && group !== control.name) control.context = group;
  }
  for (const twins of Map.groupBy(entries, ({ control }) => `${control.role} ${control.name}`).values()) {
    if (twins.length === 1) continue;
    const first = twins[0]?.control.href;
    // A link to the page itself is there to run a script.
    const leadToOnePlace =
      first && !first.endsWith('#') && first !== location.href && twins.every(({ control }) => control.href === first);
    if (!leadToOnePlace) tellApart(twins);
  }
  tellLoneRecords(entries);
}

/** Ties the controls in a popup to the control that opened it. */
export function addOwners(entries: readonly Entry[]): void {
  const owners = new Map<Element, Element>();
  const openers = entries.filter(({ control }) => control.role === 'combobox' || control.popup || control.expanded);
  for (const { element } of openers) {
    const { popoverTargetElement } = element as HTMLButtonElement;
    const popups = [...referencedBy(element, 'aria-controls'), ...referencedBy(element, 'aria-owns')];
    for (const popup of popoverTargetElement ? [popoverTargetElement] : popups) owners.set(popup, element);
  }
  // Many pickers name no popup. Their options then belong to the field that is open or has the focus.
  const active =
    openers.find(({ control }) => control.expanded && control.focused) ??
    openers.find(({ control }) => control.expanded && (control.popup || control.role === 'combobox')) ??
    entries.find(({ control }) => control.focused && control.operations.includes('type'));
  if (owners.size === 0 && !active) return;
  for (const { element, control } of entries) {
    const isChoice = control.role === 'option' || (control.role.startsWith('menuitem') && closest(element, POPUP));
    const popup = climb(element, (each) => owners.has(each));
    const owner = popup ? owners.get(popup) : isChoice && active?.element;
    if (owner && owner !== element) control.owner = keyOf(owner);
  }
}
