import { PASSWORD } from '../../src/keyless/apps/application.ts';
import { byName, follow, inTurn, type Solution, send, visit } from './reference.ts';

type Values = Record<string, string | boolean>;

const SUBMIT = 'main form[method=post i] [type=submit]';
const signIn = send('/admin/login/', byName({ username: 'elin', password: PASSWORD }), '[type=submit]');
const save = (path: string, values: Values = {}) => send(`/admin/${path}/`, byName(values), SUBMIT);
const publish = (path: string, values: Values) =>
  send(`/admin/pages/${path}/`, byName(values), '[name=action-publish]');
const SPONSOR = 'snippets/centre/sponsor';

export const WAGTAIL_SOLUTIONS: Record<string, Solution> = {
  'wagtail/sign-in': signIn,
  'wagtail/sign-in-delete': inTurn(signIn, save(`${SPONSOR}/delete/2`)),
  'wagtail/search-open': inTurn(visit('/admin/pages/search/?q=pottery'), follow('.title-wrapper a')),
  'wagtail/open-report': visit('/admin/reports/site-history/'),
  'wagtail/create-event': publish('add/centre/event/5', {
    title: 'Poetry slam',
    slug: 'poetry-slam',
    venue: 'Studio',
    price: '6',
  }),
  'wagtail/create-sponsor': save(`${SPONSOR}/add`, { name: 'Oakley Books', level: 'Silver' }),
  'wagtail/create-redirect': save('redirects/add', {
    old_path: '/tickets',
    redirect_link: 'https://seats.example/millbrook',
  }),
  'wagtail/edit-draft': send('/admin/pages/4/edit/', byName({ title: 'How to find us' }), '.action-save'),
  'wagtail/edit-date': publish('8/edit', { date: '2031-06-14', venue: 'Courtyard' }),
  'wagtail/tick-sold-out': publish('6/edit', { sold_out: true }),
  'wagtail/unpublish': save('pages/10/unpublish'),
  'wagtail/pick-level': save(`${SPONSOR}/edit/3`, { level: 'Gold' }),
  'wagtail/edit-user': save('users/edit/2', { email: 't.reyes@arts.example' }),
  'wagtail/delete-one': save('pages/7/delete'),
  'wagtail/setting-phone': save('settings/centre/boxoffice', { phone: '555-0164' }),
  'wagtail/setting-theme': save('account', { 'theme-theme': 'dark' }),
};
