import 'tom-select/dist/css/tom-select.default.css';
import TomSelect from 'tom-select';
import { countries, slot } from '../form.ts';

slot.innerHTML = '<label for="origin">Country of origin</label><select id="origin" name="origin"></select>';
new TomSelect('#origin', { options: countries(), labelField: 'label', searchField: ['label'] });
