import type { Ask, FactFinding, Finding, Reader, View } from '@fastbrowse/core';
import { readLists } from '../lists/index.ts';
import { type Answer, indexPage, rankAnswers, withoutQuery } from './answers.ts';
import { isRecord, spansOfKind } from './passages.ts';
import { parseQuestion } from './question.ts';
import type { Indexed } from './scoring.ts';
import { spanOf } from './spans.ts';

const TIE = 0.01;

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
      const index = rest.length > 0 ? indexPage(request.view.page) : [];
      return [...findings, ...rest.flatMap((ask) => answer(ask, request.view, index))];
    },
  };
}
