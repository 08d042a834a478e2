import type { Sandbox } from '@fastbrowse/sandbox';
import {
  budgetCentsOf,
  CATEGORY_LABELS,
  DEFAULT_BUDGET_CENTS,
  type PcBuildOptions,
  researchPcBuild,
  shopOf,
} from '../pc-build/index.ts';
import { goalOf } from '../pc-build/parts.ts';
import type { Entry } from '../report/entries.ts';
import type { Job } from './protocol.ts';
import type { Work } from './work.ts';

/** The PC build's research, on the user's shop or the fictional one. */
export function buildWork(
  job: Extract<Job, { kind: 'pc_build' }>,
  sandbox: Sandbox,
  ranking: Pick<PcBuildOptions, 'judge' | 'judgeKey' | 'blocks'>,
): Work {
  const budgetCents = job.budget === '' ? DEFAULT_BUDGET_CENTS : budgetCentsOf(job.budget);
  const shop = job.shop === '' ? { searchUrl: sandbox.partsShop().searchUrl, fictional: true } : shopOf(job.shop);
  return {
    task: goalOf(budgetCents),
    address: shop.searchUrl,
    async run({ browser, audience, signal }): Promise<void> {
      const add = (entry: Entry): void => audience.tell({ type: 'entry', entry });
      const { result, report } = await researchPcBuild({
        ...ranking,
        browser,
        shop,
        budgetCents,
        signal,
        onProgress: (progress) => add({ type: 'progress', ...progress }),
        onViewport: ({ png }) => void audience.show(png),
      });
      const { data } = result;
      const build = data && {
        ...data,
        parts: data.parts.map((part) => ({ ...part, label: CATEGORY_LABELS[part.category] })),
      };
      add({ type: 'build', build, report });
      add({ type: 'result', result });
    },
  };
}
