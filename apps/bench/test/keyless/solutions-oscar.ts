import { PASSWORD } from '../../src/keyless/apps/application.ts';
import { byName, click, fill, follow, inTurn, type Solution, send, visit } from './reference.ts';

const signIn = send(
  '/accounts/login/',
  byName({ 'login-username': 'greta@post.example', 'login-password': PASSWORD }),
  '[name=login_submit]',
);
const search = (q: string) => send('/catalogue/', byName({ q }), '[action="/search/"] [type=submit]');
const add = (id: number) => follow(`[action="/basket/add/${id}/"] [type=submit]`);
const save = (path: string, values: Record<string, string> = {}) =>
  send(path, byName(values), '.page_inner form[method=post] [type=submit]');

export const OSCAR_SOLUTIONS: Record<string, Solution> = {
  'oscar/sign-in': signIn,
  'oscar/sign-in-add': inTurn(signIn, search('copper'), add(1)),
  'oscar/search': search('gloves'),
  'oscar/open-category': follow('a[href*="category/seeds"]'),
  'oscar/open-product': follow('a[href*="basket-liner"]'),
  'oscar/open-order': inTurn(visit('/accounts/orders/'), follow('a[href*="100274"]')),
  'oscar/add-one': add(3),
  'oscar/add-two': inTurn(add(6), search('twine'), add(9)),
  'oscar/edit-quantity': inTurn(fill(byName({ 'form-1-quantity': '5' })), click('#basket_formset [type=submit]')),
  'oscar/delete-one': inTurn(visit('/basket/'), click('[data-behaviours=remove][data-id="0"]')),
  'oscar/add-wish': inTurn(follow('a[href*="plastic-watering"]'), follow('a[href*="wishlists"][href$="add/2/"]')),
  'oscar/create-list': save('/accounts/wishlists/create/', { name: 'Allotment' }),
  'oscar/create-address': save('/accounts/addresses/add/', {
    first_name: 'Nils',
    last_name: 'Lund',
    line1: '8 Mill Lane',
    line4: 'York',
    postcode: 'YO1 7HH',
    country: 'GB',
  }),
  'oscar/create-review': send(
    '/catalogue/leather-gloves_10/reviews/add/',
    byName({ title: 'Tough and comfy', score: '4', body: 'No scratches so far' }),
    '#add_review_form [type=submit]',
  ),
  'oscar/delete-address': save('/accounts/addresses/2/delete/'),
  'oscar/setting-name': save('/accounts/profile/edit/', { last_name: 'Lund-Okafor' }),
};
