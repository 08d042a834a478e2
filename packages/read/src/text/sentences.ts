// A full stop after one of these, or after an initial, does not end the sentence.
const ABBREVIATION = /(?:^|[\s(])(?:mr|mrs|ms|dr|prof|st|vs|e\.g|i\.e|approx|ca|fig|inc|ltd|nr|cf)\.$/i;
const INITIAL = /(?:^|[\s.])\p{Lu}\.$/u;
/** These go on when a figure follows, as in "Aug. 21". */
const BEFORE_FIGURE = /\b(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|No|[Ee]xt|Tel)\.$/;
const BREAK = /(?<=[.!?]["'”’)\]]?)\s+(?=[^\p{Ll}\s])|(?<=[。！？])|\n+/gu;

/** The sentences of a text, each a verbatim part of it. A line break always ends one. */
export function sentences(text: string): string[] {
  const found: string[] = [];
  let start = 0;
  for (const { 0: gap, index } of text.matchAll(BREAK)) {
    const tail = text.slice(Math.max(start, index - 10), index);
    const leadsToFigure = BEFORE_FIGURE.test(tail) && /\d/.test(text.charAt(index + gap.length));
    if (!gap.includes('\n') && (ABBREVIATION.test(tail) || INITIAL.test(tail) || leadsToFigure)) continue;
    found.push(text.slice(start, index).trim());
    start = index + gap.length;
  }
  return [...found, text.slice(start).trim()].filter(Boolean);
}
