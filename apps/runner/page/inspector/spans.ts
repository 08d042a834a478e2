import type { ModelEntry } from '../../src/report/entries.ts';
import { inWords } from '../format.ts';
import type { Cycle } from './cycles.ts';

export interface Span {
  kind: 'observe' | 'decide' | 'model' | 'act';
  label: string;
  atMs: number;
  ms: number;
}

function requestSpan({ request, atMs, ms }: ModelEntry): Span {
  const { name, questions = {} } = request;
  const count = Object.keys(questions).length;
  const label = name ? `Writer: ${name}` : `Judge: ${count} ${count === 1 ? 'question' : 'questions'}`;
  return { kind: 'model', label, atMs, ms };
}

/** The bars of a cycle's waterfall. A step is logged as its input ends, so its settling opens the next cycle. */
export function spansOf({ number, fromMs, decided, requests, steps }: Cycle): Span[] {
  const spans = requests.map(requestSpan);
  const opening = number === 1 ? 'Load and observe' : 'Settle and observe';
  let reached = fromMs;
  if (decided) {
    spans.push({ kind: 'observe', label: opening, atMs: fromMs, ms: decided.atMs - fromMs });
    spans.push({ kind: 'decide', label: 'Decide', atMs: decided.atMs, ms: decided.ms });
    reached = steps[0]?.operation === 'read' ? decided.atMs : decided.atMs + decided.ms;
  }
  for (const [index, { operation, atMs }] of steps.entries()) {
    const what = operation === 'done' ? 'verify' : operation;
    const label = index === 0 && !decided ? `${opening.replace(' and', ',')}, ${what}` : what;
    spans.push({ kind: 'act', label: inWords(label), atMs: reached, ms: atMs - reached });
    reached = atMs;
  }
  return spans.sort((first, second) => first.atMs - second.atMs);
}
