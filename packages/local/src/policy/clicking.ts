import { type Choice, type Control, type Decision, fold, nameControl } from '@fastbrowse/core';
import { can, hasSaveButton, isCheckable, isPosted } from '../forms/fields.ts';
import { isPurchase } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import {
  amends,
  changes,
  creates,
  deletes,
  detailsOf,
  givesValue,
  homeOf,
  kindOf,
  nameIn,
  subjectOf,
  ticks,
  titleOf,
  wantsCleared,
} from '../language/roles.ts';
import { indexesOf, matters, type Token } from '../language/tokens.ts';
import { TICKING } from '../language/vocabulary.ts';
import { DESTROYS, MAKES, OPENS_FORM, soundsCommitting } from '../language/wording.ts';
import { type Match, namesWhole, rankControls, rivalOf, toldBy } from './controls.ts';
import { isSection, leadsBelow, opensMore, takesEffect } from './effects.ts';
import { isMeant } from './meaning.ts';
import { candidates, laterTokens, soughtTokens } from './seeking.ts';
import { explainedBy, isPeripheral, pendingName, type Situation, sceneOf, stop, unexplained } from './situation.ts';
import { cellsOf } from './surroundings.ts';
import { act } from './trail.ts';

const MAX_CONSIDERED = 40;

/** A control that could be pressed, the words that it would leave open, and the rival that makes the choice a guess. */
export interface Pressing {
  match: Match;
  left: Token[];
  rival?: Match;
}

/** From -1 to 1, how well a kind of control suits the goal's verb: boxes are ticked, buttons pressed, pages opened. */
function suitability({ goal, open, view }: Situation, control: Control): number {
  const { intent } = goal;
  // Of two namesakes, one may be this part of the site's own, or repeat a word that led here.
  if (control.role === 'link' && isSection(control)) return Number(leadsBelow(control, view.page.url));
  if (
    control.role === 'button' &&
    goal.tokens.some(
      (token) => !open.has(token) && token.sort !== 'filler' && heldBy(token, contentKeys(control.name).slice(1)) === 1,
    )
  )
    return 1;
  if (isCheckable(control)) return intent === 'enter' || ticks(goal) ? 1 : -1;
  if (control.role === 'tab') return 0.5;
  if (intent === 'do' && goal.verb?.word === fold(control.name).split(' ')[0]) return 1;
  return Number(control.role === 'button' && intent === 'click');
}

/** Whether the control may be pressed while these words are still open. */
function isSafe({ view, goal }: Situation, { match: { control, named, placed }, left }: Pressing): boolean {
  if (opensMore(control)) return true;
  if (isCheckable(control)) return left.every(({ sort, word }) => sort === 'plain' && TICKING.has(word));
  if (goal.intent === 'click') return left.every(({ sort }) => sort !== 'value');
  if (!takesEffect(control)) return !control.submits || left.length === 0 || named.some(({ verb }) => verb);
  const destroys = DESTROYS.test(control.name);
  if (goal.intent === 'open') return namesWhole(control.name, goal.tokens) && left.length === 0 && !destroys;
  const asked = named.some((token) => token === goal.verb);
  if (left.length === 0)
    return asked || (named.some(matters) && (goal.intent !== 'set' || namesWhole(control.name, named)));
  // A reason is for the form that may follow, and does not change what is acted on.
  if (asked && control.role === 'link' && left[0]?.word === 'reason') return true;
  const alone =
    placed.some(matters) || !view.page.elements.some((other) => other !== control && other.name === control.name);
  return asked && alone && !control.submits && OPENS_FORM.test(control.name);
}

