import { createHash } from 'node:crypto';

/** Remembers across runs that a key has run out of credit or quota. It keeps the key's hash, and never the key. */
export class ProviderBlocks {
  readonly #reasons = new Map<string, string>();

  remember(key: string, reason: string): void {
    this.#reasons.set(hashOf(key), reason);
  }

  reasonFor(key: string): string | undefined {
    return this.#reasons.get(hashOf(key));
  }

  clear(): void {
    this.#reasons.clear();
  }
}

function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}
