export { fromPlaywright, type PlaywrightPage } from './adapter/page.ts';
export { playwrightExecutor } from './executor/executor.ts';
export { exportRecipe } from './export/export-recipe.ts';
