import { describe } from 'vitest';
import { box, form, list, plays, send } from './support/play.ts';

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
const onLamp = (cases: Record<string, string>) =>
  plays(Object.entries(cases).map(([task, steps]) => [task, task, lamp, steps]));

describe('a step is worked out, and is no new value', () =>
  onLamp({
    'Increase the price by 2': 'Price=22.00 > Save > done',
    'Lower the price by 10%': 'Price=18.00 > Save > done',
    'Reduce the stock by 2': 'Stock=3 > Save > done',
    'Add 3 to the stock': 'Stock=8 > Save > done',
    'Raise the price to 25': 'Price=25 > Save > done',
    'Postpone the due date by a week': 'stop',
    'Set the price to the same as the stock': 'stop',
  }));

describe("to delete in a record's editor", () =>
  onLamp({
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
