import type { Block, Control, Decision, PageView } from '@fastbrowse/core';
import { best, contentKeys, sum } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { amends, changes, creates, deletes, speaksOfMine } from '../language/roles.ts';
import { matters, type Token } from '../language/tokens.ts';
import { ordersChange } from '../language/verbs.ts';
import { DEEDS, MAKES, OPENS_FORM, PAGES_ON } from '../language/wording.ts';
import { waysOn } from '../lookup/ways.ts';
import { remembered } from '../remembered.ts';
import { namesWhole } from './controls.ts';
import { isPeripheral, openTokens, type Situation } from './situation.ts';
import { act, arrivalIn } from './trail.ts';

// When no link's name says where a goal is to be done, a person looks through the site's sections one by one.

/** On a page with more links, only its menus and the links with a fitting blurb are worth a guess. */
const MAX_LINKS_TO_TRY_ALL = 25;
const LEAST_BAR_LINKS = 3;
const ONLY_INFORMS = /\b(?:home|about|help|faq|privacy|terms|cookies|legal|imprint|news|blog|docs|documentation)\b/i;

function topicOf(situation: Situation): Token[] {
  return openTokens(situation).filter((token) => matters(token) && !token.verb);
}

/** The first block of the content that links to each address. */
const blocksByAddress = remembered(({ blocks }: PageView): Map<string | undefined, Block> => {
  const content = blocks.filter((block) => !isPeripheral(block)).reverse();
  return new Map(content.flatMap((block) => (block.links ?? []).map(({ href }) => [href, block])));
});

/** The card, row or paragraph that a link of the page's content stands in. */
function blockOf(link: Control, page: PageView): Block | undefined {
  return isPeripheral(link) ? undefined : blocksByAddress(page).get(link.href);
}

/** Whether a link leads to another part of the site. A record is opened only by its name, never on a guess. */
function leadsToSection(link: Control, page: PageView): boolean {
  const path = URL.parse(link.href ?? '')?.pathname;
  if (!path || path === '/' || path === URL.parse(page.url)?.pathname || link.region === 'footer') return false;
  if (MAKES.test(link.name) || PAGES_ON.test(link.name)) return false;
  if (DEEDS.test(link.name) || (ordersChange(link.name) && !OPENS_FORM.test(link.name))) return false;
  const block = blockOf(link, page);
  return block?.kind !== 'row' && !/\d/.test(block?.text ?? '');
}

/** Whether a link is in a menu: by its landmark, or by standing before every heading or in a bar of links. */
function isInMenu(link: Control, page: PageView): boolean {
  const block = blockOf(link, page);
  const isBar = block?.list === undefined && (block?.links?.length ?? 0) >= LEAST_BAR_LINKS;
  return isPeripheral(link) || block?.headings.length === 0 || isBar;
}

/** The most promising of the links that nothing in the goal names. */
export function guessAmong(situation: Situation, links: readonly Control[]): Control | undefined {
  const { view, goal } = situation;
  if (!changes(goal) && goal.intent !== 'open' && goal.intent !== 'sign_in') return undefined;
  if (goal.intent === 'open' && topicOf(situation).length === 0) return undefined;
  const safe = new Set(waysOn(view.page).map(({ control }) => control));
  const words = topicOf(situation).filter(({ sort }) => sort === 'plain');
  // What is yet to be made has no place of its own, but the task may name the one that it goes into.
  const isNamed = (link: Control): boolean => creates(goal) && namesWhole(link.name, topicOf(situation));
  // A link in the content may be somebody else's record, whose fields fit the goal just as well.
  const alters = amends(goal) || deletes(goal) || speaksOfMine(goal);
  const isSection = (link: Control): boolean =>
    leadsToSection(link, view.page) && (!alters || isInMenu(link, view.page));
  const sections = links.filter((link) => safe.has(link) && (isNamed(link) || isSection(link)));
  return best(sections, (link) => {
    if (isNamed(link)) return Number.POSITIVE_INFINITY;
    const blurb = contentKeys(blockOf(link, view.page)?.text ?? '');
    const fit = sum(words, (token) => heldBy(token, blurb));
    if (fit > 0) return 2 + fit;
    if (ONLY_INFORMS.test(link.name)) return 0;
    return isPeripheral(link) ? 2 : Number(safe.size <= MAX_LINKS_TO_TRY_ALL);
  });
}

/** Whether the last step was a guess that led to this page. */
function hasJustGuessed({ steps }: Situation): boolean {
  return arrivalIn(steps) === steps.length - 1 && steps.at(-1)?.mark.guess === true;
}

/** Goes straight back from a guess whose page has none of the goal's subject, so that nothing there is taken for it. */
export function leaveBadGuess(situation: Situation): Decision | undefined {
  const { view, goal, position } = situation;
  if (!hasJustGuessed(situation) || !view.page.canGoBack) return undefined;
  const { blocks, elements } = view.page;
  const texts = [
    ...blocks.flatMap((block) => (isPeripheral(block) ? [] : block.text)),
    ...elements.flatMap((control) =>
      isPeripheral(control) ? [] : [control.name, ...(control.options ?? []).map(({ label }) => label)],
    ),
  ];
  const shown = contentKeys(texts.join(' '));
  const topic = topicOf(situation);
  const isAbout =
    goal.intent === 'sign_in'
      ? elements.some(({ inputType }) => inputType === 'password')
      : (topic.length > 0 ? topic : openTokens(situation)).some((token) => heldBy(token, shown) > 0);
  return isAbout ? undefined : act({ operation: 'back' }, { goal: position, step: 'retreat' });
}
