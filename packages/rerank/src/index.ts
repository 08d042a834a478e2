export type { Source } from './files.ts';
export { checkReranker, installReranker, removeReranker } from './install.ts';
export { MODEL } from './model.ts';
export { rerankerFolderFromEnv, rerankerFromEnv, rerankerIn } from './reranker.ts';
