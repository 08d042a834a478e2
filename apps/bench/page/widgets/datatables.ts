import 'datatables.net-dt/css/dataTables.dataTables.css';
import DataTable from 'datatables.net-dt';
import { countries, slot, submitAs } from '../form.ts';

const rows = countries().map(
  ({ value, label }) =>
    `<tr><td>${label}</td><td>${value}</td><td><input type="checkbox" aria-label="Ship here" value="${value}"></td></tr>`,
);
slot.innerHTML = `
  <table id="countries" class="display">
    <thead><tr><th>Country</th><th>Code</th><th>Shipping</th></tr></thead>
    <tbody>${rows.join('')}</tbody>
  </table>`;
// Rows on other pages of the table are out of the document, so the form would leave them out.
const boxes = [...slot.querySelectorAll('input')];
submitAs('shipping', () => boxes.flatMap(({ checked, value }) => (checked ? [value] : [])).join());
new DataTable('#countries');
