import { unescape as unescapeQuery } from 'node:querystring';
import { type Block, type Control, clip, type Decision, type PageView, type View } from '@fastbrowse/core';
import type { Goal } from '../language/goals.ts';
import { contentKeys } from '../language/keys.ts';
import { heldBy } from '../language/mentions.ts';
import { amends, detailsOf, nameIn, subjectOf } from '../language/roles.ts';
import { matters, runsOf, type Token, textOf } from '../language/tokens.ts';
import { remembered } from '../remembered.ts';
import type { Step } from './trail.ts';

/** One goal, and how far it has come. */
export interface Situation {
  view: View;
  goals: readonly Goal[];
  position: number;
  goal: Goal;
  /** The steps taken for this goal. */
  steps: Step[];
  /** The tokens of the whole task that no step accounts for yet. */
  open: ReadonlySet<Token>;
  /** Tokens that the page showed to be right already. The next step's mark records them. */
  satisfied: Token[];
}

/** A stage decides, finds the goal reached, or leaves the matter to the next stage. */
export type Move = Decision | 'reached' | undefined;

export function openTokens({ goal, open, satisfied }: Situation): Token[] {
  return goal.tokens.filter((token) => open.has(token) && !satisfied.includes(token));
}

/** The words that say what the page as a whole is about. */
export function sceneOf(page: PageView): string[] {
  const { title, url } = page;
  // Below the name of the site or of the form, a second heading may name the record.
  const [heading, second, third] = contentHeadings(page);
  const subheading = third || second?.list !== undefined || second?.links?.length ? '' : (second?.text ?? '');
  // An application on one page keeps its title, and names its subject after the hash.
  const fragment = unescapeQuery(URL.parse(url)?.hash ?? '');
  // The address of a record says what kind it is: "/issues/9".
  const [, kind = ''] = /\/(\p{L}+s)\/\d+\/?$/u.exec(URL.parse(url)?.pathname ?? '') ?? [];
  return contentKeys(`${title} ${heading?.text ?? ''} ${subheading} ${fragment} ${kind}`);
}

export function contentHeadings({ blocks }: PageView): Block[] {
  return blocks.filter((block) => block.kind === 'heading' && !isPeripheral(block));
}

/** What the page calls its records, as in "Edit this ticket", or in "New ticket" where it makes nothing else. */
export const recordNouns = remembered(({ elements }: PageView): string[] => {
  const nounsBy = (pattern: RegExp, texts: string[]): string[] => [
    ...new Set(texts.flatMap((text) => contentKeys(pattern.exec(text)?.[1] ?? ''))),
  ];
  const names = elements.flatMap((control) => (isPeripheral(control) ? [] : control.name));
  const made = nounsBy(/^\W*(?:add|new|create)(?: an?| new)* (\p{L}+)$/iu, names);
  const pointed = nounsBy(
    /^\p{L}+ this (\p{L}+)$/u,
    elements.flatMap(({ name, context = '' }) => [name, context]),
  );
  return made.length === 1 ? [...pointed, ...made] : pointed;
});

/** The tokens that the page explains without an action: its subject, and everyday words among its headings and labels. */
export function explainedBy(page: PageView, tokens: readonly Token[], extra: readonly string[] = []): Token[] {
  const scene = [...sceneOf(page), ...extra];
  const headings = page.blocks.flatMap(({ kind, text, cells }) =>
    kind === 'heading' ? [text] : (cells ?? []).map(({ header }) => header),
  );
  const collection = contentKeys(/\/(\p{L}+s)\/?$/u.exec(URL.parse(page.url)?.pathname ?? '')?.[1] ?? '');
  const wider = [
    ...scene,
    ...collection,
    ...recordNouns(page),
    ...contentKeys([...new Set(headings)].slice(0, 60).join(' ')),
  ];
  return tokens.filter((token) => heldBy(token, token.sort === 'value' ? scene : wider) > 0);
}

export function unexplained(tokens: readonly Token[], explained: readonly Token[]): Token[] {
  return tokens.filter((token) => matters(token) && !explained.includes(token));
}

/** Whether the goal puts something that the site has into a collection of the user's. */
export function collects(goal: Goal): boolean {
  const place = textOf(subjectOf(goal));
  return (
    goal.intent === 'do' &&
    amends(goal) &&
    /^to (?:\w+ ){0,2}(?:cart|basket|bag|wish ?list|watch ?list|favou?rites)\b/i.test(place)
  );
}

/** The open words that say which record is meant. What is put into a basket is one that exists already. */
export function openSubject(situation: Situation): Token[] {
  const subject = collects(situation.goal) ? detailsOf(situation.goal) : subjectOf(situation.goal);
  return openTokens(situation).filter((token) => subject.includes(token));
}

/** The name of a record that the goal is about, and that neither a step nor the page's subject accounts for yet. */
export function pendingName(situation: Situation): Token[] {
  const name = nameIn(openSubject(situation));
  const values = name.filter((token) => token.sort === 'value' && matters(token));
  return unexplained(values, explainedBy(situation.view.page, values)).length > 0 ? name : [];
}

export function isPeripheral({ region }: Pick<Block | Control, 'region'>): boolean {
  return region === 'navigation' || region === 'header' || region === 'footer' || region === 'aside';
}

function quote(tokens: readonly Token[]): string {
  return runsOf(tokens)
    .map((run) => `"${clip(textOf(run), 120)}"`)
    .join(', ');
}

/** Stops the run, saying what was managed and what stands in the way. */
export function stop(
  { goals, position, goal, steps }: Situation,
  problem: string,
  details: Partial<Extract<Decision, { kind: 'blocked' }>> = {},
): Decision {
  const looks = steps.filter(({ mark, operation }) => mark.step === 'aside' && operation === 'click');
  const used = steps.flatMap(({ mark, target }) =>
    target?.name && mark.step !== 'aside' ? `"${clip(target.name, 40)}"` : [],
  );
  const efforts = [
    used.length > 0 && `using ${[...new Set(used)].join(', ')}`,
    looks.length > 0 && `looking in ${looks.length} other place${looks.length === 1 ? '' : 's'}`,
  ].filter(Boolean);
  const parts = [
    position > 0 &&
      `Done: ${goals
        .slice(0, position)
        .map(({ tokens }) => quote(tokens))
        .join(', ')}.`,
    `Not done: ${quote(goal.tokens)}${efforts.length > 0 ? `, after ${efforts.join(' and ')}` : ''}.`,
    problem,
  ];
  return { kind: 'blocked', cause: 'unsure', reason: parts.filter(Boolean).join(' '), ...details };
}

export function stopAtWords(situation: Situation, tokens: readonly Token[]): Decision {
  return stop(
    situation,
    `Nothing on the page clearly matches ${quote(tokens.length > 0 ? tokens : situation.goal.tokens)}.`,
  );
}

/** A page of results repeats the words that were looked for, and is not about them. */
export function listsResults(page: PageView): boolean {
  return /\b(?:search|results|matching)\b/i.test(`${page.title} ${page.url} ${contentHeadings(page)[0]?.text}`);
}
