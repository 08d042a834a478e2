import { sentences } from '@fastbrowse/read';
import { GRAMMAR } from '../language/vocabulary.ts';

// A manual page or a README in a `pre` is running text that was wrapped by hand.

const LEAST_WORDS = 60;
/** The share of small words in running text is twice this, and in code half. */
const LEAST_GRAMMAR = 0.2;
const OPTION = /^\s*(-[\w-]+) {2,}(?=\S)/;
const MAX_TITLE_CHARS = 70;

export function isTypewritten(text: string): boolean {
  const words = text.trim().split(/\s+/);
  const small = words.filter((word) => word.length > 1 && GRAMMAR.has(word));
  return words.length >= LEAST_WORDS && small.length >= LEAST_GRAMMAR * words.length;
}

/** An option before its description, or a short line that the next is indented under. */
function titleOf([first = '', second = '']: string[]): string {
  const hangs = second.search(/\S/) > first.search(/\S/) && first.trim().length < MAX_TITLE_CHARS;
  return OPTION.exec(first)?.[1] ?? (hangs && !/^\s*(?:[o*•-]|\d+\.)\s/.test(first) ? first.trim() : '');
}

/** The paragraphs of such a text. Their sentences have a space for each line break. */
export function paragraphsOf(text: string): { title: string; sentences: string[] }[] {
  return text.split(/\n\s*\n/).map((paragraph) => {
    const title = titleOf(paragraph.split('\n'));
    return { title, sentences: sentences(paragraph.replace(title, '').replaceAll('\n', ' ')) };
  });
}
