import { literalPattern, OMISSION_MARK, secretPlaceholder } from '@fastbrowse/core';

// Below this length a value also occurs inside ordinary words, so it is redacted only where it stands alone.
const DISTINCTIVE_LENGTH = 4;
// The pattern for a token or a key of some thousand characters would not compile, so it is known in pieces.
const MAX_PIECE_LENGTH = 256;
const HTML_NAMES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };
// Fields that code fills from a fixed vocabulary or with ids. A secret that happens to equal one must not break them.
const STRUCTURAL_FIELDS = new Set(
  `ref key id owner kind type role operation operations outcome region marker document status reasonCode inputType
   requirementId derivedFrom revealed unanswered list secret secrets`.split(/\s+/),
);

/** One character as it may be written in an address, in HTML, in JSON or in Markdown. */
function spellings(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  const percent = [...Buffer.from(character)].map((byte) => `%(?:25)*${byte.toString(16).padStart(2, '0')}`).join('');
  const forms = [
    percent,
    `&#0*${point};`,
    `&#x0*${point.toString(16)};`,
    `\\\\u${point.toString(16).padStart(4, '0')}`,
  ];
  if (character in HTML_NAMES) forms.push(`&${HTML_NAMES[character]};`);
  forms.push(/\s/.test(character) ? '\\s|\\+|%2b' : `\\\\?${literalPattern(character)}`);
  return `(?:${forms.join('|')})`;
}

/** Base64 depends on where in a longer text the value starts, so each of the three alignments has its own form. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  const forms = [0, 1, 2].map((shift) => {
    const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
    return encoded.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
  });
  return [bytes.toString('base64'), ...forms]
    .filter((form) => form.length >= 2 * DISTINCTIVE_LENGTH)
    .map((form) => form.replace(/[+/=]/g, (sign) => `(?:${spellings(sign)}|[-_])`));
}

function patternOf(value: string): string {
  // Pages trim and collapse white space when they show a value, and may set a long one out in groups.
  const joint = value.length < DISTINCTIVE_LENGTH ? '' : '\\s?';
  const spelled = (value.trim() || value)
    .split(/\s+/)
    .map((word) => [...word].map(spellings).join(joint))
    .join(`${spellings(' ')}{1,8}`);
  if (value.length < DISTINCTIVE_LENGTH) return `(?<![\\p{L}\\p{N}])${spelled}(?![\\p{L}\\p{N}])`;
  return [spelled, ...base64Forms(value), Buffer.from(value).toString('hex')].join('|');
}

/** Replaces the values of secrets, plain or encoded, with their placeholders. */
export class Redactor {
  /** Longest first, so that a secret which starts with another leaves no tail. */
  #known: { name: string; value: string; pattern: RegExp }[] = [];

  #withheld: Redactor | undefined;

  /** `origins` are the caller's own. They stay whole, so that a user name that is also the host's breaks no address. */
  constructor(private readonly origins: string[] = []) {}

  get knowsAny(): boolean {
    return this.#known.length > 0;
  }

  add(name: string, value: string): void {
    const characters = [...value];
    const size = Math.ceil(characters.length / Math.ceil(characters.length / MAX_PIECE_LENGTH));
    for (let at = 0; at < characters.length; at += size) this.#addPiece(name, characters.slice(at, at + size).join(''));
  }

  #addPiece(name: string, value: string): void {
    if (this.#known.some((known) => known.value === value)) return;
    const spared = ['\\[secret:[^\\]]{1,100}\\]', ...this.origins.map(literalPattern)].join('|');
    const pattern = new RegExp(`${spared}|(${patternOf(value.toWellFormed())})`, 'giu');
    this.#known = [...this.#known, { name, value, pattern }].sort((a, b) => b.value.length - a.value.length);
  }

  /** For a password that the caller gave as plain text: deciders work with it, but nothing that is published shows it. */
  withhold(value: string): void {
    this.#withheld ??= new Redactor(this.origins);
    this.#withheld.add('password', value);
  }

  /** Like `copy`, without what is withheld too. */
  publish<T>(value: T): T {
    const copy = this.copy(value);
    return this.#withheld ? this.#withheld.copy(copy) : copy;
  }

  /** The names of the secrets that the text holds. */
  namesIn(text: string): string[] {
    return this.#known
      .filter(({ pattern }) => [...text.matchAll(pattern)].some((match) => match[1]))
      .map(({ name }) => name);
  }

  text(text: string): string {
    let redacted = text;
    for (const { name, value, pattern } of this.#known) {
      const placeholder = secretPlaceholder(name);
      redacted = withoutCutOff(redacted, value, placeholder).replace(pattern, (match, secret) =>
        secret ? placeholder : match,
      );
    }
    return redacted;
  }

  /** A deep copy with every text redacted. */
  copy<T>(value: T): T {
    return this.#copy(value, this.knowsAny) as T;
  }

  #copy(value: unknown, redact: boolean, free = false): unknown {
    if (typeof value === 'string') return redact ? this.text(value) : value;
    if (Array.isArray(value)) return value.map((item) => this.#copy(item, redact, free));
    if (typeof value !== 'object' || value === null || value instanceof Uint8Array || value instanceof Date)
      return value;
    const copy: Record<string, unknown> = {};
    // Answers that failed validation throw when read, so only plain properties are copied.
    for (const [key, { value: field, enumerable }] of Object.entries(Object.getOwnPropertyDescriptors(value))) {
      // The caller's schema names the fields of `data`, so none of them is structural.
      if (enumerable)
        copy[key] = this.#copy(field, redact && (free || !STRUCTURAL_FIELDS.has(key)), free || key === 'data');
    }
    return copy;
  }
}

/** A length limit may have cut the text in the middle of a secret. */
function withoutCutOff(text: string, value: string, placeholder: string): string {
  const parts = text.split(OMISSION_MARK);
  const mend = (part: string): string => {
    for (let length = value.length - 1; length >= DISTINCTIVE_LENGTH; length--) {
      if (part.endsWith(value.slice(0, length))) return part.slice(0, -length) + placeholder;
    }
    return part;
  };
  return parts.map((part, index) => (index < parts.length - 1 ? mend(part) : part)).join(OMISSION_MARK);
}
