import '../jquery-ui.ts';
import { slot, submitAs } from '../form.ts';

const caption = $('<p>Volume: 4</p>').appendTo(slot);
const slider = $('<div>')
  .appendTo(slot)
  .slider({ value: 4, max: 10, slide: (_, { value }) => caption.text(`Volume: ${value}`) });
submitAs('volume', () => String(slider.slider('value')));
