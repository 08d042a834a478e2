/** German, French and Spanish ways of asking about a list, by their English equivalent. */
const PHRASES: [english: string, pattern: string][] = [
  ['how many', "wie ?viele|combien d(?:e|['’])|cu[aá]nt[oa]s"],
  ['cheapest', '(?:am )?(?:günstigst|billigst)e[nrs]?|l[ea] moins ch[eè]re?|más barat[oa]'],
  ['most expensive', '(?:am )?teuerste[nrs]?|l[ea] plus ch[eè]re?|más car[oa]'],
  ['less than', 'weniger als|unter|moins de|menos de'],
  ['more than', 'mehr als|über|plus de|más de'],
  ['out of stock', 'nicht auf lager|ausverkauft|en rupture de stock|agotad[oa]s?'],
  ['in stock', 'auf lager|vorrätig|en stock'],
  ['which', 'welche[rs]?|(?:le|la)?quel(?:le)?s?|cuál'],
  ['are', 'ist|sind|gibt es|est|sont|y a-t-il|hay|están?'],
  ['cost', 'koste[nt]|coûte(?:nt)?|cuestan?'],
  ['items', 'artikel|produkte?|produits?|productos?'],
  ['the', 'der|die|das|le|la|les|el|los|las|es'],
];
const PATTERNS = PHRASES.map(
  ([english, pattern]) => [english, new RegExp(`(?<!\\p{L})(?:${pattern})(?!\\p{L})`, 'giu')] as const,
);
const OPENING_CUES = 3;

/** The question with its list wording in English, if it counts or ranks in one of those languages. */
export function inEnglish(question: string): string {
  if (!PATTERNS.slice(0, OPENING_CUES).some(([, pattern]) => question.search(pattern) >= 0)) return question;
  // These languages group thousands with a point and mark decimals with a comma.
  const figures = question.replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === '.' ? ',' : '.'));
  return PATTERNS.reduce((text, [english, pattern]) => text.replace(pattern, english), figures);
}
