import { setMaxListeners } from 'node:events';
import {
  type Action,
  type Execution,
  type Executor,
  FastbrowseError,
  isFastbrowseError,
  type Page,
  targetOf,
  type Unsubscribe,
} from '@fastbrowse/core';
import { frameChain } from './aiming.ts';
import { Attempt, DONE, Refused, rejected } from './attempt.ts';
import { answerDialog, back, open, scroll, useTab } from './browsing.ts';
import type { Devices } from './devices.ts';
import { click, drag, hover } from './pointer.ts';
import { press, type } from './typing.ts';
import { upload } from './upload.ts';
import { select, setValue, toggle } from './values.ts';

const GONE: Execution = { ...rejected('The page changed before any input was sent.'), stale: true };
const DIALOG_FIRST: Execution = { ...rejected('A dialog is open and has to be answered first.'), stale: true };

function perform(attempt: Attempt, action: Action): Promise<Execution> | Execution {
  switch (action.operation) {
    case 'click':
    case 'download':
      return click(attempt, action.target);
    case 'double_click':
      return click(attempt, action.target, { count: 2 });
    case 'right_click':
      return click(attempt, action.target, { button: 'right' });
    case 'hover':
      return hover(attempt, action.target);
    case 'drag':
      return drag(attempt, action.target, action.onto);
    case 'type':
      return type(attempt, action);
    case 'press':
      return press(attempt, action.key, action.target);
    case 'select':
      return select(attempt, action.target, action.options);
    case 'toggle':
      return toggle(attempt, action.target, action.checked);
    case 'set_value':
      return setValue(attempt, action.target, action.value);
    case 'upload':
      return upload(attempt, action.target, action.files);
    case 'scroll_down':
    case 'scroll_up':
      return scroll(attempt, action.operation === 'scroll_down' ? 1 : -1, action.target);
    case 'back':
      return back(attempt);
    case 'open':
      return open(attempt, action.url);
    case 'switch_tab':
    case 'close_tab':
      return useTab(attempt, action.operation, action.tab);
    case 'accept_dialog':
      return answerDialog(attempt, true, action.text);
    case 'dismiss_dialog':
      return answerDialog(attempt, false);
    case 'wait':
      return DONE;
  }
}

/** A page answers nothing while it has a dialog open or is leaving, so input that brings either about ends the attempt. */
function watchInterruptions(attempt: Attempt, action: Action, controller: AbortController): Unsubscribe[] {
  const { page } = attempt;
  const frames = frameChain(page, targetOf(action)?.ref.frameId ?? page.frames()[0]?.id ?? '');
  const interrupt = (): void => {
    if (attempt.ifInterrupted) controller.abort(new FastbrowseError('context_lost', 'The page moved on.'));
  };
  return [
    page.on('dialog', interrupt),
    page.on('tab', (event) => event.change === 'closed' && frames.includes(event.tab.id) && interrupt()),
    page.on('navigation', ({ frameId, phase }) => phase === 'started' && frames.includes(frameId) && interrupt()),
  ];
}

function isInterruption(error: unknown, page: Page, action: Action): boolean {
  if (isFastbrowseError(error, 'context_lost', 'dialog_open')) return true;
  const frameId = targetOf(action)?.ref.frameId;
  const frameIsGone = frameId !== undefined && !page.frames().some(({ id }) => id === frameId);
  return page.tabs().length > 0 && (frameIsGone || isFastbrowseError(error, 'page_closed'));
}

/** An executor that checks every target, sends input through the given devices and reads the result back. */
export function guardedExecutor(devicesOf: (page: Page, signal: AbortSignal) => Devices): Executor {
  return {
    async execute(action, page, { signal }): Promise<Execution> {
      signal.throwIfAborted();
      if (page.dialog() && !action.operation.endsWith('_dialog')) return DIALOG_FIRST;
      const controller = new AbortController();
      // Every key of a text is in flight at once, and each listens to the signal.
      setMaxListeners(0, controller.signal);
      const cancel = (): void => controller.abort(signal.reason);
      const attempt = new Attempt(page, devicesOf(page, controller.signal), action.operation, controller.signal);
      const subscriptions = watchInterruptions(attempt, action, controller);
      signal.addEventListener('abort', cancel);
      try {
        return await perform(attempt, action);
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof Refused) return error.execution;
        if (controller.signal.aborted || isInterruption(error, page, action)) return attempt.ifInterrupted ?? GONE;
        throw error;
      } finally {
        signal.removeEventListener('abort', cancel);
        for (const unsubscribe of subscriptions) unsubscribe();
      }
    },
  };
}
