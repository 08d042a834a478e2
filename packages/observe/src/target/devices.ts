import type { Chord } from './chord.ts';
import type { Point } from './protocol.ts';

/** A mouse and a keyboard on the active tab. Points are in its viewport. Each call resolves once the page has the input. */
export interface Devices {
  move(point: Point): Promise<void>;
  /** Moves there first. */
  click(point: Point, button: 'left' | 'right', count: 1 | 2): Promise<void>;
  /** Presses the left button where the pointer is, and holds it. */
  down(): Promise<void>;
  up(): Promise<void>;
  press(chord: Chord): Promise<void>;
  /** Types one line key by key. */
  type(text: string): Promise<void>;
  /** Enters text at once and without keys, as an input method does. */
  insert(text: string): Promise<void>;
}
