// The US layout, which is what pages assume when they read `code` or `keyCode`.

export interface Key {
  key: string;
  code: string;
  keyCode: number;
  /** What the key enters, if anything. */
  text?: string;
  shifted?: boolean;
}

const NAMED: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  Meta: 91,
  ContextMenu: 93,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, 112 + index])),
};

/** The code, the key code and the characters without and with Shift. */
const PRINTING: [string, number, string][] = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter): [string, number, string] => [
    `Key${letter}`,
    letter.charCodeAt(0),
    letter.toLowerCase() + letter,
  ]),
  ...[...')!@#$%^&*('].map((sign, digit): [string, number, string] => [`Digit${digit}`, 48 + digit, digit + sign]),
  ['Space', 32, ' '],
  ['Semicolon', 186, ';:'],
  ['Equal', 187, '=+'],
  ['Comma', 188, ',<'],
  ['Minus', 189, '-_'],
  ['Period', 190, '.>'],
  ['Slash', 191, '/?'],
  ['Backquote', 192, '`~'],
  ['BracketLeft', 219, '[{'],
  ['Backslash', 220, '\\|'],
  ['BracketRight', 221, ']}'],
  ['Quote', 222, '\'"'],
];

/** What browsers report for a character that comes from an input method. */
const INPUT_METHOD_KEY_CODE = 229;

const KEYS = new Map<string, Key>();
for (const [key, keyCode] of Object.entries(NAMED)) {
  const code = /^(Shift|Control|Alt|Meta)$/.test(key) ? `${key}Left` : key;
  KEYS.set(key, { key, code, keyCode, ...(key === 'Enter' && { text: '\r' }) });
}
for (const [code, keyCode, characters] of PRINTING) {
  for (const [index, key] of [...characters].entries())
    KEYS.set(key, { key, code, keyCode, text: key, shifted: index > 0 });
}

/** The key with this DOM name, or the one that enters this character. */
export function keyFor(name: string): Key {
  return KEYS.get(name) ?? { key: name, code: '', keyCode: INPUT_METHOD_KEY_CODE, text: name };
}
