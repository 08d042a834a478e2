import { Command } from 'commander';

export const refereeCommand = new Command('referee')
  .description("compare the element table with Chromium's accessibility tree, on widgets and on documentation")
  .action(async () => {
    const { reportCoverage } = await import('./report.ts');
    if (!(await reportCoverage())) process.exitCode = 1;
  });
