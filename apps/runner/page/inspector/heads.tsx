import type { Head } from '@fastbrowse/core';
import type { JSX } from 'preact';
import type { Seen } from '../../src/report/entries.ts';
import { inWords, percent } from '../format.ts';

const MAX_SHOWN_OPTIONS = 5;

/** A model knows the table's controls as `e1`, `e2` and so on. */
function labelOf(option: string, { elements }: Seen): string {
  const element = elements.find(({ id }) => option === `e${id}`);
  return element ? `${element.id} · ${element.description}` : option;
}

function Probabilities({ head, seen }: { head: Head; seen: Seen }): JSX.Element {
  const ranked = Object.entries(head.probabilities).sort(([, first], [, second]) => second - first);
  const shown = ranked.slice(0, MAX_SHOWN_OPTIONS).filter(([, probability], index) => index < 2 || probability > 0.005);
  return (
    <div class="head">
      <h5>
        {inWords(head.question)}
        {ranked.length > shown.length && (
          <small>
            top {shown.length} of {ranked.length}
          </small>
        )}
      </h5>
      <ul class="bars">
        {shown.map(([option, probability]) => (
          <li key={option}>
            <span title={labelOf(option, seen)}>{labelOf(option, seen)}</span>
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

export function Heads({ heads, seen }: { heads: Head[]; seen: Seen }): JSX.Element {
  const leads = ({ question }: Head): number => Number(question === 'operation');
  const isYesOrNo = ({ probabilities }: Head): number => Number('yes' in probabilities);
  const ordered = heads.toSorted((a, b) => leads(b) - leads(a) || isYesOrNo(a) - isYesOrNo(b));
  return (
    <>
      {ordered.map((head) => (
        <Probabilities key={head.question} head={head} seen={seen} />
      ))}
    </>
  );
}
