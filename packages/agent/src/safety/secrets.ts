import { abortable, type Element, FastbrowseError } from '@fastbrowse/core';
import type { Secret } from '../options.ts';
import { isCredentialField } from './forms.ts';
import { originOf, parseOrigin, shareDomain } from './origins.ts';
import type { Redactor } from './redactor.ts';

interface Bound {
  origins: string[];
  anyField: boolean;
  resolve(field: { origin: string; signal: AbortSignal }): string | Promise<string>;
}

async function oneTimeCode(name: string, seed: string): Promise<string> {
  const { TOTP, URI } = await import('otpauth');
  try {
    return (
      seed.startsWith('otpauth:') ? URI.parse(seed) : new TOTP({ secret: seed.replace(/[\s-]/g, '') })
    ).generate();
  } catch {
    // The library's message quotes part of the seed.
    throw new FastbrowseError('invalid_input', `The TOTP seed of ${name} is neither base32 nor an otpauth address.`);
  }
}

/** Keeps the caller's secrets, and gives a value out only for a field that may have it. */
export class Secrets {
  readonly #bound = new Map<string, Bound>();

  /** `start` is the caller's own start address, to which a secret without an origin is bound. */
  constructor(
    private readonly redactor: Redactor,
    secrets: Record<string, Secret>,
    start: string | undefined,
  ) {
    for (const [name, secret] of Object.entries(secrets)) this.add(name, secret, start);
  }

  get names(): string[] {
    return [...this.#bound.keys()];
  }

  add(name: string, given: Secret, start: string | undefined): void {
    const secret = typeof given === 'object' ? given : { value: given };
    const invalid = (problem: string): FastbrowseError =>
      new FastbrowseError('invalid_input', `The secret ${name} ${problem}`);
    let resolve: Bound['resolve'];
    if ('resolve' in secret) {
      resolve = (field): string | Promise<string> => secret.resolve(field);
    } else {
      const known = 'totp' in secret ? secret.totp : secret.value;
      if (typeof known !== 'string' || known === '') throw invalid('has no value.');
      this.redactor.add(name, known);
      resolve = (): string | Promise<string> => ('totp' in secret ? oneTimeCode(name, known) : known);
    }
    const origins = secret.origin ? [secret.origin].flat().map(parseOrigin) : start ? [originOf(start)] : [];
    if (origins.length === 0) throw invalid('needs an origin, because the run has no start address to bind it to.');
    this.#bound.set(name, { origins, anyField: secret.anyField ?? false, resolve });
  }

  /** Why the secret may not be typed into the field, or undefined when it may. */
  whyRefused(name: string, field: Element): string | undefined {
    const secret = this.#bound.get(name);
    if (!secret?.origins.includes(field.ref.origin)) return `the secret ${name} is not for ${field.ref.origin}`;
    if (secret.anyField || isCredentialField(field)) return undefined;
    return `the secret ${name} goes only into identity, password and code fields`;
  }

  async resolve(name: string, { ref: { origin } }: Element, signal: AbortSignal): Promise<string> {
    const value = await abortable(this.#bound.get(name)?.resolve({ origin, signal }), signal);
    if (!value) throw new FastbrowseError('value_missing', `The secret ${name} resolved to nothing. Check its source.`);
    this.redactor.add(name, value);
    return value;
  }

  /** The name of a secret that `content` would carry to an address outside that secret's origins and their domains. */
  async leakedBy(address: string, content: string): Promise<string | undefined> {
    const origin = originOf(address);
    for (const name of this.redactor.namesIn(content)) {
      const origins = this.#bound.get(name)?.origins ?? [];
      if (origins.includes(origin)) continue;
      const related = await Promise.all(origins.map((own) => shareDomain(own, address)));
      if (!related.includes(true)) return name;
    }
    return undefined;
  }
}
