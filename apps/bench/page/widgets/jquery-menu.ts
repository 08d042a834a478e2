import '../jquery-ui.ts';
import { slot } from '../form.ts';

const item = (label: string, children: string[] = []): string =>
  `<li><div>${label}</div>${children.length > 0 ? `<ul>${children.map((child) => item(child)).join('')}</ul>` : ''}</li>`;

slot.innerHTML = `
  <ul id="menu" style="width: 12em">
    ${item('Books')}${item('Garden', ['Seeds', 'Tools'])}${item('Vehicles', ['Bicycles', 'Boats', 'Cars'])}
  </ul>
  <p><label>Category <input id="category" name="category" readonly></label></p>`;
$('#menu').menu({ select: (_, chosen) => $('#category').val(chosen.item?.children('div').text() ?? '') });
