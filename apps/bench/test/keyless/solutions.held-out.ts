import { PASSWORD } from '../../src/keyless/apps/application.ts';
import { fill, follow, inTurn, type Solution, send, visit } from './reference.ts';

const doku = (query: string) => `/doku.php?id=${query}`;
const signIn = send(doku('start&do=login'), { '[name=u]': 'warden', '[name=p]': PASSWORD }, '#dw__login [type=submit]');
const search = (words: string) => inTurn(fill({ '#qsearch__in': words }), follow('#dw__search [type=submit]'));
const edit = (id: string, text: string | [string, string]) =>
  send(doku(`${id}&do=edit`), { '#wiki__text': text }, '#edbtn__save');
const editUser = (login: string, fields: Record<string, string>) =>
  inTurn(
    visit(doku('start&do=admin&page=usermanager')),
    follow(`.user_info a[href*="${login}"]`),
    fill(fields),
    follow('[name="fn[modify]"]'),
  );
const deleteUsers = (...logins: string[]) =>
  inTurn(fill(Object.fromEntries(logins.map((login) => [`[name="delete[${login}]"]`, true]))), follow('#usrmgr__del'));
const configure = (values: Record<string, string | boolean>) =>
  send(
    doku('start&do=admin&page=config'),
    Object.fromEntries(Object.entries(values).map(([key, value]) => [`#config___${key}`, value])),
    '#dw__configform [type=submit]',
  );

export const HELD_OUT_SOLUTIONS: Record<string, Solution> = {
  'dokuwiki/search-word': search('diesel'),
  'dokuwiki/search-open': inTurn(search('pallasite'), follow('.search_results a')),
  'dokuwiki/open-link': follow('a[title=rota]'),
  'dokuwiki/open-deep': inTurn(follow('a[title=telescopes]'), follow('a[title=dome]')),
  'dokuwiki/open-sitemap': follow('.action.index a'),
  'dokuwiki/open-revisions': inTurn(follow('a[title=visiting]'), follow('.revs a')),
  'dokuwiki/open-admin': inTurn(follow('.action.admin a'), follow('a[href*=usermanager]')),
  'dokuwiki/sign-in': signIn,
  'dokuwiki/sign-in-open': inTurn(signIn, follow('.action.admin a')),
  'dokuwiki/edit-replace': edit('notices', 'Closed on Sunday for repairs'),
  'dokuwiki/edit-summary': edit('notices', 'Mirror cleaning on Thursday'),
  'dokuwiki/edit-append': edit('visiting', ['$', ' Dogs are welcome.']),
  'dokuwiki/edit-value': edit('visiting', ['19:30', '20:15']),
  'dokuwiki/edit-signed-in': inTurn(signIn, edit('notices', 'Gate code changed')),
  'dokuwiki/create-page': edit('checklist', 'Bring a red torch'),
  'dokuwiki/form-register': send(
    doku('start&do=register'),
    {
      '[name=login]': 'vega',
      '[name=pass]': 'blue-star-2290',
      '[name=passchk]': 'blue-star-2290',
      '[name=fullname]': 'Vega Lund',
      '[name=email]': 'vega@sky.example',
    },
    '#dw__register [type=submit]',
  ),
  'dokuwiki/form-add-user': inTurn(
    fill({
      '#add_userid': 'otto',
      '#add_userpass': 'north-pier-5512',
      '#add_userpass2': 'north-pier-5512',
      '#add_username': 'Otto Frey',
      '#add_usermail': 'otto@sky.example',
    }),
    follow('[name="fn[add]"]'),
  ),
  'dokuwiki/edit-user-mail': editUser('ilse', { '#modify_usermail': 'maurer@sky.example' }),
  'dokuwiki/edit-user-name': editUser('kwame', { '#modify_username': 'Kwame B. Mensah' }),
  'dokuwiki/delete-user': deleteUsers('intern'),
  'dokuwiki/tick-delete': deleteUsers('rosa', 'intern'),
  'dokuwiki/form-title': configure({ title: 'Hilltop Observatory' }),
  'dokuwiki/form-tagline': configure({ tagline: 'Clear skies' }),
  'dokuwiki/tick-setting': configure({ youarehere: true }),
  'dokuwiki/pick-setting': configure({ lang: 'de' }),
  'dokuwiki/form-two': configure({ recent: '40', breadcrumbs: '5' }),
};
