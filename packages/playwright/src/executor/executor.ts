import { type Executor, FastbrowseError, type Page } from '@fastbrowse/core';
import { type Devices, guardedExecutor } from '@fastbrowse/observe';
import type { Page as NativePage } from 'playwright-core';
import type { PlaywrightPage } from '../adapter/page.ts';

function requirePlaywright(page: Page): PlaywrightPage {
  if ('playwrightPage' in page) return page as PlaywrightPage;
  throw new FastbrowseError('invalid_input', 'The Playwright executor needs a page that came from `fromPlaywright`.');
}

function playwrightDevices(page: Page, signal: AbortSignal): Devices {
  const source = requirePlaywright(page);
  const use = async (send: (native: NativePage) => Promise<void>): Promise<void> => {
    const native = await source.playwrightPage();
    signal.throwIfAborted();
    try {
      await send(native);
    } catch (error) {
      // Playwright's message quotes the call, typed text included, so it is not passed on.
      if (native.isClosed()) throw new FastbrowseError('page_closed', 'The tab closed while input was being sent.');
      const code = error instanceof Error && /crashed/.test(error.message) ? 'page_crashed' : 'protocol_error';
      throw new FastbrowseError(code, 'Playwright could not send the input. Check that its page is still open.');
    }
  };
  return {
    move: ({ x, y }) => use(({ mouse }) => mouse.move(x, y)),
    click: ({ x, y }, button, clickCount) => use(({ mouse }) => mouse.click(x, y, { button, clickCount })),
    down: () => use(({ mouse }) => mouse.down()),
    up: () => use(({ mouse }) => mouse.up()),
    press: ({ modifiers, key }) => use(({ keyboard }) => keyboard.press([...modifiers, key].join('+'))),
    async type(text): Promise<void> {
      for (const character of text) await use(({ keyboard }) => keyboard.type(character));
      // Playwright inserts a character that is not on its keyboard without a key, so listeners would miss the last.
      if (/[^ -~]$/.test(text)) await use(({ keyboard }) => keyboard.press('Shift'));
    },
    insert: (text) => use(({ keyboard }) => keyboard.insertText(text)),
  };
}

/** An executor that sends input through Playwright's mouse and keyboard, behind the same guards as the default one. */
export function playwrightExecutor(): Executor {
  return guardedExecutor(playwrightDevices);
}
