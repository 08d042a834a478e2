import type { Control } from '@fastbrowse/core';
import { isCheckable } from '../forms/fields.ts';
import { contentKeys, share } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import {
  arranges,
  changes,
  creates,
  deletes,
  detailsOf,
  givesValue,
  homeOf,
  isAboutThis,
  kindOf,
  nameIn,
  speaksOfSettings,
  subjectOf,
  ticks,
  titleOf,
  wantsCleared,
} from '../language/roles.ts';
import { matters, type Token } from '../language/tokens.ts';
import { GENERIC, TICKING } from '../language/vocabulary.ts';
import { ADDS_TO_CART, DESTROYS, MAKES, OPENS_CART, OPENS_EDITOR } from '../language/wording.ts';
import { WEIGHTS } from '../weights.ts';
import { type Match, namesAnother, namesWhole, toldBy } from './controls.ts';
import { isSection, opensMore, takesEffect } from './effects.ts';
import { isForListedRecord, onlyMentions } from './records.ts';
import { collects, explainedBy, pendingName, type Situation, unexplained } from './situation.ts';
import { cellsOf } from './surroundings.ts';

// A control may share words with a goal and still not be what it means.

const MAKES_ANY = /^(?:create|new|add)(?: an?| new)* (?:item|entry|record|row)$/i;
const CART = /^(?:cart|basket|bag)$/;
const MAX_CAPTION_WORDS = 4;

/** Whether a control for making something makes another kind of thing, as "Create account" does for "create a page". */
function makesOtherKind(situation: Situation, { control }: Match): boolean {
  const { goal, view } = situation;
  const madeBy = ({ name }: Control): string | undefined =>
    /^(?:create|new|add)(?: an?| new)* (?!(?:new|item|entry|record|to)\b)(\p{L}+(?: \p{L}+)?)$/iu.exec(name)?.[1];
  const kind = madeBy(control);
  if (kind === undefined || !creates(goal)) return false;
  const naming = goal.tokens.filter((token) => heldBy(token, contentKeys(kind)) > 0);
  // An "issue category" is no issue, though a "news item" is news.
  const head = kindOf(goal);
  const isOnlyModifier = head && !naming.includes(head) && naming.some(({ index }) => index + 1 === head.index);
  if (isOnlyModifier && !GENERIC.has(head.word) && !/^(?:report|request|post|article)$/.test(head.word)) return true;
  // The folder of "a note in the garden folder" is there already.
  if (naming.length > 0)
    return naming.every((token) => [...homeOf(goal), ...(kindOf(goal) ? titleOf(goal) : [])].includes(token));
  const details = detailsOf(goal);
  const said = goal.tokens.filter((token) => !token.verb && !details.includes(token));
  // "A note" may be whatever the site calls its one kind of record.
  const isSole =
    !/^(?:account|user)$/i.test(kind) &&
    !isForListedRecord(situation) &&
    !view.page.elements.some(
      (other) =>
        isSection(other) && said.some((token) => token === kindOf(goal) && heldBy(token, contentKeys(other.name)) > 0),
    ) &&
    view.page.elements.every((other) => (madeBy(other) ?? (MAKES_ANY.test(other.name) ? '' : kind)) === kind);
  return (kindOf(goal)?.sort !== 'generic' && said.some(({ sort }) => sort === 'plain')) || !isSole;
}

/** Whether a link fits the words only by showing records in that state, as "Completed" does for "mark it completed". */
function onlyFilters({ goal, view }: Situation, match: Match): boolean {
  // A row that holds the value to filter by is no filter.
  const isHeader =
    goal.verb?.word === 'filter' &&
    view.page.blocks.some(({ cells }) => cells?.some(({ header }) => header === match.control.name));
  if (arranges(goal)) return (match.named.length === 0 || isHeader) && !opensMore(match.control);
  if (match.control.role !== 'link' || !changes(goal)) return false;
  const told = toldBy(match);
  if (
    ticks(goal) &&
    !match.control.name.includes(' ') &&
    told.every(({ word, sort }) => TICKING.has(word) || sort === 'generic')
  )
    return true;
  const details = detailsOf(goal);
  const isForRecord = nameIn(subjectOf(goal)).length > 0 || isAboutThis(goal);
  return (
    (isForRecord || unexplained(details, told).length > 0) &&
    details.length > 0 &&
    !creates(goal) &&
    told.every((token) => details.includes(token))
  );
}

/** Whether a control does the opposite of the goal: it makes what is to be edited, edits what is to be made, or clears a value. */
function worksAgainst({ goal }: Situation, { control: { name, role }, named }: Match): boolean {
  if (creates(goal)) return OPENS_EDITOR.test(name);
  const [undoing] = /^(?:clear|reset|remove)\b/i.exec(name) ?? [];
  if (undoing && givesValue(goal))
    return !wantsCleared(goal) && !goal.tokens.some((token) => heldBy(token, contentKeys(undoing)) > 0);
  // A record's title may open with "Add".
  const isTitle = named.some(({ sort }) => sort === 'value') && namesWhole(name, named);
  const makes = !isTitle && MAKES.test(name) && (role === 'link' || role === 'menuitem');
  return makes && (deletes(goal) || goal.intent === 'set') && !named.some(({ word }) => /^(?:add|new)$/.test(word));
}

