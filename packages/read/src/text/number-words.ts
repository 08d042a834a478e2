const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** The source of a pattern for an English number below a hundred. */
export const NUMBER_WORD = `(?:(?:${TENS.join('|')})(?:[- ](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.toReversed().join('|')}|a dozen)`;

/** The value of digits, or of words that match `NUMBER_WORD`. */
export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  if (/dozen/i.test(text)) return 12;
  return text
    .toLowerCase()
    .split(/[- ]/)
    .reduce((sum, word) => sum + (TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : SMALL.indexOf(word)), 0);
}
