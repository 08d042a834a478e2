import { EventEmitter } from 'node:events';
import { jevConfiguredFromEnv } from '@fastbrowse/decide';
import { usageError } from '../exit-code.ts';
import { keysIn, MIN_KEY_CHARS } from '../report/credentials.ts';
import type { KeyState } from './protocol.ts';

const MAX_KEY_CHARS = 4_000;
const KEY = new RegExp(`^[!-~]{${MIN_KEY_CHARS},${MAX_KEY_CHARS}}$`);

interface Provider {
  id: string;
  label: string;
  variable: string;
}

const OWN_ENDPOINT: Provider = { id: 'endpoint', label: 'Your Jev endpoint', variable: 'FASTBROWSE_JEV_API_KEY' };
const HOSTED: Provider[] = [
  { id: 'typesafe', label: 'TypeSafe', variable: 'TYPESAFE_API_KEY' },
  { id: 'openrouter', label: 'OpenRouter', variable: 'OPENROUTER_API_KEY' },
  { id: 'vercel', label: 'Vercel AI Gateway', variable: 'AI_GATEWAY_API_KEY' },
];

/** The key that was set in the page. It lives here only: never in a file, the environment or a message. */
export class Keys extends EventEmitter<{ change: [] }> {
  readonly #env: NodeJS.ProcessEnv;
  readonly #providers: Provider[];
  readonly #known: Set<string>;
  #set: { provider: Provider; key: string } | undefined;

  constructor(env: NodeJS.ProcessEnv) {
    super();
    this.setMaxListeners(0);
    this.#env = env;
    this.#providers = env.FASTBROWSE_JEV_BASE_URL?.trim() ? [OWN_ENDPOINT, ...HOSTED] : HOSTED;
    this.#known = new Set(keysIn(env));
  }

  set(providerId: string, key: string): void {
    const provider = this.#providers.find(({ id }) => id === providerId);
    if (!provider) throw usageError('Choose one of the listed providers.');
    if (!KEY.test(key))
      throw usageError(`A key has at least ${MIN_KEY_CHARS} characters and no spaces. Paste it again.`);
    this.#known.add(key);
    this.#set = { provider, key };
    this.emit('change');
  }

  forget(): void {
    this.#set = undefined;
    this.emit('change');
  }

  /** Every key that a run may be using, replaced ones included. */
  known(): string[] {
    return [...this.#known];
  }

  /** The environment for the next run. A provider's key takes Jev to that provider, whatever else is configured. */
  environment(): NodeJS.ProcessEnv {
    if (!this.#set) return this.#env;
    const { provider, key } = this.#set;
    if (provider === OWN_ENDPOINT) return { ...this.#env, [provider.variable]: key };
    const others = Object.entries(this.#env).filter(([name]) => !name.startsWith('FASTBROWSE_JEV_'));
    return { ...Object.fromEntries(others), FASTBROWSE_JEV_SOURCE: provider.id, [provider.variable]: key };
  }

  state(): KeyState {
    return {
      providers: this.#providers.map(({ id, label }) => ({ id, label })),
      setFor: this.#set?.provider.label ?? null,
      inEnvironment: jevConfiguredFromEnv(this.#env) || Boolean(this.#env.FASTBROWSE_LLM_BASE_URL?.trim()),
    };
  }
}
