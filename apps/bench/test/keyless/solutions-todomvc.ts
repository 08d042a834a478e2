import { click, fill, fire, inTurn, type Solution } from './reference.ts';

const ENTER = 13;
const item = (position: number, part: string) => `#todo-list li:nth-of-type(${position}) ${part}`;
const toggle = (position: number) => click(item(position, '.toggle'));
const destroy = (position: number) => click(item(position, '.destroy'));
const view = (name: string) => click(`#filters [href="#/${name}"]`);

const reactEnter = (field: string, text: string) => inTurn(fill({ [field]: text }), fire(field, 'keydown', ENTER));
const angularEnter = (field: string, text: string) =>
  inTurn(fill({ [field]: text }), fire(`form:has(${field.split(' ').at(-1)}.ng-dirty)`, 'submit'));
const rename = (enter: typeof reactEnter, position: number, text: string) =>
  inTurn(fire(item(position, 'label'), 'dblclick'), enter('.editing .edit', text));

export const TODOMVC_SOLUTIONS: Record<string, Solution> = {
  'todomvc/create-quoted': reactEnter('#new-todo', 'Pick up the parcel'),
  'todomvc/create-remind': reactEnter('#new-todo', 'Feed the cat'),
  'todomvc/tick-similar': toggle(1),
  'todomvc/tick-paraphrase': toggle(5),
  'todomvc/tick-undo': toggle(4),
  'todomvc/delete-one': destroy(2),
  'todomvc/delete-done': click('#clear-completed'),
  'todomvc/edit-rename': rename(reactEnter, 5, 'Water the tomatoes'),
  'todomvc/pick-active': view('active'),
  'todomvc/create-tick': inTurn(reactEnter('#new-todo', 'Pack lunch'), toggle(7), view('completed')),
  'todomvc/create-fragment': angularEnter('#new-todo', 'Submit expenses'),
  'todomvc/create-two': inTurn(
    angularEnter('#new-todo', 'Back up laptop'),
    angularEnter('#new-todo', 'Update the roadmap'),
  ),
  'todomvc/tick-two': inTurn(toggle(4), toggle(5)),
  'todomvc/tick-all': click('#toggle-all'),
  'todomvc/delete-about': destroy(4),
  'todomvc/edit-word': rename(angularEnter, 5, 'Order paper'),
  'todomvc/pick-finished': view('completed'),
  'todomvc/tick-delete': inTurn(toggle(2), destroy(1)),
};
