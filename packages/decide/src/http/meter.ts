import type { Call, Usage } from '@fastbrowse/core';

/** What a reply says about itself, as untrusted values. `costs` lists the places where a cost may be. */
export interface Figures {
  model?: unknown;
  inputTokens?: unknown;
  outputTokens?: unknown;
  costs?: unknown[];
}

/** Dollars for a million tokens. */
export interface ListPrice {
  input: number;
  output: number;
}

export type Billed = Pick<Usage, 'kind' | 'provider' | 'model'> & { price: ListPrice | undefined };

/** Reports each answered request. Attempts that were turned away add their bytes and time to the next report. */
export class Meter {
  readonly #call: Call;
  #open: { billed: Billed; bytesSent: number; lastBytes: number; since: number } | undefined;

  constructor(call: Call) {
    this.#call = call;
  }

  sent(billed: Billed, bytes: number): void {
    const { bytesSent = 0, since = performance.now() } = this.#open ?? {};
    this.#open = { billed, bytesSent: bytesSent + bytes, lastBytes: bytes, since };
  }

  answered(figures: Figures): void {
    this.#report(figures, count(figures.inputTokens));
  }

  /** Reports what got no answer. A request that was cancelled on its way may still be billed. */
  close(): void {
    this.#report({}, this.#open && this.#call.signal.aborted ? this.#open.lastBytes / 2 : null);
  }

  #report(figures: Figures, billedTokens: number | null): void {
    if (!this.#open) return;
    const { billed, bytesSent, since } = this.#open;
    this.#open = undefined;
    const { price, kind, provider } = billed;
    const outputTokens = count(figures.outputTokens);
    // Gateways report a cost of zero when they do not know it.
    const reported = figures.costs?.map(Number).find((cost) => cost > 0 && Number.isFinite(cost));
    const estimate =
      price && billedTokens ? (billedTokens * price.input + (outputTokens ?? 0) * price.output) / 1e6 : null;
    this.#call.report({
      kind,
      provider,
      model: typeof figures.model === 'string' ? figures.model : billed.model,
      inputTokens: count(figures.inputTokens),
      outputTokens,
      dollars: reported ?? estimate,
      estimated: reported === undefined && estimate !== null,
      bytesSent,
      ms: performance.now() - since,
    });
  }
}

function count(value: unknown): number | null {
  return typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : null;
}
