import type { Ask, Finding, ReadRequest, View } from '@fastbrowse/core';
import { listQuestionOf, listsOf } from '@fastbrowse/read';
import { chooseList } from './choose.ts';
import { compareColumns } from './columns.ts';
import { judgeRecords, SURE } from './records.ts';
import { continues } from './subject.ts';
import { readLabelledField } from './values.ts';

export interface ListReading {
  findings: Finding[];
  /** The asks that are left for a reader of short facts. */
  rest: Ask[];
}

/** Reads the asks that are about a list or fill a schema. One that only a list could answer is never left over. */
export function readLists({ view, requirements }: ReadRequest): ListReading {
  const outcomes = requirements.map((ask) => ({ ask, outcome: readAsk(ask, view) }));
  return {
    findings: outcomes.flatMap(({ outcome }) => (typeof outcome === 'object' ? [outcome] : [])),
    rest: outcomes.flatMap(({ ask, outcome }) => (outcome === 'stated' && !ask.columns ? [ask] : [])),
  };
}

function readAsk(ask: Ask, view: View): Finding | 'stated' | 'elsewhere' {
  if (ask.continues) {
    const { list, query } = ask.continues;
    const found = listsOf(view.page).find(({ id }) => id === list);
    return found ? judgeRecords(ask, found, query) : 'elsewhere';
  }
  const question = listQuestionOf(ask);
  // "What are the office hours" wants one value, though it is worded like "what are the prices".
  if (question?.operation === 'list' && !ask.columns && /^what are the .* hours\W*$/i.test(ask.text)) return 'stated';
  const compared = question && compareColumns(ask, question, view.page);
  if (compared) return compared;
  const chosen = question ? chooseList(ask, question, view) : 'stated';
  if (typeof chosen === 'object') {
    const judged = judgeRecords(ask, chosen.list, chosen.query);
    // "How many seats are on the patio" is not about a list that has no patio, and the site may say it elsewhere.
    const isUnrelated =
      judged.confidence < SURE && chosen.query.operation === 'count' && !continues(chosen.list, view.page);
    return isUnrelated ? 'stated' : judged;
  }
  return (chosen === 'stated' && readLabelledField(ask, view.page)) || chosen;
}
