import { useBrowser } from '#support/browser.ts';
import { pageContract } from '#support/page-contract.ts';

pageContract(useBrowser().newPage);
