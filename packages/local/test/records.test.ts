import { describe } from 'vitest';
import { box, button, form, link, list, plays, type Scene, send, thanks, tick } from './support/play.ts';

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

describe('to take a part out of a record', () => {
  const job = (...controls: Scene['controls']): Scene =>
    leading('Jobs', {
      'Job 11': {
        ...form('Job 11', ...controls),
        blocks: [{ kind: 'heading', text: 'Job 11' }, { kind: 'heading', text: 'Comments' }, { text: 'Tom, Ida' }],
      },
    });
  const rows = (...contexts: string[]) => contexts.map((context) => send('Remove', { context }));
  plays([
    ['does not delete its page', 'Delete the comment on job 11', job(send('Delete')), 'Job 11 > stop'],
    ['nor its row', 'Remove Tom from job 11', form('Jobs', ...rows('Job 11 · Tom', 'Job 12 · Ida')), 'stop'],
    [
      'may use a button that names it',
      'Delete the comment on job 11',
      job(send('Delete comment')),
      'Job 11 > Delete comment > done',
    ],
    [
      "or the part's own row",
      'Remove Tom from job 11',
      job(...rows('Owner · Tom', 'Guest · Ida')),
      'Job 11 > Remove > done',
    ],
    [
      'is not to pick a row by its sender',
      'Delete the invoice from Acme',
      form('Invoices', ...rows('Acme · 12', 'Bolt · 7')),
      'Remove > done',
    ],
  ]);
});

describe('a text for a record', () => {
  const editor = form('Edit', box('Notes', '', { inputType: 'textarea' }), send('Save'));
  const page = leading('Jobs', { 'Job 11': leading('Job 11', { Edit: editor, Jobs: thanks }) });
  const contacts: Scene = {
    ...leading('Contacts', { 'New contact': editor }, link('Edit', { context: 'Ida Lund · Acme' })),
    blocks: [{ kind: 'row', text: 'Ida Lund\nAcme', cells: [{ header: 'Name', text: 'Ida Lund' }] }],
    on: { Edit: [editor], 'New contact': [editor] },
  };
  const commenting = form('Ticket 11', box('Comment', '', { inputType: 'textarea' }), send('Post'));
  plays([
    [
      'after a colon is no part of its name',
      'Comment on job 11: Parts are late',
      page,
      'Job 11 > Edit > Notes=Parts are late > Save > done',
    ],
    ['nor in quotation marks', 'Comment "Late" on job 11', page, 'Job 11 > Edit > Notes=Late > Save > done'],
    [
      'makes no new record',
      'Add a note to Ida Lund: prefers calls',
      contacts,
      'Edit > Notes=prefers calls > Save > done',
    ],
    [
      'is not the noun before its number',
      'Add a comment to ticket 11 saying it works',
      commenting,
      'Comment=it works > Post > done',
    ],
  ]);
});

describe('"only"', () => {
  const teams = ['Sales', 'Support', 'Design'].map((name) => tick(name, { fieldName: 'teams', checked: true }));
  const page = (...more: Scene['controls']) =>
    form('Teams', ...teams, tick('Active', { checked: true }), ...more, send('Save'));
  plays([
    ['clears the rest of the group', 'Choose only Sales and Design', page(), 'Support > Save > done'],
    ['after the name', 'Set the teams to Design only', page(), 'Sales > Support > Save > done'],
    ['in a wish', 'The teams should only be Design', page(), 'Sales > Support > Save > done'],
    [
      'before the verb clears nothing',
      'Just tick Legal',
      page(tick('Legal', { fieldName: 'teams' })),
      'Legal > Save > done',
    ],
    [
      'nor in a label',
      'Tick Members only',
      page(tick('Members only', { fieldName: 'teams' })),
      'Members only > Save > done',
    ],
  ]);
});

describe('a remark with any verb', () => {
  const people = form('People', ...['Marta Ruiz', 'Ben Okafor'].map((name) => send(`Remove ${name}`)));
  const profile = form('Ben Okafor', box('Company', 'Acme'), send('Save'));
  const tickets = form('Tickets', ...['login', 'export'].map((name) => send(`Close ${name} ticket`)));
  plays([
    ['names a person', 'Marta Ruiz never signed the contract. Remove her.', people, 'Remove Marta Ruiz > done'],
    ['whom the speaker has met', 'We lost touch with Ben Okafor, so remove him', people, 'Remove Ben Okafor > done'],
    ['names a record', 'The login ticket turned out to be a duplicate, close it', tickets, 'Close login ticket > done'],
    ['is no condition', 'If Ben Okafor skips the meeting, remove him', people, 'stop'],
    ['is no new value', 'Ben Okafor switched jobs, update his company', profile, 'stop'],
  ]);
});

describe('a prohibition', () => {
  const page = form('Ben Okafor', list('Status', ['Active', 'Former']), send('Save'), button('Delete'));
  plays([
    [
      'ends at the order after it',
      "Don't delete Ben Okafor, just set his status to Former",
      page,
      'Status=Former > Save > done',
    ],
    ['is no job by itself', "Don't notify Ben Okafor any more", page, 'stop'],
  ]);
});

describe('a link that keeps coming back', () => {
  const results = (place: number): Scene => ({
    title: `Results ${place}`,
    controls: [link('Messages', at(`search?n=${place}`))].map((each) => ({ ...each, context: `${place}` })),
    get on(): Scene['on'] {
      return { Messages: [results(place + 1)] };
    },
  });
  plays([['is followed twice', 'Comment: Parts are late', results(0), 'Messages > Messages > stop']]);
});

describe('a new record', () => {
  const naming = (title: string) => form(title, box('Name'), send('Create'));
  const contacts = leading('Contacts', {
    'New contact': form('New contact', box('Name'), box('Company'), send('Save')),
  });
  const saved = 'New contact > Name=Jo Park > Company=Acme > Save > done';
  const expense = (...fields: Scene['controls']) => form('New expense', ...fields, box('Amount'), send('Save'));
  plays([
    ['that is entered is saved', 'Enter a contact for Jo Park, company Acme', contacts, saved],
    ['takes values from a second sentence', 'Create a contact. Name is Jo Park, company is Acme.', contacts, saved],
    [
      'does not type over a record whose editor it comes by',
      'Add a page titled "Lamps"',
      leading('Site', {
        'Add page': leading('Pages', { 'Edit page': form('Home', box('Title', 'Home'), send('Save')) }),
      }),
      'Add page > Edit page > stop',
    ],
    ['may be "her"', 'We hired Jo Park. Add her with the company Acme.', contacts, saved],
    [
      'without a name goes by its description',
      'Record an expense called Taxi. It cost 18.',
      expense(box('Description')),
      'Description=Taxi > Amount=18 > Save > done',
    ],
    ['with a name does not', 'Add an expense "Taxi"', expense(box('Description'), box('Name')), 'stop'],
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
      'that renames goes into the one field for a name',
      'Rename this to "Dark theme"',
      form('Edit', box('Subject', 'Night mode'), box('Owner', 'Bo'), send('Save')),
      'Subject=Dark theme > Save > done',
    ],
    [
      'that renames is not guessed into one of several',
      'Rename this to "Kit"',
      form('Edit', box('First name', 'Bob'), box('Username', 'bob7'), send('Save')),
      'stop',
    ],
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