/** Whether the caption has the word in another sense: a tab called Open, a notice's "Close", or "Login" for a user. */
function isHomonym({ goal }: Situation, match: Match): boolean {
  const { control, named } = match;
  if (goal.verb?.word === 'open' && toldBy(match).every(({ verb }) => verb)) return true;
  if (/^close$/i.test(control.name))
    return control.role === 'link' && goal.tokens.some(({ points }) => points) && !match.placed.some(matters);
  const isCart = named.length > 0 && named.every(({ word }) => CART.test(word));
  const isOurs = goal.tokens.some(({ word, index }) => /^(?:my|the)$/.test(word) && index + 1 === named[0]?.index);
  if (collects(goal) && toldBy(match).every(({ word }) => CART.test(word)) && !takesEffect(control)) return true;
  if (isCart && isOurs && control.role === 'link')
    return !OPENS_CART.test(control.name) && !ADDS_TO_CART.test(control.name);
  const signsIn = goal.intent === 'sign_in' || named.some(({ keys }) => keys.includes('signin'));
  return contentKeys(control.name).join() === 'signin' && named.length > 0 && !signsIn;
}

/** Whether too little speaks for the control, given where the goal has got to. */
function isFaint(situation: Situation, match: Match): boolean {
  const { goal, open, steps } = situation;
  const { control, named } = match;
  const told = toldBy(match);
  // Each of several buttons called "Add" is for the part of the page that it stands in.
  const isTwin = (other: Control): boolean => other.name === control.name && other.context !== control.context;
  if (
    creates(goal) &&
    /^\W*(?:add|new)$/i.test(control.name) &&
    told.every(({ verb }) => verb) &&
    situation.view.page.elements.some(isTwin)
  )
    return true;
  if (changes(goal) && speaksOfSettings(goal) && !named.some(matters) && !opensMore(control)) return true;
  // The noun that led here counts again only for the control that makes such a thing.
  const isSpent = (token: Token): boolean => token === kindOf(goal) && !open.has(token);
  if (told.some(isSpent) && !MAKES.test(control.name)) return !named.some((token) => matters(token) && !isSpent(token));
  // On the page that the other words led to, one word of a long caption is chance.
  if (goal.intent === 'open' && steps.some(({ mark, effect }) => mark.step === 'click' && effect?.navigated))
    return told.length === 1 && named[0]?.sort === 'plain' && control.name.split(' ').length > MAX_CAPTION_WORDS;
  const isLong = control.role === 'link' && control.name.split(' ').length > MAX_CAPTION_WORDS;
  if (
    changes(goal) &&
    isLong &&
    told.every(({ sort }) => sort !== 'value') &&
    share(
      contentKeys(control.name),
      goal.tokens.flatMap(({ keys }) => keys),
    ) <= 0.5
  )
    return true;
  // "Edit" and "Delete" act on whatever the page is about, which is not yet the record.
  const isBlind = told.every((token) => token.verb || !matters(token));
  return isBlind && (goal.intent === 'set' || deletes(goal)) && pendingName(situation).length > 0;
}

/** Whether a link only leads to what is on show already. */
function leadsHere({ goal, view }: Situation, match: Match, scene: Token[]): boolean {
  const { control, named } = match;
  if (!(changes(goal) || arranges(goal)) || named.some(({ verb }) => verb)) return false;
  if (goal.intent === 'do' && control.href === view.page.url) return true;
  const isTitle = explainedBy({ ...view.page, blocks: [] }, named).length === named.length;
  return control.role === 'link' && !creates(goal) && isTitle && unexplained(toldBy(match), scene).length === 0;
}

/** A link that bears the user's name is their profile, and no way to sign in. */
function onlyNamesUser({ goal }: Situation, { control }: Match): boolean {
  const isUser = (token: Token): boolean => !token.verb && token.keys.join() === contentKeys(control.name).join();
  const user = goal.tokens[goal.tokens.findIndex(({ word }) => word === 'as') + 1];
  return goal.intent === 'sign_in' && control.role === 'link' && user !== undefined && isUser(user);
}

const OBJECTIONS: ((situation: Situation, match: Match, scene: Token[]) => boolean)[] = [
  isHomonym,
  onlyNamesUser,
  leadsHere,
  worksAgainst,
  isFaint,
  makesOtherKind,
  onlyFilters,
  (situation, match) => changes(situation.goal) && onlyMentions(situation, match),
];

/** Whether the words point at the control by more than chance. `scene` holds those that the page explains by itself. */
export function isMeant(situation: Situation, match: Match, tokens: Token[], scene: Token[]): boolean {
  const { goal } = situation;
  const { control, named, placed, score } = match;
  const [told, specific] = [toldBy(match), tokens.some(matters)];
  if (score < WEIGHTS.control.least && (specific || placed.length === 0)) return false;
  if (OBJECTIONS.some((objects) => objects(situation, match, scene))) return false;
  const elsewhere = scene.filter((token) => !told.includes(token));
  if (namesAnother(match, unexplained(tokens, elsewhere))) return false;
  const byVerb = goal.intent === 'set' && named.some((token) => token === goal.verb);
  if (!told.some(matters) && unexplained(tokens, scene).length > 0 && !byVerb) return false;
  if (specific && !told.some(matters) && named.length === 0) return false;
  // A row's other links may do things to it, so the way in is the one that bears its name.
  const hasOwnLink = situation.view.page.elements.some(
    ({ role, name }) => role === 'link' && name === cellsOf(control)[0] && name !== control.name,
  );
  const leadsOn =
    opensMore(control) ||
    (control.role === 'link' && !DESTROYS.test(control.name) && (!hasOwnLink || OPENS_EDITOR.test(control.name)));
  const byRole =
    (placed.some(matters) && placed.some(({ word }) => /^(?:button|link|page)$/.test(word))) ||
    (goal.intent === 'click' && placed.some(({ literal }) => literal));
  return named.length > 0 || !specific || leadsOn || byRole || isCheckable(control);
}
