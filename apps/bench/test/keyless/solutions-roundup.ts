import { PASSWORD } from '../../src/keyless/apps/application.ts';
import { byName, follow, inTurn, type Solution, send, visit } from './reference.ts';

const signIn = send('/', byName({ __login_name: 'admin', __login_password: PASSWORD }), '[type=submit][value=Login]');
const save = (path: string, values: Record<string, string>) => send(path, byName(values), 'main [name=submit_button]');
const NEW_ISSUE = '/issue?@template=item';

// Priorities, statuses and users are chosen by their ids.
export const ROUNDUP_SOLUTIONS: Record<string, Solution> = {
  'roundup/sign-in': signIn,
  'roundup/sign-in-edit': inTurn(signIn, save('/issue1', { status: '6' })),
  'roundup/search-open': inTurn(send('/', { '#search-text': 'firewall' }, '#submit'), follow('.list td a')),
  'roundup/open-issue': follow('.list a[href=issue2]'),
  'roundup/open-unassigned': follow('nav a[href*=Unassigned]'),
  'roundup/create-issue': save(NEW_ISSUE, { title: 'Door badge reader is dead', priority: '2' }),
  'roundup/create-assigned': save(NEW_ISSUE, {
    title: 'Second monitor',
    priority: '5',
    assignedto: '3',
    '@note': 'For the front desk',
  }),
  'roundup/create-keyword': save('/keyword?@template=item', { name: 'software' }),
  'roundup/edit-resolve': save('/issue4', { status: '8' }),
  'roundup/edit-priority': save('/issue3', { priority: '1' }),
  'roundup/edit-assign': save('/issue5', { assignedto: '4', status: '5' }),
  'roundup/edit-comment': save('/issue3', { '@note': 'Router replaced today' }),
  'roundup/edit-title': save('/issue2', { title: 'Printer driver needs updating' }),
  'roundup/edit-keyword': save('/keyword2', { name: 'network' }),
  'roundup/edit-user': save('/user3', { phone: '555-0199' }),
  'roundup/form-setting': save('/user1', { organisation: 'Head Office' }),
  'roundup/delete-one': inTurn(visit('/user'), follow('[action=user5] [type=submit]')),
};
