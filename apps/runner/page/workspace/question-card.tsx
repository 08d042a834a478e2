import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Question } from '../../src/ui/protocol.ts';
import { CommitPreview } from '../inspector/parts.tsx';
import type { Send } from './use-server.ts';

export function QuestionCard({ question: { id, pending }, send }: { question: Question; send: Send }): JSX.Element {
  const card = useRef<HTMLFormElement>(null);
  const field = useRef<HTMLInputElement>(null);
  // The focus goes to the card and not to Confirm, so that a stray key press commits nothing.
  useLayoutEffect(() => (field.current ?? card.current)?.focus(), []);
  const answer = (given: boolean | string): void => send({ type: 'answer', question: id, answer: given });
  const needsValue = pending.kind === 'input';
  const entry = { id: 'question-value', ref: field, autocomplete: 'off', required: true };
  return (
    <form
      ref={card}
      class="question"
      aria-labelledby="question-title"
      aria-describedby="question-detail"
      tabIndex={-1}
      onSubmit={(event) => {
        event.preventDefault();
        answer(field.current?.value ?? true);
      }}
    >
      <h2 id="question-title">{needsValue ? 'The page needs a value' : 'Confirm before this is sent'}</h2>
      <div id="question-detail">
        <p class="muted">
          {needsValue ? 'The task does not give it. Type it here, and the run goes on.' : pending.reason}
        </p>
        {pending.kind === 'confirmation' && <CommitPreview preview={pending} />}
      </div>
      {needsValue && (
        <label class="field" for={entry.id}>
          {pending.field}
          {pending.secret ? <input {...entry} type="password" /> : <input {...entry} />}
        </label>
      )}
      <div class="row end">
        <button type="button" onClick={() => answer(false)}>
          Decline
        </button>
        <button type="submit" class="primary">
          {needsValue ? 'Continue' : 'Confirm'}
        </button>
      </div>
    </form>
  );
}
