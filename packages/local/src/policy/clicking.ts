import { type Choice, type Control, type Decision, nameControl } from '@fastbrowse/core';
import { can, isCheckable, isTypable } from '../forms/fields.ts';
import { type Goal, isPurchase } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { indexesOf, matters, type Token } from '../language/tokens.ts';
import { TICKING } from '../language/vocabulary.ts';
import {
  ADVANCES,
  CHECKS_OUT,
  DESTROYS,
  OPENS_EDITOR,
  OPENS_MENU,
  SEARCHES,
  SIGNS_IN,
  soundsCommitting,
} from '../language/wording.ts';
import { WEIGHTS } from '../weights.ts';
import { type Match, rankControls, rivalOf, toldBy } from './controls.ts';
import {
  explainedBy,
  isPeripheral,
  openTokens,
  recordNouns,
  type Situation,
  sceneOf,
  stop,
  unexplained,
} from './situation.ts';
import { act } from './trail.ts';

const MAX_CONSIDERED = 40;

/** Whether pressing a control may change something, as opposed to leading somewhere. */
export function takesEffect(control: Control): boolean {
  if (isCheckable(control)) return true;
  if (control.role === 'link') return DESTROYS.test(control.name);
  const harmless = [ADVANCES, SEARCHES, SIGNS_IN, CHECKS_OUT, OPENS_EDITOR].some((pattern) =>
    pattern.test(control.name),
  );
  return (control.submits === true && !harmless) || soundsCommitting(control.name) || /^add to\b/i.test(control.name);
}

export function opensMore({ popup, expanded, role, name }: Control): boolean {
  if (expanded === undefined && role === 'button' && OPENS_MENU.test(name)) return true;
  return expanded === false || (popup !== undefined && expanded !== true);
}

function candidates({ view, goal, steps }: Situation): Control[] {
  const pressable = view.page.elements.filter(
    (control) =>
      (can(control, 'click') || can(control, 'toggle') || (goal.intent === 'download' && can(control, 'download'))) &&
      !view.page.consent?.accept.includes(control.id),
  );
  if (goal.intent === 'click') return pressable;
  const pressed = new Set(
    steps.filter(({ mark }) => mark.step === 'click' || mark.step === 'submit').map(({ target }) => target?.key),
  );
  const visited = new Set(steps.flatMap(({ target, url }) => [target?.href, goal.intent === 'open' ? url : undefined]));
  if (goal.intent === 'set') visited.add(view.page.url);
  const leadsBack = ({ href }: Control): boolean => href !== undefined && !href.endsWith('#') && visited.has(href);
  return pressable.filter(
    (control) => !isTypable(control) && !can(control, 'select') && !pressed.has(control.key) && !leadsBack(control),
  );
}

/** From -1 to 1, how well a kind of control suits the goal's verb: boxes are ticked, buttons pressed, pages opened. */
function suitability({ intent, verb }: Goal, control: Control): number {
  if (isCheckable(control)) return intent === 'enter' || verb?.word === 'mark' ? 1 : -1;
  if (control.role === 'tab') return 0.5;
  return Number(control.role === 'button' && intent === 'click');
}

/** Whether a control for making something makes another kind of thing, as "Create account" does for "create a page". */
function makesOtherKind({ verb, tokens }: Goal, { control, named }: Match): boolean {
  const [article] = tokens.filter(({ index }) => index > (verb?.index ?? 0));
  const [, kind] = /^(?:create|new|add)(?: an?| new)* (?!new|item|entry|record|to)(\p{L}+)$/iu.exec(control.name) ?? [];
  return (
    kind !== undefined &&
    !tokens.some((token) => heldBy(token, contentKeys(kind)) > 0) &&
    /^an?$/.test(article?.word ?? '') &&
    named.every((token) => token === verb || token.word === 'new')
  );
}

/** The part of "add a part with name Hook, price 4" that is for the form, and says nothing of the way there. */
function detailsOf({ verb, tokens }: Goal): Token[] {
  const start = tokens.findIndex(
    ({ word, gap, index }) => index > (verb?.index ?? 0) && (word === 'with' || gap.includes(':')),
  );
  return start >= 0 && /^(?:add|create|new|insert)$/.test(verb?.word ?? '') ? tokens.slice(start) : [];
}

