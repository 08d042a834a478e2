import { PASSWORD } from '../../src/keyless/apps/application.ts';
import { click, fill, follow, inTurn, type Solution, send, visit } from './reference.ts';

const wiki = (title: string) => `/index.php?title=${title}`;
const wikiSignIn = send(
  wiki('Special:UserLogin'),
  { '#wpName1': 'Curator', '#wpPassword1': PASSWORD },
  '#wpLoginAttempt',
);
const wikiEdit = (title: string, text: string | [string, string]) =>
  send(wiki(`${title}&action=edit`), { '#wpTextbox1': text }, '#wpSave');
const wikiPrefer = (fields: Record<string, string | boolean>) =>
  inTurn(visit(wiki('Special:Preferences')), fill(fields), follow('#prefcontrol button:enabled'));

const shop = (query: string) => `/?sqlite=&username=clerk&db=shop.db&${query}`;
const shopSignIn = send(
  '/',
  {
    '[name="auth[driver]"]': 'sqlite',
    '#username': 'clerk',
    '[type=password]': PASSWORD,
    '[name="auth[db]"]': 'shop.db',
  },
  '[value=Login]',
);
const saveRow = (table: string, values: Record<string, string>) =>
  send(
    shop(`edit=${table}`),
    Object.fromEntries(Object.entries(values).map(([name, value]) => [`[name="fields[${name}]"]`, value])),
    '[value=Save]',
  );
const deleteRows = (table: string, ...ids: number[]) =>
  send(
    shop(`select=${table}`),
    Object.fromEntries(ids.map((id) => [`[name="check[]"][value$="=${id}"]`, true])),
    '[name=delete]',
  );

const tool = (title: string, name: string) => click(`[data-tiddler-title="${title}"] [aria-label^="${name}"]`);
const link = (title: string) => click(`a[href="#${encodeURIComponent(title)}"]`);
const chore = (index: number) => click(`[data-tiddler-title=Chores] p:nth-of-type(${index}) input`);
const newTiddler = click(
  '.tc-page-controls [aria-label^="Create a new tiddler"], .tc-page-controls [aria-label="new tiddler"]',
);
const TITLE = 'input.tc-titlebar';
const BODY = 'iframe.tc-edit-texteditor-body';
const confirm = click('.tc-tiddler-edit-frame button[class*="Buttons%2Fsave"]');
const addTag = (tag: string) => inTurn(fill({ '.tc-add-tag-name input': tag }), click('.tc-add-tag-button button'));
const controlPanel = click('.tc-page-controls button[class*="control-panel"]');

