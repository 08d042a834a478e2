import { describe, expect, test } from 'vitest';
import { box, button, link, play, plays, type Scene, send } from './support/play.ts';

const saying = (title: string, text: string, kind: 'status' | 'paragraph' = 'paragraph'): Scene => ({
  title,
  controls: [],
  blocks: [{ text, kind }],
});
const leading = (start: Scene['controls'][number], next: Scene): Scene => ({
  title: 'Garden',
  controls: [start],
  on: { [start.name]: [next] },
});

describe('a change needs evidence', () => {
  const task = 'Delete this list';
  const cases: [string, Scene['controls'][number], Scene, string][] = [
    ['a link to a refusal', link(task), saying('Lists', 'This list cannot be deleted.'), 'stop'],
    ['a link to an alert with a participle', link(task), saying(task, 'It is shared with others.', 'status'), 'stop'],
    ['a link to somewhere else', link(task), saying('Plans', 'Get Pro to manage lists.'), 'stop'],
    ['a write that is answered with a refusal', send(task), saying('Lists', 'This list cannot be deleted.'), 'stop'],
    [
      'a button that only brings up a text',
      button(task),
      { ...saying('Garden', 'Only owners may do that.'), controls: [button(task)] },
      'stop',
    ],
    ['a link to a report', link(task), saying('Lists', 'The list has been deleted.', 'status'), 'done'],
    ['a link that sends the browser back up', link(task), saying('', 'Kitchen'), 'done'],
    [
      'a report with a warning',
      link(task),
      saying('Lists', 'It was deleted. This cannot be undone.', 'status'),
      'done',
    ],
    ['a write', send(task), saying('Lists', 'Kitchen'), 'done'],
  ];
  plays(cases.map(([kind, start, next, end]) => [kind, task, leading(start, next), `${task} > ${end}`]));
});

describe('to follow a link is not', () => {
  const help = saying('Help', 'How it works');
  plays([
    ['to tick', 'Tick Remember me', leading(link('Remember me'), help), 'Remember me > stop'],
    ['to choose', 'Select Express delivery', leading(link('Express delivery'), help), 'Express delivery > stop'],
    ['to type', 'Type hello in the notes', leading(link('Notes'), saying('hello', 'Notes')), 'Notes > stop'],
  ]);
});

describe('a form that comes back', () => {
  const answering = (...blocks: string[]): Scene => {
    const page = (value: string): Scene => ({ title: 'Profile', controls: [box('Nickname', value), send('Save')] });
    return { ...page('Bo'), on: { Save: [{ ...page('Kit'), blocks: blocks.map((text) => ({ text })) }] } };
  };
  const cases: [string, Scene, string][] = [
    ['with a remark of its own', answering('That name is reserved.'), 'stop'],
    ['because the value is in use', answering('Somebody already goes by it'), 'stop'],
    ['with thanks', answering('Your profile was updated.'), 'done'],
    ['with thanks and an "already"', answering('Profile saved. It is already live.'), 'done'],
    ['with "been set"', answering('Settings have been set.'), 'done'],
    ['with "OK"', answering('OK'), 'done'],
    ['with only the new value', answering(), 'done'],
  ];
  plays(cases.map(([kind, start, end]) => [kind, 'Set the nickname to Kit', start, `Nickname=Kit > Save > ${end}`]));
});

test('a change is checked before a lookup leaves its page', async () => {
  const start = leading(link('Delete this list'), { ...saying('Plans', 'Get Pro.'), controls: [link('Lists')] });
  expect(await play('Delete this list, then tell me how many lists there are', start)).toBe('Delete this list > stop');
});

describe('a posted text that speaks of an error', () => {
  const controls = [box('Comment', '', { inputType: 'textarea' }), send('Post')];
  const answering = (text: string): Scene => ({ controls, on: { Post: [{ controls, blocks: [{ text }] }] } });
  const [task, steps] = ['Comment "The error is gone"', 'Comment=The error is gone > Post'];
  plays([
    ['is no refusal', task, answering('The error is gone'), `${steps} > done`],
    ['hides none', task, answering('"The error is gone" was already posted'), `${steps} > stop`],
  ]);
});

describe('a page that is only arrived at', () => {
  const asking = { ...saying('Order 5', 'Do you really want to cancel order 5?'), controls: [button('I understand')] };
  const cancel = button('Cancel', { context: 'Order 5' });
  const checkout = saying('Checkout', 'Your details');
  plays([
    ['does not cancel by asking', 'Cancel order 5', leading(cancel, asking), 'Cancel > stop'],
    [
      'takes a plan to the checkout',
      'Choose the Pro plan',
      { ...leading(link('Pro'), checkout), title: 'Plans' },
      'Pro > done',
    ],
  ]);
});
