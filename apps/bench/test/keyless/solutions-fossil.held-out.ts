import { PASSWORD } from '../../src/keyless/apps/application.ts';
import { byName, fill, follow, inTurn, type Solution, send, visit } from './reference.ts';

const signIn = send('/login', byName({ u: 'keeper', p: PASSWORD }), '[name=in]');

/** Ticket ids are random, so the link is found by the text of its row. */
const openTicket = (title: string): Solution =>
  inTurn(
    visit('/rptview?rn=1'),
    (page) =>
      page.evaluate(`[...document.querySelectorAll('.report tr')]
        .find((row) => row.textContent.includes(${JSON.stringify(title)})).querySelector('a').id = 'wanted'`),
    follow('#wanted'),
  );

/** Submit appears only after a preview. */
const submitTicket = (values: Record<string, string>) =>
  inTurn(fill(byName(values)), follow('[name=preview]'), follow('[name=submit]'));
const editTicket = (title: string, values: Record<string, string>) =>
  inTurn(openTicket(title), follow('a[href*=tktedit]'), submitTicket(values));

export const FOSSIL_SOLUTIONS: Record<string, Solution> = {
  'fossil/sign-in': signIn,
  'fossil/sign-in-open': inTurn(signIn, follow('.mainmenu a[href="/setup"]')),
  'fossil/sign-in-edit': inTurn(signIn, editTicket('Linker', { priority: 'Immediate' })),
  'fossil/search-open': inTurn(fill(byName({ s: 'icicles' })), follow('[value^=Search]'), follow('.content ol a')),
  'fossil/open-report': inTurn(
    follow('.mainmenu a[href="/ticket"]'),
    follow('.sml-reports'),
    follow('a[href*=rptview]'),
  ),
  'fossil/open-history': inTurn(follow('a[href$=Calibration]'), follow('a[href*=whistory]')),
  'fossil/create-ticket': inTurn(
    visit('/tktnew'),
    submitTicket({ title: 'Display flickers in frost', icomment: 'Starts below minus five' }),
  ),
  'fossil/edit-status': editTicket('Wiring', { status: 'Closed' }),
  'fossil/edit-two': editTicket('soil probe', { priority: 'Low', status: 'Deferred' }),
  'fossil/edit-remark': editTicket('Rain total', { icomment: 'Seen again on Tuesday' }),
  'fossil/create-user': inTurn(
    follow('a[href$=setup_uedit]'),
    fill(byName({ login: 'tobias', info: 'tobias@skylark.example' })),
    follow('[name=apply]'),
  ),
  'fossil/edit-user': send('/setup_uedit?id=6', byName({ info: 'odile@meadow.example' }), '[name=apply]'),
  'fossil/form-setting': send('/setup_config', byName({ pd: 'Open weather firmware' }), '[name=submit]'),
  'fossil/tick-setting': inTurn(fill(byName({ sc: true })), follow('[name=submit]')),
};
