import { FastbrowseError } from '@fastbrowse/core';
import { withoutSecrets } from '../errors.ts';
import type { Guards } from './guards.ts';
import type { ChromeTab } from './tab.ts';

/** The server answered, and the browser shows its own page for the status. */
const HTTP_ERROR = /ERR_HTTP_RESPONSE_CODE_FAILURE|ERR_INVALID_AUTH_CREDENTIALS/;

const CAUSES: [RegExp, string][] = [
  [/NAME_NOT_RESOLVED|NAME_RESOLUTION/, 'the host name was not found. Check its spelling'],
  [/CONNECTION_REFUSED/, 'the connection was refused. Check that the server is running'],
  [/TIMED_OUT/, 'the server did not answer in time. Try again later'],
  [/PROXY|TUNNEL/, 'the proxy did not pass the request on. Check the proxy settings'],
  [/INTERNET_DISCONNECTED|ADDRESS_UNREACHABLE/, 'the network cannot reach it. Check the connection'],
  [/EMPTY_RESPONSE|CONNECTION_(RESET|CLOSED)/, 'the server hung up without an answer. Try again later'],
  [/CERT_|SSL_/, 'no trusted secure connection could be made. Check the certificate, or whether the site uses http'],
  [/TOO_MANY_REDIRECTS/, 'it redirects without end. Check the address'],
  [/FILE_NOT_FOUND/, 'there is no such file. Check the path'],
  [/UNSAFE_PORT/, 'browsers refuse that port. Serve the site on another'],
  [/ABORTED/, 'it gave no page to show. Check the address'],
];

function navigationFailed(url: string, errorText: string): FastbrowseError {
  const cause = CAUSES.find(([pattern]) => pattern.test(errorText))?.[1] ?? 'the browser gave up. Check the address';
  return new FastbrowseError('navigation_failed', `Could not open ${withoutSecrets(url)}: ${cause} (${errorText}).`);
}

/** Resolves once the tab's next document is parsed, or there turns out to be none. `done` ends the wait. */
export async function navigate(tab: ChromeTab, url: string, guards: Guards, done: AbortSignal): Promise<void> {
  const parsed = new Promise<void>((resolve) => {
    let committed = false;
    const stop = tab.navigations.on('navigation', ({ frameId, phase }) => {
      if (frameId !== tab.id) return;
      if (phase === 'committed') committed = true;
      // A script that redirects while the document is parsed has started the navigation that counts.
      else if (committed && (phase === 'parsed' || phase === 'ended') && !tab.navigations.isUncommitted(tab.id))
        resolve();
    });
    done.addEventListener('abort', stop);
  });
  // Until an unanswered navigation is stopped, the tab answers nothing else.
  const giveUp = (): void => {
    if (!tab.dialog) tab.session.post('Page.stopLoading');
  };
  done.addEventListener('abort', giveUp);
  const { loaderId, errorText, isDownload } = await tab.session.send('Page.navigate', { url });
  done.removeEventListener('abort', giveUp);
  if (isDownload) return;
  if (errorText && loaderId && guards.lastRefusedNavigation === loaderId) {
    throw new FastbrowseError('navigation_failed', `A request guard refused the way to ${withoutSecrets(url)}.`);
  }
  if (errorText && !HTTP_ERROR.test(errorText)) {
    // The error page must be in place first, or it would be taken for the document of the next call.
    if (errorText !== 'net::ERR_ABORTED') await parsed;
    throw navigationFailed(url, errorText);
  }
  // A move within the document has no loader. One round trip lets its new address arrive.
  await (loaderId ? parsed : tab.session.send('Page.getFrameTree'));
}
