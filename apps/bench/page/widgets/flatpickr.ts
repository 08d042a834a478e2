import 'flatpickr/dist/flatpickr.css';
import flatpickr from 'flatpickr';
import { slot } from '../form.ts';

slot.innerHTML = '<label>Check-in <input id="arrival" name="arrival"></label>';
flatpickr('#arrival', { defaultDate: '2031-03-02' });
