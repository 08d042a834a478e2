import 'quill/dist/quill.snow.css';
import Quill from 'quill';
import { slot, submitAs } from '../form.ts';

const editor = new Quill(slot.appendChild(document.createElement('div')), { theme: 'snow', placeholder: 'Message' });
editor.setText('An earlier draft.');
submitAs('message', () => editor.root.innerHTML);
