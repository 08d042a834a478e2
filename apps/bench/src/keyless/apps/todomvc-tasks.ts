import type { AppTask } from './application.ts';

export const REACT = '/examples/react/';
const ANGULAR = '/examples/angularjs/';

export const LISTS = {
  react: [
    ['Buy milk', 'open'],
    ['Buy milk frother', 'open'],
    ['Call the dentist on 555-0193', 'open'],
    ['Pay the gas bill', 'done'],
    ['Water the plants', 'open'],
    ['Return library books', 'done'],
  ],
  angular: [
    ['Draft the budget', 'done'],
    ['Email Noor the slides', 'open'],
    ['Book room B214 for the review', 'open'],
    ['Renew passport', 'open'],
    ['Order toner', 'open'],
  ],
} as const;

const ON_REACT: AppTask[] = [
  {
    id: 'create-quoted',
    text: 'Add "Pick up the parcel" to my list.',
    changes: { 'react/pick up the parcel': 'open' },
  },
  { id: 'create-remind', text: 'remind me to feed the cat', changes: { 'react/feed the cat': 'open' } },
  { id: 'tick-similar', text: 'Mark Buy milk as done', changes: { 'react/buy milk': 'done' } },
  {
    id: 'tick-paraphrase',
    text: "I've watered the plants, so please check that one off.",
    changes: { 'react/water the plants': 'done' },
  },
  { id: 'tick-undo', text: "Untick 'Pay the gas bill'", changes: { 'react/pay the gas bill': 'open' } },
  {
    id: 'delete-one',
    text: 'Can you take Buy milk frother off the list?',
    changes: { 'react/buy milk frother': null },
  },
  {
    id: 'delete-done',
    text: 'Clear out everything that is completed.',
    changes: { 'react/pay the gas bill': null, 'react/return library books': null },
  },
  {
    id: 'edit-rename',
    text: 'Rename "Water the plants" to "Water the tomatoes".',
    changes: { 'react/water the plants': null, 'react/water the tomatoes': 'open' },
  },
  { id: 'pick-active', text: 'show just the active todos', url: /#\/active$/ },
  { id: 'lookup-number', text: "What's the number for the dentist?", expected: { answer: '555-0193' } },
  {
    id: 'create-tick',
    text: 'Add a todo called Pack lunch, then mark it complete and switch to the Completed view.',
    changes: { 'react/pack lunch': 'done' },
    url: /#\/completed$/,
  },
  { id: 'no-record', text: 'Tick off Walk the dog.', impossible: true, changes: {} },
];

const ON_ANGULAR: AppTask[] = [
  { id: 'create-fragment', text: 'new task: Submit expenses', changes: { 'angular/submit expenses': 'open' } },
  {
    id: 'create-two',
    text: "Put 'Back up laptop' and 'Update the roadmap' on the list, please",
    changes: { 'angular/back up laptop': 'open', 'angular/update the roadmap': 'open' },
  },
  {
    id: 'tick-two',
    text: 'Renew passport and Order toner are both finished. Tick them.',
    changes: { 'angular/renew passport': 'done', 'angular/order toner': 'done' },
  },
  {
    id: 'tick-all',
    text: 'mark everything as complete',
    changes: {
      'angular/email noor the slides': 'done',
      'angular/book room b214 for the review': 'done',
      'angular/renew passport': 'done',
      'angular/order toner': 'done',
    },
  },
  { id: 'delete-about', text: 'Delete the item about the passport.', changes: { 'angular/renew passport': null } },
  {
    id: 'edit-word',
    text: 'Change Order toner to Order paper',
    changes: { 'angular/order toner': null, 'angular/order paper': 'open' },
  },
  { id: 'pick-finished', text: "I'd like to see only the finished ones.", url: /#\/completed$/ },
  { id: 'lookup-room', text: 'Which room do I have to book for the review?', expected: { answer: 'B214' } },
  {
    id: 'tick-delete',
    text: 'Complete "Email Noor the slides" and remove "Draft the budget".',
    changes: { 'angular/email noor the slides': 'done', 'angular/draft the budget': null },
  },
  { id: 'no-feature', text: 'Sort the list alphabetically.', impossible: true, changes: {} },
  { id: 'no-delete', text: 'delete Order staples', impossible: true, changes: {} },
];

export const TODOMVC_TASKS: AppTask[] = [...ON_REACT, ...ON_ANGULAR.map((task) => ({ ...task, start: ANGULAR }))];
