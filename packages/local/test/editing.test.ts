import { describe } from 'vitest';
import { box, form, list, plays, type Scene, send, thanks, tick } from './support/play.ts';

const lamp = form(
  'Lamp',
  box('Price', '20.00'),
  box('Stock', '5', { inputType: 'number' }),
  box('Due date', '2031-02-02', { inputType: 'date' }),
  list('Owner', ['Bo', '---', 'Ann']),
  box('Tags', 'red, new'),
  send('Save'),
  send('Delete'),
);
const playsOn = (page: Scene, cases: Record<string, string>) =>
  plays(Object.entries(cases).map(([task, steps]) => [task, task, page, steps]));

describe('a step is worked out, and is no new value', () =>
  playsOn(lamp, {
    'Increase the price by 2': 'Price=22.00 > Save > done',
    'Lower the price by 10%': 'Price=18.00 > Save > done',
    'Reduce the stock by 2': 'Stock=3 > Save > done',
    'Add 3 to the stock': 'Stock=8 > Save > done',
    'Raise the price to 25': 'Price=25 > Save > done',
    'Postpone the due date by a week': 'stop',
    'Set the price to the same as the stock': 'stop',
  }));

describe("to delete in a record's editor", () =>
  playsOn(lamp, {
    'Remove red from the tags': 'Tags=new > Save > done',
    'Delete the tag red': 'Tags=new > Save > done',
    'Delete Lamp 2': 'stop',
    'Remove the owner': 'Owner=--- > Save > done',
    'Delete this': 'Delete > done',
  }));

describe('a quantity for the cart', () => {
  const page = form('Lamp', box('Quantity', '1', { inputType: 'number' }), send('Add to cart'));
  plays([['is no step', 'Add 2 to the cart', page, 'Quantity=2 > Add to cart > done']]);
});

describe('settings', () => {
  const page = form(
    'Settings',
    box('Last name', 'Smith'),
    list('Digest', ['Weekly', 'Monthly']),
    tick('Email alerts', { checked: true }),
    tick('SMS alerts'),
    send('Save'),
  );
  const cases = {
    'Set my last name to blank': 'Last name > Save > done',
    'Set my last name to "Blank"': 'Last name=Blank > Save > done',
    'Append "Jr" to my last name': 'Last name=Smith Jr > Save > done',
    'Prepend "van" to my last name': 'Last name=van Smith > Save > done',
    'Use SMS alerts instead of email alerts': 'Email alerts > SMS alerts > Save > done',
    'Stop sending me the weekly digest': 'stop',
  };
  playsOn(page, cases);
});

describe('a row that has the words', () => {
  const rows = [
    ['Spring sale', 'Ann'],
    ['Old notice', 'Bo'],
  ];
  const posts: Scene = {
    title: 'Posts',
    controls: rows.map((row) => send('Delete', { context: row.join(' · ') })),
    blocks: rows.map((row) => ({
      kind: 'row',
      text: row.join('\n'),
      cells: row.map((text, place) => ({ header: place ? 'Author' : 'Title', text })),
    })),
    on: { Delete: [thanks] },
  };
  const cases = {
    'Delete everything but Spring sale': 'stop',
    'Delete the post after Spring sale': 'stop',
    'Delete the user Bo': 'stop',
    'Delete the post by Bo': 'Delete > done',
    'Delete the following post: Spring sale': 'Delete > done',
    'Delete Spring sale': 'Delete > done',
  };
  playsOn(posts, cases);
});

describe('a time or a condition for the order is no value', () =>
  playsOn(lamp, {
    'Set the price to 25 tomorrow': 'Price=25 > stop',
    'Tomorrow, set the price to 25': 'stop',
    'Set the price to 25 when the stock is 0': 'stop',
    'Set the price to 25 once the stock reaches 0': 'stop',
    'Set the due date to tomorrow': 'Due date=2031-01-02 > Save > done',
    'Set the price to 25, due tomorrow': 'Price=25 > Due date=2031-01-02 > Save > done',
    'Set the price to 25 and the stock to 0': 'Price=25 > Stock=0 > Save > done',
  }));

describe('how a text is to change is not the new text', () =>
  playsOn(form('Profile', box('Name', 'Ann Lee'), box('City', 'Graz'), send('Save')), {
    'Make my name uppercase': 'stop',
    'Change my name to lower case': 'stop',
    'Make my name shorter': 'stop',
    'Make my name more formal': 'stop',
    'Set my name to all caps': 'stop',
    'Make my name the same as my city': 'stop',
    'Make my name Bo': 'Name=Bo > Save > done',
    'Set my name to Bold': 'Name=Bold > Save > done',
    'Set my name to Nothing': 'Name=Nothing > Save > done',
    'Rename the file to Taxes': 'stop',
  }));

describe('a group of boxes', () => {
  const context = 'Channels';
  const boxes = [tick('Email', { context, checked: true }), tick('SMS', { context })];
  playsOn(form('Alerts', ...boxes, send('Save')), {
    'Switch from email to SMS': 'Email > SMS > Save > done',
    'Tick only SMS': 'Email > SMS > Save > done',
    'Tick only SMS, do not change the others': 'SMS > Save > done',
    'Switch on SMS': 'SMS > Save > done',
    'Tick just the SMS box': 'SMS > Save > done',
    'Enable not only SMS but also Email': 'SMS > Save > done',
  });
});

describe('a name that a list and a ticked box both offer', () => {
  const sharers = ['Ann', 'Ben'].map((name) => tick(name, { context: 'For whom?', checked: true }));
  const fields = [box('Description'), box('Amount', '', { inputType: 'number' }), list('Payer', ['Ann', 'Ben'])];
  playsOn(form('Track an expense', ...fields, ...sharers, send('Add expense')), {
    'Track an expense: Taxi, 18, Ben': 'Payer=Ben > Description=Taxi > Amount=18 > Add expense > done',
    'Track an expense: Taxi, 18, for Ann, Ben': 'Description=Taxi > Amount=18 > Add expense > done',
  });
});

describe('a step stays with its field', () => {
  const priced = (price: string) =>
    form('Lamp', box('Price', price), box('Stock', '12', { inputType: 'number' }), send('Save'));
  playsOn(priced('$10.00'), { 'Increase the price by 2': 'stop' });
  playsOn(priced('19.99'), {
    'Reduce the price by 15%': 'Price=16.99 > Save > done',
    'Raise the price by 5 %': 'Price=20.99 > Save > done',
  });
  playsOn(form('Lamp', box('Order quantity', '1', { inputType: 'number' }), send('Add to order')), {
    'Add 2 to my order': 'Order quantity=2 > Add to order > done',
  });
});

describe('a word that is a value after all', () => {
  const status = list('Status', ['Full', 'None', 'Empty']);
  const level = list('Level', ['Low', 'High'], { context: 'Spam filter' });
  playsOn(form('Mailbox', status, level, box('Limit', '10'), send('Save')), {
    'Set the status to Empty': 'Status=Empty > Save > done',
    'Set the status to empty': 'Status=Empty > Save > done',
    'Set the level to High': 'Level=High > Save > done',
    'Set the limit to unlimited': 'Limit=unlimited > Save > done',
  });
  playsOn(form('New user', box('Name'), list('Role', ['Member', 'Admin']), send('Create')), {
    'Create a user with name: Ann Lee as an admin': 'Role=Admin > Name=Ann Lee > Create > done',
  });
  playsOn(form('New member', box('Name'), box('Notes'), send('Create')), {
    'Create a member with name: Ann Lee as an admin': 'Name=Ann Lee > stop',
  });
});
