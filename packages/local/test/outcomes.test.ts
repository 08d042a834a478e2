import { type HistoryEntry, plainCall } from '@fastbrowse/core';
import { describe, expect, test } from 'vitest';
import { objectionTo } from '../src/checks/intended.ts';
import { localDecider, localVerifier } from '../src/index.ts';
import { parseGoals } from '../src/language/goals.ts';
import { box, button, form, link, list, plays, type Scene, send, thanks, tick } from './support/play.ts';
import { control, viewOf } from './support/views.ts';

const behind = (name: string, scene: Scene): Scene => ({ controls: [link(name)], on: { [name]: [scene] } });
const posted = [{ id: 'f', name: '', method: 'POST', action: null }];

describe('what is set is also sent', () => {
  plays([
    [
      'boxes that were ticked by two clauses',
      'Under Consent, tick trips and untick photos',
      behind(
        'Consent',
        form(
          'Consent',
          tick('Trips', { fieldName: 'a' }),
          tick('Photos', { fieldName: 'b', checked: true }),
          send('Save'),
        ),
      ),
      'Consent > Trips > Photos > Save > done',
    ],
    [
      'a box that bears the verb',
      'Lock the Fees thread',
      behind('Fees', form('Fees', box('Subject', 'Fees'), tick('Lock thread', { fieldName: 'l' }), send('Submit'))),
      'Fees > Lock thread > Submit > done',
    ],
    [
      'a choice that follows a title with "Clear" in it',
      'Add a task called Clear the gutters, assigned to Kwame',
      form('New task', box('Title'), list('Assigned to', ['Ruth', 'Kwame'], { multiple: true }), send('Add')),
      'Assigned to=Kwame > Title=Clear the gutters > Add > done',
    ],
    [
      'a question whose only button says neither yes nor the verb',
      'Delete this list',
      behind('Delete this list', {
        ...form('Delete list', send('Do it!')),
        blocks: [{ text: 'Are you sure?' }],
      }),
      'Delete this list > Do it! > done',
    ],
    [
      'a question whose only button means no',
      'Delete this list',
      behind('Delete this list', { ...form('Delete list', send('Take me home')), blocks: [{ text: 'Are you sure?' }] }),
      'Delete this list > stop',
    ],
  ]);
});

describe('the verifier turns down', () => {
  const step = (operation: string, target: object, effect: object = {}, argument?: string) =>
    ({
      operation,
      target,
      argument,
      outcome: 'done',
      note: '',
      url: 'http://127.0.0.1/',
      effect: {
        changed: true,
        appeared: [],
        disappeared: [],
        revealed: [],
        writeStatuses: [],
        downloads: [],
        ...effect,
      },
    }) as HistoryEntry;
  const closed = link('Closed');
  test.each([
    ['a tick that is not saved', 'Tick trips', [step('toggle', tick('Trips'))], 'has not been saved'],
    [
      "a form's tool in the place of its button",
      'Set the summary to Soup',
      [step('type', box('Summary'), {}, 'Soup'), step('click', button('Edit file', { form: 'f' }))],
      'has not been saved',
    ],
    [
      'a button that only brings up more fields',
      'Assign this to Bo',
      [
        step('type', box('Assignee', '', { form: 'g' }), {}, 'Bo'),
        step('click', button('Set time'), { revealed: ['Hours'] }),
      ],
      'nothing says that anything has changed',
    ],
    [
      'a link that only shows records in the wanted state',
      'Close it',
      [step('click', closed, { navigated: true, url: closed.href })],
      'A link was followed',
    ],
  ])('%s', async (_, task, history, reason) => {
    const view = viewOf(task, history, [tick('Trips'), box('Summary', 'Soup'), box('Hours'), send('Save')]);
    view.page.forms = posted;
    const [verdict] = await localVerifier().checkCompletion(view, plainCall());
    expect(verdict).toMatchObject({ verdict: 'unsure', reason: expect.stringContaining(reason) });
  });
});

describe('a press is objected to', () => {
  const objection = (task: string, elements: ReturnType<typeof button>[], earlier: object[] = []) => {
    const view = viewOf(task, [], elements);
    const page = { ...view.page, forms: posted };
    return objectionTo({ goal: parseGoals(view)[0], earlier, page, control: elements[0] });
  };
  test('when the form lacks a name that the task gives', () => {
    const typed = [{ operation: 'type', target: box('Title'), argument: 'Paint', mark: { step: 'edit' } }];
    const sending = (...people: string[]) =>
      objection('Add a task called Paint for Kwame', [send('Add'), box('Title', 'Paint'), list('Who', people)], typed);
    expect(sending('Ruth', 'Kwame')).toContain('does not hold "Kwame"');
    expect(sending('Kwame', 'Ruth')).toBeUndefined();
  });
  test("when another row has the task's words", () => {
    const rows = ['Tax calculator', 'Boiler manual'].map((context) => button('Pin', { context }));
    expect(objection('Pin the boiler manual', rows)).toContain('not in the row of "boiler manual"');
    expect(objection('Pin the boiler manual', rows.toReversed())).toBeUndefined();
  });
});

