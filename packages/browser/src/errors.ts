import { FastbrowseError } from '@fastbrowse/core';

export function contextLost(): FastbrowseError {
  return new FastbrowseError('context_lost', 'The document went away during the call. Observe the page again.');
}

export function pageClosed(): FastbrowseError {
  return new FastbrowseError('page_closed', 'The tab is closed. Open a new page.');
}

export function pageCrashed(): FastbrowseError {
  return new FastbrowseError('page_crashed', 'The tab crashed, perhaps for lack of memory. Open a new page.');
}

export function dialogOpen(): FastbrowseError {
  return new FastbrowseError('dialog_open', 'A dialog blocks the page. Answer it first.');
}

export function disconnected(): FastbrowseError {
  return new FastbrowseError('browser_disconnected', 'The connection to the browser ended. Launch or connect again.');
}

/** An address without its credentials, query or fragment, any of which may hold a secret. */
export function withoutSecrets(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return protocol === 'file:' || host ? `${protocol}//${host}${pathname}` : `the ${protocol} address`;
}
