import { open } from 'node:fs/promises';
import { type Download, FastbrowseError, type Page, type PageView } from '@fastbrowse/core';
import { documentFormatOf, MAX_DOCUMENT_BYTES, readDocument } from '@fastbrowse/read';

const EMPTY = { elements: [], forms: [], text: '', omitted: { elements: 0, blocks: 0, frames: [] } };

/** The file that the tab shows, as a page. Undefined when it shows a web page. */
export async function shownDocument(page: Page, view: PageView, signal?: AbortSignal): Promise<PageView | undefined> {
  const url = page.url().split('#')[0] ?? '';
  const format = view.contentType ? documentFormatOf(view.contentType, new URL(url).pathname) : undefined;
  if (!format) return undefined;
  const blocks = await readDocument(await page.fetchBytes(url, { signal, maxBytes: MAX_DOCUMENT_BYTES }), format, url);
  return { ...view, ...EMPTY, blocks, language: null };
}

/** A downloaded file as a page. Undefined when it is not in a format that can be read. */
export async function downloadedDocument({ name, path, url }: Download, view: PageView): Promise<PageView | undefined> {
  const format = documentFormatOf(null, name);
  if (!format || !path) return undefined;
  const file = await open(path);
  try {
    if ((await file.stat()).size > MAX_DOCUMENT_BYTES) {
      throw new FastbrowseError(
        'invalid_input',
        `${name} is larger than ${MAX_DOCUMENT_BYTES / 1e6} MB, so it cannot be read. Use a smaller file.`,
      );
    }
    // A file that a script made has no address to come back to, so the page that offered it is cited.
    const address = /^(?:https?|file):/.test(url) ? url : view.url;
    const blocks = await readDocument(await file.readFile(), format, address);
    return { ...view, ...EMPTY, url: address, title: name, status: 200, contentType: format, blocks, language: null };
  } finally {
    await file.close();
  }
}
