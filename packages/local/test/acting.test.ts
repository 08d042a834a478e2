import { describe } from 'vitest';
import { box, button, form, link, list, plays, radio, type Scene, send } from './support/play.ts';
import { control } from './support/views.ts';

const rows = (name: string, ...contexts: string[]) => contexts.map((context) => button(name, { context }));

describe('a step is not taken when', () => {
  const lamp = form('Arc Lamp', box('Quantity', '1'), send('Add to basket'));
  plays([
    [
      'a box would stand for a page',
      'Open Algebra',
      { controls: [control('checkbox', 'Algebra', { checked: false })] },
      'stop',
    ],
    [
      'a time would replace a title',
      'Move Chess night to 19:15',
      form('Chess night', box('Add title', 'Chess night'), send('Save')),
      'stop',
    ],
    [
      'a link only bears the name to sign in with',
      'Sign in as hana',
      { controls: [link('hana'), link('Sign in')], on: { 'Sign in': [{ title: 'Door', controls: [] }] } },
      'Sign in > stop',
    ],
    ['a search would store', 'Search for rakes', form('Tools', box('Tool'), send('Add')), 'stop'],
    [
      'the button does another job',
      'Change the quantity of Arc Lamp to 4',
      { controls: [link('Arc Lamp')], on: { 'Arc Lamp': [lamp] } },
      'Arc Lamp > Quantity=4 > stop',
    ],
    [
      'nothing bears the verb',
      'Suspend the account with email bo@example.com',
      form('Account', box('Email'), send('Save')),
      'Email=bo@example.com > stop',
    ],
    [
      'the record is no longer on show',
      'Set the size of Birch Hut to Large',
      {
        controls: [link('Birch Hut')],
        on: {
          'Birch Hut': [
            {
              title: 'Hut',
              controls: [link('Size')],
              on: { Size: [form('Other', list('Kind', ['Small', 'Large']), send('Save'))] },
            },
          ],
        },
      },
      'Birch Hut > Size > stop',
    ],
    [
      "a new record would overwrite another's form",
      'Create a book titled "Heron"',
      form('Salt Roads', box('Title', 'Salt Roads'), send('Save')),
      'stop',
    ],
    [
      'an edit would make a second record',
      'Change the city of Ann Lee to Graz',
      form('New client', box('Name'), box('City'), send('Save')),
      'Name=Ann Lee > City=Graz > stop',
    ],
    [
      'a guess would go into a field for something else',
      'Add "Brass Bell"',
      form('Basket', box('Discount code'), send('Submit')),
      'stop',
    ],
    [
      'a long label has a word of the task in passing',
      'Assign the ticket to Gustav',
      form('Edit', box('Secret key for opening the ticket without an account', 'k1'), send('Save')),
      'stop',
    ],
  ]);
});

describe('a question that a step raises is answered', () => {
  const devices = rows('Remove', 'Tablet', 'Phone');
  const gone: Scene = { controls: [] };
  const asking = (yes: string, ...others: Scene['controls']): Scene => ({
    controls: [...others, button('Keep', { region: 'dialog' }), button(yes, { region: 'dialog' })],
    on: { [yes]: [gone] },
  });
  const page: Scene = { ...form('Plans', send('Confirm'), link('Go back')), title: 'Your new plan' };
  plays([
    [
      'in a dialog',
      'Remove the Tablet',
      { controls: devices, on: { Remove: [asking('Remove device', ...devices)] } },
      'Remove > Remove device > done',
    ],
    [
      'on a page of its own',
      'Switch me to the Gold tariff',
      {
        title: 'Tariffs',
        controls: ['Gold', 'Tin'].map((context) => send('Switch', { context })),
        on: { Switch: [page] },
      },
      'Switch > Confirm > done',
    ],
    [
      'after a review of the answers',
      'Request a visit with the street "Mill Lane"',
      {
        title: 'Request a visit',
        controls: [box('Street'), send('Continue')],
        on: { Continue: [form('Check your answers', send('Accept and send'))] },
      },
      'Street=Mill Lane > Continue > Accept and send > done',
    ],
  ]);
});

