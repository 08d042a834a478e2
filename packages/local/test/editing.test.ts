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
