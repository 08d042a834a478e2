import { FastbrowseError } from '@fastbrowse/core';
import { CATEGORIES, CATEGORY_LABELS, type Category, dollars, totalOf } from '../parts.ts';
import { cheapestOf, type DebugReport, poolOf, recheckOf } from '../report.ts';

const BOT_CHECK_REMEDY =
  'Pass the check yourself with `fastbrowse login` and reuse that --profile, or try another shop.';

function whyMissing(report: DebugReport, category: Category): string {
  const rejections = report.candidates
    .filter((candidate) => candidate.category === category)
    .map((candidate) => recheckOf(report, candidate)?.note);
  if (rejections.length > 0) return `each candidate was ruled out, as ${[...new Set(rejections)].join(' or ')}`;
  const gap = report.gaps.find((gap) => gap.category === category);
  if (gap) return gap.challenge ? 'a bot check stood in place of the results' : gap.error.replace(/\.$/, '');
  const reasons = report.excluded.filter((excluded) => excluded.category === category).map(({ reason }) => reason);
  return reasons.length > 0 ? `what is listed is ${[...new Set(reasons)].slice(0, 3).join('; ')}` : 'none is listed';
}

function missingParts(report: DebugReport, missing: Category[]): FastbrowseError {
  const causes = missing.map((category) => ({ label: CATEGORY_LABELS[category], why: whyMissing(report, category) }));
  const told = [...new Set(causes.map(({ why }) => why))].map((shared) => {
    const labels = causes.filter(({ why }) => why === shared).map(({ label }) => label);
    return `${labels.join(', ')}: ${shared}.`;
  });
  const message = `A part is missing, so there is no build. ${told.join(' ')}`;
  if (report.gaps.some(({ category, challenge }) => challenge && missing.includes(category))) {
    return new FastbrowseError('bot_check', `${message} ${BOT_CHECK_REMEDY}`);
  }
  const code = report.reads.every(({ finalUrl }) => finalUrl === null) ? 'navigation_failed' : 'data_incomplete';
  return new FastbrowseError(code, `${message} Check the search address, or try another shop.`);
}

/** Why the candidates that are left make no build, if they make none. */
export function shortfallOf(report: DebugReport): FastbrowseError | undefined {
  const cheapest = cheapestOf(poolOf(report));
  const missing = CATEGORIES.filter((category) => !cheapest.some((part) => part.category === category));
  if (missing.length > 0) return missingParts(report, missing);
  const { budgetCents } = report.context;
  if (totalOf(cheapest) <= budgetCents) return undefined;
  return new FastbrowseError(
    'answer_not_found',
    `No build fits the budget of ${dollars(budgetCents)}: the cheapest parts seen come to ${dollars(totalOf(cheapest))}. Raise the budget, or try another shop.`,
  );
}

/** Why the chosen build cannot be vouched for, if a product page did not confirm its part. */
export function doubtOf(report: DebugReport): FastbrowseError | undefined {
  const doubted = report.candidates
    .filter(({ id }) => report.selection?.ids.includes(id))
    .map((part) => ({ label: CATEGORY_LABELS[part.category], recheck: recheckOf(report, part) }))
    .filter(({ recheck }) => !recheck || recheck.verdict === 'unconfirmed');
  if (doubted.length === 0) return undefined;
  const message = `Only the listing backs the price of: ${doubted.map(({ label }) => label).join(', ')}.`;
  return doubted.some(({ recheck }) => recheck?.challenged)
    ? new FastbrowseError('bot_check', `${message} A bot check stood in the way. ${BOT_CHECK_REMEDY}`)
    : new FastbrowseError('data_incomplete', `${message} Open those product pages before you buy.`);
}
