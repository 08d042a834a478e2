import { type Block, FastbrowseError, isFastbrowseError, messageOf } from '@fastbrowse/core';
import { csvBlocks } from './csv.ts';
import { jsonBlocks } from './json.ts';
import { pdfBlocks } from './pdf.ts';
import { textBlocks } from './text.ts';

export type DocumentFormat = 'text' | 'json' | 'csv' | 'pdf';

export const MAX_DOCUMENT_BYTES = 20_000_000;
const MAX_BLOCKS = 100_000;

const EXTENSIONS: [RegExp, DocumentFormat][] = [
  [/\.pdf$/i, 'pdf'],
  [/\.[ct]sv$/i, 'csv'],
  [/\.json$/i, 'json'],
  [/\.(?:txt|text|md|rst|log)$/i, 'text'],
];

/** The format that a content type or, where that says little, a file's name stands for. Undefined for a web page. */
export function documentFormatOf(contentType: string | null, name: string): DocumentFormat | undefined {
  const type = contentType?.split(';')[0]?.trim().toLowerCase() ?? '';
  if (type === 'application/pdf') return 'pdf';
  if (/csv$|tab-separated/.test(type)) return 'csv';
  if (/[/+]json$/.test(type)) return 'json';
  if (/html|xml|^image/.test(type)) return undefined;
  return (
    EXTENSIONS.find(([pattern]) => pattern.test(name))?.[1] ??
    (/^text\/(?:plain|markdown)$/.test(type) ? 'text' : undefined)
  );
}

/** A file as blocks that are read and cited like a page's. Text is UTF-8. */
export async function readDocument(bytes: Uint8Array, format: DocumentFormat, url: string): Promise<Block[]> {
  const refuse = (why: string, cause?: unknown): FastbrowseError =>
    new FastbrowseError('invalid_input', `${url} cannot be read as ${format.toUpperCase()}: ${why}`, { cause });
  if (bytes.length > MAX_DOCUMENT_BYTES)
    throw refuse(`it is larger than ${MAX_DOCUMENT_BYTES / 1e6} MB. Use a smaller file.`);
  const text = (): string => new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  try {
    const parse = { text: textBlocks, json: jsonBlocks, csv: csvBlocks };
    const blocks = await (format === 'pdf' ? pdfBlocks(bytes, url) : parse[format](text()));
    if (blocks.length > MAX_BLOCKS)
      throw refuse(`it has more than ${MAX_BLOCKS} records or paragraphs. Use a smaller file.`);
    return blocks.map((block, index) => ({ id: `d${index + 1}`, source: url, ...block }));
  } catch (error) {
    throw isFastbrowseError(error) ? error : refuse(messageOf(error), error);
  }
}