describe('a word is not taken in another sense', () => {
  test.each([
    [send('Close issue', { id: 2 }), { key: 'Escape' }],
    [button('Close this ticket', { id: 2 }), { key: 'Escape' }],
    [button('Close chat', { id: 2 }), { target: 2 }],
    [send('Got it', { id: 2 }), { target: 2 }],
  ])('only a button that closes no record clears the way: $name', async (closer, action) => {
    const view = viewOf('Click Pin', [], [button('Pin', { coveredBy: 'Menu' }), closer]);
    expect(await localDecider().decide(view, plainCall())).toMatchObject({ actions: [action] });
  });
  plays([
    [
      'the place of a new record is not what is made',
      'Create an issue in the garden repo titled "Map"',
      { controls: [link('New repository'), link('garden')] },
      'garden > stop',
    ],
    [
      "a row's age is not its number",
      'Close ticket 3',
      {
        controls: ['8. Watches', '5. Heating'].map((context) => button('Close', { context })),
        blocks: ['8. Watches\n3 hours ago', '5. Heating\nToday'].map((text) => ({ kind: 'row', text })),
      },
      'stop',
    ],
    [
      'a number that words follow names its row',
      'Cancel order 1042',
      {
        controls: ['Order 1041 placed 3 May', 'Order 1042 placed 4 May'].map((context) => send('Cancel', { context })),
        on: { Cancel: [thanks] },
      },
      'Cancel > done',
    ],
    [
      'a title may open with "Add"',
      'Set the state of "Add frost warnings" to Open',
      behind('Add frost warnings', form('Add frost warnings', list('State', ['New', 'Open']), send('Save'))),
      'Add frost warnings > State=Open > Save > done',
    ],
    [
      'news is nothing new',
      'Start a new topic in Sales with the subject "Bags"',
      {
        controls: [link('Club news'), link('Sales')],
        on: { Sales: [behind('New topic', form('New topic', box('Subject'), send('Submit')))] },
      },
      'Sales > New topic > Subject=Bags > Submit > done',
    ],
    [
      'to tick off is to press Done where there is no box',
      'Tick off Book the band',
      {
        controls: ['Book the hall', 'Book the band'].map((context) => send('Done', { context })),
        on: { Done: [thanks] },
      },
      'Done > done',
    ],
  ]);
});

describe('small words count', () => {
  const editor = form(
    'Edit',
    list('Status', ['Draft', 'Reviewed', 'In review', 'Out of stock', 'In stock']),
    send('Save'),
  );
  plays([
    ...['In review', 'In stock', 'Out of stock', 'out of stock'].map((status): Parameters<typeof plays>[0][0] => [
      `in the option "${status}"`,
      `Set the status to ${status}`,
      editor,
      `Status=${status.replace('out', 'Out')} > Save > done`,
    ]),
    [
      'in a title',
      'Add In Cold Blood to the reading list',
      form('Reading list', box('Title'), send('Add')),
      'Title=In Cold Blood > Add > done',
    ],
    [
      'in a text',
      'Add Volunteer as a steward',
      form('Todo', box('Task'), send('Add')),
      'Task=Volunteer as a steward > Add > done',
    ],
  ]);
});

describe('a value finds', () => {
  const notes = box('Notes', '', { inputType: 'textarea' });
  const assignees = control('combobox', '', { context: 'Assignees · None', expanded: false });
  plays([
    [
      'the one field that is required',
      'Add "Order bunting"',
      form('Jobs', box('Task', '', { required: true }), notes, send('Add')),
      'Task=Order bunting > Add > done',
    ],
    [
      'the message, and not the name that is required',
      'Reply "Thanks"',
      form('Thread', box('Your name', '', { required: true }), notes, send('Send')),
      'Notes=Thanks > stop',
    ],
    [
      'the only long text, whatever the task calls it',
      'Create an issue called Slow with the description "Ten seconds"',
      form('New issue', box('Title'), notes, send('Create')),
      'Title=Slow > Notes=Ten seconds > Create > done',
    ],
    [
      'a required list before a box that is ticked already',
      'Add a bill: "Rent", paid by Chloe',
      form(
        'New bill',
        box('What?', '', { required: true }),
        list('Who paid? Payer', ['', 'Chloe'], { required: true }),
        ...['Bo', 'Chloe'].map((name) => tick(name, { checked: true, fieldName: 'payed_for' })),
        send('Add'),
      ),
      'Who paid? Payer=Chloe > What?=Rent > Add > done',
    ],
    [
      "its field past the record's name",
      'Change the location of the Quarterly review to Room Kepler',
      form('Edit', box('Title', 'Quarterly review'), box('Location', 'Hall'), send('Save')),
      'Location=Room Kepler > Save > done',
    ],
    [
      'the field beside the button that says the rest',
      'Add priya as a collaborator',
      form('People', box('Search users'), send('Add collaborator')),
      'Search users=priya > Add collaborator > done',
    ],
    [
      'a list that is named only by its box, and that keeps the choice as it closes',
      'Assign this to jonas',
      {
        controls: [assignees],
        on: {
          '': [
            { controls: [{ ...assignees, expanded: true }, button('jonas')], on: { '': [{ controls: [assignees] }] } },
          ],
        },
      },
      ' > jonas >  > done',
    ],
  ]);
});
