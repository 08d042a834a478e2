import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Entry } from '../../src/report/entries.ts';
import { inWords, stepInWords, toneOf } from '../format.ts';
import { Icon } from '../icons.tsx';
import { resultOf } from '../inspector/run.ts';
import type { State } from './state.ts';

function addressIn(entry: Entry): string | null {
  if (entry.type === 'decision') return entry.seen.url;
  if (entry.type === 'step') return entry.step.url;
  if (entry.type === 'progress') return entry.url;
  return entry.type === 'result' ? entry.result.finalUrl : null;
}

function activityIn(entry: Entry): string | null {
  if (entry.type === 'step') return stepInWords(entry.step);
  if (entry.type === 'decision') return inWords(entry.summary);
  return entry.type === 'progress' ? entry.message : null;
}

/** Draws frames one after another, so that a slow one cannot cover a newer one. */
function Screen({ frame }: { frame: Blob }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawing = useRef(Promise.resolve());
  useEffect(() => {
    let current = true;
    const draw = async (): Promise<void> => {
      const bitmap = current ? await createImageBitmap(frame) : undefined;
      if (!bitmap || !canvas.current) return;
      Object.assign(canvas.current, { width: bitmap.width, height: bitmap.height });
      canvas.current.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
    };
    drawing.current = drawing.current.then(draw, draw);
    return () => {
      current = false;
    };
  }, [frame]);
  return <canvas ref={canvas} role="img" aria-label="The agent’s browser" />;
}

function Badge({ state: { phase, run, question } }: { state: State }): JSX.Element | null {
  const status = run && resultOf(run)?.status;
  if (status) return <span class={`badge ${toneOf(status)}`}>{inWords(status)}</span>;
  if (question) return <span class="badge warn">Waiting for you</span>;
  return phase === 'running' ? <span class="badge live">Live</span> : null;
}

function Placeholder({ state: { phase, run } }: { state: State }): JSX.Element {
  if (run) return <p class="muted">{phase === 'running' ? 'Opening the page…' : 'No page was shown.'}</p>;
  return (
    <div class="welcome">
      <Icon name="logo" />
      <h2>Give the browser a task</h2>
      <p class="muted">
        Watch it work here, and see every decision in the inspector. The presets run on fictional sites and need no key.
      </p>
    </div>
  );
}

export function Stage({ state }: { state: State }): JSX.Element {
  const { run, frame, phase, question } = state;
  const latest = (pick: (entry: Entry) => string | null): string | null | undefined =>
    run?.entries.map(pick).findLast(Boolean);
  const activity = phase === 'running' && !question && latest(activityIn);
  return (
    <section class="stage" aria-label="Browser">
      <div class="toolbar">
        <div class="address">
          <Icon name="globe" />
          <span>{question?.pending.url ?? latest(addressIn) ?? run?.address ?? 'No page yet'}</span>
        </div>
        <div role="status">
          <Badge state={state} />
        </div>
      </div>
      <div class="screen">
        {frame ? <Screen frame={frame} /> : <Placeholder state={state} />}
        {activity && <p class="activity">{activity}</p>}
      </div>
    </section>
  );
}
