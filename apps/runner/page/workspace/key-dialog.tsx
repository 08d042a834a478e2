import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { KeyState } from '../../src/ui/protocol.ts';
import type { Send } from './use-server.ts';

interface Props {
  keys: KeyState;
  send: Send;
  onClose(): void;
}

function situationOf({ setFor, inEnvironment }: KeyState): string {
  if (setFor) return `Runs use the key that you set here (${setFor}).`;
  return inEnvironment
    ? 'Runs use the model that the server’s environment configures. A key set here takes its place.'
    : 'With no key, runs use the embedded decider.';
}

export function KeyDialog({ keys, send, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog ref={dialog} aria-labelledby="key-title" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          send({ type: 'set_key', provider: String(form.get('provider')), key: String(form.get('key')) });
          close();
        }}
      >
        <h2 id="key-title">Model key</h2>
        <p class="muted">
          {situationOf(keys)} The key stays in the server’s memory until it stops, and goes only to its provider.
        </p>
        <label class="field">
          Provider
          <select name="provider">
            {keys.providers.map(({ id, label }) => (
              <option key={id} value={id} selected={label === keys.setFor}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          API key
          <input name="key" type="password" autocomplete="off" required />
        </label>
        <div class="row end">
          {keys.setFor && (
            <button type="button" class="apart" onClick={() => send({ type: 'forget_key' })}>
              Forget key
            </button>
          )}
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button type="submit" class="primary">
            {keys.setFor ? 'Replace key' : 'Save key'}
          </button>
        </div>
      </form>
    </dialog>
  );
}
