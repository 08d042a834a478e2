import { PASSWORD } from '../../src/keyless/apps/application.ts';
import { byName, follow, inTurn, type Solution, send, visit } from './reference.ts';

const signIn = send('/login', byName({ username: 'ravi', password: PASSWORD }), '#acctmgr_loginform [type=submit]');
const ticket = (path: string, fields: Record<string, string | boolean>) =>
  send(path, fields, '#propertyform [name=submit]');
const COMPONENTS = '/admin/ticket/components';
const SAVE_PREFERENCES = '#userprefs [type=submit]';

export const TRAC_SOLUTIONS: Record<string, Solution> = {
  'trac/sign-in': signIn,
  'trac/sign-in-edit': inTurn(signIn, ticket('/ticket/5', { '#action_accept': true })),
  'trac/search-open': inTurn(send('/', { '#proj-search': 'watches' }, '#search [type=submit]'), follow('#results a')),
  'trac/open-report': inTurn(visit('/report'), follow('a[href^="/report/3"]')),
  'trac/open-milestone': inTurn(visit('/roadmap'), follow('a[href="/milestone/Autumn"]')),
  'trac/create-ticket': ticket(
    '/newticket',
    byName({ field_summary: 'Compass points south', field_component: 'mobile', field_priority: 'blocker' }),
  ),
  'trac/create-described': ticket(
    '/newticket',
    byName({
      field_summary: 'Offline mode',
      field_type: 'enhancement',
      field_component: 'maps',
      field_description: 'Signal is poor in the hills',
    }),
  ),
  'trac/create-milestone': send('/milestone?action=new', { '#edit [name=name]': 'Winter' }, '#edit [name=add]'),
  'trac/create-component': send(COMPONENTS, byName({ name: 'billing', owner: 'petra' }), '[name=add]'),
  'trac/edit-close': ticket('/ticket/2', { '#action_resolve': true, '#action_resolve_resolve_resolution': 'wontfix' }),
  'trac/edit-reassign': ticket('/ticket/4', { '#action_reassign': true, '#action_reassign_reassign_owner': 'petra' }),
  'trac/edit-comment': ticket('/ticket/1', { '#comment': 'Fixed by the new cache' }),
  'trac/edit-two': ticket('/ticket/3', byName({ field_milestone: 'Spring', field_priority: 'critical' })),
  'trac/edit-page': send('/wiki/TeamMeetings?action=edit', { '#text': ['Tuesdays', 'Thursdays'] }, '[name=save]'),
  'trac/delete-one': send(COMPONENTS, { '[name=sel][value=legacy]': true }, '[name=remove]'),
  'trac/setting-name': send('/prefs', byName({ name: 'Ravi Menon', email: 'ravi@lantern.example' }), SAVE_PREFERENCES),
  'trac/setting-tick': send('/prefs/userinterface', byName({ accesskeys: true }), SAVE_PREFERENCES),
};
