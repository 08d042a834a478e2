import { squash } from '@fastbrowse/core';
import { perPass } from '../dom/pass.ts';
import { areTwins, cardIn, FIELD_ENTRY, isMarkedRecord, isNamedCard, isRepeated } from '../dom/records.ts';
import { isMessage } from '../watch/messages.ts';
import type { Draft } from './outline.ts';

/** What an element holds. */
export interface Content {
  runs: number;
  chars: number;
  /** The first of the blocks already formed inside it. */
  groups: readonly (Draft & { substantial: boolean })[];
}

type Class = Pick<Draft, 'kind' | 'listed'>;

const MAX_CARD_CHARS = 1_500;
const MAX_CARD_RUNS = 40;
const MAX_PARTS = 8;
const MAX_ROW_CHARS = 4_000;
const MIN_LAYOUT_CHARS = 250;
const LAYOUT_SHARE = 0.55;
const MAX_DEFINITION_CHARS = 400;
const MAX_STATUS_CHARS = 500;

function runsIn(groups: Content['groups']): number {
  return groups.reduce((sum, { runs }) => sum + runs.length, 0);
}

/** The records among the groups. A few plain lines, or boxes that only resemble each other, are the parts of one. */
function recordsIn(groups: Content['groups']): Content['groups'] {
  const listed = groups.filter((group) => group.listed);
  return listed.filter(({ element, kind }) => {
    if (isMarkedRecord(element) || cardIn(element) || listed.length > MAX_PARTS) return true;
    return kind === 'card' && listed.some((other) => other.element !== element && areTwins(element, other.element));
  });
}

/** Whether the content is one thing, and not a list of things that each deserve a block. */
function isOneRecord({ runs, chars, groups }: Content): boolean {
  if (chars > MAX_CARD_CHARS || runs > MAX_CARD_RUNS) return false;
  if (groups.some(({ kind }) => kind === 'row' || kind === 'code')) return false;
  const records = recordsIn(groups);
  const cards = records.filter(({ kind }) => kind === 'card');
  if (records.length === 0 || (records.length === 1 && cards.length === 1)) return true;
  if (cards.filter(({ substantial, element }) => substantial || cardIn(element)).length > 1) return false;
  // Features or specifications belong to a card that has more to say. Under a mere title they are a list.
  const own = runs - runsIn(records);
  return own >= 2 || (own === 1 && cards.length > 0 && !groups.some(({ kind }) => kind === 'heading'));
}

const lengthOf = perPass((table: Element): number => squash(table.textContent ?? '').length);

/** A table without headers only lays the page out, if a row holds lists or sections, or is unlike its neighbours and holds most of the text. */
function laysOut(row: Element, content: Content): boolean {
  const holdsSections = content.groups.length > 0 && !isOneRecord(content);
  if (!holdsSections && content.chars < MIN_LAYOUT_CHARS) return false;
  const table = row.closest('table');
  if (!table) return holdsSections;
  if (table.querySelector('th')) return false;
  const hasTwin = [row.previousElementSibling, row.nextElementSibling].some(
    (other) => other && other.childElementCount > 1 && other.childElementCount === row.childElementCount,
  );
  return holdsSections || (!hasTwin && content.chars > LAYOUT_SHARE * lengthOf(table));
}

function classifyRow(row: Element, content: Content): Class | undefined {
  const { chars, groups } = content;
  if (chars > MAX_ROW_CHARS || groups.some(({ kind }) => kind === 'row')) return undefined;
  return laysOut(row, content) ? undefined : { kind: 'row', listed: true };
}

function classifyBox(element: Element, content: Content): Class | undefined {
  const { runs, chars, groups } = content;
  if (chars > MAX_CARD_CHARS || element.localName === 'body') return undefined;
  if (element.localName === 'p' && !element.hasAttributes()) return undefined;
  const isProse = element.localName === 'section' && !element.hasAttribute('class');
  const repeated = !isProse && element.localName !== 'dl' && isRepeated(element);
  if (
    !repeated &&
    chars <= MAX_STATUS_CHARS &&
    runs <= 3 &&
    !groups.some(({ listed }) => listed) &&
    isMessage(element)
  ) {
    return { kind: 'status', listed: false };
  }
  if (!repeated && !isNamedCard(element)) return undefined;
  if (!isOneRecord(content) || element.querySelector(FIELD_ENTRY)) return undefined;
  if (runs > 1) return element.querySelector('h1') && !repeated ? undefined : { kind: 'card', listed: true };
  return repeated && groups.length === 0 ? { kind: 'item', listed: true } : undefined;
}

/** The kind of block that an element's whole content makes, if it makes one. */
export function classify(element: Element, content: Content): Class | undefined {
  const tag = element.localName;
  switch (element.getAttribute('role') ?? (/^h[1-6]$/.test(tag) ? 'heading' : tag)) {
    case 'heading':
      return { kind: 'heading', listed: false };
    case 'pre':
      return { kind: 'code', listed: false };
    case 'tr':
    case 'row':
      return classifyRow(element, content);
    case 'li':
    case 'listitem':
    case 'option':
      if (content.runs === 1) return content.groups[0]?.kind === 'code' ? undefined : { kind: 'item', listed: true };
      return isOneRecord(content) ? { kind: 'card', listed: true } : undefined;
    case 'dt':
      return { kind: 'definition', listed: false };
    case 'dd':
      return content.chars <= MAX_DEFINITION_CHARS && content.groups.length === 0
        ? { kind: 'definition', listed: false }
        : undefined;
    case 'td':
    case 'th':
    case 'ul':
    case 'ol':
      return undefined;
    default:
      return classifyBox(element, content);
  }
}