function choiceFor(control: Control, { goal }: Situation): Choice {
  const target = control.id;
  if (goal.intent === 'download' && can(control, 'download')) return { operation: 'download', target };
  if (!can(control, 'toggle')) return { operation: 'click', target };
  const off = goal.tokens.some(({ word }) =>
    /^(?:un(?:check|tick|mark|star|pin|done)|deselect|disable|off|not|incomplete)$/.test(word),
  );
  return {
    operation: 'toggle',
    target,
    checked: goal.intent === 'click' && control.role !== 'radio' ? control.checked !== true : !off,
  };
}

/** Of a list such as "click A, B and C", the words up to the end of the first item. */
function firstItem(situation: Situation, tokens: Token[]): Token[] {
  const { intent } = situation.goal;
  const cut = tokens.findIndex(
    (token, place) =>
      tokens.slice(0, place).some((each) => matters(each) && !each.verb) &&
      (/[,>→›]/.test(token.gap) || token.word === 'and' || token.word === 'then'),
  );
  const joint = tokens[cut];
  if (!joint || intent === 'set') return tokens;
  const onlyNames =
    intent !== 'open' &&
    (tokens.slice(cut).every(({ sort }) => sort !== 'plain') ||
      (joint.word === 'and' && tokens[cut + 1]?.sort === 'value'));
  if (intent !== 'click' && !/[>→›]/.test(joint.gap) && !onlyNames) return tokens;
  const [whole] = rankControls(situation.view, candidates(situation), tokens);
  const told = whole ? toldBy(whole) : [];
  const oneName =
    told.some(({ index }) => index > joint.index) &&
    told.some(({ sort, index }) => sort === 'value' && index < joint.index);
  return oneName ? tokens : tokens.slice(0, cut);
}

/** The tokens to match controls against. The verb of "delete A and B" serves each of them in turn. */
function soughtTokens(situation: Situation): Token[] {
  const { goal, steps } = situation;
  const nouns = goal.intent === 'do' || goal.intent === 'set' ? recordNouns(situation.view.page) : [];
  const isNoun = (token: Token): boolean => token.sort === 'plain' && !token.verb && heldBy(token, nouns) === 1;
  const open = openTokens(situation).filter((token) => !isNoun(token));
  const lastUsed = Math.max(-1, ...steps.flatMap(({ mark }) => mark.uses ?? []));
  const resumes =
    goal.tokens.some((token) => token.index > lastUsed && (token.word === 'and' || token.gap.includes(','))) &&
    open.some((token) => token.index > lastUsed && token.sort === 'value');
  const verb = goal.verb && resumes && goal.intent === 'do' && !open.includes(goal.verb) ? [goal.verb] : [];
  return firstItem(situation, [...verb, ...open]);
}

/** A control that could be pressed, the words that it would leave open, and the rival that makes the choice a guess. */
export interface Pressing {
  match: Match;
  left: Token[];
  rival?: Match;
}

/** Whether the words point at the control by more than chance. */
function isMeant({ goal, view }: Situation, match: Match, tokens: Token[], scene: Token[]): boolean {
  const { control, named, placed, score } = match;
  const specific = tokens.some(matters);
  if (score < WEIGHTS.control.least && (specific || placed.length === 0)) return false;
  // The "open" of "open the result" is ours to carry out, and names no tab called Open.
  if (goal.verb?.word === 'open' && toldBy(match).every(({ verb }) => verb)) return false;
  if (goal.intent === 'do' && control.href === view.page.url && !named.some(({ verb }) => verb)) return false;
  const changes = goal.intent === 'do' || goal.intent === 'set';
  if (changes && named.length === 0 && control.role === 'link' && unexplained(placed, scene).length === 0) return false;
  const details = detailsOf(goal);
  if (makesOtherKind(goal, match) || toldBy(match).every((token) => details.includes(token))) return false;
  const byVerb = goal.intent === 'set' && named.some((token) => token === goal.verb);
  if (!toldBy(match).some(matters) && unexplained(tokens, scene).length > 0 && !byVerb) return false;
  const leadsOn = opensMore(control) || (control.role === 'link' && !DESTROYS.test(control.name));
  const byRole =
    placed.some(({ word }) => /^(?:button|link|page)$/.test(word)) ||
    (goal.intent === 'click' && placed.some(({ literal }) => literal));
  return named.length > 0 || !specific || leadsOn || byRole || isCheckable(control);
}

