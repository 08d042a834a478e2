// The parts of a task's wording that say nothing of any one site.

export const oneOf = (list: string): string => `(?:${list.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;

const GREETING = oneOf('hi(?:_there)? hello hey ok okay right sorry thanks good_(?:morning|afternoon|evening)');
const MANNER =
  oneOf(`please pls kindly also just now then first next(?!_page) finally afterwards after_that and so permanently
  quickly simply actually maybe possibly go_ahead_and do_me_a_favou?r_and when_you_(?:can|(?:get|have)_a_\\w+)
  if_you_(?:can|could|would|don['’]t_mind)`);
const REQUEST =
  oneOf(`(?:can|could|would|will)_you(?:_be_able_to)? (?:can|could)_we would_it_be_possible(?:_for_you)?_to
  (?:is_there_)?(?:a|any)_(?:way|chance)(?:_that)?_you_(?:can|could) (?:do_you_think|I(?:_was)?_wonder(?:ing)?_if)_you_could
  (?:I['’]d_(?:appreciate_it|be_grateful)|it(?:_would|['’]d)_be_\\w+)_if_you(?:_could|_would|['’]d)?
  (?:I|we)(?:['’]d_like|_would_like|_want|_need)(?:_you)?_to (?:be_sure|remember|don['’]t_forget|(?:it['’]s_)?time)_to(?=_\\w+_(?:the|my|an?)\\b)
  help_me let_me(?!_know) let['’]s`);

/** Whatever may stand before the verb of an order. */
const COURTESY = new RegExp(`^(?:(?:${GREETING}[,.!]|${MANNER},?|${REQUEST},?)\\s+)*`, 'i');

/** The text from its verb on. */
export function withoutCourtesy(text: string): string {
  return text.replace(COURTESY, '');
}

/** A pattern for the start of a text, with or without its courtesy. That is cut off first, as it is slow to compile. */
export function opening(source: string, flags = 'i'): Pick<RegExp, 'test'> {
  const pattern = new RegExp(`^(?:${source})`, flags);
  return { test: (text) => pattern.test(text) || pattern.test(withoutCourtesy(text)) };
}

/** What people call a record, whatever the site calls it. */
export const RECORD_NOUN =
  oneOf(`card tile project note document post product folder article task todo to-do ticket issue
  bug defect enhancement suggestion message email mail thread story problem request case bookmark guide recipe milestone
  event listing topic discussion repo repository`);
