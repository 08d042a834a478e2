import { describe, expect, test } from 'vitest';
import { box, form, link, list, play, plays, radio, type Scene, send, thanks, tick } from './support/play.ts';

/** Rows whose buttons know only the last cell. The right one is told by its capital. */
const rows = (right: number, ...texts: string[][]): Scene => ({
  title: 'Orders',
  controls: texts.map((cells, place) => send(place === right ? 'Delete' : 'delete', { context: cells.at(-1) })),
  blocks: texts.map((cells) => ({ kind: 'row', text: cells.join('\n') })),
  on: { Delete: [thanks], delete: [thanks] },
});

describe('a name that opens with a small word', () => {
  const names = ['Sale', 'For sale', 'In tray', 'Out tray'];
  const links = { controls: names.map((name) => link(name)) };
  plays([
    ['of a link', 'Open For sale', links, 'For sale > done'],
    ['in lower case', 'open the out tray', links, 'Out tray > done'],
    ['of a row', 'Delete Out tray', rows(3, ...names.map((name) => [name])), 'Delete > done'],
    ['that the page lacks', 'Delete Out tray', rows(0, ['In tray'], ['Sale']), 'stop'],
    [
      'of a field',
      'Set Out tray to 5',
      form('Limits', box('In tray', '1'), box('Out tray', '1'), send('Save')),
      'Out tray=5 > Save > done',
    ],
  ]);
});

describe("a row's number", () => {
  plays([
    ['in a cell of its own', 'Delete order 1042', rows(1, ['1041', 'Ann'], ['1042', 'Bo']), 'Delete > done'],
    ['in a code', 'Delete INV-42', rows(1, ['42', 'INV-41'], ['7', 'INV-42']), 'Delete > done'],
    ['is no date', 'Delete order 3', rows(0, ['1041', '3 May'], ['1042', '4 May']), 'stop'],
    ['is no count', 'Delete order 3', rows(0, ['11', '3 items'], ['12', '4 items']), 'stop'],
  ]);
});

describe('a text', () => {
  const name = box('Name', '', { required: true });
  const suggesting = (label: string): Scene => {
    const field = box(label, '', { role: 'combobox' });
    const after = {
      ...form('Post', { ...field, value: 'urgent' }, send('Save')),
      blocks: [{ text: 'No results found' }],
    };
    return { title: 'Post', controls: [field, send('Save')], on: { [label]: [after] } };
  };
  plays([
    [
      "of a comment is not its writer's name",
      'Add a comment "Looks good"',
      form('Post', name, box('Text', '', { inputType: 'textarea' }), send('Post')),
      'Text=Looks good > stop',
    ],
    ['may be a new tag', 'Add the urgent tag', suggesting('Tags'), 'Tags=urgent > Save > done'],
    ['may not be a new owner', 'Set the owner to urgent', suggesting('Owner'), 'Owner=urgent > stop'],
    [
      'is not the word before any label',
      'Add the billing city',
      form('Account', box('City'), box('Country'), send('Save')),
      'stop',
    ],
  ]);
});

describe('a large form', () => {
  const rooms = (count: number) => Array.from({ length: count }, (_, number) => `Room ${number}`);
  test.each([
    ['Set the room to Room 731', [list('Room', rooms(10_000))], 'Room=Room 731'],
    ['Choose Room 731 and save', rooms(4000).map((name) => radio(name, { fieldName: 'room' })), 'Room 731'],
    ['Tick Room 731 and save', rooms(4000).map((name) => tick(name, { fieldName: name })), 'Room 731'],
    ['Set Room 131 to Bo', rooms(250).map((name) => box(name)), 'Room 131=Bo'],
  ])('is filled in linear time: %s', async (task, fields, step) => {
    const before = process.cpuUsage();
    expect(await play(task, form('Plan', ...fields, send('Save')))).toBe(`${step} > Save > done`);
    // To compare each option with all the others takes over 15 seconds.
    expect(process.cpuUsage(before).user).toBeLessThan(6e6);
  });
});
