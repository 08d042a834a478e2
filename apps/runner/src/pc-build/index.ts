export { ProviderBlocks } from './choice/provider-blocks.ts';
export { budgetCentsOf, DEFAULT_BUDGET_CENTS, type Shop, shopOf } from './input.ts';
export type { BuildPart, PcBuild } from './outcome/build.ts';
export { CATEGORY_LABELS, type Category } from './parts.ts';
export type { DebugReport, Progress } from './report.ts';
export { type PcBuildOptions, researchPcBuild } from './research.ts';
