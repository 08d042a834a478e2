import type { Citation } from '@fastbrowse/core';
import { inert, numberedLink } from '@fastbrowse/read';
import { CATEGORY_LABELS, type Candidate, dollars, totalOf } from '../parts.ts';
import type { DebugReport } from '../report.ts';
import type { PcBuild } from './build.ts';

export interface Told {
  answer: string | null;
  citations: Citation[];
}

const FICTIONAL = 'This shop, its parts and its prices are fictional.';

function citationOf({ category, title, priceCents, evidence }: Candidate, index: number): Citation {
  return { id: index + 1, text: `${title}: ${dollars(priceCents)}`, requirementId: category, ...evidence };
}

function partLines(parts: readonly Candidate[]): string {
  const line = ({ category, title, priceCents, evidence }: Candidate, index: number): string =>
    `- ${CATEGORY_LABELS[category]}: ${inert(title)}, ${dollars(priceCents)} ${numberedLink(index + 1, evidence.deepLink)}`;
  return parts.map(line).join('\n');
}

function paragraphs({ context }: DebugReport, texts: string[]): string {
  return [...(context.shop.fictional ? [FICTIONAL] : []), ...texts].join('\n\n');
}

function bullets(title: string, lines: string[]): string {
  return [title, ...lines.map((line) => `- ${inert(line)}`)].join('\n');
}

/** A part whose price changed is cited twice: on its own page, and on the listing that showed the earlier price. */
export function tellBuild(report: DebugReport, parts: readonly Candidate[], build: PcBuild): Told {
  const repriced = report.candidates.filter((listed) =>
    parts.some(({ id, priceCents }) => id === listed.id && priceCents !== listed.priceCents),
  );
  const pointer = (part: Candidate, index: number): string =>
    index < parts.length
      ? `/parts/${index}/priceCents`
      : `/parts/${parts.findIndex(({ id }) => id === part.id)}/listedPriceCents`;
  return {
    answer: paragraphs(report, [
      partLines(parts),
      `Total: ${dollars(build.totalCents)} of a budget of ${dollars(build.budgetCents)}.`,
      inert(build.selectionNote),
      bullets(
        'Checks:',
        build.checks.map(({ name, outcome, detail }) => `${name}: ${outcome}. ${detail}`),
      ),
      bullets('Warnings:', build.warnings),
    ]),
    citations: [...parts, ...repriced].map((part, index) => ({
      ...citationOf(part, index),
      paths: [pointer(part, index)],
    })),
  };
}

/** With no build to give, the cheapest parts show what is missing or how far off the budget is. */
export function tellShortfall(report: DebugReport, cheapest: readonly Candidate[]): Told {
  if (cheapest.length === 0) return { answer: null, citations: [] };
  const lead = `There is no build. The cheapest parts seen cover ${cheapest.length} of the 8 categories and come to ${dollars(totalOf(cheapest))}:`;
  return { answer: paragraphs(report, [lead, partLines(cheapest)]), citations: cheapest.map(citationOf) };
}
