import type { Ask, FactFinding, Finding, Reader, Reranker } from '@fastbrowse/core';
import { readLists } from '../lists/index.ts';
import { type Answer, chooseAnswer } from './answers.ts';
import { type Candidate, candidatesFor } from './candidates.ts';
import { spansOfSort } from './expectation.ts';
import RERANKED from './reranked.json' with { type: 'json' };
import { reranked } from './reranking.ts';
import { inWords } from './wording.ts';

/** A schema wants the bare value, where a person wants the sentence that gives it its meaning. */
function bareValue({ passage: { kind, text }, value }: Candidate, { field }: Ask): string | undefined {
  const figure = field?.type === 'number' || field?.type === 'integer';
  return value ?? (figure ? spansOfSort(text, 'number')?.[0] : undefined) ?? (kind === 'cell' ? text : undefined);
}

/** An answer as a finding. There is none when a schema wants a value that the passage does not single out. */
export function findingOf(ask: Ask, answer: Answer | undefined): FactFinding[] {
  if (!answer) return [];
  const { candidate, topic, parts, confidence } = answer;
  const common = { kind: 'fact', requirementId: ask.id, confidence, reader: 'local' } as const;
  if (ask.field) {
    const span = bareValue(candidate, ask);
    return span === undefined ? [] : [{ ...common, blockIds: [candidate.passage.block.id], span }];
  }
  const blockIds = [...new Set(parts.map(({ block }) => block.id))];
  if (parts.length === 1) return [{ ...common, blockIds, span: parts[0]?.span, ...(topic && { topic }) }];
  return [{ ...common, blockIds, statement: inWords({ topic, parts }) }];
}

/** A reader that needs no model. It reports a passage only when that is likelier than all others and than no answer. */
function plainReader(): Reader {
  return {
    read(request): Finding[] {
      const { findings, rest } = readLists(request);
      return [
        ...findings,
        ...rest.flatMap((ask) => findingOf(ask, chooseAnswer(candidatesFor(ask.text, request.view)))),
      ];
    },
  };
}

function rerankingReader(reranker: Reranker): Reader {
  return {
    async read(request, call): Promise<Finding[]> {
      const { view } = request;
      const { findings, rest } = readLists(request);
      const facts: Finding[] = [];
      for (const ask of rest) {
        const candidates = await reranked(
          candidatesFor(ask.text, view),
          { reranker, pageTitle: view.page.title },
          call,
        );
        facts.push(...findingOf(ask, chooseAnswer(candidates, RERANKED)));
      }
      return [...findings, ...facts];
    },
  };
}

/** The embedded reader. A reranker must score as that of `@fastbrowse/rerank` does, which its weights are fitted to. */
export function localReader({ reranker }: { reranker?: Reranker | undefined } = {}): Reader {
  return reranker ? rerankingReader(reranker) : plainReader();
}
