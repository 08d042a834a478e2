import { find } from './dom.ts';

const toggle = find<HTMLInputElement>('[name=reveal]');
toggle.addEventListener('change', () => {
  find<HTMLInputElement>('#password').type = toggle.checked ? 'text' : 'password';
});
