import { FastbrowseError, type Plan, type Requirement, squash } from '@fastbrowse/core';
import { maskLiterals } from '../text/patterns.ts';
import { wishAsOrder } from './wishes.ts';
import { oneOf, opening, RECORD_NOUN, withoutCourtesy } from './wording.ts';

const ACT = oneOf(`
  go open visit navigate browse click double-click right-click press tap hover type enter fill select choose pick tick
  untick uncheck toggle enable disable turn switch drag drop move scroll upload download attach submit send save add
  remove delete create edit update change rename buy purchase reserve cancel confirm accept dismiss close apply sort
  search subscribe unsubscribe register (?:log|sign)_(?:me_|us_)?(?:in|into|on|out|off|up) login logout check_out checkout pay publish
  reply write put clear expand collapse invite assign approve reject decline proceed continue make place set book order
  filter mark post archive schedule leave complete follow export import reset request check use view share star join
  bring_up pull_up head_to contact rent hire take get_(?:me_)?to top_up spend empty email transfer raise lower increase decrease reduce_(?:the|my) sell renew
  do_not don't don’t get_rid_of focus replace append report_(?:an?|this|it|.*_as) get_(?:me|us)_(?:one|two|three|\\d+) get_(?:me_|us_)?(?:in|into|an?(?!_(?:list|count|summary|total|price)))
  sign_.{1,60}_up give duplicate clone restore revert
  undo unpin unstar unassign reassign reopen resolve unlock unblock mute unmute unwatch unfollow prepend correct modify
  adjust activate deactivate promote demote revoke erase discard extend postpone reschedule remind_me_to jot vote rsvp enroll? donate redeem withdraw back_to jump opt agree (?:next|previous)_page$ stop_\\w+ing_(?:me|us|the|my)
  narrow mention_(?:on|in|that) bump comment_on overwrite retitle note_down cross_(?:off|out) throw_(?:away|out) set_up swap
  (?:do|run|perform)_a_search (?:have_a_|take_a_)?look_at_the_.{0,60}(?:page|article|issue|ticket|record|entry)$ fix_(?:it|that|this)
  (?:mind|try)_(?!tell)\\w+ing authenticate wipe unpublish (?:suggest|record|log)_an? let_(?:them|support)_know tell_(?:them|support) ask_(?:them|support) get_(?:me|us)_a_(?:table|room|seat)`);