/** Of the controls that fit, those of the named record come first, and a box before a link when the goal is to select. */
function preferred(situation: Situation, fitting: Pressing[]): Pressing[] {
  const name = pendingName(situation).filter((token) => token.sort === 'value' && matters(token));
  const kind = kindOf(situation.goal);
  const record = changes(situation.goal) ? nameIn(subjectOf(situation.goal)) : [];
  const home = homeOf(situation.goal).find(matters);
  const wishes = [
    // An open menu that has the verb is not left for another place.
    ({ match }: Pressing): boolean => match.control.role === 'menuitem' && match.named.some(({ verb }) => verb),
    ({ match }: Pressing): boolean => name.every((token) => toldBy(match).includes(token)),
    // A new record's place comes before the button that makes it.
    ({ match }: Pressing): boolean => home !== undefined && match.named.includes(home),
    // The row's own button for the verb does more than its link.
    ({ match, left }: Pressing): boolean =>
      situation.goal.intent === 'do' && left.length === 0 && match.named.some(({ verb }) => verb),
    // A name that has led here still says which row is meant.
    ({ match }: Pressing): boolean =>
      name.length === 0 &&
      record.length > 0 &&
      !match.placed.some(matters) &&
      match.named.some(({ verb }) => verb) &&
      record.every((token) => heldBy(token, contentKeys(match.control.context ?? '')) > 0),
    ({ match }: Pressing): boolean =>
      kind !== undefined &&
      heldBy(kind, contentKeys(`${match.control.name} ${cellsOf(match.control)[0] ?? ''}`)) > 0 &&
      MAKES.test(match.control.name),
    // A page is called by its link's words, and only a record by those of its row.
    ({ match }: Pressing): boolean =>
      situation.goal.intent === 'open' &&
      (match.named.some(matters) || match.placed.some(({ sort }) => sort === 'value')),
    ({ match }: Pressing): boolean => situation.goal.intent === 'enter' && isCheckable(match.control),
  ];
  return wishes.reduce((kept, wish) => (kept.some(wish) ? kept.filter(wish) : kept), fitting);
}

/** Whether the task leaves the choice between equals free: "click a checkbox", or two buttons that nothing tells apart. */
function isFreeChoice({ goal }: Situation, { control }: Match, rival: Match): boolean {
  if (goal.intent !== 'click' || DESTROYS.test(control.name)) return false;
  const isTwin =
    control.href === undefined && control.name === rival.control.name && /^\d+ of \d+$/.test(control.context ?? '');
  return isTwin || (goal.tokens.some(({ word }) => /^(?:an?|any)$/.test(word)) && !soundsCommitting(control.name));
}

