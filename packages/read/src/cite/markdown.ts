import { printable } from '@fastbrowse/core';

// Renderers turn these into links unasked. In a code span they stay exact and inert.
const AUTOLINK =
  /((?:\b(?:https?|ftp|file|mailto|xmpp):|\bwww\.)(?:[^\s`()]|\([^\s`()]*\))+(?<![.,;:!?])|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)/i;
const SYNTAX = /[\\`*[\]<>~|]|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])|@(?=\w)|:(?=\/\/)|(?<=www)\./giu;

/** Untrusted text as one line of Markdown that renders as itself and links to nothing. */
export function inert(text: string): string {
  const parts = printable(text.toWellFormed()).split(AUTOLINK);
  const escaped = parts.map((part, index) => (index % 2 === 1 ? `\`${part}\`` : part.replace(SYNTAX, '\\$&')));
  return escaped
    .join('')
    .replace(/^(?:#|[-+=](?![\d\p{Sc}]))/u, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** A numbered citation link. */
export function numberedLink(id: number, url: string): string {
  const destination = url.replace(/[\s()<>\\`]/g, (mark) =>
    mark === '(' ? '%28' : mark === ')' ? '%29' : encodeURIComponent(mark),
  );
  return `[${id}](${destination})`;
}
