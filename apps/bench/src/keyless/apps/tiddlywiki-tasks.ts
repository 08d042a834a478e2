import type { AppTask } from './application.ts';

const checkbox = (title: string): string => `<$checkbox tiddler="${title}" tag="done"> ${title}</$checkbox>`;
const CHORES = ['Water the ferns', 'Descale the kettle', 'Order flour'];

export const TIDDLERS: Record<string, string>[] = [
  { title: '$:/SiteTitle', text: 'Kitchen notes' },
  { title: '$:/SiteSubtitle', text: 'recipes and chores' },
  { title: '$:/DefaultTiddlers', text: 'Welcome Chores' },
  { title: 'Welcome', text: 'Start with [[Recipes]], the [[Pantry]] or the [[Shopping list]].' },
  { title: 'Chores', text: CHORES.map(checkbox).join('\n\n') },
  { title: 'Water the ferns', text: 'Twice a week.' },
  { title: 'Descale the kettle', text: 'Use citric acid.', tags: 'done' },
  { title: 'Order flour', text: 'From the mill.' },
  { title: 'Recipes', text: '* [[Rye bread]]\n* [[Lentil soup]]' },
  { title: 'Rye bread', text: 'Bake at 230 degrees for 50 minutes.' },
  { title: 'Lentil soup', text: 'Serves six people. Season with cumin.' },
  { title: 'Pantry', text: '|!Item |!Shelf |\n|Rice |top |\n|Honey |middle |\n|Oats |bottom |' },
  { title: 'Shopping list', text: 'Eggs, leeks' },
  { title: 'Boiler', text: 'The boiler was last serviced on 9 October. Its pressure should be 1.4 bar.' },
  { title: 'Old menu', text: 'No longer used.' },
];

const opened = (title: string): string => `.tc-story-river [data-tiddler-title="${title}"]`;

export const TIDDLYWIKI_TASKS: AppTask[] = [
  { id: 'open-link', text: 'Open the Pantry', shows: opened('Pantry') },
  { id: 'open-deep', text: 'go to Recipes and from there to Lentil soup', shows: opened('Lentil soup') },
  { id: 'open-settings', text: 'Would you bring up the control panel?', shows: opened('$:/ControlPanel') },
  { id: 'open-tab', text: 'Switch the sidebar to the Recent tab.', shows: '.tc-sidebar-lists .tc-timeline' },
  { id: 'search-open', text: 'Search for "boiler" and open the result.', shows: opened('Boiler') },
  { id: 'lookup-time', text: 'How long does the rye bread bake?', expected: { answer: '50 minutes' } },
  {
    id: 'lookup-shelf',
    text: 'Which shelf of the pantry is the honey on?',
    expected: { answer: '^(?!.*(top|bottom)).*middle' },
  },
  { id: 'lookup-unlinked', text: 'boiler pressure - what should it be?', expected: { answer: '1\\.4 bar' } },
  { id: 'tick-one', text: 'Tick off Water the ferns.', changes: { 'Water the ferns': 'Twice a week. #done' } },
  { id: 'tick-clear', text: 'uncheck "Descale the kettle"', changes: { 'Descale the kettle': 'Use citric acid.' } },
  {
    id: 'tick-two',
    text: 'Mark both Order flour and Water the ferns as done, please',
    changes: { 'Order flour': 'From the mill. #done', 'Water the ferns': 'Twice a week. #done' },
  },
  {
    id: 'create-quoted',
    text: 'Create a new tiddler titled "Pancakes" with the text "Rest the batter overnight" and save it.',
    changes: { Pancakes: 'Rest the batter overnight' },
  },
  {
    id: 'create-plain',
    text: 'add a note called Bin day that says Tuesday morning',
    changes: { 'Bin day': 'Tuesday morning' },
  },
  {
    id: 'create-tagged',
    text: "New tiddler: title 'Plum jam', text 'Equal parts fruit and sugar', tag 'preserves'.",
    changes: { 'Plum jam': 'Equal parts fruit and sugar #preserves' },
  },
  {
    id: 'edit-replace',
    text: 'Open the Shopping list, edit it so the text is "Butter, apples" and confirm the change.',
    changes: { 'Shopping list': 'Butter, apples' },
  },
  {
    id: 'edit-value',
    text: 'In this recipe, change 230 to 210.',
    start: '/#Rye%20bread',
    changes: { 'Rye bread': 'Bake at 210 degrees for 50 minutes.' },
  },
  {
    id: 'edit-rename',
    text: 'Rename the Boiler tiddler to Heating',
    start: '/#Boiler',
    changes: { Boiler: null, Heating: /^The boiler was last serviced/ },
  },
  {
    id: 'edit-tag',
    text: 'Give Lentil soup the tag vegan.',
    start: '/#Lentil%20soup',
    changes: { 'Lentil soup': 'Serves six people. Season with cumin. #vegan' },
  },
  { id: 'delete-open', text: 'Delete the "Old menu" tiddler.', start: '/#Old%20menu', changes: { 'Old menu': null } },
  {
    id: 'form-title',
    text: "In the control panel, set this wiki's title to Family cookbook.",
    changes: { '$:/SiteTitle': 'Family cookbook' },
  },
];
