import { nameControl } from '@fastbrowse/core';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { deletes, nameIn, partAndWhole, subjectOf } from '../language/roles.ts';
import { type Token, textOf } from '../language/tokens.ts';
import { DESTROYS } from '../language/wording.ts';
import { contentHeadings, sceneOf } from '../policy/situation.ts';
import { rowOf } from '../policy/surroundings.ts';
import { type Step, usedBy } from '../policy/trail.ts';
import type { Intended } from './intended.ts';

// A button that deletes may stand beside every word of the task, and still be for another record.

const NAMES_OWNER = /\b(?:author|owner|assign\w+|reporter|creator|by|who)\b/i;

/** To take something out of a record is not to delete the record: the control must be the part's own. */
export function deletesWhole({ goal, earlier, page, control }: Intended): string | undefined {
  const [part, whole] = partAndWhole(goal);
  if (!deletes(goal) || !DESTROYS.test(control.name) || part.length === 0 || whole.length === 0) return undefined;
  const holds = (tokens: Token[], found: string[]): boolean => tokens.some((token) => heldBy(token, found) > 0);
  const uses = (step: Step, tokens: Token[]): boolean => tokens.some(({ index }) => usedBy([step]).has(index));
  const isPicked = earlier.some((step) => uses(step, part) && !uses(step, whole));
  if (isPicked || holds(part, contentKeys(`${control.name} ${page.title} ${contentHeadings(page)[0]?.text ?? ''}`)))
    return undefined;
  const row = rowOf(control, page).trim();
  // A row is the record that its first cell names.
  const title = contentKeys(row.replace(/(?:\n| · ).*/s, ''));
  const owner = holds(part, title) ? [] : holds(part, contentKeys(row)) ? title : [...title, ...sceneOf(page)];
  return whole.every((token) => heldBy(token, owner) > 0)
    ? `${nameControl(control)} would delete all of "${textOf(whole)}".`
    : undefined;
}

/** To delete Bo is not to delete a row that has Bo as its author. */
export function deletesPossession({ goal, page, control }: Intended): string | undefined {
  const subject = subjectOf(goal);
  const name = nameIn(subject);
  const isAlone = subject.every((token) => name.includes(token) || /^(?:the|user|account|member)$/.test(token.word));
  if (!deletes(goal) || !DESTROYS.test(control.name) || !isAlone || name.length === 0) return undefined;
  const row = rowOf(control, page);
  const cells = page.blocks.find(({ cells, text }) => cells && row.startsWith(text))?.cells ?? [];
  const naming = cells.filter(({ text }) => name.every((token) => heldBy(token, contentKeys(text)) > 0));
  return naming.length > 0 && naming.every((cell) => cell !== cells[0] && NAMES_OWNER.test(cell.header))
    ? `${nameControl(control)} is for something of "${textOf(name)}".`
    : undefined;
}