export const SOLUTIONS: Record<string, Solution> = {
  'mediawiki/search-word': send(wiki('Main_Page'), { '#searchInput': 'avocets' }, '#searchButton'),
  'mediawiki/search-open': inTurn(visit('/index.php?search=crew'), follow('.mw-search-result-heading a')),
  'mediawiki/open-changes': follow('#n-recentchanges a'),
  'mediawiki/open-history': inTurn(follow('a[title=Lighthouse]'), follow('#ca-history a')),
  'mediawiki/open-backlinks': follow('#t-whatlinkshere a'),
  'mediawiki/sign-in': wikiSignIn,
  'mediawiki/sign-in-open': inTurn(wikiSignIn, follow('#pt-watchlist a')),
  'mediawiki/edit-replace': wikiEdit('Sandbox', 'Testing one two three'),
  'mediawiki/edit-append': wikiEdit('Tide_mill', ['$', 'It is now a museum.']),
  'mediawiki/edit-value': wikiEdit('Harbour_office', ['07:30', '08:00']),
  'mediawiki/create-page': wikiEdit('Fish_market', 'Open on Fridays.'),
  'mediawiki/create-talk': wikiEdit('Talk:Lighthouse', 'Is the tower open to visitors?'),
  'mediawiki/delete-page': send(wiki('Old_price_list&action=delete'), {}, '[name=wpConfirmB]'),
  'mediawiki/move-page': send(
    wiki('Special:MovePage/Regata_results'),
    { '[name=wpNewTitleMain]': 'Regatta results' },
    '[name=wpMove]',
  ),
  'mediawiki/watch-page': inTurn(
    wikiSignIn,
    send(wiki('Tide_mill&action=watch'), {}, '#mw-content-text [type=submit]'),
  ),
  'mediawiki/form-name': wikiPrefer({ '[name=wprealname]': 'Ines Varga' }),
  'mediawiki/tick-minor': wikiPrefer({ '[name=wpminordefault]': true }),
  'mediawiki/pick-protection': send(
    wiki('Lighthouse&action=protect'),
    { '[name=mwProtect-level-edit]': 'sysop' },
    '#mw-Protect-submit button',
  ),

  'adminer/sign-in': shopSignIn,
  'adminer/sign-in-pick': shopSignIn,
  'adminer/open-data': follow('a[href$="select=orders"]'),
  'adminer/open-structure': follow('a[href$="table=products"]'),
  'adminer/open-sql': follow('a[href$="&sql="]'),
  'adminer/search-rows': inTurn(fill({ '[name="where[0][val]"]': 'Leeds' }), follow('[value=Select]')),
  'adminer/pick-limit': inTurn(fill({ '[name=limit]': '3' }), follow('[value=Select]')),
  'adminer/insert-customer': saveRow('customers', { name: 'Noor Haddad', email: 'noor@post.example', city: 'Amman' }),
  'adminer/insert-product': saveRow('products', { name: 'Cork mat', price: '7.5', stock: '60' }),
  'adminer/edit-city': saveRow('customers&where[id]=4', { city: 'Vienna' }),
  'adminer/edit-price': saveRow('products&where[id]=3', { price: '49.5' }),
  'adminer/edit-two': saveRow('orders&where[id]=102', { quantity: '6', status: 'shipped' }),
  'adminer/edit-paraphrase': saveRow('products&where[id]=5', { stock: '12' }),
  'adminer/delete-row': deleteRows('customers', 6),
  'adminer/delete-cancelled': deleteRows('orders', 103),
  'adminer/tick-delete': deleteRows('products', 1, 4),
  'adminer/drop-table': inTurn(fill({ '[type=checkbox][value=old_imports]': true }), follow('[name=drop]')),
  'adminer/form-sql': send(shop('sql=UPDATE orders SET quantity %3D 3 WHERE id %3D 104'), {}, '[value=Execute]'),

  'tiddlywiki/open-link': link('Pantry'),
  'tiddlywiki/open-deep': inTurn(link('Recipes'), link('Lentil soup')),
  'tiddlywiki/open-settings': controlPanel,
  'tiddlywiki/open-tab': click('.tc-sidebar-lists .tc-tab-buttons button:nth-of-type(2)'),
  'tiddlywiki/search-open': inTurn(click('.tc-search input'), fill({ '.tc-search input': 'boiler' }), link('Boiler')),
  'tiddlywiki/tick-one': chore(1),
  'tiddlywiki/tick-clear': chore(2),
  'tiddlywiki/tick-two': inTurn(chore(1), chore(3)),
  'tiddlywiki/create-quoted': inTurn(
    newTiddler,
    fill({ [TITLE]: 'Pancakes', [BODY]: 'Rest the batter overnight' }),
    confirm,
  ),
  'tiddlywiki/create-plain': inTurn(newTiddler, fill({ [TITLE]: 'Bin day', [BODY]: 'Tuesday morning' }), confirm),
  'tiddlywiki/create-tagged': inTurn(
    newTiddler,
    fill({ [TITLE]: 'Plum jam', [BODY]: 'Equal parts fruit and sugar' }),
    addTag('preserves'),
    confirm,
  ),
  'tiddlywiki/edit-replace': inTurn(
    link('Shopping list'),
    tool('Shopping list', 'Edit'),
    fill({ [BODY]: 'Butter, apples' }),
    confirm,
  ),
  'tiddlywiki/edit-value': inTurn(tool('Rye bread', 'Edit'), fill({ [BODY]: ['230', '210'] }), confirm),
  'tiddlywiki/edit-rename': inTurn(tool('Boiler', 'Edit'), fill({ [TITLE]: 'Heating' }), confirm),
  'tiddlywiki/edit-tag': inTurn(tool('Lentil soup', 'Edit'), addTag('vegan'), confirm),
  'tiddlywiki/delete-open': inTurn(
    tool('Old menu', 'Edit'),
    click('.tc-tiddler-edit-frame button[class*="Buttons%2Fdelete"]'),
  ),
  'tiddlywiki/form-title': inTurn(controlPanel, fill({ '.tc-control-panel input': 'Family cookbook' })),
};
