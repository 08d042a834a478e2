import type { Block } from '@fastbrowse/core';
import { isRow, type Passage, titleOf } from './passages.ts';
import { heldIn, type Question } from './question.ts';

/** An answer as it is shown: a verbatim part of a block, after the topic that it describes. */
export interface Wording {
  span: string;
  topic?: string;
}

const MAX_ANSWER_CHARS = 285;
const MAX_TOPIC_CHARS = 140;

/** A long signature is known by its name. */
function shorten(topic: string): string | undefined {
  const short = topic.length > MAX_TOPIC_CHARS ? topic.replace(/(?<=\w)\(.*/s, '') : topic.replace(/[:.]$/, '');
  return short.length > MAX_TOPIC_CHARS || short.endsWith('?') ? undefined : short || undefined;
}

/** Whether a text holds a term of the question that what is shown does not. */
function explains(question: Question, text: string, shown: string): boolean {
  const held = heldIn(question, shown);
  return heldIn(question, text).some((like, term) => like > 0 && !held[term]);
}

/** A cell stands alone when its header or its sort says that it is the one. Otherwise its row shows what it means. */
export function wordCell({ text }: Block, cell: Passage, singled: boolean): Wording {
  return { span: singled || text.length > MAX_ANSWER_CHARS ? cell.text : text };
}

/** A sentence with its topic, and as room allows its neighbours: those that explain a value, or any for an open question. */
export function wordSentence(block: Block, passages: Passage[], passage: Passage, question: Question): Wording {
  const { sort } = question;
  const titled = titleOf(block) !== undefined || block.kind === 'code';
  const heading = shorten(passage.topic);
  const named =
    titled ||
    sort === 'thing' ||
    /[(_]|\p{L}\.\p{L}|^\W/u.test(passage.topic) ||
    (passage.text.length < 40 && explains(question, passage.topic, passage.text));
  const topic = named && !isRow(block) && heading && !passage.text.startsWith(heading) ? heading : undefined;
  const room = MAX_ANSWER_CHARS - (topic?.length ?? 0);
  let [start, end] = [passage.at, passage.at + passage.text.length];
  const place = passages.indexOf(passage);
  const open = ['any', 'thing', 'place', 'yes_no'].includes(sort);
  for (const other of (passage.place === 1 ? [-1, 1, 2] : [1, -1, 2, -2]).map((offset) => passages[place + offset])) {
    if (other?.topic !== passage.topic || other.text === other.topic) continue;
    const shown = `${topic ?? ''} ${block.text.slice(start, end)}`;
    const [from, to] = [Math.min(start, other.at), Math.max(end, other.at + other.text.length)];
    if ((open || explains(question, other.text, shown)) && to - from <= room) [start, end] = [from, to];
  }
  if (end - start <= room) return { span: block.text.slice(start, end), topic };
  return { span: passage.text };
}
