import { PASSWORD } from '../../src/keyless/apps/application.ts';
import { fill, follow, inTurn, type Solution, send, visit } from './reference.ts';

const signIn = send('/', { '#id_username': 'librarian', '#id_password': PASSWORD }, '[type=submit]');
const save = (path: string, values: Record<string, string | boolean>) =>
  send(path, Object.fromEntries(Object.entries(values).map(([name, value]) => [`#id_${name}`, value])), '[name=_save]');
const add = (model: string, values: Record<string, string | boolean>) => save(`/library/${model}/add/`, values);
const edit = (record: string, values: Record<string, string | boolean>) => save(`/library/${record}/change/`, values);
const confirm = follow('#content [type=submit]');

export const DJANGO_SOLUTIONS: Record<string, Solution> = {
  'django-admin/sign-in': signIn,
  'django-admin/sign-in-edit': inTurn(signIn, edit('book/8', { lendable: true })),
  'django-admin/search-open': inTurn(visit('/library/book/?q=orchard'), follow('#result_list tbody a')),
  'django-admin/pick-filter': follow('#changelist-filter [title=Travel]'),
  'django-admin/open-history': inTurn(visit('/library/member/1/change/'), follow('.historylink')),
  'django-admin/create-author': add('author', { name: 'Mei Tanaka', country: 'Japan' }),
  'django-admin/create-book': add('book', { title: 'River Songs', author: '3', genre: 'Poetry', copies: '3' }),
  'django-admin/create-member': add('member', { name: 'Jonas Weber', email: 'jonas@post.example', plan_1: true }),
  'django-admin/create-group': save('/auth/group/add/', { name: 'Weekend staff' }),
  'django-admin/edit-shelf': edit('book/6', { shelf: 'C2' }),
  'django-admin/edit-next-page': edit('book/9', { copies: '7', genre: 'History' }),
  'django-admin/edit-date': edit('member/4', { expires: '2032-06-30' }),
  'django-admin/pick-plan': edit('member/1', { plan_2: true }),
  'django-admin/tick-off': edit('member/3', { newsletter: false }),
  'django-admin/tick-staff': save('/auth/user/2/change/', { is_staff: true }),
  'django-admin/delete-one': inTurn(visit('/library/member/2/delete/'), confirm),
  'django-admin/delete-two': inTurn(
    fill({ '.action-select[value="3"]': true, '.action-select[value="4"]': true, '[name=action]': 'delete_selected' }),
    follow('[name=index]'),
    confirm,
  ),
};
