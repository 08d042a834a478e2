const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const DAY = '(Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:(?:s|nes|rs?|ur)?(?:days?)?)\\b\\.?';
const SPAN_OF_DAYS = new RegExp(`\\b${DAY}(?: ?[–—-] ?| (?:to|through|until) )${DAY}`, 'g');
const DAY_WITH_HOURS = new RegExp(`\\b${DAY}(?=:?\\s(?:\\d|[Cc]losed))`, 'g');
const SPAN_OF_HOURS = /\d(?::\d\d| ?[ap]m|:\d\d ?[ap]m) ?(?:[–—-]|to|until) ?\d\d?(?::\d\d(?: ?[ap]m)?| ?[ap]m)\b/gi;
const MAY_IMPLY = /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|[Ww]eek(?:day|end)|By |From:)|\d(?::\d| ?[apAP][mM])/;

function daysFrom(first: string, last: string): string {
  const [from = 0, to = 0] = [first, last].map((short) => DAYS.findIndex((day) => day.startsWith(short)));
  return [...DAYS, ...DAYS].slice(from, to + 1 + (to < from ? DAYS.length : 0)).join(' ');
}

/** A text with the words that it only implies: each day of "Mon–Fri", the closing in "9am–5pm", and the writing behind "By Ann Lee". */
export function withUnsaid(text: string): string {
  if (!MAY_IMPLY.test(text) || !/\s/.test(text)) return text;
  return text
    .replace(SPAN_OF_DAYS, (_, first, last) => daysFrom(first, last))
    .replace(DAY_WITH_HOURS, (_, day) => daysFrom(day, day))
    .replace(/\bweekdays?\b/gi, (word) => `${word} ${daysFrom('Mon', 'Fri')}`)
    .replace(/\bweekends?\b/gi, (word) => `${word} ${daysFrom('Sat', 'Sun')}`)
    .replace(SPAN_OF_HOURS, '$& open close')
    .replace(/^By(?= \p{Lu}\p{Ll}+ \p{Lu})/mu, 'Written by')
    .replace(/^From:/m, 'Sent from:');
}
