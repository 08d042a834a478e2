import type { ReasonCode } from './reasons.ts';

// A registered symbol, so that the error is recognised when two copies of this package are installed.
const BRAND = Symbol.for('fastbrowse.error');

export interface ErrorDetails {
  cause?: unknown;
  /** The final HTTP status, when a provider's reply caused the error. */
  httpStatus?: number;
}

/** The one error type. Its message names the cause and what to do next; thrown inside a run, it ends the run. */
export class FastbrowseError extends Error {
  override readonly name = 'FastbrowseError';
  readonly code: ReasonCode;
  readonly httpStatus: number | undefined;

  constructor(code: ReasonCode, message: string, { httpStatus, ...options }: ErrorDetails = {}) {
    super(message, options);
    this.code = code;
    this.httpStatus = httpStatus;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Whether `error` is ours and, when codes are given, has one of them. */
export function isFastbrowseError(error: unknown, ...codes: ReasonCode[]): error is FastbrowseError {
  if (typeof error !== 'object' || error === null || !(BRAND in error)) return false;
  return codes.length === 0 || codes.includes((error as unknown as FastbrowseError).code);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
