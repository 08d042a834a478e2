// Prints a line when the first observation reaches the decider.
import { runTask } from '@fastbrowse/agent';

const [executablePath, start, flag] = process.argv.slice(2);
const seen = new AbortController();
await runTask('Press the Go button.', {
  start,
  launch: { executablePath, args: [flag] },
  signal: seen.signal,
  decider: {
    decide({ page }) {
      console.log(JSON.stringify(page.elements));
      seen.abort();
      return { kind: 'blocked' };
    },
  },
});
