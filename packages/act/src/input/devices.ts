import type { CdpParams, Page } from '@fastbrowse/core';
import type { Chord, Devices, Point } from '@fastbrowse/observe';
import { type Key, keyFor } from './keys.ts';

const MODIFIER_BITS = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
const BUTTON_BITS = { left: 1, right: 2 };
/** On macOS these shortcuts belong to the application's menu, which injected keys never reach. */
const META_COMMANDS: Record<string, string> = { a: 'selectAll', c: 'copy', x: 'cut', v: 'paste', z: 'undo', Z: 'redo' };

type MouseEvent = CdpParams<'Input.dispatchMouseEvent'>;
type KeyEvent = CdpParams<'Input.dispatchKeyEvent'>;

function stroke({ key, code, keyCode, text, shifted }: Key, held = 0): [down: KeyEvent, up: KeyEvent] {
  const modifiers = held | (shifted ? MODIFIER_BITS.Shift : 0);
  const event = { key, code, windowsVirtualKeyCode: keyCode, modifiers };
  const enters = text !== undefined && (held & ~MODIFIER_BITS.Shift) === 0;
  const command = held & MODIFIER_BITS.Meta ? META_COMMANDS[key] : undefined;
  return [
    enters ? { ...event, type: 'keyDown', text } : { ...event, type: 'rawKeyDown', commands: command ? [command] : [] },
    { ...event, type: 'keyUp' },
  ];
}

function chordEvents({ modifiers: [modifier, ...rest], key }: Chord, held = 0): KeyEvent[] {
  if (!modifier) return stroke(keyFor(key), held);
  const holding = held | MODIFIER_BITS[modifier];
  const [down, up] = stroke(keyFor(modifier), holding);
  return [down, ...chordEvents({ modifiers: rest, key }, holding), { ...up, modifiers: held }];
}

/** Input over CDP. A gesture's events leave together and arrive in order, so that it costs one round trip. */
export function cdpDevices(page: Page, signal: AbortSignal): Devices {
  let pointer: Point = { x: 0, y: 0 };
  let isHeld = false;
  const mouse = async (...events: Omit<MouseEvent, 'x' | 'y'>[]): Promise<void> => {
    const { x, y } = pointer;
    await Promise.all(events.map((event) => page.send('Input.dispatchMouseEvent', { ...event, x, y }, { signal })));
  };
  const keyboard = async (events: KeyEvent[]): Promise<void> => {
    await Promise.all(events.map((event) => page.send('Input.dispatchKeyEvent', event, { signal })));
  };
  const pressed = (button: 'left' | 'right', clickCount: number): Omit<MouseEvent, 'x' | 'y'> => ({
    type: 'mousePressed',
    button,
    buttons: BUTTON_BITS[button],
    clickCount,
    force: 0.5,
  });
  return {
    move(point): Promise<void> {
      pointer = point;
      return mouse({ type: 'mouseMoved', ...(isHeld && { button: 'left', buttons: BUTTON_BITS.left, force: 0.5 }) });
    },
    click(point, button, count): Promise<void> {
      pointer = point;
      const clicks = [1, 2].slice(0, count);
      return mouse(
        { type: 'mouseMoved' },
        ...clicks.flatMap((clickCount) => [
          pressed(button, clickCount),
          { type: 'mouseReleased' as const, button, clickCount },
        ]),
      );
    },
    down(): Promise<void> {
      isHeld = true;
      return mouse(pressed('left', 1));
    },
    up(): Promise<void> {
      isHeld = false;
      return mouse({ type: 'mouseReleased', button: 'left', clickCount: 1 });
    },
    press: (chord) => keyboard(chordEvents(chord)),
    type: (text) => keyboard([...text].flatMap((character) => stroke(keyFor(character)))),
    async insert(text): Promise<void> {
      await page.send('Input.insertText', { text }, { signal });
    },
  };
}
