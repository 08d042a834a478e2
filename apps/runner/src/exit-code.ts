import { EXIT_CODES, FastbrowseError, STATUS_OF_REASON } from '@fastbrowse/core';

export const USAGE_EXIT_CODE = 2;

export function usageError(message: string): FastbrowseError {
  return new FastbrowseError('invalid_input', message);
}

export function exitCodeOf({ code }: FastbrowseError): number {
  return code === 'invalid_input' ? USAGE_EXIT_CODE : EXIT_CODES[STATUS_OF_REASON[code]];
}
