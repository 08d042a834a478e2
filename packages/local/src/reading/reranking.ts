import { type Call, type Reranker, squash } from '@fastbrowse/core';
import { logitOf } from './answers.ts';
import type { Candidate } from './candidates.ts';
import type { Features } from './features.ts';
import FITTED from './fitted.json' with { type: 'json' };
import { isRow, type Passage } from './passages.ts';

interface Reranking {
  reranker: Reranker;
  pageTitle: string;
  /** The weights that choose which passages the model reads. */
  weights?: Features;
}

const SHORTLIST = 6;
/** In logits: what a page's best passage needs for the model to be asked, and what any other needs. */
const LEAST_BEST = -4;
const LEAST = -5;
const MAX_BEHIND = 5.5;
const MAX_TEXT_CHARS = 420;
const MAX_HEADING_CHARS = 50;
const MAX_TOPIC_CHARS = 80;

/** The few passages that are worth the model's time. */
function shortlistOf<Each extends Candidate>(candidates: readonly Each[], weights: Features): Each[] {
  const ranked = candidates
    .map((candidate) => ({ candidate, logit: logitOf(candidate.features, weights) }))
    .sort((first, second) => second.logit - first.logit);
  const top = ranked[0]?.logit ?? LEAST_BEST;
  return ranked
    .slice(0, top < LEAST_BEST ? 0 : SHORTLIST)
    .filter(({ logit }) => logit > Math.max(LEAST, top - MAX_BEHIND))
    .map(({ candidate }) => candidate);
}

function bodyOf({ block, section, label, text }: Passage): string {
  if (isRow(block))
    return (block.cells ?? []).map(({ header, text: cell }) => (header ? `${header}: ${cell}` : cell)).join('; ');
  return label && !text.startsWith(label) && label !== section.topic ? `${label}: ${text}` : text;
}

/** A passage as the model reads it: after the page's title and its headings, and a cell with its whole row. */
function textOf(passage: Passage, pageTitle: string): string {
  const { above, names } = passage.section;
  const headings = [
    pageTitle.split(/ [—|-] /)[0]?.slice(0, MAX_HEADING_CHARS),
    above.at(-1)?.slice(0, MAX_HEADING_CHARS),
    names.join(', ').slice(0, MAX_TOPIC_CHARS),
  ].map((heading = '') => heading.replace(/^[\d.]+\s|\s*[¶#]$/g, ''));
  return squash(`${[...new Set(headings)].filter(Boolean).join(' - ')}: ${bodyOf(passage)}`).slice(0, MAX_TEXT_CHARS);
}

/** The likeliest candidates, with the model's opinion among their features. */
export async function reranked<Each extends Candidate>(
  candidates: readonly Each[],
  { reranker, pageTitle, weights = FITTED.weights }: Reranking,
  call: Call,
): Promise<Each[]> {
  const shortlist = shortlistOf(candidates, weights);
  const texts = shortlist.map(({ passage }) => textOf(passage, pageTitle));
  const distinct = [...new Set(texts)];
  const scores = shortlist[0] ? await reranker.score(squash(shortlist[0].question.text), distinct, call) : [];
  return shortlist.map((candidate, place) => {
    const relevance = (scores[distinct.indexOf(texts[place] ?? '')] ?? Number.NaN) / 2;
    // Halved, to be of a size with the other features. A high score and a low one get slopes of their own.
    const opinion = { relevance, relevant: Math.max(relevance, 0), irrelevant: Math.min(relevance, 0) };
    return { ...candidate, features: { ...candidate.features, ...opinion } };
  });
}
