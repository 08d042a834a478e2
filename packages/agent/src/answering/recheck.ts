import { launch } from '@fastbrowse/browser';
import {
  type Block,
  type Citation,
  citationSchema,
  FastbrowseError,
  isFastbrowseError,
  type Page,
  type ReasonCode,
} from '@fastbrowse/core';
import { observe } from '@fastbrowse/observe';
import { documentFormatOf, MAX_DOCUMENT_BYTES, quoteFinder, readDocument, withFieldValues } from '@fastbrowse/read';
import { z } from 'zod';
import { loadPage } from '../load-page.ts';
import { shownDocument } from './sources.ts';

export interface RecheckOptions {
  /** A page of the caller's to open the sources in. Without one a browser is launched and closed. */
  page?: Page;
  launch?: Parameters<typeof launch>[0];
  signal?: AbortSignal;
}

export interface Recheck {
  citation: Citation;
  holds: boolean;
  /** Why it does not hold. */
  reason?: string;
}

// A run may have kept any part of a long page, so none can be left out here.
const WHOLE_TEXT = { maxBlockChars: Number.POSITIVE_INFINITY };

const FAULTS_OF_A_SOURCE: ReasonCode[] = [
  'invalid_input',
  'navigation_failed',
  'page_not_found',
  'page_unresponsive',
  'context_lost',
  'dialog_open',
  'evidence_too_large',
];

const citedSchema = z.object({ citations: z.array(citationSchema) });

export async function recheck(result: unknown, options: RecheckOptions): Promise<Recheck[]> {
  const cited = citedSchema.safeParse(result);
  if (!cited.success)
    throw new FastbrowseError(
      'invalid_input',
      'That is not the result of a run: it has no valid citations. Save one with --json.',
    );
  const { citations } = cited.data;
  if (citations.length === 0) return [];
  if (options.page) return recheckIn(options.page, citations, options.signal);
  const browser = await launch({ ...options.launch, signal: options.signal });
  try {
    return await recheckIn(await browser.newPage(), citations, options.signal);
  } finally {
    await browser.close();
  }
}

async function recheckIn(page: Page, citations: Citation[], signal?: AbortSignal): Promise<Recheck[]> {
  const sources = new Map<string, ((quote: string) => boolean) | string>();
  const rechecks: Recheck[] = [];
  for (const citation of citations) {
    const url = citation.url.replace(/#page=\d+$/, '');
    const source = sources.get(url) ?? (await blocksAt(page, url, signal).then(quoteFinder, reasonOf));
    sources.set(url, source);
    const reason =
      typeof source === 'string' ? source : source(citation.quote) ? undefined : 'The quote is not on the page.';
    rechecks.push({ citation, holds: reason === undefined, ...(reason && { reason }) });
  }
  return rechecks;
}

function reasonOf(error: unknown): string {
  if (isFastbrowseError(error, ...FAULTS_OF_A_SOURCE)) return error.message;
  throw error;
}

async function blocksAt(page: Page, url: string, signal?: AbortSignal): Promise<Block[]> {
  if (!/^(?:https?|file):/.test(url) || !URL.canParse(url))
    throw new FastbrowseError('invalid_input', 'Only http, https and file addresses are opened.');
  const earlier = page.downloads().length;
  const { status } = await loadPage(page, url, signal);
  const download = page.downloads()[earlier];
  const format = download && documentFormatOf(null, download.name);
  if (format) return readDocument(await page.fetchBytes(url, { signal, maxBytes: MAX_DOCUMENT_BYTES }), format, url);
  if ((status ?? 200) >= 400) throw new FastbrowseError('page_not_found', `The page answered ${status}.`);
  const snapshot = await observe(page, { limits: WHOLE_TEXT, signal });
  return ((await shownDocument(page, snapshot, signal)) ?? withFieldValues(snapshot)).blocks;
}
