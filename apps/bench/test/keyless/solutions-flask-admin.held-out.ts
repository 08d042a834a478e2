import { byName, fill, follow, inTurn, type Solution, send, visit } from './reference.ts';

const save = (path: string, values: Record<string, string | boolean>) =>
  send(`/admin/${path}`, byName(values), '[type=submit][value=Save]');
const deleteRow = (model: string, id: number) =>
  inTurn(visit(`/admin/${model}/`), follow(`tr:has([name=rowid][value="${id}"]) form button`));

export const FLASK_ADMIN_SOLUTIONS: Record<string, Solution> = {
  'flask-admin/search-open': inTurn(
    send('/admin/animal/', byName({ search: 'Wasabi' }), 'form[role=search] [type=submit]'),
    follow('a[href*=details]'),
  ),
  'flask-admin/open-sorted': follow('th.col-quantity a'),
  'flask-admin/create-volunteer': save('volunteer/new/', {
    name: 'Dalia Ferro',
    email: 'dalia@paws.example',
    phone: '555-0175',
  }),
  'flask-admin/create-animal': save('animal/new/', { name: 'Pumpkin', species: 'Cat', age: '2', vaccinated: true }),
  'flask-admin/edit-quantity': save('supply/edit/?id=2', { quantity: '40' }),
  'flask-admin/edit-email': save('volunteer/edit/?id=2', { email: 'novak@tails.example' }),
  'flask-admin/tick-field': save('animal/edit/?id=2', { vaccinated: true }),
  'flask-admin/pick-carer': save('animal/edit/?id=3', { carer: '4' }),
  'flask-admin/search-edit': save('animal/edit/?id=13', { age: '5' }),
  'flask-admin/delete-one': deleteRow('supply', 5),
  'flask-admin/delete-reason': deleteRow('animal', 7),
  'flask-admin/tick-delete': inTurn(
    fill({ '[name=rowid][value="4"]': true, '[name=rowid][value="6"]': true }),
    follow('a[onclick*=delete]'),
  ),
};