// These may open a fragment that asks, as in "copy constructor syntax", so they order only before a name or a number.
const AMBIGUOUS_VERB = new RegExp(
  `^${oneOf(`copy pin flag lock block ban hide watch tag label rate like comment forward insert fix grant pause resume bookmark
    protect trash file finish answer hand feature message call log drop refund ship escalate suspend retire restock (?:up|down)grade record scrap
    include exclude shortlist freeze merge split connect disconnect install print play start stop keep allow deny charge deposit borrow lend
    claim nominate notify snooze skip attend return un(?!i|d|t)\\w{3,} re(?:activate|send|order|run|try|load|title|fill|book|do|start)`)}(?=[: ])`,
  'i',
);
const NAMED_OBJECT = /^(?::| (?:(?:issue|ticket|order|user|page) )?(?:\p{Lu}\p{Ll}|[\d#\uE000]))/u;
// These also name fields and things, so inside a sentence they start a clause only before an object.
const ALSO_NOUN =
  /^(?:place|set|book|order|filter|mark|post|archive|schedule|leave|complete|type|request|check|use|view|share|star|search|export|import|report|list|name|return|count|total|sum|state|reply|drop|login|change|purchase|open|close|email|transfer|empty|lower|increase|decrease)$/i;
const OBJECT =
  /^\s+(?:the|an?|it|them|me|my|all|each|every|this|that|its|their|for|by|to|as|out|how|what|which|whether|if|\uE000)(?![\p{L}])/iu;
const ASK = oneOf(`
  what what's what’s which who whom whose when where why how tell give show report list find look_up look_for get extract
  return read count compare summari[sz]e explain describe identify name calculate work_out figure_out determine collect
  quote note total sum add_up tally compute let_me_know fetch retrieve grab define mind_telling remind_me_(?!to)\\w+
  (?:check|see|confirm|verify)_(?:whether|if|what|how|which|when|who|where) (?:check|verify)_that_the`);

// A class of all Unicode's letters that ignores case takes 5 ms to compile, at every start.
const WORD = '[a-zÀ-ɏ]+';
// "Name: Ada" and "Return date: 3 May" label a value. "Name the team "Owls"" and "get me to" give an order.
const NO_LABEL = `(?!${WORD}(?: (?!me|out|this|these)${WORD})?: )`;
const NO_ORDER =
  '(?!(?!wh|how)\\w+ (?:is|should) |get (?:(?:me )?to|rid of)\\b|do (?:not|a search)\\b|report (?:an?|this|it|.* as)\\b|get (?:(?:me|us) (?:in|(?:one|two|three|\\d+) )|an? (?!list|count|summary|total|price))|give (?!(?:me|us|an?|the|its|their)\\b)\\S+ |give the (?:user|member|account|customer|issue|ticket|task|page) (?!who|that|with|count|name|number|id\\b)|give the (?:\\S+ ){1,4}(?:the|an?) (?<!(?:of|in|for|on|and|to|with|from|at|by) \\w+ )|get (?:me|us) (?:(?:sign|logg)ed|a (?:table|room|seat)\\b)|tell (?:them|support)\\b|name (?:[^\\s,]+ )?[^\\s,]+, e-?mail|name (?:\\S+ ){1,3}\uE000)';
const STARTS_ASKING = opening(
  `(?=(?:what|question)\\b|${NO_LABEL})${NO_ORDER}(?:${ASK}|is|are|was|were|does|did|do|has|have|can|will|know)\\b`,
);
const STARTS_ACTING = opening(`(?!add up)${ACT}\\b`);
const STARTS_CLAUSE = new RegExp(`^(?:please |also )?(${ASK}|${ACT})\\b`, 'i');
const HOLDS_QUESTION = /\b(?:what|which|who|how (?:many|much|long|old))\b/i;
// "Find flights from A to B" is done when the results show; "find the price of ..." wants an answer.
const FINDS_RESULTS = opening(
  `(?:find|look for|look up|show|get|i need|i want)(?: me)? (?!.*['’]s |out\\b|the\\b|my\\b|how\\b|wh|all\\b|every\\b).{0,60}?\\b(?:flights?|trains?|tickets?|hotels?|rooms?|trips?|fares?)\\b(?! times)`,
);
const OPENS_PAGE = opening(
  `(?:(?:find|show|get to|take me to|read(?! me\\b))(?: me)? (?!.* (?:of|in|on) th).{0,80}\\b(?:page|article)|look up .{1,80} (?:in|with|using) the search(?: box| bar| field)?)\\W*$`,
);
// "Show the orders" and "show me the change history" bring something up, where "show me the price" asks for it.
const SHOWS =
  /^show (?!me\b|us\b)|^show (?:me|us) .{0,80}\b(?:changes|history|log|settings|preferences|tab|panel|dashboard|form|screen|view|menu)$/i;
const SHOWS_RECORD = new RegExp(
  `^show (?:me|us) (?:the|my|all) (?:(?!of |for |in )\\S+ ){0,4}(?:${RECORD_NOUN}s?|page|list|report|orders|invoices)(?: (?:from|in|on|about|called|(?<=s )(?:of|for) |#?\\d).*|(?<!mail))\\W*$`,
  'i',
);
const NAMES_FACT = /\b(?:price|cost|distance|time|number|total|count|names?|titles?|how|whether|if|when|where)\b/i;
const FINDS_THEN_ACTS = new RegExp(
  `^(?:find|look (?:for|up|through)|locate) .*(?: and|,) (?:(?!${ASK})${WORD} (?:to )?(?:it|them|its|his|her|him)|click|press|tap|tick|select|delete|remove|set|change|update|mark|open)\\b`,
  'i',
);
// "New contact: Ada, 555 0100" orders one to be made. What follows a colon is dictated, even when it is a question.
const MAKES_NEW = /^new (?:[a-zÀ-ɏ]+ ?){1,2}(?:(?<![^sl]s)[:.,-] |\uE000|\b(?:called|named|titled)\b)/i;
const DICTATED = /\b(?:with|saying|text|message): .*$/i;
// These give values with no verb: "Ann: city Graz, plan Plus" and "Settings: theme Dark", but not "Account: balance".
const GIVES_VALUES =
  /^(?:[^:,]{1,40}: )?(?:(?!to |of |for |in )[a-z]+ ){1,2}[^\sa-z,][^,]*, (?!and |in |on |for )(?:[a-z]+ ){1,2}[^\sa-z]|^(?:[Mm]y )?(?:[Ss]ettings|[Pp]references|[Pp]rofile|[Aa]ccount): \S+ (?:.* )?(?:[A-Z\d\uE000]|(?:on|off)\W*$)/;
const FINDS_RECORDS =
  /^(?:find|look for) (?!out|the|my|all|every)(?:\w+ ){0,3}[a-z]+s (?:\w+ed )?(?:by|from|in|near|under)\b/i;
/** What people ask for by name. */
const FACT =
  oneOf(`price cost fee fare charge rate duty total balance time date year deadline duration frequency distance
  size weight limit number count name title author status rating address location code url email person policy window
  default formats? meaning effect steps command hours grade voltage details info syntax version`);
const FACT_PHRASE = `(?:(?!(?:the|an?|my|by|to|for|in|with|and) )[a-z-]+ ){0,3}${FACT}s?(?= (?:of|for|per|on|in|the|it|with the)\\b| to (?!be\\b)\\D*$|(?: \\w+ed)?\\W*$)`;
// Whatever the verb might do elsewhere, "check the delivery time" and "I need the order date" ask.
const WANTS_FACT = opening(
  `(?:show (?:me|us)(?: only| just)?|send me|pull up|find|check|search for|provide|state|specify|I(?: need| want|['’]d like)) (?:the|your) (?!.* (?:changed|set|updated|to be)\\b)${FACT_PHRASE}`,
);
// "Order deadline", "Type of battery" and "Fare from A to B" open with a noun.
const OPENS_WITH_NOUN = opening(
  `${oneOf('order contact email check[-_]?(?:in|out) book login upload download transfer pay post share star search sort rent hire reply import export filter return purchase')} (?=\\w+\\b(?! ?#?\\d))(?!\\w+ \\w+ ${FACT})${FACT_PHRASE}|(?!get |out |change )\\w+ of |(?:(?!order|email|rate|count|name|date|limit)${FACT}|changes) (?:from|to) `,
);
const ENDS_IN_FACT = new RegExp(`^(?:\\S+ ){2,3}${FACT}\\W*$`);
const PLAIN_QUESTION = /^(?:wh(?:at|ich|o|en|y)|how)\b[^.,:;!?]*\??$/i;
const SUPERLATIVE = /\b(?:cheapest|fastest|shortest|earliest|latest|lowest|highest|best)\b/i;
const TRAVELS = /\bfrom \S.{0,60} to \S|\bto \S.{0,60} from \S|\b(?:one.way|round.trip)\b/i;
// An unknown first word is a verb when an object or a value follows it, as in "Mute the thread".
const ORDERS = opening(
  `(?!wh|\\w+[^s]s )${WORD}(?: (?:up|out|off|down))? (?:the|an?|my|it|them|me|all|this|that(?! is| are)|\uE000)(?!${WORD})`,
);
// After "could you", a new value makes an order of it, despite the question mark.
const GIVES_TARGET = / (?:to|as|into) [\p{Lu}\d\uE000]/u;
const ORDERS_IT = opening('(?!wh|how|if|is|are|was|does|did|find|get)[a-z]+ (?:it|them)\\b');
// A fragment that asks is a noun phrase. One that gives a preference, or a time and a name, wants something done.
const TELLS = /\b(?:from now on|would rather)\b|\b\d\d?(?::\d\d| ?[ap]m)\b.* name\b/i;
const WONDERS = /\b(?:know|wonder|curious|looking for|when|where|why|how|whether|if)\b/i;
const ASKS_ABOUT_IT = /^(?:give|tell|show|get|report|return)(?: me)? (?:its|their)\b/i;
// "When paying by card," only leads up to a question.
const CIRCUMSTANCE = /^when (?:\w+ing|I|you|we|an?|the|my)\b[^,?]*$/i;
const RELATIVE = /^(?:which (?:is|are|was|has)|who|whose|where|when)\b/i;
const LABELLED = /^\p{L}[\p{L}'’ -]{0,40}: \S/u;
const SEPARATOR =
  /(?<stop>(?<=[.!?;])\s+|\s*\n\s*(?:(?:[-*•]|\d{1,2}[.)])\s+)?)|(?<then>,?\s(?:and\s)?(?:then|after that|afterwards|finally),?\s)|,?\sand\s|,\s/gi;
// "Search the docs for the timeout" and "use the search to find who wrote it" ask for what is found.
const SEEKS =
  /\bto (?:find(?: out)?|see|learn) (?:wh|how|if)|^(?:search|check) the (?:\S+ )?(?:docs|documentation|manual|faq) for (?:the|wh|how)|^(?:search|check) [^:\uE000]{1,40}: (?:wh|how).*\?$/i;
// These only say where to look, or why the question is asked.
const POINTER =
  /^(?:check|see|use|try) the (?:\S+ )?(?:docs|documentation|manual|faq|glossary|index|guide|reference|tutorial|section)\W*$/i;
// "Where are the reports? Take me there."
const GOES_THERE =
  /^where\b[^?]*\? (?:please )?(?:open (?:it|them|that(?: \w+)?)|(?:take|get) me (?:there|to it)|go there)(?: for me| please)?\W*$/i;
const MOTIVE = /^I(?: want| need|['’]d like| would like) to\b/i;
const ASKS_MEANS =
  /^(?:how (?:do|can|would|should)|(?:what|which) .{0,40}\b(?:do|should|can|would) I (?:use|run|type|need|call)|(?:what|which) .{0,40}\bdoes (?:that|this|it))\b/i;
// With a schema to fill, these ask for the data, not for a button of that name.
const EXTRACTS = opening(`(?:export|scrape|dump|pull(?! up)|grab)\\b`);
// "For order 7 set the status to paid" says where without a comma.
const LEAD_IN = new RegExp(`^(?:for|in|on|under) [^,.?]{1,60}? (${ACT} (?:the|its|my) [^?]*)$`, 'i');
const MAX_WISH_CHARS = 400;
const MAX_PARTS = 5;
const MAX_REQUIREMENTS = 24;

export interface SplitOptions {
  /** The caller wants structured data, so the plan has an `answer` requirement whatever the wording. */
  hasSchema?: boolean;
}

/** Splits a task into ordered requirements. Quoted text, addresses and lists of fields stay whole. */
export function splitTask(task: string, { hasSchema = false }: SplitOptions = {}): Plan {
  if (!task.trim()) throw new FastbrowseError('invalid_input', 'The task is empty. Say what to do or to find out.');
  const parts = clausesOf(task.trim().replace(/^(?:[-*•]|1[.)])\s+/, '')).map((text) => ({ kind: kindOf(text), text }));
  if (parts.length === 0) parts.push({ kind: 'answer', text: squash(task) });
  if (hasSchema) for (const part of parts) if (EXTRACTS.test(part.text)) part.kind = 'answer';
  const requirements = hasSchema ? withOneAnswer(parts, task) : parts;
  return { requirements: requirements.map((part, index) => ({ id: `r${index + 1}`, ...part })) };
}

type Part = Omit<Requirement, 'id'>;

/** One schema is filled once, so all that the task asks becomes one requirement. */
function withOneAnswer(parts: Part[], task: string): Part[] {
  const asked = parts.filter(({ kind }) => kind === 'answer').map(({ text }) => text);
  return [...parts.filter(({ kind }) => kind === 'action'), { kind: 'answer', text: asked.join('; ') || squash(task) }];
}

function clausesOf(task: string): string[] {
  const masked = maskLiterals(task);
  const clauses: string[] = [];
  let start = 0;
  for (const { 0: gap, index, groups } of masked.matchAll(SEPARATOR)) {
    if (clauses.length === MAX_REQUIREMENTS - 1) break;
    const before = masked.slice(start, Math.min(index, start + 400));
    const after = masked.slice(index + gap.length, index + gap.length + 200);
    // A name may end in an exclamation mark, as in "the Hello world! post".
    if (before.endsWith('!') && /^[a-z]+\W*$/.test(after)) continue;
    const strong = groups?.stop !== undefined || groups?.then !== undefined;
    // A lead-in such as "On the pricing page," belongs to the clause that follows it.
    if (!isClause(before) || !(strong ? isClause(after) && !LABELLED.test(after) : startsClause(before, after)))
      continue;
    if (belongTogether(before, after, strong)) continue;
    clauses.push(task.slice(start, index));
    start = index + gap.length;
  }
  return [...clauses, task.slice(start)].map((clause) => clause.trim().replace(/[.;,]$/, '')).filter(Boolean);
}

/** Whether two clauses are one question: with its motive, with where to look, or with the rest of what it asks how to do. */
function belongTogether(before: string, after: string, strong: boolean): boolean {
  if ((MOTIVE.test(before) && ASKS_MEANS.test(after)) || GOES_THERE.test(`${before} ${after}`)) return true;
  if (!HOLDS_QUESTION.test(before) || !STARTS_ASKING.test(before)) return false;
  return (
    POINTER.test(after) || (!strong && !STARTS_ASKING.test(after) && /^[^.?]*\?/.test(after) && /^wh/i.test(before))
  );
}

function isClause(text: string): boolean {
  if (CIRCUMSTANCE.test(text)) return false;
  return mainClauses(text).some((part) => STARTS_ASKING.test(part) || STARTS_ACTING.test(part));
}

function mainClauses(text: string): string[] {
  const [, placed] = LEAD_IN.exec(text) ?? [];
  return [text, ...text.split(/,? so |[,:.;!]\s+| [-–—] /).slice(1, MAX_PARTS), ...(placed ? [placed] : [])];
}

function startsClause(before: string, after: string): boolean {
  // "What year it opened and the price of a ticket" are two questions; "between the X and the Y of" is part of one.
  if (/^the (?:\S+ ){1,2}of\b/i.test(after) && HOLDS_QUESTION.test(before)) {
    return STARTS_ASKING.test(before) && !/\b(?:between|both|sum|total|compare)\b/i.test(before);
  }
  // "Look up the book and give me its price" asks one thing.
  if (/^(?:find|look (?:up|for))\b/i.test(before) && !HOLDS_QUESTION.test(before) && ASKS_ABOUT_IT.test(after))
    return false;
  const [whole, verb] = STARTS_CLAUSE.exec(after) ?? [];
  if (whole === undefined || verb === undefined) return false;
  if (/\b(?:to find|go ahead)$/i.test(before) || /^(?:describe it as|name it) /i.test(after)) return false;
  // "Find the settings link and click it" is one action, and "how do I open and close it" one question.
  if (
    STARTS_ACTING.test(after) &&
    /^(?:find|look for|how (?:do|can|to))\b/i.test(withoutCourtesy(before)) &&
    !STARTS_ASKING.test(after)
  ) {
    return false;
  }
  if (/^look up\b/i.test(before) && /^\w+ (?:it|them)\b/.test(after)) return false;
  if (RELATIVE.test(after) && !STARTS_ASKING.test(before)) return after.includes('?');
  return !ALSO_NOUN.test(verb) || OBJECT.test(after.slice(whole.length));
}

function ordersByName(text: string): boolean {
  const [verb] = AMBIGUOUS_VERB.exec(text) ?? [];
  return (
    verb !== undefined &&
    NAMED_OBJECT.test(text.slice(verb.length)) &&
    ![HOLDS_QUESTION, ENDS_IN_FACT].some((sign) => sign.test(text.replace(/:.*/, '')))
  );
}

/** Whether a clause orders something for what a remark before it has named. */
function pointsBack(clause: string): boolean {
  const order = withoutCourtesy(clause);
  return ORDERS_IT.test(clause) || (AMBIGUOUS_VERB.test(order) && /^\S+ (?:him|his|her|its|their)\b/.test(order));
}

function isWish(text: string): boolean {
  const asks =
    /\b(?:wh(?:at|ich|o|ens?|ere|y|ether)|how|tell)\b/i.test(text) ||
    SUPERLATIVE.test(text) ||
    (text.endsWith('?') && !/^can I/i.test(text));
  if (asks) return false;
  const parts = mainClauses(text.slice(0, MAX_WISH_CHARS));
  const isVerb = (word: string): boolean => STARTS_ACTING.test(word) || AMBIGUOUS_VERB.test(`${word} `);
  return (
    GIVES_VALUES.test(text) || FINDS_RECORDS.test(text) || parts.some((part) => wishAsOrder(part, isVerb) !== part)
  );
}

function kindOf(clause: string): Requirement['kind'] {
  // Most questions end here, before the many patterns below have to be compiled.
  if (PLAIN_QUESTION.test(clause)) return 'answer';
  const masked = maskLiterals(clause);
  const text = ORDERS.test(masked) && !STARTS_ASKING.test(masked) ? masked.replace(DICTATED, '') : masked;
  if ((MAKES_NEW.test(text) && !text.endsWith('?')) || GOES_THERE.test(text)) return 'action';
  const plain = withoutCourtesy(text);
  if ((WANTS_FACT.test(text) || OPENS_WITH_NOUN.test(text)) && !FINDS_THEN_ACTS.test(plain)) return 'answer';
  const wantsShown = plain !== text && /^(?:see|view) (?!if|wh)/.test(plain) && !NAMES_FACT.test(plain);
  if (wantsShown || isWish(plain) || (isWish(text) && !NAMES_FACT.test(text)) || ordersByName(plain)) return 'action';
  const main = mainClauses(text).find((part) => STARTS_ASKING.test(part) || STARTS_ACTING.test(part));
  if (FINDS_RESULTS.test(main ?? text) && !SUPERLATIVE.test(text)) return 'action';
  if (main === undefined) {
    const asks =
      (text.endsWith('?') && !(plain !== text && GIVES_TARGET.test(text))) ||
      HOLDS_QUESTION.test(text) ||
      /\b(?:price|cost|distance|time)\b|^need the\b/i.test(text);
    const ordered = mainClauses(text).some((part, place) => (place === 0 ? ORDERS.test(part) : pointsBack(part)));
    const orders = ordered || FINDS_THEN_ACTS.test(plain) || (TRAVELS.test(text) && !SUPERLATIVE.test(text));
    return (orders || (TELLS.test(text) && !WONDERS.test(text))) && !asks ? 'action' : 'answer';
  }
  const request = withoutCourtesy(main);
  const shows = SHOWS.test(request) || SHOWS_RECORD.test(request);
  if (shows && ![HOLDS_QUESTION, SUPERLATIVE, NAMES_FACT].some((sign) => sign.test(request))) return 'action';
  if (OPENS_PAGE.test(request)) return 'action';
  if (!STARTS_ASKING.test(request)) {
    // "Open hours on Sunday?" is a fragment, where "can you open the menu?" is an order.
    const fragment = request === text && /^\p{L}+ (?!(?:the|an?|my|it|to|in|up|out)\b)\p{Ll}.*\?$/u.test(text);
    const means = MOTIVE.test(text) && text.split(/[.,]\s+/).some((part) => ASKS_MEANS.test(part));
    return fragment || means || SEEKS.test(request) ? 'answer' : 'action';
  }
  return FINDS_THEN_ACTS.test(request) ? 'action' : 'answer';
}
