import type { Ask, FactFinding, Finding, Reader, View } from '@fastbrowse/core';
import { readLists } from '../lists/index.ts';
import { type Candidate, candidatesFor, chooseAnswer } from './answers.ts';
import { spansOfSort } from './expectation.ts';
import { isRow } from './passages.ts';

/** A schema wants the bare value, where a person wants the sentence that gives it its meaning. */
function bareValue({ block, text, value }: Candidate, { field }: Ask): string | undefined {
  const figure = field?.type === 'number' || field?.type === 'integer';
  return value ?? (figure ? spansOfSort(text, 'number')?.[0] : undefined) ?? (isRow(block) ? text : undefined);
}

function answer(ask: Ask, view: View): FactFinding[] {
  const chosen = chooseAnswer(candidatesFor(ask.text, view));
  const span = chosen && ask.field ? bareValue(chosen, ask) : chosen?.span;
  if (!chosen || span === undefined) return [];
  const { block, leadIn, topic, confidence } = chosen;
  const quoted = { blockIds: leadIn ? [block.id, leadIn.id] : [block.id], span, ...(topic && !ask.field && { topic }) };
  return [{ kind: 'fact', requirementId: ask.id, ...quoted, confidence, reader: 'local' }];
}

/** A reader that needs no model. It reports a passage only when that is likelier than all others and than no answer. */
export function localReader(): Reader {
  return {
    read(request): Finding[] {
      const { findings, rest } = readLists(request);
      return [...findings, ...rest.flatMap((ask) => answer(ask, request.view))];
    },
  };
}
