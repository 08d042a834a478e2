import type { Preview, RunResult } from '@fastbrowse/core';
import type { JSX } from 'preact';
import type { Build } from '../../src/report/entries.ts';
import { cost, duration, inWords } from '../format.ts';
import { Answer, Sources } from './answer.tsx';
import { BuildView } from './build-view.tsx';
import { CommitPreview, Json, Section } from './parts.tsx';

export function Figures({ result: { timings, steps, usage } }: { result: RunResult }): JSX.Element {
  const figures = {
    Time: duration(timings.totalMs),
    Steps: steps.length,
    'Model calls': usage.modelCalls,
    Cost: cost([usage]),
  };
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Previews({ title, previews }: { title: string; previews: Preview[] }): JSX.Element | null {
  if (previews.length === 0) return null;
  return (
    <Section title={title}>
      {previews.map((preview, index) => (
        <CommitPreview key={index} preview={preview} />
      ))}
    </Section>
  );
}

export function ResultView({ result, build }: { result: RunResult; build?: Build | null }): JSX.Element {
  const { answer, data, citations, commits, heldWrites, pending, downloads } = result;
  const unconfirmed = pending?.kind === 'confirmation' && heldWrites.length === 0 ? [pending] : [];
  return (
    <>
      {build && <BuildView build={build} citations={citations} />}
      {!build && (answer !== null || data !== null) && (
        <Section title="Answer">
          {answer !== null && <Answer markdown={answer} citations={citations} />}
          {data !== null && <Json value={data} />}
        </Section>
      )}
      {citations.length > 0 && <Sources citations={citations} />}
      {(['done', 'rejected', 'unknown'] as const).map((outcome) => (
        <Previews
          key={outcome}
          title={outcome === 'done' ? 'Committed' : `Sent, outcome ${outcome}`}
          previews={commits.filter((commit) => commit.outcome === outcome)}
        />
      ))}
      <Previews title="Not sent" previews={[...unconfirmed, ...heldWrites]} />
      {downloads.length > 0 && (
        <Section title="Downloads">
          {downloads.map(({ name, path, state }, index) => (
            <p key={index}>{path ?? `${name} (${inWords(state)})`}</p>
          ))}
        </Section>
      )}
    </>
  );
}
