import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Job, PresetTasks } from '../../src/ui/protocol.ts';
import { Icon } from '../icons.tsx';
import { JobOptions } from './job-options.tsx';
import type { State } from './state.ts';
import type { Send } from './use-server.ts';

const LABELS: Record<Job['kind'], string> = {
  custom: 'Any task',
  flights: 'Flights',
  research: 'Research',
  pc_build: 'PC build',
};
const BUILD_GOAL = 'Find the eight parts of a tower for 1440p gaming, within the budget. Nothing is put in a cart.';

function freshJobs({ flights, research }: PresetTasks): Record<Job['kind'], Job> {
  return {
    custom: { kind: 'custom', task: '', address: '', commits: 'ask' },
    flights: { kind: 'flights', task: flights, popover: false, slow: false },
    research: { kind: 'research', task: research },
    pc_build: { kind: 'pc_build', budget: '', shop: '' },
  };
}

function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
}

export function Composer({ state, tasks, send }: { state: State; tasks: PresetTasks; send: Send }): JSX.Element {
  const { phase, question } = state;
  const [jobs, setJobs] = useState(() => freshJobs(tasks));
  const [kind, setKind] = useState<Job['kind']>('custom');
  const goal = useRef<HTMLTextAreaElement>(null);
  // At first, and again when a question's card has gone and taken the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) goal.current?.focus();
  }, [question]);
  const job = jobs[kind];
  const change = (changed: Job): void => setJobs({ ...jobs, [changed.kind]: changed });
  return (
    <form
      class="composer"
      aria-label="Composer"
      onSubmit={(event) => {
        event.preventDefault();
        if (phase === 'idle') send({ type: 'start', job });
      }}
    >
      <div class="presets" role="radiogroup" aria-label="Preset">
        {Object.values(jobs).map((each) => (
          <label key={each.kind}>
            <input type="radio" name="preset" checked={each.kind === kind} onChange={() => setKind(each.kind)} />
            {LABELS[each.kind]}
          </label>
        ))}
      </div>
      <textarea
        ref={goal}
        aria-label="Task"
        rows={2}
        placeholder="What should the browser do or find?"
        value={'task' in job ? job.task : BUILD_GOAL}
        readOnly={!('task' in job)}
        onInput={(event) => 'task' in job && change({ ...job, task: event.currentTarget.value })}
        onKeyDown={submitOnEnter}
      />
      <div class="row">
        <JobOptions job={job} onChange={change} />
        {phase === 'running' ? (
          <button type="button" class="go danger" aria-keyshortcuts="Escape" onClick={() => send({ type: 'stop' })}>
            <Icon name="stop" />
            Stop
          </button>
        ) : (
          <button type="submit" class="go primary" disabled={phase !== 'idle'}>
            <Icon name="run" />
            Run
          </button>
        )}
      </div>
    </form>
  );
}
