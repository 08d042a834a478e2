import { fold, OMISSION_MARK, words } from '@fastbrowse/core';
import type { ControlTruth, StepTruth } from '@fastbrowse/sandbox';

/** A control as far as a request describes it. */
export interface SeenControl {
  role: string;
  name: string;
  context?: string;
  placeholder?: string;
  value?: string;
  checked?: boolean;
}

/** Whether `text` holds `part` as whole words, ignoring case, accents and punctuation. */
export function mentions(text: string, part: string): boolean {
  const wanted = words(part).join(' ');
  return wanted ? ` ${words(text).join(' ')} `.includes(` ${wanted} `) : fold(text).includes(fold(part));
}

/** 2 for the whole name, 1 for a part of it, and 0 for another control. A control with no context passes any. */
export function likeness(truth: ControlTruth, seen: SeenControl): number {
  if (truth.role && truth.role !== seen.role) return 0;
  if (truth.context && seen.context && !mentions(`${seen.name} ${seen.context}`, truth.context)) return 0;
  const name = seen.name || seen.placeholder || '';
  return fold(name) === fold(truth.name) ? 2 : Number(mentions(name, truth.name));
}

export function spellingsOf({ value = [] }: Pick<StepTruth, 'value'>): string[] {
  return [value].flat();
}

/** Whether the text is one of the spellings, the start of one that was cut short, or the same date in other figures. */
export function isSpelling(text: string, spellings: readonly string[]): boolean {
  const start = text.endsWith(OMISSION_MARK) && fold(text.slice(0, -OMISSION_MARK.length));
  return spellings.some(
    (spelling) =>
      fold(spelling) === fold(text) ||
      (start && fold(spelling).startsWith(start)) ||
      (/^\d{4}-\d\d-\d\d$/.test(spelling) && /^[\d./-]+$/.test(text) && figures(spelling) === figures(text)),
  );
}

function figures(date: string): string {
  return date.split(/\D/).map(Number).sort().join();
}
