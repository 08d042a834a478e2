import { words } from '@fastbrowse/core';
import type { Token } from './tokens.ts';
import { wordSet } from './vocabulary.ts';

const KEY = String.raw`(?:enter|return|escape|esc|tab|space|spacebar|backspace|home|end|page ?up|page ?down|f\d\d?|(?:arrow ?)?(?:up|down|left|right)(?: arrow)?)`;

/** How each intent opens its clause. The first that matches wins. */
const VERBS = {
  avoid:
    /^(?:stop(?= (?:when|once|as soon|at|there|after))|(?:do not|don't|dont|never|without|stop before)(?= (?!tick|check|enabl|subscrib|want|need)\w+)(?<!without)|without(?= \w+ing\b)|(?:select|choose|pick|tick|check) (?:nothing|none)|leave(?= .*\b(?:unsent|unsaved|alone|untouched|blank|empty)))/,
  double_click: /^double[ -]?click/,
  right_click: /^(?:right[ -]?click|open the context menu)/,
  hover: /^(?:hover(?: over)?|mouse over|point at|move the (?:mouse|pointer))/,
  key: new RegExp(
    String.raw`^(?:press|hit|push)(?= (?:the )?(?:${KEY}(?! button| link)|\S+ key|(?:ctrl|control|alt|shift|cmd|meta)\b\S*)(?: |$))`,
  ),
  drag: /^drag(?: and drop)?/,
  scroll: /^scroll/,
  back: /^(?:(?:go|navigate|come) back|return to the previous page)/,
  close_tab: /^close(?= (?:\S+ ){0,3}(?:tab|window)(?: |$))/,
  upload: /^(?:upload|attach)/,
  download: /^download/,
  sign_in: /^(?:(?:log|sign)[ -]?(?:me |us )?(?:in(?:to)?|on)|authenticate)/,
  search: /^(?:search|look (?:for|up)|find|locate|query|show me(?= .* from .* to ))/,
  click: /^(?:click(?! through)|press|tap|hit|push(?! .* to )|focus(?: into| in| on)?|activate(?= .*(?:button|link)))/,
  open: /^(?:open|click through to|go to|go into|head (?:over )?to|navigate|visit|follow(?= .*link)|view|show|see|display|browse|expand|collapse|switch to|(?:take|get) me to|bring up|pull up|jump to|return to)/,
  enter:
    /^(?:enter|type|fill(?: in| out)?|input|put(?! .*(?:cart|basket|bag|list)| the .* (?:up|down|back) to )|write(?! to | an? )|paste|copy(?= .* in(?:to)?(?: |$))|select|choose|pick|(?:check|tick) off|tick|untick|check(?! ?out| in\b)|uncheck|deselect|unselect|use|keep|leave(?! a )|do not|don't)/,
  set: /^(?:set|change|replace|overwrite|retitle|give|update|edit|rename|modify|correct|adjust|make(?! an? )|turn|clear(?= (?:my|\S+'s) | .*(?:field|box| of | on | for ))|blank|switch|toggle|enable|disable|slide|push|put(?= the .* (?:up|down|back) to )|increase|decrease|reduce|raise(?! an? )|bump|fix|lower|filter|sort|opt)/,
  do: /^(?:(?:log|sign)[ -]?(?:me |us )?(?:out|off|up)|check ?out|add|put|write|create|delete|remove|save|submit|send|post|publish|book|reserve|order|buy|purchase|pay|place|register|enroll?|subscribe|unsubscribe|apply|confirm|cancel|accept|agree|approve|reject|decline|dismiss|close|archive|restore|reply|forward|share|star|mark|move|copy|duplicate|invite|request|contact|email|message|comment|rate|vote|schedule|start|stop|run|continue|proceed|finish|complete|reset|clear|empty|export|import|print|refresh|renew|join|assign|transfer|calculate|convert|track|report|answer|flag|pin|preview|get rid of|drop|erase|append|prepend|insert|execute|make|leave|clone|revert|undo|reopen|resolve|reassign|extend|promote|demote|revoke|grant|erase|discard|trash|retire|suspend|ban|protect|(?:de|re)?activate|(?:un)?(?:lock|block|mute|watch|follow|mark|star|pin|assign)|hide|tag|like|file|scrap|bin|ditch|purge|wipe|unpublish|(?:up|down)grade|escalate|postpone|reschedule|shift|record(?= .* as )|hand|(?:raise|log|record|suggest|propose)(?= an? ))/,
} as const;

export type Intent = keyof typeof VERBS;

const PATTERNS = Object.entries(VERBS).map(
  ([intent, { source }]) => [intent as Intent, new RegExp(`${source}(?= |$)`)] as const,
);
const LOOKAHEAD = 16;

const OBJECT_START = wordSet('the this that these those my it them');

/** Whether a word that is in no list is a verb here: "Mute the thread", or "and mute it". */
function isUnlistedVerb([word, next]: readonly Token[], previous: Token | undefined): boolean {
  if (word?.sort !== 'plain' || !next || next.gap !== ' ' || /(?:ing|ed|[^s]s)$/.test(word.word)) return false;
  if (!previous || /^(?:please|then|you)$/.test(previous.word)) return OBJECT_START.has(next.word);
  return previous.word === 'and' && /^(?:it|them)$/.test(next.word);
}

/** The verb that starts at a position, and how many tokens it takes. */
export function verbAt(tokens: readonly Token[], position: number): { intent: Intent; length: number } | undefined {
  const ahead = tokens.slice(position, position + LOOKAHEAD).map(({ word }) => word || '…');
  const text = ahead.join(' ');
  if (position === 0 && ahead[0] === 'new') return { intent: 'do', length: 1 };
  for (const [intent, pattern] of PATTERNS) {
    const verb = pattern.exec(text)?.[0];
    if (verb)
      return {
        intent,
        length: ahead.findIndex((_, last) => ahead.slice(0, last + 1).join(' ').length >= verb.length) + 1,
      };
  }
  return isUnlistedVerb(tokens.slice(position), tokens[position - 1]) ? { intent: 'do', length: 1 } : undefined;
}

const ALSO_NOUNS = wordSet(`email message comment order post book rate start stop contact place request schedule report
  display view query answer pin flag star leave return transfer track drop make block watch tag like file lock`);

/** Whether a verb is as likely to be the name of a field, as in "name Ada and email ada@example.com". */
export function isAmbiguousVerb(word: string): boolean {
  return ALSO_NOUNS.has(word);
}

function intentOf(text: string): Intent | undefined {
  const said = words(text).join(' ');
  return PATTERNS.find(([, pattern]) => pattern.test(said))?.[0];
}

/** Whether a text starts as an order does, perhaps after saying where. */
export function opensWithVerb(text: string): boolean {
  const order = text.replace(/^(?:in|on|for|under) [^,]*, /i, '');
  return intentOf(order) !== undefined || /^\p{L}+ (?:it|them|him|her$)\b/u.test(order);
}

/** Whether a caption such as "Close issue" is an order, so that pressing it may change something. */
export function soundsLikeOrder(caption: string): boolean {
  return intentOf(caption) === 'do';
}

const ONLY_SHOWS =
  /^(?:filter|sort|dismiss|print|preview|export|continue|refresh|track|calculate|convert|close .*\b(?:dialog|modal|pop-?up|banner|notice|notification|menu|panel|window|overlay|sidebar))/i;

/** Whether a clause of the task orders a change to something that is stored. */
export function ordersChange(clause: string): boolean {
  const intent = intentOf(clause);
  return (intent === 'do' || intent === 'set') && !ONLY_SHOWS.test(clause);
}

export function isVerb(word: string): boolean {
  return opensWithVerb(`${word} X`);
}
