export { anticipateClaims, type Delivery, deliverAnswer, missingData, partialDelivery } from './deliver.ts';
export { notesOf, unansweredOf } from './notebook.ts';
export { readPage } from './read.ts';
