import type { Step } from '@fastbrowse/core';
import type { JSX } from 'preact';
import type { DecisionEntry, ModelEntry, Seen } from '../../src/report/entries.ts';
import { cost, duration, inWords, percent, stepInWords, type Tone } from '../format.ts';
import { Icon } from '../icons.tsx';
import type { Cycle } from './cycles.ts';
import { Heads } from './heads.tsx';
import { Fold, Json, Marked } from './parts.tsx';
import { Waterfall } from './waterfall.tsx';

const TONES: Record<Step['outcome'], Tone> = { done: 'good', rejected: 'bad', unknown: 'warn' };

function Outcome({ step }: { step: Step }): JSX.Element {
  const { outcome, note, decidedBy, confidence, facts } = step;
  return (
    <Marked tone={TONES[outcome]}>
      <strong>{stepInWords(step)}</strong>
      <p>{outcome === 'done' ? note : `${inWords(outcome)}: ${note}`}</p>
      {facts.length === 1 && <blockquote>{facts[0]?.quote ?? facts[0]?.text}</blockquote>}
      <small>
        Decided by {decidedBy}
        {confidence !== null && `, ${percent(confidence)} confident`}
      </small>
    </Marked>
  );
}

function ElementTable({ seen }: { seen: Seen }): JSX.Element {
  return (
    <table class="elements">
      <caption>{seen.url}</caption>
      <thead>
        <tr>
          <th>#</th>
          <th>Control</th>
          <th>Operations</th>
        </tr>
      </thead>
      <tbody>
        {seen.elements.map(({ id, description, operations }) => (
          <tr key={id}>
            <td>{id}</td>
            <td>{description}</td>
            <td>{operations.join(', ')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Decided({
  decided: { seen, heads },
  requests,
}: {
  decided: DecisionEntry;
  requests: ModelEntry[];
}): JSX.Element {
  const discarded = heads.filter(({ used }) => !used);
  const omitted = seen.omittedElements > 0 ? `, ${seen.omittedElements} left out` : '';
  return (
    <>
      <h4>Probabilities</h4>
      {heads.length === 0 && <p class="muted">This decider reports no probabilities.</p>}
      <Heads heads={heads.filter(({ used }) => used)} seen={seen} requests={requests} />
      {discarded.length > 0 && (
        <Fold summary={`Discarded heads (${discarded.length})`}>
          <Heads heads={discarded} seen={seen} requests={requests} />
        </Fold>
      )}
      <Fold summary={`Element table (${seen.elements.length}${omitted})`}>
        <ElementTable seen={seen} />
      </Fold>
      <Fold summary="Page text">
        <pre>{seen.text}</pre>
      </Fold>
    </>
  );
}

function headline({ steps, decided }: Cycle): { title: string; tone: Tone } {
  const failed = steps.find(({ outcome }) => outcome !== 'done');
  const lead = failed ?? steps[0];
  if (!lead) return { title: decided ? inWords(decided.summary) : 'Asked a model', tone: 'neutral' };
  const more = steps.length > 1 ? ` (+${steps.length - 1})` : '';
  const found = lead.facts[0] ? `: ${lead.facts[0].text}` : '';
  return { title: stepInWords(lead) + found + more, tone: TONES[lead.outcome] };
}

export function CycleView({ cycle }: { cycle: Cycle }): JSX.Element {
  const { number, fromMs, toMs, decided, requests, steps } = cycle;
  const { title, tone } = headline(cycle);
  const summary = (
    <>
      <span class="number">{number}</span>
      <Icon name={tone} />
      <span class="title">{title}</span>
      <small>{duration(toMs - fromMs)}</small>
    </>
  );
  return (
    <li>
      <Fold summary={summary}>
        {steps.length === 0 && <p class="muted">No action has followed from this.</p>}
        {steps.map((step, index) => (
          <Outcome key={index} step={step} />
        ))}
        <h4>
          Latency <small>Cost: {cost(requests.flatMap(({ usage }) => usage))}</small>
        </h4>
        <Waterfall cycle={cycle} />
        {decided && <Decided decided={decided} requests={requests} />}
        {requests.length > 0 && (
          <Fold summary={`Model requests (${requests.length})`}>
            <Json value={requests} />
          </Fold>
        )}
      </Fold>
    </li>
  );
}
