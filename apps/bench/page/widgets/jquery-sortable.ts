import '../jquery-ui.ts';
import { slot, submitAs } from '../form.ts';

const items = ['Design', 'Build', 'Review', 'Launch'].map(
  (stage) => `<li id="${stage}" class="ui-state-default" style="margin: 4px; padding: 8px">${stage}</li>`,
);
const list = $(`<ul>${items.join('')}</ul>`)
  .appendTo(slot)
  .sortable();
submitAs('order', () => list.sortable('toArray').join());
