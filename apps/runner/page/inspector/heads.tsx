import type { Head } from '@fastbrowse/core';
import type { JSX } from 'preact';
import type { ModelEntry, Seen } from '../../src/report/entries.ts';
import { inWords, percent } from '../format.ts';

const MAX_SHOWN_OPTIONS = 4;
const MIN_SHOWN_PROBABILITY = 0.03;
/** An option that the model knew by a code, such as `e7`, and not by a word. */
const CODE = /\d/;

interface Context {
  seen: Seen;
  requests: ModelEntry[];
}

/** A question about one control ends in its code. */
function titleOf({ question }: Head, { seen }: Context): string {
  const element = seen.elements.find(({ id }) => question.endsWith(`_e${id}`));
  return element ? `${inWords(question.replace(/_e\d+$/, ''))} “${element.name}”` : inWords(question);
}

function meaningsOf({ question }: Head, { requests }: Context): Record<string, string | null> {
  const asked = requests.map(({ request }) => request.questions?.[question]).findLast(Boolean);
  return asked?.type === 'choice' ? asked.criteria : {};
}

function Probabilities({ head, ...context }: Context & { head: Head }): JSX.Element {
  const ranked = Object.entries(head.probabilities).sort(([, first], [, second]) => second - first);
  const shown = ranked
    .slice(0, MAX_SHOWN_OPTIONS)
    .filter(([, share], rank) => rank < 2 || share >= MIN_SHOWN_PROBABILITY);
  const meanings = meaningsOf(head, context);
  // A reply that served an earlier cycle has no request in this one, but the table still names its controls.
  const meaningOf = (option: string): string =>
    meanings[option] ?? context.seen.elements.find(({ id }) => option === `e${id}`)?.description ?? option;
  return (
    <div class="head">
      <h5>
        {titleOf(head, context)}
        {ranked.length > shown.length && <small>{`top ${shown.length} of ${ranked.length}`}</small>}
      </h5>
      <ul class="bars">
        {shown.map(([option, probability]) => (
          <li key={option}>
            <span title={meaningOf(option)}>{CODE.test(option) ? meaningOf(option) : option}</span>
            <span class="track">
              <span class={`bar ${head.used ? 'decide' : 'observe'}`} style={{ width: percent(probability) }} />
            </span>
            <span>{percent(probability)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The operation comes first, then its targets, then the yes-or-no checks. */
function placeOf({ question, probabilities }: Head): number {
  if (question === 'operation') return 0;
  return 'yes' in probabilities ? 2 : 1;
}

export function Heads({ heads, ...context }: Context & { heads: Head[] }): JSX.Element {
  return (
    <>
      {heads
        .toSorted((first, second) => placeOf(first) - placeOf(second))
        .map((head) => (
          <Probabilities key={head.question} head={head} {...context} />
        ))}
    </>
  );
}