describe('a form that comes back', () => {
  const controls = [box('Voucher code'), send('Redeem')];
  const answering = (text: string): Scene => ({ controls, on: { Redeem: [{ controls, blocks: [{ text }] }] } });
  plays(
    Object.entries({
      'That one has expired.': 'stop',
      'You have not met the conditions.': 'stop',
      'Only members get these.': 'stop',
      'AB12 is on the bill.': 'done',
      'Members first': 'stop',
      'Thanks!': 'done',
    }).map(([text, end]) => [
      text,
      'Redeem the voucher code AB12',
      answering(text),
      `Voucher code=AB12 > Redeem > ${end}`,
    ]),
  );
});

describe('nothing counts as done', () => {
  const answered = (title: string, text: string, ...controls: Scene['controls']): Scene => ({
    title,
    controls,
    on: Object.fromEntries(
      controls
        .map(({ name }) => [name, name.includes(' ') ? [{ title, controls, blocks: [{ text }] }] : undefined])
        .filter(([, next]) => next),
    ),
  });
  plays([
    [
      'when a need is stated',
      'Add a claim with amount 890',
      answered('Claims', 'Claims above 500 need a purchase order.', box('Amount'), send('Add claim')),
      'Amount=890 > Add claim > stop',
    ],
    [
      'when nothing is left',
      'Join the chess club',
      answered('Chess', 'No places are left in that club.', send('Join club')),
      'Join club > stop',
    ],
    [
      'when a link to delete only led to its own page',
      'Delete this list',
      {
        controls: [link('Delete this list')],
        on: { 'Delete this list': [{ title: 'Delete this list', controls: [] }] },
      },
      'Delete this list > stop',
    ],
  ]);
});

describe('values find their fields', () => {
  const priority = list('Priority', ['1. Urgent', '2. High', '3. Low']);
  const order = list('Sort by', ['Featured', 'Price: low to high', 'Price: high to low']);
  const pair = ['Yes', 'No'].map((name) => radio(name, { context: 'Hide my status', fieldName: 'h' }));
  plays([
    [
      'a numbered option',
      'Set the priority to high',
      form('', priority, send('Save')),
      'Priority=2. High > Save > done',
    ],
    ['words in their order', 'Choose price high to low', form('', order), 'Sort by=Price: high to low > done'],
    ['yes and no', 'Hide my status', form('', ...pair, send('Save')), 'Yes > Save > done'],
    [
      'a title and a sum without labels',
      'Add an expense "Paint", $12.50',
      form('New expense', box('What?'), box('How much?'), send('Save')),
      'What?=Paint > How much?=12.50 > Save > done',
    ],
    [
      'a name that ends in its kind',
      'Request a visit at Mill Street',
      form('Request a visit', box('Which street?'), box('Floor'), send('Send')),
      'Which street?=Mill Street > Send > done',
    ],
    [
      'a field in a row',
      'Submit the readings: gas 91',
      form('Readings', ...['Water', 'Gas'].map((context) => box('Now', '', { context })), send('Submit')),
      'Now=91 > Submit > done',
    ],
  ]);
});

describe('rows', () => {
  const watched: Scene = { title: 'Tides', controls: [link('Unsubscribe')] };
  plays([
    [
      "the page's noun for its records needs no counterpart",
      'Delete the water bill',
      {
        controls: [link('New bill'), ...rows('Delete', 'Water', 'Rent')],
        on: { Delete: [{ controls: [link('New bill')] }] },
      },
      'Delete > done',
    ],
    [
      'a search is never a click on a row',
      'Search for "printer"',
      { controls: [link('Take', { context: 'Printer toner' }), link('Printer toner')] },
      'stop',
    ],
    [
      'a box that only selects is not the record',
      'Open Laptop order',
      { controls: [control('checkbox', 'Laptop order', { checked: false }), link('Laptop order')] },
      'Laptop order > done',
    ],
    [
      'a link that has turned into its opposite has done its work',
      'Subscribe to Tides',
      { title: 'Tides', controls: [link('Subscribe')], on: { Subscribe: [watched, { navigated: true }] } },
      'Subscribe > done',
    ],
  ]);
});
