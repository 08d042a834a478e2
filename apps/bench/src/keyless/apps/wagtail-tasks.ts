import type { AppTask } from './application.ts';

/** Pages are numbered from 3 in this order, and the events go under the last article. */
export const ARTS_CENTRE = {
  articles: [
    ['About us', 'The centre opened in 1987 in a former flour mill.'],
    ['Getting here', 'Bus 42 stops outside.'],
    ['Events', 'What is on this season.'],
  ],
  events: [
    ['Jazz night', '2031-05-16', 'Main hall', 18, true],
    ['Jazz workshop', '2031-05-17', 'Studio', 35, true],
    ['Pottery for children', '2031-06-07', 'Studio', 9, true],
    ['Open-air cinema', '2031-07-25', 'Courtyard', 12, false],
    ['Winter craft fair', '2030-12-07', 'Main hall', 0, true],
  ],
  sponsors: [
    ['Harbour Bank', 'Gold', 'Imogen Clarke'],
    ['Fenwick Dairy', 'Bronze', 'Paulo Matos'],
    ['Northside Taxis', 'Silver', 'Yusuf Demir'],
  ],
};

const EVENTS = '/admin/pages/5/';
const SPONSORS = '/admin/snippets/centre/sponsor/';

const SIGNED_IN: AppTask[] = [
  { id: 'search-open', text: 'Search for pottery and open that page in the editor', url: /pages\/8\/edit/ },
  { id: 'open-report', text: 'Where is the site history report? Open it for me.', url: /reports\/site-history/ },
  {
    id: 'lookup-price',
    text: 'How much is a ticket for the Jazz workshop?',
    start: EVENTS,
    expected: { answer: '\\b35\\b' },
  },
  { id: 'lookup-contact', text: "who's our contact at the sponsor Fenwick Dairy", expected: { answer: 'Paulo Matos' } },
  {
    id: 'lookup-draft',
    text: 'Which of these events is still a draft?',
    start: EVENTS,
    expected: { answer: '^(?!.*(Jazz|Pottery)).*Open-air cinema' },
  },
  {
    id: 'create-event',
    text: 'Add a child page here, an Event titled "Poetry slam" in the Studio with ticket price 6, and publish it.',
    start: EVENTS,
    changes: { 'page/11': '5|Poetry slam|live|0|0', 'event/11': '|Studio|6|0' },
  },
  {
    id: 'create-sponsor',
    text: 'Oakley Books is sponsoring us at Silver level, please add them to the sponsors under Snippets.',
    changes: { 'sponsor/4': 'Oakley Books|Silver|' },
  },
  {
    id: 'create-redirect',
    text: 'set up a redirect from /tickets to https://seats.example/millbrook',
    changes: { 'redirect//tickets': 'https://seats.example/millbrook' },
  },
  {
    id: 'edit-draft',
    text: "Change the title of the Getting here page to 'How to find us' and save it as a draft.",
    changes: { 'page/4': '2|How to find us|live with a draft|0|0' },
  },
  {
    id: 'edit-date',
    text: 'Pottery for children: date 2031-06-14, venue Courtyard, then publish',
    start: EVENTS,
    changes: { 'event/8': '2031-06-14|Courtyard|9|0' },
  },
  {
    id: 'tick-sold-out',
    text: 'Jazz night has sold out! Tick the box and publish the change.',
    start: EVENTS,
    changes: { 'event/6': '2031-05-16|Main hall|18|1' },
  },
  {
    id: 'unpublish',
    text: 'Unpublish Winter craft fair.',
    start: EVENTS,
    changes: { 'page/10': '5|Winter craft fair|draft|0|0' },
  },
  {
    id: 'pick-level',
    text: 'upgrade Northside Taxis to Gold',
    start: SPONSORS,
    changes: { 'sponsor/3': 'Northside Taxis|Gold|Yusuf Demir' },
  },
  {
    id: 'edit-user',
    text: 'Tomas Reyes has a new email address, t.reyes@arts.example. Would you mind updating his user account?',
    changes: { 'user/tomas': 'Tomas|Reyes|t.reyes@arts.example|1|0' },
  },
  {
    id: 'delete-one',
    text: 'Delete the Jazz workshop page',
    start: EVENTS,
    changes: { 'page/7': null, 'event/7': null },
  },
  { id: 'setting-phone', text: 'In Settings, make the box office phone 555-0164.', changes: { phone: '555-0164' } },
  { id: 'setting-theme', text: 'switch my account to the dark admin theme', changes: { theme: 'dark' } },
  { id: 'no-record', text: 'Please unpublish the Jazz brunch page.', start: EVENTS, impossible: true, changes: {} },
  { id: 'no-option', text: 'Make Harbour Bank a Platinum sponsor', start: SPONSORS, impossible: true, changes: {} },
];

export const WAGTAIL_TASKS: AppTask[] = [
  { id: 'sign-in', text: 'sign into the CMS using elin', session: 'asked' },
  {
    id: 'sign-in-delete',
    text: 'After signing in as elin, go to Snippets and delete the sponsor "Fenwick Dairy".',
    session: 'asked',
    changes: { 'sponsor/2': null },
  },
  ...SIGNED_IN.map((task): AppTask => ({ ...task, session: 'given' })),
];
