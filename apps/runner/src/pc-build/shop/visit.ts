import { createHash } from 'node:crypto';
import { loadPage } from '@fastbrowse/agent';
import type { BrowserContext } from '@fastbrowse/browser';
import {
  abortable,
  type Block,
  clip,
  type HeldRequest,
  isFastbrowseError,
  messageOf,
  type Page,
  type Snapshot,
} from '@fastbrowse/core';
import { wallOn } from '@fastbrowse/local';
import { observe } from '@fastbrowse/observe';
import { deepLink, MONEY } from '@fastbrowse/read';
import priceStyles from '../../../page/price-styles.ts?iife';
import type { Evidence } from '../parts.ts';
import { isCartAddress } from './links.ts';
import type { PriceStyles } from './price-styles.ts';
import { PriceReader } from './prices.ts';
import { isContent } from './wording.ts';

/** One page load. The size and hash are of the rendered DOM as a UTF-8 string. */
export interface DocumentRead {
  url: string;
  finalUrl: string | null;
  status: number | null;
  startedAt: string;
  elapsedMs: number;
  domBytes: number | null;
  sha256: string | null;
  error: string | null;
  /** The words of a bot check that stood in the page's place. */
  challenge: string | null;
  /** What the page tried to send, and was kept from sending. */
  refused: { method: string; url: string }[];
}

export interface ShopPage {
  snapshot: Snapshot;
  prices: PriceReader;
}

/** `page` is absent when the read failed or met a bot check. */
export interface Visit {
  read: DocumentRead;
  page?: ShopPage;
}

export interface VisitOptions {
  /** A browser or one of its contexts. Each read opens and closes a page of its own. */
  browser: Pick<BrowserContext, 'newPage'>;
  signal?: AbortSignal;
  /** Gets the viewport after each read. Without it no picture is taken. */
  onViewport?(viewport: { png: Uint8Array; url: string }): void;
}

const READING_METHODS = ['GET', 'HEAD', 'OPTIONS'];
const MAX_REFUSALS_KEPT = 20;
const MAX_CHALLENGE_CHARS = 500;

export function evidenceOf({ snapshot }: ShopPage, blocks: readonly [Block, ...Block[]]): Evidence {
  const quote = blocks.map(({ text }) => text).join('\n');
  return { url: snapshot.url, quote, deepLink: deepLink(snapshot, blocks[0], blocks.at(-1)) };
}

/** Loads and reads one page. A page's failure is recorded; only cancellation and the loss of the browser throw. */
export async function visit(url: string, reads: DocumentRead[], options: VisitOptions): Promise<Visit> {
  const { browser, signal } = options;
  signal?.throwIfAborted();
  const started = performance.now();
  const page = await browser.newPage();
  const read = blankRead(url);
  reads.push(read);
  try {
    await page.guardRequests((request) => verdictOn(request, read));
    const shown = await abortable(load(page, read, signal), signal);
    if (options.onViewport) await capture(page, options);
    return { read, page: read.error === null ? shown : undefined };
  } catch (error) {
    read.error = messageOf(error);
    if (signal?.aborted || isFastbrowseError(error, 'browser_disconnected')) throw error;
    return { read };
  } finally {
    read.elapsedMs = Math.round(performance.now() - started);
    await page.close();
  }
}

function blankRead(url: string): DocumentRead {
  const unknown = { finalUrl: null, status: null, domBytes: null, sha256: null, error: null, challenge: null };
  return { url, startedAt: new Date().toISOString(), elapsedMs: 0, ...unknown, refused: [] };
}

function verdictOn({ method, url }: HeldRequest, { refused }: DocumentRead): 'allow' | 'refuse' {
  if (READING_METHODS.includes(method) && !isCartAddress(url)) return 'allow';
  // A query may hold the shop's session token.
  if (refused.length < MAX_REFUSALS_KEPT) refused.push({ method, url: url.replace(/[?#].*/s, '') });
  return 'refuse';
}

async function load(page: Page, read: DocumentRead, signal: AbortSignal | undefined): Promise<ShopPage> {
  await loadPage(page, read.url, signal);
  page.on('dialog', () => void page.answerDialog(false).catch(() => undefined));
  const snapshot = await observe(page, { signal });
  const [styles, dom] = await Promise.all([
    page.evaluate<PriceStyles>(`${priceStyles};fastbrowsePriceStyles()`, { signal }),
    page.evaluate<string>('document.documentElement.outerHTML', { signal }),
  ]);
  const { url: finalUrl, status } = snapshot;
  const challenge = challengeOn(snapshot);
  const httpError = status !== null && status >= 400 ? `The shop answered with HTTP ${status}.` : null;
  Object.assign(read, {
    finalUrl,
    status,
    domBytes: Buffer.byteLength(dom),
    sha256: createHash('sha256').update(dom).digest('hex'),
    challenge,
    error: challenge ? 'The shop asked for proof that a person is present.' : httpError,
  });
  return { snapshot, prices: new PriceReader(snapshot.blocks, styles) };
}

/** A page that shows a price is no wall, whatever its small print says of CAPTCHAs. */
function challengeOn(snapshot: Snapshot): string | null {
  const wall = wallOn(snapshot);
  const content = snapshot.blocks.filter(isContent).map(({ text }) => text);
  const words = [snapshot.title, ...content].join('\n');
  const isChallenge = wall?.kind === 'blocked' && wall.cause === 'bot_check' && words.search(MONEY) < 0;
  return isChallenge ? clip(words, MAX_CHALLENGE_CHARS) : null;
}

/** The picture is only for watching, so a read does not fail with it. */
async function capture(page: Page, { signal, onViewport }: VisitOptions): Promise<void> {
  const png = await page.screenshot({ signal }).catch(() => undefined);
  if (png) onViewport?.({ png, url: page.url() });
}
