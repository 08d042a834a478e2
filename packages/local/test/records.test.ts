import { describe } from 'vitest';
import { box, button, form, link, list, plays, type Scene, send, thanks } from './support/play.ts';

const at = (path: string) => ({ href: `http://127.0.0.1/${path}` });
const leading = (title: string, ways: Record<string, Scene>, ...more: Scene['controls']): Scene => ({
  title,
  controls: [...Object.keys(ways).map((name) => link(name)), ...more],
  on: Object.fromEntries(Object.entries(ways).map(([name, next]) => [name, [next]])),
});

describe('a change keeps to its record', () => {
  const rows = ['Leaking tap', 'Broken lift'];
  const menu = link('Actions', at('Jobs#'));
  const shared: Scene = {
    title: 'Jobs',
    controls: rows.flatMap((_, place) => [{ ...menu, context: `${place}` }, link(`J${place}`)]),
    blocks: rows.map((name, place) => ({
      kind: 'row',
      list: 0,
      text: `${name}\nRoom ${name.length}`,
      links: [menu, link(`J${place}`)].map(({ name: text, href = '' }) => ({ text, href })),
    })),
    on: { J1: [form('Broken lift', send('Delete'))] },
  };
  const record = (...controls: Scene['controls']): Scene => ({
    title: 'Broken lift',
    controls,
    blocks: [{ kind: 'row', list: 0, text: 'Opened today' }],
    on: { Next: [form('Leaking tap', send('Archive'))] },
  });
  plays([
    ['past a menu link that every row has', 'Delete Broken lift', shared, 'J1 > Delete > done'],
    [
      'and does not page on from it',
      'Archive Broken lift',
      leading('Jobs', { 'Broken lift': record(link('Next')) }),
      'Broken lift > stop',
    ],
    [
      "and presses no other row's button for a quoted name",
      'Delete "Lift"',
      form('Lift', send('Delete', { context: 'Tap' }), send('Delete', { context: 'Lift', operations: [] })),
      'stop',
    ],
    [
      'whose own address a link that deletes may have',
      'Delete Broken lift',
      leading('Jobs', {
        'Broken lift': {
          ...record(link('Delete', at('Broken%20lift'))),
          on: { Delete: [thanks, { writeStatuses: [200] }] },
        },
      }),
      'Broken lift > Delete > done',
    ],
    [
      'and not to a filter that offers the value',
      'Set the status to Closed',
      form('Jobs', list('Status', ['Open', 'Closed'], { context: 'Filters' }), send('Apply')),
      'stop',
    ],
    [
      'whose name has a small word',
      'Rename Trip to Rome to Holiday',
      form('Trip to Rome', box('Label', 'Trip to Rome'), box('Notes', 'None'), send('Save')),
      'Label=Holiday > Save > done',
    ],
    [
      'and opens the editor of the field that the page shows',
      'Set the priority to High',
      {
        ...leading('Broken lift', { Edit: form('Edit', list('Priority', ['Low', 'High']), send('Save')) }),
        blocks: [{ text: 'Priority: Low' }],
      },
      'Edit > Priority=High > Save > done',
    ],
  ]);
});

describe('a new record', () => {
  const naming = (title: string) => form(title, box('Name'), send('Create'));
  plays([
    [
      'is of the kind that the last noun says',
      'Create a product category called Lamps',
      leading('Shop', { 'New product': naming('New product') }),
      'stop',
    ],
    [
      'may be called by two nouns',
      'Create a blog post called Lamps',
      leading('Shop', { 'New blog': naming('New blog') }),
      'New blog > Name=Lamps > Create > done',
    ],
    [
      "is not made by some other part's Add",
      'Add a reminder called Lamps',
      { title: 'Job', controls: [button('Add', { context: 'Watchers' }), button('Add', { context: 'Subtasks' })] },
      'stop',
    ],
    [
      'takes all that follows a colon as its name',
      'Create a task: buy paint for the hall',
      form('New task', box('Title'), box('Owner'), send('Create')),
      'Title=buy paint for the hall > Create > done',
    ],
    [
      'is found under the plural of "status"',
      'Create a status called Parked',
      leading('Admin', { Statuses: leading('Statuses', { 'New status': naming('New status') }) }),
      'Statuses > New status > Name=Parked > Create > done',
    ],
  ]);
});

describe('a value', () => {
  plays([
    [
      'is not the word for what is to change',
      'Set the time zone to London',
      form('Account', list('Start page', ['Home', 'Time']), list('Time zone', ['Paris', 'London']), send('Save')),
      'Time zone=London > Save > done',
    ],
    [
      'may be a decimal before its unit',
      'Add 2.5 hours',
      form('Time', box('Hours'), box('Comment'), send('Add')),
      'Hours=2.5 > Add > done',
    ],
    [
      "goes by the last part of a field's inner name",
      'Set the notes to "Call back"',
      form('Job', ...['job[notes]', 'notes[owner]'].map((name) => box(name, '', { fieldName: name })), send('Save')),
      'job[notes]=Call back > Save > done',
    ],
    [
      'before the password is the account',
      'Log in to flat-share with the door key hunter2',
      form('Open a project', box('Identifier'), box('Door key', '', { inputType: 'password' }), send('Log in')),
      'Identifier=flat-share > Door key=hunter2 > Log in > done',
    ],
  ]);
});
