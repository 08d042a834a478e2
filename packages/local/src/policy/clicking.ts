import { type Choice, type Control, type Decision, nameControl } from '@fastbrowse/core';
import { can, isCheckable, isTypable } from '../forms/fields.ts';
import { isPurchase } from '../language/goals.ts';
import { best, contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { indexesOf, matters, type Token } from '../language/tokens.ts';
import { ordinalIndex } from '../language/vocabulary.ts';
import { DESTROYS, soundsCommitting } from '../language/wording.ts';
import { WEIGHTS } from '../weights.ts';
import { type Match, rankControls, rivalOf } from './controls.ts';
import { explainedBy, isPeripheral, openTokens, type Situation, stop, unexplained } from './situation.ts';
import { act } from './trail.ts';

/** Whether pressing a control may change something, as opposed to leading somewhere. */
export function takesEffect(control: Control): boolean {
  if (isCheckable(control)) return true;
  if (control.role === 'link') return DESTROYS.test(control.name);
  return soundsCommitting(control.name) || /^add to\b/i.test(control.name);
}

export function opensMore({ popup, expanded }: Control): boolean {
  return expanded === false || (popup !== undefined && expanded !== true);
}

function candidates({ view, goal, steps }: Situation): Control[] {
  const literal = goal.intent === 'click';
  const pressed = new Set(
    steps.filter(({ mark }) => mark.step === 'click' || mark.step === 'submit').map(({ target }) => target?.key),
  );
  return view.page.elements.filter(
    (control) =>
      (can(control, 'click') || can(control, 'toggle') || (goal.intent === 'download' && can(control, 'download'))) &&
      (literal || (!isTypable(control) && !can(control, 'select') && !pressed.has(control.key))) &&
      !(
        control.href !== undefined &&
        !control.href.endsWith('#') &&
        !literal &&
        steps.some(
          ({ target, url }) => target?.href === control.href || (goal.intent === 'open' && url === control.href),
        )
      ) &&
      !(goal.intent === 'set' && control.href === view.page.url) &&
      !view.page.consent?.accept.includes(control.id),
  );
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
  const cut = tokens.findIndex(
    (token, place) =>
      tokens.slice(0, place).some((each) => matters(each) && !each.verb) &&
      (/[,>→›]/.test(token.gap) || token.word === 'and' || token.word === 'then'),
  );
  const [whole] = cut < 0 ? [] : rankControls(situation.view, candidates(situation), tokens);
  const spans =
    whole &&
    [...whole.named, ...whole.placed].some(({ index }) => index > (tokens[cut]?.index ?? 0)) &&
    [...whole.named, ...whole.placed].some(
      (token) => token.sort === 'value' && token.index < (tokens[cut]?.index ?? 0),
    );
  const listsValues =
    situation.goal.intent === 'click' ||
    /[>→›]/.test(tokens[cut]?.gap ?? '') ||
    (situation.goal.intent !== 'open' && tokens.slice(cut).every((token) => token.sort !== 'plain'));
  return cut < 0 || spans || !listsValues || situation.goal.intent === 'set' ? tokens : tokens.slice(0, cut);
}

/** The tokens to match controls against. The verb of "delete A and B" serves each of them in turn. */
function soughtTokens(situation: Situation): Token[] {
  const { goal, steps } = situation;
  const open = openTokens(situation);
  const lastUsed = Math.max(-1, ...steps.flatMap(({ mark }) => mark.uses ?? []));
  const resumes =
    goal.tokens.some((token) => token.index > lastUsed && (token.word === 'and' || token.gap.includes(','))) &&
    open.some((token) => token.index > lastUsed && token.sort === 'value');
  const verb = goal.verb && resumes && goal.intent === 'do' && !open.includes(goal.verb) ? [goal.verb] : [];
  return firstItem(situation, [...verb, ...open]);
}

/** The best control for the goal's open words, with the rival that makes the choice a guess, if there is one. */
export function chooseControl(situation: Situation): { match: Match; rival?: Match; left: Token[] } | undefined {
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
        token.sort === 'plain' &&
        placed.some(({ index, text }) => index === token.index - 1 && /['’]s$/.test(text)) &&
        goal.intent === 'do',
    );
  const leftBy = (match: Match): Token[] =>
    unexplained(tokens, [...match.named, ...match.placed, ...scene, ...owned(match)]);
  const fits = (match: Match): boolean => {
    const { control, named, placed } = match;
    const told = [...named, ...placed];
    const left = leftBy(match);
    if (match.score < WEIGHTS.control.least && (tokens.some(matters) || placed.length === 0)) return false;
    if (
      !told.some(matters) &&
      tokens.some((token) => matters(token) && !scene.includes(token)) &&
      !(goal.verb && named.includes(goal.verb) && goal.intent === 'set')
    )
      return false;
    if (isCheckable(control))
      return left.every(
        (token) => token.sort === 'plain' && /^(?:mark|done|complete|completed|finished|task|todo)$/.test(token.word),
      );
    if (
      named.length === 0 &&
      !opensMore(control) &&
      tokens.some(matters) &&
      !placed.some(({ word }) => /^(?:button|link|page)$/.test(word)) &&
      !(control.role === 'link' && !DESTROYS.test(control.name))
    )
      return false;
    if (!takesEffect(control) || goal.intent === 'click')
      return goal.intent !== 'click' || opensMore(control) || !left.some(({ sort }) => sort === 'value');
    if (goal.intent === 'open') return named.length > 0 && left.length === 0 && !DESTROYS.test(control.name);
    const asked = goal.verb !== undefined && named.includes(goal.verb);
    // "Reply" or "Book" may only open a form, where the rest of the words belong.
    const opensForm =
      !control.submits &&
      !DESTROYS.test(control.name) &&
      !view.page.elements.some((other) => other !== control && other.name === control.name && !placed.some(matters));
    return left.length === 0 ? asked || named.some(matters) : asked && opensForm;
  };
  const matches = rankControls(view, candidates(situation), tokens).slice(0, 40).filter(fits);
  const [match] = matches;
  return match && { match, rival: rivalOf(matches), left: leftBy(match) };
}

export function click(
  situation: Situation,
  { match, rival, left }: NonNullable<ReturnType<typeof chooseControl>>,
): Decision {
  const { view, goal, position, satisfied } = situation;
  const { control, named, placed } = match;
  if (rival) return stop(situation, `Both ${nameControl(control)} and ${nameControl(rival.control)} fit.`);
  const tokens = soughtTokens(situation).filter((token) => token !== goal.verb);
  // A link such as "Create account" leads to the form where the creating is still to be done.
  const leadsToForm =
    (isPurchase(goal) && !takesEffect(control)) ||
    (goal.intent !== 'click' &&
      goal.intent !== 'open' &&
      !isCheckable(control) &&
      (left.length > 0 ||
        (control.role === 'link' &&
          !DESTROYS.test(control.name) &&
          (goal.intent === 'sign_in' || soundsCommitting(control.name)))));
  const offered = (token: Token): boolean =>
    view.page.elements.some((other) => !isPeripheral(other) && heldBy(token, contentKeys(other.name)) > 0);
  const final = left.length === 0 || isCheckable(control);
  const told = [
    ...named,
    ...placed,
    ...explainedBy(view.page, tokens).filter(
      (token) => final || (goal.intent === 'open' && token.sort === 'plain' && !offered(token)),
    ),
    ...(final ? tokens.filter(({ sort }) => sort === 'plain') : []),
    ...(isCheckable(control) ? left : []),
  ];
  const uses = indexesOf([...satisfied, ...told.filter((token) => !(leadsToForm && token === goal.verb))]);
  return act(choiceFor(control, situation), { goal: position, step: 'click', uses });
}

/** "The first result": a link by its place among the page's records. */
export function clickByPlace(situation: Situation): Decision | undefined {
  const { view, goal, position } = situation;
  const tokens = openTokens(situation);
  const ordinal = tokens.find(({ word }) => ordinalIndex(word) !== undefined);
  if (
    !ordinal ||
    !['open', 'click', 'enter'].includes(goal.intent) ||
    tokens.some((token) => token !== ordinal && token.sort === 'value')
  )
    return undefined;
  const records = view.page.blocks.filter(
    (block) => block.links?.length && !isPeripheral(block) && (block.list !== undefined || block.kind === 'heading'),
  );
  const list = best(records, ({ list: own }) => records.filter((other) => other.list === own).length)?.list;
  const href = records.filter((block) => block.list === list).at(ordinalIndex(ordinal.word) ?? 0)?.links?.[0]?.href;
  const link = view.page.elements.find(
    (control) => href !== undefined && control.href === href && can(control, 'click'),
  );
  const plain = tokens.filter((token) => token !== ordinal && matters(token));
  return link && plain.length <= 1
    ? act({ operation: 'click', target: link.id }, { goal: position, step: 'click', uses: indexesOf(tokens) })
    : undefined;
}
