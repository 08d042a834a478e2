import type { Control, PageView } from '@fastbrowse/core';
import { can, formatOf } from '../forms/fields.ts';
import { QUOTATION } from '../language/tokens.ts';
import { isPeripheral } from '../policy/situation.ts';
import { heldIn } from '../reading/held.ts';
import { isRow } from '../reading/passages.ts';
import type { Question } from '../reading/question.ts';
import type { Role } from '../reading/terms.ts';
import { isIdentifier } from '../reading/words.ts';
import { siteNameOf } from './route.ts';

const MAX_WORDS = 5;
const MIN_FILTERED_ROWS = 5;

/** The fields that search: by their own wording, or as the only field beside a button that says so. */
export function searchBoxes({ elements }: PageView): Control[] {
  const fields = elements.filter((control) => can(control, 'type'));
  const searches = ({ form }: Control): boolean =>
    fields.filter((field) => field.form === form).length === 1 &&
    elements.some(
      (button) => button.form === form && button.submits && /^(?:search|find|look ?up)\b/i.test(button.name),
    );
  return fields.filter((field) => formatOf(field) === 'search' || searches(field));
}

/** Whether a search box sends nothing anywhere, and stands on a page with a table. */
export function filtersTable(box: Control, { forms, blocks }: PageView): boolean {
  const sends = forms.some(({ id, method }) => id === box.form && method !== null);
  return !sends && !isPeripheral(box) && blocks.filter(isRow).length >= MIN_FILTERED_ROWS;
}

/** What to search for, the most telling first. Many searches want every word, so later queries have fewer. */
export function queriesFor(question: Question, page: PageView): string[] {
  const everywhere = heldIn(question, siteNameOf(page));
  const told = question.terms.some(({ role }, term) => (role === 'name' || role === 'subject') && !everywhere[term]);
  const written = (...roles: Role[]): string[] => [
    ...new Set(
      question.terms
        .filter(({ role, text }, term) => roles.includes(role) && (!everywhere[term] || /\d/.test(text) || !told))
        .map(({ text }) => text),
    ),
  ];
  const names = written('name');
  const exact = names.filter((name) => isIdentifier(name) || /\p{L}\.\p{L}|\s/u.test(name));
  const nouns = told ? written('name', 'subject') : written('name', 'subject', 'verb', 'light');
  const longest = (words: string[], most: number): string[] => {
    const kept = words.toSorted((a, b) => Number(names.includes(b)) - Number(names.includes(a)) || b.length - a.length);
    return words.filter((word) => kept.indexOf(word) < most);
  };
  const all = [...new Set([...nouns, ...written('verb', 'setting')])];
  const queries = [
    exact.slice(0, 1),
    (question.text.match(QUOTATION) ?? []).slice(0, 1).map((quotation) => quotation.slice(1, -1)),
    names.length > 1 && names.every((name) => /^\p{Lu}\p{Ll}+$/u.test(name)) ? names : [],
    longest(nouns, MAX_WORDS),
    longest(nouns, 2),
    names.filter((name) => /^\d+$/.test(name)),
    longest(all, MAX_WORDS + 1),
    longest(all, 1),
  ];
  return [...new Set(queries.map((words) => words.join(' ')))].filter(Boolean);
}
