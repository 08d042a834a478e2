import { CATEGORY_LABELS, type Candidate, type Category, dollars, totalOf } from '../parts.ts';
import type { Check } from '../recheck.ts';
import { type DebugReport, recheckOf } from '../report.ts';

export interface BuildPart {
  category: Category;
  title: string;
  /** The product page's price, or the listing's when that page could not confirm one. */
  priceCents: number;
  listedPriceCents: number;
  shipping: string | null;
  url: string;
  availability: 'in_stock' | 'unknown';
  /** The id of the citation for `priceCents`. */
  citation: number;
}

export interface PcBuild {
  parts: BuildPart[];
  totalCents: number;
  budgetCents: number;
  selection: 'ranked' | 'baseline';
  selectionNote: string;
  fictional: boolean;
  checks: Check[];
  warnings: string[];
}

const LOW_UTILISATION = 0.9;
const ALWAYS_OPEN = [
  'Not checked: BIOS support for the CPU, clearance for the card, cooler and memory, and power connectors.',
  'The total leaves out shipping and tax.',
];

function selectionNoteOf({ ranking, context }: DebugReport): string {
  return ranking.baseline === null
    ? `Ranked by ${context.judge}. The ranking is a preference, and no measure of performance or compatibility.`
    : `Baseline: the cheapest part in each category, with no claim about performance. ${ranking.baseline}`;
}

function recheckWarnings(report: DebugReport, parts: readonly Candidate[]): string[] {
  return report.candidates.flatMap((candidate) => {
    const recheck = recheckOf(report, candidate);
    const name = `${CATEGORY_LABELS[candidate.category]} “${candidate.title}”`;
    if (!parts.some(({ id }) => id === candidate.id)) {
      return recheck && /rejected|repriced/.test(recheck.verdict) ? `${name} was passed over: ${recheck.note}.` : [];
    }
    if (!recheck) return `${name}: its page was not rechecked.`;
    return [
      ...(recheck.verdict === 'confirmed' ? [] : [`${name}: ${recheck.note}.`]),
      ...(recheck.price && !recheck.stock ? [`${name}: its page does not say whether it is in stock.`] : []),
    ];
  });
}

function warningsOf(report: DebugReport, parts: readonly Candidate[]): string[] {
  const { budgetCents } = report.context;
  const unspent = budgetCents - totalOf(parts);
  return [
    ...report.gaps.map(({ category, error }) => `A ${CATEGORY_LABELS[category]} search is not covered. ${error}`),
    ...recheckWarnings(report, parts),
    ...(totalOf(parts) < budgetCents * LOW_UTILISATION
      ? [`The build uses under 90% of the budget, and leaves ${dollars(unspent)} unspent.`]
      : []),
    ...ALWAYS_OPEN,
  ];
}

export function buildOf(report: DebugReport, parts: readonly Candidate[]): PcBuild {
  return {
    parts: parts.map(({ id, category, title, priceCents, shipping, url }, index) => ({
      category,
      title,
      priceCents,
      listedPriceCents: report.candidates.find((listed) => listed.id === id)?.priceCents ?? priceCents,
      shipping,
      url,
      availability: recheckOf(report, { id })?.stock?.inStock ? 'in_stock' : 'unknown',
      citation: index + 1,
    })),
    totalCents: totalOf(parts),
    budgetCents: report.context.budgetCents,
    selection: report.ranking.baseline === null ? 'ranked' : 'baseline',
    selectionNote: selectionNoteOf(report),
    fictional: report.context.shop.fictional === true,
    checks: report.verification.checks,
    warnings: warningsOf(report, parts),
  };
}
