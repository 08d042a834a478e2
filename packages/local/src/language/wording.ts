/** What the general wording of a control or message says about it. */

/** It changes something outside the page. Anchored to the start, so that "Order history" is told by `NOUN_USE`. */
const COMMITTING =
  /\b(?:buy|purchase|pay|order|book|reserve|donate|bid|subscribe|unsubscribe|sign ?up|register|enrol+|join|send|submit|post|publish|reply|tweet|share|invite|save|update|create|delete|remove|erase|destroy|discard|trash|drop|wipe|purge|archive|confirm|approve|reject|transfer|withdraw|deposit|refund|deactivate|terminate|revoke|merge|deploy|upload|vote|upgrade|downgrade|renew|redeem|rename|restore|place (?:\w+ )?(?:order|bid)|apply (?:now|for|changes)|(?:cancel|close|end) (?:\w+ ){0,2}(?:order|account|subscription|booking|reservation|membership|plan|appointment)|(?:complete|finish) (?:\w+ )?(?:order|purchase|booking|payment|checkout)|empty (?:the )?\w+|reset password|change password|mark as \w+|kaufen|bestellen|l[öo]schen|speichern|(?:ab)?senden|acheter|commander|supprimer|enregistrer|envoyer|payer|comprar|eliminar|guardar|enviar|pagar)\b/i;
const NOUN_USE =
  /^(?:(?:view|show|see|my|your|track|how to|about|sort|read|open|edit|new|next|previous|back to|go to)\b|(?:order|purchase|post|book|update|transfer|refund) (?:history|status|details|by|summary|policy|#?\d))|\b(?:filters?|search|results|query)$/i;

export function soundsCommitting(name: string): boolean {
  return COMMITTING.test(name) && !NOUN_USE.test(name.trim());
}

export const DESTROYS =
  /^\W*(?:delete|remove|erase|destroy|trash|unsubscribe|deactivate|revoke|approve|reject|cancel \w+|confirm|pay now|buy now)\b/i;
/** Changes of state that need no form. */
export const DEEDS =
  /^\W*(empty|clear|flush|purge|reset|pause|resume|stop|restart|(?:un)?publish|close|reopen|renew|restore)\b/i;
export const OPENS_EDITOR = /^\W*(?:edit|modify|amend)\b/i;
/** It brings up a form, where the rest of the task's words may belong. */
export const OPENS_FORM =
  /^\W*(?:reply|forward|book|reserve|add(?! to)|new|create|compose|write|invite|share|comment|leave an?|rename|move(?! to \w)|edit|change|register|sign ?up|subscribe|join|assign|transfer|request|report|apply|contact|upload|import|export|schedule|start|send an?|message|email|rate|review|tag)\b|(?:…|\.{3})$/i;
export const HOLDS_SETTINGS =
  /^\W*(?:(?:(?:my|your|edit|user|site) )?(?:options|account|profile|details|control panel)|(?:\p{L}+ )?(?:settings|preferences|configuration)|configure\b.*)$/iu;
/** It leads to the part of a site from which the rest is managed. */
export const MANAGES =
  /^\W*(?:(?:site )?admin(?:istration)?|dashboard|manage(?:ment)?|tools|set-?up|system|back ?office)$/i;
export const MAKES = /^\W*(?:add|new|create)\b/i;
export const CROSS = /^[x×✕✖]$/i;
export const OPENS_MENU = /^\W*(?:more(?: actions| options)?|menu|actions)\W*$|^[…⋯⋮☰]$/i;
export const LISTS_RECORDS =
  /^(?:browse|list|select data|(?:view|show|see|browse|list) (?:all|data|rows|records|entries|items))$/i;
const FINDING = 'search|find|look ?up|suchen?|rechercher|buscar';
export const FINDS = new RegExp(String.raw`^\W*(?:advanced )?(?:${FINDING})\b`, 'i');
/** It finds, arranges or works out something, and stores nothing. */
export const SEARCHES = new RegExp(
  String.raw`\b(?:${FINDING}|filters?|sort|show|refine|calculate|convert|preview|track|check availability)\b|^go\W*$`,
  'i',
);
export const SIGNS_IN = /\b(?:log|sign)[ -]?(?:in|on)\b|\b(?:anmelden|connexion|iniciar sesi)/i;
export const ADVANCES = /^\W*(?:next|continue|proceed|review)\b/i;
export const PREVIEWS = /^\W*(?:(?:show )?p?review|show changes)\b/i;
export const PAGES_ON = /^\W*(?:next(?: page)?|older|(?:load|show|view|see) more\b.*)\W*$|^[›»→>]$/i;
export const SAVES = /\b(?:save|apply|update|submit|rename|done|ok|set|change|filter|sort|confirm)\b/i;
export const KEEPS = /^(?:save|update|apply|(?:confirm|submit) changes)\b/i;
export const AGREES = /^\W*(?:yes|ok|okay|confirm|continue|proceed|sure|do it|go ahead)\b/i;
export const DISMISSES =
  /^\W*(?:close|dismiss|got it|no,? thanks|not now|maybe later|later|skip|hide|ok|okay|understood)\b|^[x×✕✖]$/i;
export const RETREATS = /^\W*(?:cancel|back|previous|reset|clear|close|discard|swap|no|show password|forgot)\b/i;

/** A message that says an action did not work. */
export const FAILURE =
  /\b(?:error|invalid|incorrect|failed|failure|denied|declined|unable to|could ?n[o']t|can(?: ?not|'t) be(?! undone| reversed)|is required|are required|must (?:be|contain|have|match)|not (?:valid|allowed|saved|sent|recogni[sz]ed)|(?:do not|don't|does not) match|went wrong|wrong (?:password|user\w*|email)|try again|already (?:taken|exists|in use|\w+ed\b(?!\?))|(?<!\b(?:thanks?|saved|updated)\b[^.!]*[.!][^.!]*)already(?! (?:have an account|a member\?|registered\?))|required (?:\w+ ){1,3}not|(?:no|not have) permission|too (?:short|long|common|many)|please (?:enter|choose|select|fill|provide|correct|pick)|(?:choose|select|pick) .{0,40}from the (?:list|suggestions))\b/i;

export const MISSING_PAGE =
  /^(?:\d{3}\W+)?(?:(?:\w+ ){0,2}(?:not found|does ?n[o']t exist\b.*)|no such \w+|(?:access|permission) denied|forbidden)\W*$/i;

/** A message that says a search or a filter has no results. */
export const FINDS_NOTHING =
  /^\W*(?:sorry\W+)?(?:there (?:are|were) )?(?:no \w+ (?:were |was )?(?:match|found)|no (?:results|match)|nothing (?:was )?(?:found|match)|your search\b.* did not match)/i;

/** A message that says an action worked. */
export const SUCCESS =
  /\b(?:thanks?|success\w*|done|sent|ok|welcome|complete|set|now|will|agreed|(?<!not |n['’]t |be )\p{L}{2,}(?<!e)ed)\b|[✓✔]/iu;

export const ADDS_TO_CART = /^\W*add to (?:\w+ )?(?:cart|basket|bag)\b/i;
export const CHECKS_OUT = /\bcheck ?out\b/i;
export const OPENS_CART = /^\W*(?:(?:view|go to|your|my|shopping) )*(?:cart|basket|bag)\b/i;
