import { clip, EXIT_CODES, printable, type Status } from '@fastbrowse/core';
import { paint, say } from '../terminal/style.ts';
import type { RowResult } from './row.ts';

const BAR_WIDTH = 24;
const MAX_LISTED_ROWS = 20;
const MAX_REASON_CHARS = 300;
const CLEAR_LINE = '\r\u001b[2K';

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5_400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3_600).toFixed(1)} h`;
}

/** Counts results, and tells a person on stderr: a bar in a terminal, each row that did not complete, and a summary. */
export class Tally {
  readonly #counts = new Map<Status, number>();
  readonly #toCheck: number[] = [];
  readonly #startedAt = performance.now();
  #done = 0;
  #known = 0;
  #retriable = 0;

  constructor(private readonly total: number) {}

  /** `isKnown`: the result took no run now, so it says nothing of the pace. */
  count({ row, status, reason, reasonCode, needsCheck }: RowResult, isKnown: boolean): void {
    this.#done++;
    if (isKnown) this.#known++;
    this.#counts.set(status, (this.#counts.get(status) ?? 0) + 1);
    if (needsCheck) this.#toCheck.push(row);
    if (reason === null) return;
    if (!needsCheck && reasonCode !== 'invalid_input') this.#retriable++;
    this.note(`${paint('yellow', `row ${row} ${status}:`)} ${clip(printable(reason), MAX_REASON_CHARS)}`);
  }

  note(line: string): void {
    this.hideBar();
    say(line);
  }

  showBar(): void {
    if (!process.stderr.isTTY) return;
    const filled = Math.floor((this.#done / this.total) * BAR_WIDTH);
    const failed = this.#done - (this.#counts.get('complete') ?? 0);
    const ran = this.#done - this.#known;
    const secondsEach = (performance.now() - this.#startedAt) / 1_000 / ran;
    const parts = [
      `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${this.#done}/${this.total} rows`,
      failed > 0 && `${failed} not complete`,
      ran > 0 && `${duration(secondsEach * (this.total - this.#done))} left`,
    ];
    // A line that wraps could not be cleared.
    process.stderr.write(
      CLEAR_LINE +
        parts
          .filter(Boolean)
          .join(', ')
          .slice(0, (process.stderr.columns || 80) - 1),
    );
  }

  hideBar(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }

  summarize(): void {
    const counts = [...this.#counts].map(([status, count]) => `${count} ${status}`);
    this.note(`${this.#done} of ${this.total} rows finished${counts.length > 0 ? `: ${counts.join(', ')}` : ''}.`);
    if (this.#toCheck.length > 0) {
      const rows = this.#toCheck.sort((a, b) => a - b).slice(0, MAX_LISTED_ROWS);
      const more = this.#toCheck.length > rows.length ? ', and the others marked needsCheck' : '';
      say(paint('yellow', `These rows may have committed, so check them on the site: ${rows.join(', ')}${more}.`));
    }
    if (this.#done < this.total) say('Run the same command again to go on.');
    else if (this.#retriable > 0) say('Add --retry to run the rows again that neither completed nor committed.');
  }

  /** The code of the one status that the other rows ended with, or that of `error` when they differ. */
  exitCode(): number {
    if (this.#done < this.total) return EXIT_CODES.cancelled;
    if (this.#toCheck.length > 0) return EXIT_CODES.unverified;
    const [status = 'complete', ...others] = [...this.#counts.keys()].filter((each) => each !== 'complete');
    return EXIT_CODES[others.length > 0 ? 'error' : status];
  }
}
