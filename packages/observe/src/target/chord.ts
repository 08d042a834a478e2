export type Modifier = 'Alt' | 'Control' | 'Meta' | 'Shift';

/** A key by its DOM name, with the modifiers that are held around it. */
export interface Chord {
  modifiers: Modifier[];
  key: string;
}

const MODIFIERS: readonly string[] = ['Alt', 'Control', 'Meta', 'Shift'];
const NAMES = [
  ...MODIFIERS,
  ...'Enter Tab Escape Backspace Delete Insert Home End PageUp PageDown ContextMenu'.split(' '),
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight'.split(' '),
  ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
];
const KEYS = new Map<string, string>([
  ...NAMES.map((name) => [name.toLowerCase(), name] as const),
  ...Object.entries({ ctrl: 'Control', cmd: 'Meta', command: 'Meta', option: 'Alt', esc: 'Escape', return: 'Enter' }),
  ...Object.entries({ up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' }),
  ...Object.entries({ del: 'Delete', space: ' ', spacebar: ' ', plus: '+' }),
]);

function keyNamed(name: string): string | undefined {
  const bare = name === ' ' ? name : name.replaceAll(' ', '');
  return /^[ -~]$/.test(bare) ? bare : KEYS.get(bare.toLowerCase());
}

function isModifier(key: string | undefined): key is Modifier {
  return key !== undefined && MODIFIERS.includes(key);
}

/** Reads `Enter`, `ctrl+S` or `Control++`. Undefined when it names no key. */
export function parseChord(text: string): Chord | undefined {
  const held = text.split(/\+(?!$)/).map(keyNamed);
  const key = held.pop();
  if (key === undefined || !held.every(isModifier)) return undefined;
  const modifiers = [...new Set(held)];
  if (key.length > 1 || modifiers.length === 0) return { modifiers, key };
  // People write Ctrl+S for the unshifted key.
  return { modifiers, key: modifiers.includes('Shift') ? key.toUpperCase() : key.toLowerCase() };
}
