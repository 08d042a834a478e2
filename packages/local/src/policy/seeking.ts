import type { Control } from '@fastbrowse/core';
import { can, isCheckable, isPicker, isTypable, selectsRow } from '../forms/fields.ts';
import { isPurchase } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { changes, creates, deletes, detailsOf, isAboutThis, kindOf, titleOf } from '../language/roles.ts';
import { matters, type Token } from '../language/tokens.ts';
import { MAKES } from '../language/wording.ts';
import { rankControls, toldBy } from './controls.ts';
import { leavesSite, opensMore, takesEffect } from './effects.ts';
import { collects, isPeripheral, openTokens, pendingName, recordNouns, type Situation } from './situation.ts';
import { isWorn } from './trail.ts';

// Which controls could be pressed for a goal, and which of its words they are matched against.

/** Whether a goal may be done by setting a box. To delete or rename a record is not to tick its row. */
function maySet({ goal, view }: Situation, control: Control): boolean {
  if (goal.intent === 'enter' || opensMore(control) || control.role !== 'checkbox') return true;
  const isTwin =
    goal.intent === 'open' && view.page.elements.some(({ role, name }) => role === 'link' && name === control.name);
  return (
    !isTwin &&
    !selectsRow(control, view.page) &&
    !deletes(goal) &&
    !/^(?:rename|replace|edit)$/.test(goal.verb?.word ?? '')
  );
}

export function candidates(situation: Situation): Control[] {
  const { view, goal, steps } = situation;
  const pressable = view.page.elements.filter(
    (control) =>
      (can(control, 'click') || can(control, 'toggle') || (goal.intent === 'download' && can(control, 'download'))) &&
      !view.page.consent?.accept.includes(control.id),
  );
  if (goal.intent === 'click') return pressable;
  const pressed = new Set(
    steps.filter(({ mark }) => mark.step === 'click' || mark.step === 'submit').map(({ target }) => target?.key),
  );
  // A list is worth another visit for the next of several records.
  const since = steps.slice(steps.findLastIndex(({ effect }) => effect?.writeStatuses.length) + 1);
  const visited = new Set(since.flatMap(({ target, url }) => [target?.href, goal.intent === 'open' ? url : undefined]));
  if (goal.intent === 'set') visited.add(view.page.url);
  // From the page for the verb, a further link would change what "this" is.
  const hasArrived =
    isAboutThis(goal) &&
    steps.some(
      ({ target, effect }) => effect?.navigated && goal.verb && heldBy(goal.verb, contentKeys(target?.name ?? '')) > 0,
    );
  // The form that one "New" has led to is not left for another.
  const isInNewForm =
    since.some(
      ({ mark, target, effect }) => mark.step === 'click' && effect?.navigated && MAKES.test(target?.name ?? ''),
    ) && view.page.elements.some((field) => isTypable(field) && !isPeripheral(field) && field.region !== 'search');
  // An address may carry a token that is new on every visit.
  const bare = (href = ''): string => href.replace(/[?&]\w*(?:token|nonce|csrf)\w*=[^&#]*/i, '');
  const known = new Set([...visited].map((href) => bare(href)));
  const leadsBack = ({ href }: Control): boolean =>
    href !== undefined && !href.endsWith('#') && (hasArrived || known.has(bare(href)));
  return pressable.filter(
    (control) =>
      !isTypable(control) &&
      !can(control, 'select') &&
      !(creates(goal) && isPicker(control)) &&
      !pressed.has(control.key) &&
      !isWorn(control, steps) &&
      !(isPeripheral(control) && opensMore(control) && steps.some(({ target }) => target?.name === control.name)) &&
      // A link that deletes may have the record's own address.
      (!leadsBack(control) ||
        (takesEffect(control) && !hasArrived && !steps.some(({ target }) => target?.name === control.name))) &&
      !(isInNewForm && control.role === 'link' && MAKES.test(control.name)) &&
      !(changes(goal) && leavesSite(control, view.page.url)) &&
      (!isCheckable(control) || maySet(situation, control)),
  );
}

/** Of a list such as "click A, B and C", the words up to the end of the first item. */
export function firstItem(situation: Situation, tokens: Token[]): Token[] {
  const { intent } = situation.goal;
  const cut = tokens.findIndex(
    (token, place) =>
      tokens.slice(0, place).some((each) => matters(each) && !each.verb) &&
      (/[,>→›]/.test(token.gap) || token.word === 'and' || token.word === 'then'),
  );
  const joint = tokens[cut];
  // In "2 adults and 3 children" the list is one of amounts.
  const isCounted = intent === 'do' && /^\d+$/.test(tokens[cut + 1]?.text ?? '') && tokens[cut + 2]?.sort === 'plain';
  if (!joint || intent === 'set' || isCounted) return tokens;
  const onlyNames =
    intent !== 'open' &&
    (tokens.slice(cut).every(({ sort }) => sort !== 'plain') ||
      (joint.word === 'and' && tokens.slice(cut + 1).find(({ word }) => word !== 'the')?.sort === 'value'));
  if (intent !== 'click' && !/[>→›]/.test(joint.gap) && !onlyNames) return tokens;
  const [whole] = rankControls(situation.view, candidates(situation), tokens);
  const told = whole ? toldBy(whole) : [];
  const oneName =
    told.some(({ index }) => index > joint.index) &&
    told.some(({ sort, index }) => sort === 'value' && index < joint.index);
  return oneName ? tokens : tokens.slice(0, cut);
}

/** The tokens to match controls against. The verb of "delete A and B" serves each of them in turn. */
export function soughtTokens(situation: Situation): Token[] {
  const { goal, steps } = situation;
  const nouns =
    (goal.intent === 'do' || goal.intent === 'set') && !creates(goal) ? recordNouns(situation.view.page) : [];
  const isNoun = (token: Token): boolean => token.sort === 'plain' && !token.verb && heldBy(token, nouns) === 1;
  const open = openTokens(situation).filter((token) => !isNoun(token));
  const lastUsed = Math.max(-1, ...steps.flatMap(({ mark }) => mark.uses ?? []));
  const resumes =
    goal.tokens.some((token) => token.index > lastUsed && (token.word === 'and' || token.gap.includes(','))) &&
    open.some((token) => token.index > lastUsed && token.sort === 'value');
  const verb = goal.verb && resumes && goal.intent === 'do' && !open.includes(goal.verb) ? [goal.verb] : [];
  // The noun that led to "Teams" is in "Add team" as well.
  const kind = goal.verb && open.includes(goal.verb) ? kindOf(goal) : undefined;
  return firstItem(situation, [...verb, ...goal.tokens.filter((token) => token === kind || open.includes(token))]);
}

/** The words that are for a form further on, and must not choose the way there. */
export function laterTokens(situation: Situation): Token[] {
  const { goal, steps } = situation;
  const query = goal.verb?.word === 'search' ? goal.tokens.findIndex(({ word }) => word === 'for') : -1;
  if (query >= 0) return goal.tokens.slice(query);
  const searched = creates(goal) && steps.some(({ operation }) => operation === 'type') ? titleOf(goal) : [];
  const isOnTheWay =
    creates(goal) ||
    isPurchase(goal) ||
    pendingName(situation).length > 0 ||
    (isAboutThis(goal) && detailsOf(goal)[0]?.word === 'so');
  return isOnTheWay && !collects(goal) ? detailsOf(goal).filter((token) => !searched.includes(token)) : [];
}
