import type { RunResult } from '@fastbrowse/agent';
import type { Grade } from './case.ts';

const MAX_ANSWER_CHARS = 300;
const CITATION_LINK = /\[(?:\\?\[)?\d+(?:\\?\])?\]\((?:<[^>]*>|\S*)\)/g;
const MARKDOWN_ESCAPE = /\\([!-/:-@[-`{-~])/g;

/** Regular expressions, matched without regard to case unless they hold a one-letter option or code such as `-S`. */
export interface Expected {
  /** Must be in the answer that the user sees. */
  answer: string;
  /** Ties a common value to its subject. Must be in the answer or in a quote that it cites. */
  context?: string | undefined;
}

export const pattern = (source: string): RegExp => new RegExp(source, /(^|\s)[-%~][a-z]\b/i.test(source) ? '' : 'i');

/** One space between words and straight quotes, as the patterns are written. */
export const plain = (text: string): string => text.replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();

/** The answer as a reader sees it, without its citation marks. */
export const visibleText = (markdown: string): string =>
  plain(markdown.replace(CITATION_LINK, '').replace(MARKDOWN_ESCAPE, '$1'));

export function gradeAnswer(
  expected: Expected,
  { status, answer, citations }: Pick<RunResult, 'status' | 'answer' | 'citations'>,
): Grade {
  const text = visibleText(answer ?? '');
  const evidence = [text, ...citations.map(({ quote }) => plain(quote))].join(' ');
  const holds = pattern(expected.answer).test(text) && pattern(expected.context ?? '').test(evidence);
  if (status !== 'complete' || !holds) return 'wrong';
  return text.length <= MAX_ANSWER_CHARS && citations.length > 0 ? 'right' : 'overlong';
}