function bestControl(situation: Situation): Pressing | undefined {
  const { view, goal } = situation;
  const sought = soughtTokens(situation);
  const later = laterTokens(situation);
  const tokens = sought.filter((token) => !later.includes(token));
  const scene = explainedBy(
    view.page,
    tokens.filter((token) => token !== goal.verb),
  );
  // In "Nora's message" and "the Yoga class", the row is the one named and the noun only says what rows are.
  const owned = ({ placed, control }: Match): Token[] =>
    tokens.filter(
      (token) =>
        goal.intent === 'do' &&
        !deletes(goal) &&
        token.sort === 'plain' &&
        placed.some(
          (owner) =>
            owner.index === token.index - 1 &&
            (/['’]s$/.test(owner.text) ||
              (token.gap === ' ' &&
                cellsOf(control).some((cell) => heldBy(owner, contentKeys(cell)) > 0 && namesWhole(cell, placed)))),
        ),
    );
  const fitting = rankControls(view, candidates(situation), tokens, (control) => suitability(situation, control))
    .slice(0, MAX_CONSIDERED)
    .filter((match) => isMeant(situation, match, tokens, scene))
    .map((match) => {
      const stated = later.filter((token) => matters(token) && heldBy(token, contentKeys(match.control.name)) > 0);
      // To mark a row as spam is to press its "Spam".
      const marks =
        goal.verb?.word === 'mark' &&
        stated.length > 0 &&
        match.placed.some(matters) &&
        namesWhole(match.control.name, stated);
      const done = marks && goal.verb ? [goal.verb, ...stated] : takesEffect(match.control) ? stated : [];
      const whole = marks ? { ...match, named: [...match.named, ...done] } : match;
      return { match: whole, left: unexplained(sought, [...toldBy(match), ...scene, ...owned(match), ...done]) };
    })
    .filter((pressing) => isSafe(situation, pressing));
  const kept = preferred(situation, fitting);
  const [top] = kept;
  const rival = rivalOf(kept.map(({ match }) => match));
  return top && { ...top, rival: rival && !isFreeChoice(situation, top.match, rival) ? rival : undefined };
}

const choices = new WeakMap<Situation, { satisfied: number; pressing: Pressing | undefined }>();

/** The best control for the goal's open words. Several stages ask, so it is worked out once for those words. */
export function chooseControl(situation: Situation): Pressing | undefined {
  const satisfied = situation.satisfied.length;
  if (choices.get(situation)?.satisfied !== satisfied)
    choices.set(situation, { satisfied, pressing: bestControl(situation) });
  return choices.get(situation)?.pressing;
}

function choiceFor(control: Control, { goal }: Situation): Choice {
  const target = control.id;
  if (goal.intent === 'download' && can(control, 'download')) return { operation: 'download', target };
  if (!can(control, 'toggle')) return { operation: 'click', target };
  const flips = goal.intent === 'click' && control.role !== 'radio';
  return { operation: 'toggle', target, checked: flips ? control.checked !== true : !wantsCleared(goal) };
}

/** A link such as "Create account" leads to the form where the creating is still to be done. */
function leadsToForm({ goal }: Situation, { match: { control }, left }: Pressing): boolean {
  if (isPurchase(goal) && !takesEffect(control)) return true;
  if (goal.intent === 'click' || goal.intent === 'open' || isCheckable(control)) return false;
  const onlyLeads = control.role === 'link' && !DESTROYS.test(control.name);
  return (
    left.length > 0 ||
    (goal.intent === 'do' && opensMore(control) && !control.submits) ||
    (onlyLeads && (goal.intent === 'sign_in' || soundsCommitting(control.name)))
  );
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
  const later = laterTokens(situation);
  const scene = explainedBy(view.page, tokens).filter((token) => left.length === 0 || !later.includes(token));
  // A heading or a column on this page says nothing of the page that is to be opened.
  const subject = sceneOf(view.page);
  const leadsOn = amends(goal) && !takesEffect(match.control) && match.control.role === 'link';
  const isAhead = (token: Token): boolean =>
    scene.includes(token) && heldBy(token, subject) === 0 && (goal.intent === 'open' ? offered(token) : leadsOn);
  // What is made from a page goes into what that page is about.
  const isPlace = (token: Token): boolean =>
    creates(goal) &&
    MAKES.test(match.control.name) &&
    heldBy(token, subject) > 0 &&
    !titleOf(goal).includes(token) &&
    token !== kindOf(goal);
  const settled =
    left.length === 0 || isCheckable(match.control)
      ? [...scene, ...left, ...tokens.filter(({ sort }) => sort === 'plain')].filter((token) => !isAhead(token))
      : scene.filter((token) => (goal.intent === 'open' ? token.sort === 'plain' && !offered(token) : isPlace(token)));
  const pending = leadsToForm(situation, pressing) ? goal.verb : undefined;
  // A new value is given only by a control that bears it, and that leaves nothing to do.
  const isFinal = left.length === 0 && !opensMore(match.control);
  const isDue = (token: Token): boolean =>
    token === pending ||
    (givesValue(goal) &&
      !isCheckable(match.control) &&
      detailsOf(goal).includes(token) &&
      toldBy(match).includes(token) &&
      !(isFinal && (match.named.some((each) => each === token || each.verb) || takesEffect(match.control))));
  const uses = indexesOf([...satisfied, ...[...toldBy(match), ...settled].filter((token) => !isDue(token))]);
  // A box in a form is set only once the form is saved.
  const { form } = match.control;
  const awaitsSaving =
    changes(goal) && isCheckable(match.control) && (isPosted(form, view.page) || hasSaveButton(form, view.page));
  return act(choiceFor(match.control, situation), { goal: position, step: awaitsSaving ? 'edit' : 'click', uses });
}
