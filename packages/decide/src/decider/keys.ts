const COMMON_KEYS = `Enter Escape Tab Shift+Tab ArrowDown ArrowUp ArrowLeft ArrowRight Space Backspace Delete Home End
  PageDown PageUp`.split(/\s+/);
const MODIFIER = '(?:ctrl|control|cmd|command|meta|alt|option|shift)';
const CHORD = new RegExp(`\\b(?:${MODIFIER} ?[+-] ?){1,3}(?:[a-z\\d]{1,12}|[^\\s\\w])`, 'gi');
const SINGLE =
  /\b(F\d\d?)\b|\b(?:[Pp]ress|[Hh]it|key|shortcut) (?:the )?(?:key )?["'“‘]?([^\s"'“‘])["'”’]?(?=$|[\s.,])/g;
const ALIASES = new Map(
  Object.entries({
    ctrl: 'Control',
    cmd: 'Meta',
    command: 'Meta',
    option: 'Alt',
    esc: 'Escape',
    return: 'Enter',
    del: 'Delete',
    up: 'ArrowUp',
    down: 'ArrowDown',
    left: 'ArrowLeft',
    right: 'ArrowRight',
  }),
);

/** The DOM names of the keys and chords that a text names, then of the usual ones. */
export function keysFor(text: string): string[] {
  const chords = (text.match(CHORD) ?? []).map((chord) =>
    chord
      .split(/ ?[+-] ?(?=.)/)
      .map(domName)
      .join('+'),
  );
  const singles = [...text.matchAll(SINGLE)].map(([, functionKey, character]) => functionKey ?? character ?? '');
  return [...new Set([...chords, ...singles, ...COMMON_KEYS])];
}

function domName(part: string): string {
  const lower = part.toLowerCase();
  const known = ALIASES.get(lower) ?? COMMON_KEYS.find((key) => key.toLowerCase() === lower);
  return known ?? (lower.length === 1 ? lower : lower.charAt(0).toUpperCase() + lower.slice(1));
}
