import type { Block, PageView } from '@fastbrowse/core';
import { contentKeys, share } from '../language/keys.ts';
import { WEIGHTS } from '../weights.ts';
import { supportFor } from './evidence.ts';
import { isRecord, passagesOf } from './passages.ts';
import type { Question } from './question.ts';
import { type Indexed, repeatsQuestion, scorePassage } from './scoring.ts';

export interface Answer {
  block: Block;
  text: string;
  score: number;
}

const SHORTLIST = 40;

/** A search page repeats the query in its title and headings, which is no evidence about it. */
export function withoutQuery(text: string, { url }: PageView): string {
  const queries = URL.canParse(url)
    ? [...new URL(url).searchParams].filter(([name]) => /^(?:q|s|query|search|keywords?|term)$/i.test(name))
    : [];
  return queries.reduce((rest, [, query]) => rest.replace(query, ''), text);
}

export function indexPage(page: PageView): Indexed[] {
  const { blocks } = page;
  const headingKeys = (text: string): string[] => keysOf(page.url.includes('?') ? withoutQuery(text, page) : text);
  const known = new Map<string, string[]>();
  const keysOf = (text: string): string[] =>
    known.get(text) ?? known.set(text, [...new Set(contentKeys(text))]).get(text) ?? [];
  return blocks.map((block, place) => ({
    block,
    own: keysOf([block.text, ...(block.cells ?? []).map(({ header }) => header)].join(' ')),
    nearest: headingKeys(block.headings.at(-1) ?? ''),
    above: headingKeys(block.headings.join(' ')),
    opens: blocks[place - 1]?.headings.join() !== block.headings.join() || blocks[place - 1]?.kind === 'heading',
  }));
}

/** The passages of a page that answer a question, best first. */
export function rankAnswers(question: Question, index: readonly Indexed[], pageTitle: string): Answer[] {
  const title = contentKeys(pageTitle);
  const holders = new Map(question.terms.map(({ key }) => [key, index.filter(({ own }) => own.includes(key)).length]));
  const rarity = (key: string): number => 1 / (1 + Math.log10(Math.max(1, holders.get(key) ?? 1)) / 2);
  // A row may leave its general subject to the page's prose, but not a word that tells other rows apart.
  const around = question.terms
    .filter(
      ({ key, role }) =>
        role !== 'name' &&
        (holders.get(key) ?? 0) > 0 &&
        !index.some(({ block, own }) => isRecord(block) && own.includes(key)),
    )
    .map(({ key }) => key);
  return index
    .filter(({ block }) => block.kind !== 'heading')
    .map((entry) => ({
      entry,
      ...supportFor(
        question,
        [
          [entry.own, 1],
          [entry.nearest, 0.9],
          [entry.above, 0.6],
          [title, 0.6],
          [isRecord(entry.block) ? around : [], 0.3],
        ],
        true,
        rarity,
      ),
    }))
    .filter(({ coverage }) => coverage >= WEIGHTS.passage.leastCoverage)
    .map(({ entry, strength }) => ({
      entry,
      strength: strength + share(entry.nearest, question.keys) / 4 + Number(repeatsQuestion(question, entry)),
    }))
    .sort((first, second) => second.strength - first.strength)
    .slice(0, SHORTLIST)
    .flatMap(({ entry }) =>
      passagesOf(entry.block).map((passage) => ({
        block: entry.block,
        text: passage.text,
        score: scorePassage(question, passage, entry, { title, around, rarity }),
      })),
    )
    .filter(({ score }) => score >= WEIGHTS.passage.least)
    .sort((first, second) => second.score - first.score);
}
