export { anticipateClaims, type Delivery, deliverAnswer, missingData, partialDelivery } from './deliver.ts';
export { Notebook } from './notebook.ts';
export { readPage } from './read.ts';
