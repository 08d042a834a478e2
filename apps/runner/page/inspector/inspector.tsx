import type { JSX } from 'preact';
import { inWords, toneOf } from '../format.ts';
import { ProgressView } from './build-view.tsx';
import { CycleView } from './cycle-view.tsx';
import { cyclesOf, entriesOf } from './cycles.ts';
import { Marked, Section } from './parts.tsx';
import { Figures, ResultView } from './result-view.tsx';
import { type Run, resultOf, warningsOf } from './run.ts';

function Overview({ run }: { run: Run }): JSX.Element {
  const result = resultOf(run);
  const decider = result?.decider ?? entriesOf(run.entries, 'start')[0]?.decider;
  const [grade] = entriesOf(run.entries, 'grade');
  return (
    <section aria-label="Overview">
      <div class="row">
        {result && <span class={`badge ${toneOf(result.status)}`}>{inWords(result.status)}</span>}
        {decider && <small>Decider: {decider}</small>}
      </div>
      <p class="task">{run.task}</p>
      {result?.reason && <p class={`callout ${toneOf(result.status)}`}>{result.reason}</p>}
      {result && <Figures result={result} />}
      {grade && (
        <Marked tone={grade.passed ? 'good' : 'bad'}>
          The site’s independent checker {grade.passed ? 'passed' : `failed: ${grade.failures.join('; ')}`}
        </Marked>
      )}
    </section>
  );
}

/** A run, finished or not. The workspace and the report file show the same one. */
export function Inspector({ run }: { run: Run }): JSX.Element {
  const result = resultOf(run);
  const warnings = warningsOf(run);
  const cycles = cyclesOf(run.entries);
  const progress = entriesOf(run.entries, 'progress');
  return (
    <div class="inspection">
      <Overview run={run} />
      {result && <ResultView result={result} build={entriesOf(run.entries, 'build')[0]?.build} />}
      {warnings.length > 0 && (
        <Section title="Warnings">
          {warnings.map((warning) => (
            <Marked key={warning} tone="warn">
              {warning}
            </Marked>
          ))}
        </Section>
      )}
      {progress.length > 0 && <ProgressView progress={progress} />}
      {cycles.length > 0 && (
        <Section title="Cycles">
          <ol class="cycles">
            {cycles.map((cycle) => (
              <CycleView key={cycle.number} cycle={cycle} />
            ))}
          </ol>
        </Section>
      )}
    </div>
  );
}
