import type { Preview } from '@fastbrowse/core';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { inWords, type Tone } from '../format.ts';
import { Icon } from '../icons.tsx';

interface Parent {
  children: ComponentChildren;
}

/** Its contents are built only while it is open, since a long run holds many large tables. */
export function Fold({ summary, children }: Parent & { summary: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div class="folded">{children}</div>}
    </details>
  );
}

export function Section({ title, children }: Parent & { title: string }): JSX.Element {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** Only a web address becomes a link. */
export function Link({ href, children, kind }: Parent & { href: string; kind?: string }): JSX.Element {
  if (!/^https?:\/\//i.test(href)) return <span class={kind}>{children}</span>;
  return (
    <a class={kind} href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

export function Marked({ tone, children }: Parent & { tone: Tone }): JSX.Element {
  return (
    <div class="marked">
      <Icon name={tone} />
      <div>{children}</div>
    </div>
  );
}

export function Json({ value }: { value: unknown }): JSX.Element {
  return <pre>{JSON.stringify(value, null, 2)}</pre>;
}

/** A commit: its control, where it goes and what it sends. */
export function CommitPreview({ preview }: { preview: Preview }): JSX.Element {
  const { operation, target, request, url, fields } = preview;
  return (
    <div class="preview">
      <strong>
        {inWords(operation)} {target}
      </strong>
      <small>{request ? `${request.method} ${request.url}` : url}</small>
      <dl>
        {fields.map(({ name, value }, index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
