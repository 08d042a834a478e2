import type { Citation } from '@fastbrowse/core';
import type { ComponentChild, JSX } from 'preact';
import { Fold, Link, Section } from './parts.tsx';

// All the inline Markdown that an answer has: an escaped character, a code span or a numbered link.
const INLINE = /\\([!-/:-@[-`{-~])|`([^`]+)`|\[(\d+)\]\([^\s)]+\)|([^\\`[]+|.)/gs;
const MAX_UNFOLDED_SOURCES = 6;

/** A number leads to the address in the run's citations, never to one in the text. */
export function Reference({ id, citations }: { id: number; citations: Citation[] }): JSX.Element {
  return (
    <Link kind="reference" href={citations.find((citation) => citation.id === id)?.deepLink ?? ''}>
      {id}
    </Link>
  );
}

function inline(line: string, citations: Citation[]): ComponentChild[] {
  return [...line.matchAll(INLINE)].map(({ 1: escaped, 2: code, 3: id, 4: text, index }) => {
    if (id) return <Reference key={index} id={Number(id)} citations={citations} />;
    return code ? <code key={index}>{code}</code> : (escaped ?? text);
  });
}

export function Answer({ markdown, citations }: { markdown: string; citations: Citation[] }): JSX.Element {
  return (
    <div class="answer">
      {markdown.split('\n\n').map((block, index) =>
        block.startsWith('- ') ? (
          <ul key={index}>
            {block.split('\n').map((item, row) => (
              <li key={row}>{inline(item.slice(2), citations)}</li>
            ))}
          </ul>
        ) : (
          <p key={index}>{inline(block, citations)}</p>
        ),
      )}
    </div>
  );
}

export function Sources({ citations }: { citations: Citation[] }): JSX.Element {
  const list = (
    <ol class="sources">
      {citations.map(({ id, quote, url, deepLink }) => (
        <li key={id}>
          <span class="reference">{id}</span>
          <div>
            <blockquote>{quote}</blockquote>
            <Link href={deepLink}>{url}</Link>
          </div>
        </li>
      ))}
    </ol>
  );
  return (
    <Section title="Sources">
      {citations.length > MAX_UNFOLDED_SOURCES ? <Fold summary={`${citations.length} quotes`}>{list}</Fold> : list}
    </Section>
  );
}
