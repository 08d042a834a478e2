import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { KeyState } from '../../src/ui/protocol.ts';
import { Brand, Icon } from '../icons.tsx';
import { Exports } from '../inspector/exports.tsx';
import { Inspector } from '../inspector/inspector.tsx';
import { Composer } from './composer.tsx';
import { KeyDialog } from './key-dialog.tsx';
import { QuestionCard } from './question-card.tsx';
import { Stage } from './stage.tsx';
import type { State } from './state.ts';
import { type Send, useServer } from './use-server.ts';

/** Below this width the inspector takes the browser's place. The style sheet has the same figure. */
const NARROW = matchMedia('(width < 900px)');

/** A click changes the button under the pointer: Run becomes Stop, and Continue may become Confirm. */
function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}

function KeyButton({ keys, send }: { keys: KeyState; send: Send }): JSX.Element {
  const [open, setOpen] = useState(false);
  const source = keys.setFor ?? (keys.inEnvironment ? 'environment' : 'none');
  return (
    <>
      <button type="button" class="small" onClick={() => setOpen(true)}>
        <Icon name="key" />
        <span>
          Key<span class="wide">: {source}</span>
        </span>
      </button>
      {open && <KeyDialog keys={keys} send={send} onClose={() => setOpen(false)} />}
    </>
  );
}

function Panel({ state: { run, runs } }: { state: State }): JSX.Element {
  // Frames arrive many times a second, and change nothing here.
  const inspector = useMemo(() => run && <Inspector key={runs} run={run} />, [run, runs]);
  return (
    <aside id="inspector" aria-label="Inspector">
      <div class="toolbar">
        <h2>Inspector</h2>
        {run && <Exports run={run} />}
      </div>
      {inspector ?? <p class="empty muted">The answer, its sources and each decision of a run appear here.</p>}
    </aside>
  );
}

export function App(): JSX.Element {
  const [state, send] = useServer();
  const { keys, tasks, question, problem, phase, run } = state;
  const [inspecting, setInspecting] = useState(!NARROW.matches);
  useEffect(() => {
    const fit = (): void => setInspecting(!NARROW.matches || (run !== undefined && phase !== 'running'));
    if (NARROW.matches) fit();
    NARROW.onchange = fit;
  }, [phase]);
  useEffect(() => {
    const stopOnEscape = ({ key, isComposing }: KeyboardEvent): void => {
      if (key === 'Escape' && !isComposing && !document.querySelector('dialog[open]')) send({ type: 'stop' });
    };
    addEventListener('keydown', stopOnEscape);
    return () => removeEventListener('keydown', stopOnEscape);
  }, []);
  return (
    <main class={inspecting ? 'workspace inspecting' : 'workspace'}>
      <header class="row">
        <Brand />
        {keys && <KeyButton keys={keys} send={send} />}
        <button type="button" class="small" aria-pressed={inspecting} onClick={() => setInspecting(!inspecting)}>
          <Icon name="panel" />
          Inspector
        </button>
      </header>
      <Stage state={state} />
      <div class="dock" onClickCapture={ignoreDoubleClick}>
        {question && <QuestionCard key={question.id} question={question} send={send} />}
        {problem && (
          <p class="callout bad" role="alert">
            {problem}
          </p>
        )}
        {tasks && <Composer state={state} tasks={tasks} send={send} />}
      </div>
      <Panel state={state} />
    </main>
  );
}
