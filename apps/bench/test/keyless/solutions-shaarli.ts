import { PASSWORD } from '../../src/keyless/apps/application.ts';
import { byName, fill, follow, inTurn, type Solution, send } from './reference.ts';

type Values = Record<string, string | boolean>;

const signIn = send(
  '/login',
  { '#login-form [name=login]': 'noor', '#login-form [name=password]': PASSWORD },
  '#login-form [type=submit]',
);
const save = (values: Values) => inTurn(fill(byName(values)), follow('[name=save_edit]'));
const add = (post: string, values: Values) =>
  inTurn(send('/admin/add-shaare', byName({ post }), '.addform [type=submit]'), save(values));
const edit = (id: number, values: Values) => inTurn(follow(`[href="/admin/shaare/${id}"]`), save(values));
const remove = (id: number) => follow(`[href*="delete?id=${id}&"]`);
const configure = (values: Values) => send('/admin/configure', byName(values), '[name=save]');

export const SHAARLI_SOLUTIONS: Record<string, Solution> = {
  'shaarli/sign-in': signIn,
  'shaarli/sign-in-delete': inTurn(signIn, remove(1)),
  'shaarli/search': send('/', { '.searchterm': 'sleeper' }, '#search-linklist [type=submit]'),
  'shaarli/pick-tag': follow('[href$="add-tag/howto"]'),
  'shaarli/open-cloud': follow('[href$="tags/cloud"]'),
  'shaarli/create-link': add('https://knots.example/bowline', { lf_title: 'Tying a bowline', lf_tags: 'sailing' }),
  'shaarli/create-private': add('https://bank.example/rates', {
    lf_title: 'Savings rates',
    lf_description: 'Check every April',
    lf_private: true,
  }),
  'shaarli/edit-title': edit(3, { lf_title: 'Walking in Lisbon' }),
  'shaarli/edit-address': edit(4, { lf_url: 'https://spokes.example/repairs' }),
  'shaarli/edit-tag': edit(1, { lf_tags: 'breakfast food weekend' }),
  'shaarli/edit-two': edit(7, { lf_description: 'For Sam and Alex', lf_private: false }),
  'shaarli/tick-private': edit(2, { lf_private: true }),
  'shaarli/pin': follow('[href*="shaare/5/pin"]'),
  'shaarli/rename-tag': send('/admin/tags', byName({ fromtag: 'gardning', totag: 'gardening' }), '[name=renametag]'),
  'shaarli/delete-one': remove(8),
  'shaarli/setting-title': configure({ title: 'Family bookmarks' }),
  'shaarli/setting-tick': configure({ privateLinkByDefault: true }),
};
