import type { Ask, FactFinding, Finding, Reader, View } from '@fastbrowse/core';
import { readLists } from '../lists/index.ts';
import { type Answer, indexPage, rankAnswers, withoutQuery } from './answers.ts';
import { isRecord, spansOfKind } from './passages.ts';
import { parseQuestion } from './question.ts';
import type { Indexed } from './scoring.ts';
import { spanOf } from './spans.ts';

const TIE = 0.01;
/** A stated answer this sure is believed before one worked out from a list. */
const STATED_OUTRIGHT = 0.8;
const WANTS_LIST = /\b(?:all|list|total|sum|average|each|there|cheapest|most|least|\w+est)\b/i;

/** Records that fit equally well and disagree show that the question does not say which is meant. */
function isAmbiguous([top, next]: Answer[]): boolean {
  return (
    top !== undefined &&
    next !== undefined &&
    isRecord(top.block) &&
    isRecord(next.block) &&
    top.score - next.score < TIE &&
    top.text !== next.text
  );
}

/** Whether the question names the thing that it is about, as one about a whole list does not. */
function namesOne({ text }: Ask): boolean {
  return (
    parseQuestion(text).terms.some(({ role }) => role === 'name') && !/\b(?:are|have|under|over|than)\b/i.test(text)
  );
}

function answer(ask: Ask, view: View, index: readonly Indexed[]): FactFinding[] {
  const question = parseQuestion(ask.text, view.task);
  const answers = rankAnswers(question, index, withoutQuery(view.page.title, view.page));
  const [top] = answers;
  if (!top || isAmbiguous(answers)) return [];
  // A schema wants the bare value, and a person the sentence that gives it its meaning.
  const figure = ask.field?.type === 'number' || ask.field?.type === 'integer';
  const bare = ask.field && spansOfKind(top.text, figure && question.expects !== 'money' ? 'number' : question.expects);
  if (ask.field && !isRecord(top.block) && !bare?.length) return [];
  const quoted = bare?.[0] ? { blockIds: [top.block.id], span: bare[0] } : spanOf(top, question, view.page);
  return [
    {
      kind: 'fact',
      requirementId: ask.id,
      ...quoted,
      confidence: Math.min(1, top.score / 1.3),
      reader: 'local',
    },
  ];
}

/** A reader that needs no model. It reports a passage only when the question's subject is in it or in the headings above. */
export function localReader(): Reader {
  return {
    read(request): Finding[] {
      const { findings, rest } = readLists(request);
      // "How many seats has the hall?" sounds like a count, but a page may simply say it.
      const doubtful = request.requirements.filter(
        (ask) =>
          !rest.includes(ask) &&
          !ask.continues &&
          !ask.columns &&
          !ask.field &&
          !WANTS_LIST.test(ask.text) &&
          namesOne(ask),
      );
      const index = rest.length + doubtful.length > 0 ? indexPage(request.view.page) : [];
      const stated = doubtful
        .flatMap((ask) => answer(ask, request.view, index))
        .filter(({ confidence }) => confidence >= STATED_OUTRIGHT);
      const listed = findings.filter(
        ({ requirementId }) => !stated.some((fact) => fact.requirementId === requirementId),
      );
      return [...listed, ...stated, ...rest.flatMap((ask) => answer(ask, request.view, index))];
    },
  };
}
