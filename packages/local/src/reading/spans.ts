import type { Block, FactFinding, PageView } from '@fastbrowse/core';
import { sentences } from '@fastbrowse/read';
import { contentKeys } from '../language/keys.ts';
import type { Answer } from './answers.ts';
import { isRecord, isSpecific } from './passages.ts';
import type { Question } from './question.ts';

const MAX_ANSWER_CHARS = 280;

/** The term whose description the block opens, when that term is a block of its own. */
function termAbove(block: Block, { blocks }: PageView): Block | undefined {
  const above = blocks[blocks.indexOf(block) - 1];
  const term = block.headings.at(-1);
  return above?.kind === 'definition' && term && above.text.startsWith(term.slice(0, 40)) ? above : undefined;
}

/** Widens a sentence to what makes it an answer: the term that it defines, or the sentence that gives the value. */
export function spanOf(
  { block, text }: Answer,
  question: Question,
  page: PageView,
): Pick<FactFinding, 'blockIds' | 'span'> {
  if (isRecord(block)) return { blockIds: [block.id], span: text };
  const term = question.expects === 'thing' && block.text.startsWith(text) ? termAbove(block, page) : undefined;
  const names = term && question.terms.some(({ role, key }) => role === 'name' && contentKeys(term.text).includes(key));
  if (term && !names)
    return { blockIds: [term.id, block.id], span: term.text.split('\n')[0]?.replace(/(?<=\w)\(.{60,}/, '') };
  const at = block.text.indexOf(text);
  const start = block.kind === 'definition' && at + text.length <= MAX_ANSWER_CHARS ? 0 : at;
  const after = block.text.slice(at + text.length);
  const [next = ''] = isSpecific(text, question) || after.startsWith('\n') ? [] : sentences(after);
  const end = at + text.length + after.indexOf(next) + next.length;
  return {
    blockIds: [block.id],
    span: block.text.slice(start, end - start <= MAX_ANSWER_CHARS ? end : at + text.length),
  };
}
