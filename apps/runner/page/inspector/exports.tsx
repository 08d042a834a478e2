import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../icons.tsx';
import { debugReportOf, type Run } from './run.ts';

const FEEDBACK_MS = 3_000;
const DOWNLOAD_MS = 60_000;

function download(run: Run): void {
  const href = URL.createObjectURL(new Blob([debugReportOf(run)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'fastbrowse-run.json' }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function Exports({ run }: { run: Run }): JSX.Element {
  const [feedback, setFeedback] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setFeedback(undefined), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [feedback]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(debugReportOf(run));
      setFeedback('Copied');
    } catch {
      setFeedback('Cannot copy: use Export');
    }
  }

  return (
    <div class="row">
      <button type="button" class="small" onClick={copy}>
        <Icon name="copy" />
        <span aria-live="polite">{feedback ?? 'Copy debug report'}</span>
      </button>
      <button type="button" class="small" onClick={() => download(run)}>
        <Icon name="download" />
        Export JSON
      </button>
    </div>
  );
}
