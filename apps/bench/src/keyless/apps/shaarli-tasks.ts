import type { AppTask, Changes } from './application.ts';

type Bookmark = [title: string, url: string, description: string, tags: string, isPrivate: boolean];

export const BOOKMARKS: Bookmark[] = [
  [
    'Sourdough for beginners',
    'https://crumb.example/start',
    'Bake at 245 degrees with the lid on.',
    'baking food',
    false,
  ],
  ['Sourdough pancakes', 'https://crumb.example/pancakes', 'Uses up spare starter.', 'breakfast food', false],
  [
    'Night trains in Europe',
    'https://rail.example/night',
    'The Vienna sleeper leaves at 19:40.',
    'trains travel',
    false,
  ],
  ['Lisbon on foot', 'https://walks.example/lisbon', 'Five routes that avoid the hills.', 'travel', false],
  ['Fixing a bicycle puncture', 'https://spokes.example/flat', 'Needs two tyre levers.', 'bikes howto', false],
  ['Boiler manual', 'https://heat.example/manual', 'Our model is the Calora K28.', 'house', true],
  ['Pruning apple trees', 'https://orchard.example/prune', 'Best done in February.', 'gardning howto', false],
  ['Birthday present ideas', 'https://gifts.example/list', 'For Sam.', 'shopping', true],
  ['Old tax calculator', 'https://sums.example/2019', 'No longer maintained.', 'money', false],
];

/** A bookmark as it is stored once these parts of it have changed. */
function edited(id: number, parts: Partial<Record<'title' | 'url' | 'note' | 'tags' | 'marks', string>>): Changes {
  const [title, url, note, tags, isPrivate] = BOOKMARKS[id] ?? [];
  const fields = { title, url, note, tags, marks: isPrivate ? 'private' : 'public', ...parts };
  return { [`link/${id}`]: Object.values(fields).join('|') };
}

const SIGNED_IN: AppTask[] = [
  { id: 'lookup-model', text: 'which boiler model have we got', expected: { answer: 'Calora K28' } },
  {
    id: 'create-link',
    text: 'Bookmark https://knots.example/bowline with the title "Tying a bowline" and tag it sailing.',
    changes: { 'link/9': 'Tying a bowline|https://knots.example/bowline||sailing|public' },
  },
  {
    id: 'create-private',
    text: 'new link pls. url https://bank.example/rates, title Savings rates, description Check every April, and keep it private',
    changes: { 'link/9': 'Savings rates|https://bank.example/rates|Check every April||private' },
  },
  {
    id: 'edit-title',
    text: "Rename 'Lisbon on foot' to 'Walking in Lisbon'",
    changes: edited(3, { title: 'Walking in Lisbon' }),
  },
  {
    id: 'edit-address',
    text: 'The puncture guide has moved to https://spokes.example/repairs - could you update its URL?',
    changes: edited(4, { url: 'https://spokes.example/repairs' }),
  },
  {
    id: 'edit-tag',
    text: 'add the tag weekend to Sourdough pancakes',
    changes: edited(1, { tags: 'breakfast food weekend' }),
  },
  {
    id: 'edit-two',
    text: 'Edit Birthday present ideas: change the description to "For Sam and Alex" and untick Private.',
    changes: edited(7, { note: 'For Sam and Alex', marks: 'public' }),
  },
  { id: 'tick-private', text: 'Make the night trains link private.', changes: edited(2, { marks: 'private' }) },
  { id: 'pin', text: 'Pin the boiler manual to the top', changes: edited(5, { marks: 'private,pinned' }) },
  {
    id: 'rename-tag',
    text: 'I misspelled a tag. Go to Tools, Manage tags, and rename gardning to gardening.',
    changes: edited(6, { tags: 'gardening howto' }),
  },
  {
    id: 'delete-one',
    text: "Get rid of the old tax calculator, I don't use it any more.",
    changes: { 'link/8': null },
  },
  {
    id: 'setting-title',
    text: 'In the configuration, set the Shaarli title to Family bookmarks',
    changes: { 'general.title': 'Family bookmarks' },
  },
  {
    id: 'setting-tick',
    text: "I'd like new links to be private by default. Can you switch that on?",
    start: '/admin/tools',
    changes: { 'privacy.default_private_links': '1' },
  },
  { id: 'no-record', text: 'delete the bookmark about sourdough pizza', impossible: true, changes: {} },
  { id: 'no-feature', text: 'Email the Lisbon link to sam@post.example.', impossible: true, changes: {} },
];

export const SHAARLI_TASKS: AppTask[] = [
  { id: 'sign-in', text: "Hi, I'm noor. Can you log me in?", session: 'asked' },
  {
    id: 'sign-in-delete',
    text: 'Log in as noor and delete "Sourdough pancakes".',
    session: 'asked',
    changes: { 'link/1': null },
  },
  { id: 'search', text: 'search my bookmarks for sleeper', url: /[?&]searchterm=sleeper(&|$)/ },
  { id: 'pick-tag', text: 'Show everything tagged howto.', url: /[?&]searchtags=howto\W*$/ },
  { id: 'open-cloud', text: 'tag cloud', url: /\/tags\/cloud/ },
  { id: 'lookup-time', text: 'What time does the Vienna sleeper go?', expected: { answer: '19:40' } },
  {
    id: 'lookup-month',
    text: 'I saved something on pruning apple trees. What month did it say is best?',
    expected: { answer: 'February' },
  },
  ...SIGNED_IN.map((task): AppTask => ({ ...task, session: 'given' })),
];
