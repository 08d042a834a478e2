const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const DAY = '(Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:(?:s|nes|rs?|ur)?(?:days?)?)\\b\\.?';
const SPAN_OF_DAYS = new RegExp(`\\b${DAY}(?: ?[–—-] ?| (?:to|through|until) )${DAY}`, 'g');
const DAY_WITH_HOURS = new RegExp(`\\b${DAY}(?=:?\\s(?:\\d|noon|[Cc]losed))`, 'g');
const HOUR = '(?:noon|\\d(?:(?:[:.]\\d\\d)? ?[ap]\\.?m\\b\\.?|:\\d\\d))';
const SPAN_OF_HOURS = new RegExp(`${HOUR} ?(?:[–—-]|to|until) ?\\d?${HOUR}`, 'gi');
/** In a longer sentence, a span of hours is that of some event. */
const MAX_HOURS_CHARS = 80;
const MAY_IMPLY =
  /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|[Ww]eek(?:day|end)|By |From:|Chief )|-(?:up|off|in|out)\b|\d(?::\d| ?[apAP]\.?[mM])/;

function daysFrom(first: string, last: string): string {
  const [from = 0, to = 0] = [first, last].map((short) => DAYS.findIndex((day) => day.startsWith(short)));
  return [...DAYS, ...DAYS].slice(from, to + 1 + (to < from ? DAYS.length : 0)).join(' ');
}

/** A text with the words that it only implies: each day of "Mon–Fri", the closing in "9am–5pm", and the writing behind "By Ann Lee". */
export function withUnsaid(text: string): string {
  if (!MAY_IMPLY.test(text) || !/[\s–—-]/.test(text)) return text;
  return text
    .replace(/\bweekdays?\b/gi, 'Mon–Fri')
    .replace(/\bweekends?\b/gi, 'Sat–Sun')
    .replace(SPAN_OF_DAYS, (_, first, last) => daysFrom(first, last))
    .replace(DAY_WITH_HOURS, (_, day) => daysFrom(day, day))
    .replace(daysFrom('Mon', 'Fri'), 'weekdays $&')
    .replace(daysFrom('Sat', 'Sun'), '$& weekend')
    .replace(SPAN_OF_HOURS, text.length < MAX_HOURS_CHARS ? '$& open close' : '$&')
    .replace(/^By(?= \p{Lu}\p{Ll}+ \p{Lu})/mu, 'Written by')
    .replace(/\b(\p{L}+)-(up|off|in|out)\b/gu, '$& $1$2')
    .replace(/\bChief (\p{Lu})\p{Ll}+ Officer/gu, '$& C$1O')
    .replace(/^From:/m, 'Sent from:');
}