/** Whether the control may be pressed while these words are still open. */
function isSafe({ view, goal }: Situation, { match: { control, named, placed }, left }: Pressing): boolean {
  if (isCheckable(control)) return left.every(({ sort, word }) => sort === 'plain' && TICKING.has(word));
  if (goal.intent === 'click') return opensMore(control) || left.every(({ sort }) => sort !== 'value');
  if (!takesEffect(control)) return true;
  const destroys = DESTROYS.test(control.name);
  if (goal.intent === 'open') return named.length > 0 && left.length === 0 && !destroys;
  const asked = named.some((token) => token === goal.verb);
  if (left.length === 0) return asked || named.some(matters);
  // A reason is for the form that may follow, and does not change what is acted on.
  if (asked && control.role === 'link' && left[0]?.word === 'reason') return true;
  // "Reply" or "Book" may only open a form, where the rest of the words belong.
  const alone =
    placed.some(matters) || !view.page.elements.some((other) => other !== control && other.name === control.name);
  return asked && alone && !control.submits && !destroys;
}

/** The best control for the goal's open words. */
export function chooseControl(situation: Situation): Pressing | undefined {
  const { view, goal } = situation;
  const tokens = soughtTokens(situation);
  const scene = explainedBy(
    view.page,
    tokens.filter((token) => token !== goal.verb),
  );
  // In "Nora's message", the row is Nora's and the noun only says what rows are.
  const owned = ({ placed }: Match): Token[] =>
    tokens.filter(
      (token) =>
        goal.intent === 'do' &&
        token.sort === 'plain' &&
        placed.some(({ index, text }) => index === token.index - 1 && /['’]s$/.test(text)),
    );
  const fitting = rankControls(view, candidates(situation), tokens, (control) => suitability(goal, control))
    .slice(0, MAX_CONSIDERED)
    .filter((match) => isMeant(situation, match, tokens, scene))
    .map((match) => ({ match, left: unexplained(tokens, [...toldBy(match), ...scene, ...owned(match)]) }))
    .filter((pressing) => isSafe(situation, pressing));
  const [top] = fitting;
  // "Click a checkbox" leaves the choice free, unless the click commits to something.
  const free =
    goal.intent === 'click' &&
    tokens.some(({ word }) => /^(?:an?|any)$/.test(word)) &&
    top &&
    !soundsCommitting(top.match.control.name);
  return top && { ...top, rival: free ? undefined : rivalOf(fitting.map(({ match }) => match)) };
}

/** A link such as "Create account" leads to the form where the creating is still to be done. */
function leadsToForm({ goal }: Situation, { match: { control }, left }: Pressing): boolean {
  if (isPurchase(goal) && !takesEffect(control)) return true;
  if (goal.intent === 'click' || goal.intent === 'open' || isCheckable(control)) return false;
  const onlyLeads = control.role === 'link' && !DESTROYS.test(control.name);
  return left.length > 0 || (onlyLeads && (goal.intent === 'sign_in' || soundsCommitting(control.name)));
}

export function click(situation: Situation, pressing: Pressing): Decision {
  const { view, goal, position, satisfied } = situation;
  const { match, rival, left } = pressing;
  if (rival) return stop(situation, `Both ${nameControl(match.control)} and ${nameControl(rival.control)} fit.`);
  const tokens = soughtTokens(situation).filter((token) => token !== goal.verb);
  const offered = (token: Token): boolean =>
    view.page.elements.some(
      (other) => !isPeripheral(other) && heldBy(token, contentKeys(`${other.name} ${other.description ?? ''}`)) > 0,
    );
  const scene = explainedBy(view.page, tokens);
  // A heading or a column on this page says nothing of the page that is to be opened.
  const subject = sceneOf(view.page);
  const isAhead = (token: Token): boolean =>
    goal.intent === 'open' && scene.includes(token) && heldBy(token, subject) === 0 && offered(token);
  const settled =
    left.length === 0 || isCheckable(match.control)
      ? [...scene, ...left, ...tokens.filter(({ sort }) => sort === 'plain')].filter((token) => !isAhead(token))
      : scene.filter((token) => goal.intent === 'open' && token.sort === 'plain' && !offered(token));
  const pending = leadsToForm(situation, pressing) ? goal.verb : undefined;
  const uses = indexesOf([...satisfied, ...[...toldBy(match), ...settled].filter((token) => token !== pending)]);
  return act(choiceFor(match.control, situation), { goal: position, step: 'click', uses });
}
