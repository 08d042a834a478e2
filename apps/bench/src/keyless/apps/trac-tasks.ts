import type { AppTask } from './application.ts';

const TICKETS = [
  ['Map tiles load slowly', 'defect', 'major', 'maps', 'Spring', 'mina', 'It takes 11 seconds on a phone.'],
  ['Map legend overlaps the scale', 'defect', 'minor', 'maps', 'Autumn', 'joel', 'Only on narrow screens.'],
  ['Export routes as GPX', 'enhancement', 'major', 'routes', 'Autumn', 'petra', 'Walkers want it for their watches.'],
  ['Crash when the battery is low', 'defect', 'critical', 'mobile', 'Spring', 'joel', 'The log shows error E-5092.'],
  ['Translate the help pages', 'task', 'trivial', 'website', 'Autumn', 'mina', 'Start with Welsh.'],
];

export const PROJECT = {
  components: ['maps', 'mobile', 'routes', 'website', 'legacy'],
  milestones: [
    ['Spring', '2031-04-18'],
    ['Autumn', '2031-10-09'],
  ],
  tickets: TICKETS.map(([summary, type, priority, component, milestone, owner, description]) => ({
    summary,
    type,
    priority,
    component,
    milestone,
    owner,
    description,
  })),
  pages: {
    WikiStart: '= Lantern =\nA route planner for walkers.\n * ReleaseChecklist\n * TeamMeetings',
    ReleaseChecklist: '= Release checklist =\nThe staging server listens on port 8443.',
    TeamMeetings: '= Team meetings =\nWe meet on Tuesdays in the Birch room.',
  },
};

const SIGNED_IN: AppTask[] = [
  {
    id: 'create-ticket',
    text: 'New ticket: summary "Compass points south", component mobile, priority blocker.',
    changes: { 'ticket/6': 'Compass points south|defect|blocker|mobile||', 'state/6': 'new||', 'extras/6': '||' },
  },
  {
    id: 'create-described',
    text: "I'd like to suggest an enhancement for the maps component. Call it Offline mode and put 'Signal is poor in the hills' as the description.",
    changes: {
      'ticket/6': 'Offline mode|enhancement|major|maps||Signal is poor in the hills',
      'state/6': 'new||',
      'extras/6': '||',
    },
  },
  {
    id: 'create-milestone',
    text: 'add a milestone named Winter',
    start: '/roadmap',
    changes: { 'milestone/Winter': '|0' },
  },
  {
    id: 'create-component',
    text: 'Under Admin > Components, add one called billing with petra as its owner.',
    changes: { 'component/billing': 'petra' },
  },
  { id: 'edit-close', text: 'Close #2 as wontfix', changes: { 'state/2': 'closed|wontfix|joel' } },
  {
    id: 'edit-reassign',
    text: 'Joel is away this month, so please reassign the battery crash ticket to petra.',
    start: '/report/1',
    changes: { 'state/4': 'assigned||petra' },
  },
  {
    id: 'edit-comment',
    text: 'reply on this ticket with: Fixed by the new cache',
    start: '/ticket/1',
    changes: { 'comments/1': 'Fixed by the new cache' },
  },
  {
    id: 'edit-two',
    text: 'Find the GPX ticket, move it to the Spring milestone and raise its priority to critical.',
    changes: {
      'ticket/3': 'Export routes as GPX|enhancement|critical|routes|Spring|Walkers want it for their watches.',
    },
  },
  {
    id: 'edit-page',
    text: 'On the TeamMeetings wiki page, replace Tuesdays with Thursdays.',
    changes: { 'page/TeamMeetings': /^= Team meetings =\s+We meet on Thursdays in the Birch room\.\s*$/ },
  },
  {
    id: 'delete-one',
    text: 'Would you remove the "legacy" component? Thanks!',
    start: '/admin',
    changes: { 'component/legacy': null },
  },
  {
    id: 'setting-name',
    text: 'preferences: full name Ravi Menon, email ravi@lantern.example',
    changes: { 'preference/name': 'Ravi Menon', 'preference/email': 'ravi@lantern.example' },
  },
  {
    id: 'setting-tick',
    text: 'Enable access keys in my user interface preferences.',
    changes: { 'preference/accesskeys': '1' },
  },
  { id: 'no-record', text: 'Close the ticket about the broken login button as fixed.', impossible: true, changes: {} },
  {
    id: 'no-option',
    text: 'move this to the Summer milestone',
    start: '/ticket/5',
    impossible: true,
    changes: {},
  },
];

export const TRAC_TASKS: AppTask[] = [
  { id: 'sign-in', text: 'Please sign in to the tracker. User: ravi', session: 'asked' },
  {
    id: 'sign-in-edit',
    text: 'log in as ravi, open ticket 5 and accept it',
    session: 'asked',
    changes: { 'state/5': 'accepted||ravi' },
  },
  { id: 'search-open', text: 'Look up "watches" with the search box and go to the result.', url: /\/ticket\/3(#|$)/ },
  { id: 'open-report', text: 'Bring up the Active Tickets by Milestone report', url: /\/report\/3(\?|$)/ },
  { id: 'open-milestone', text: 'can you show me the Autumn milestone from the roadmap', url: /\/milestone\/Autumn/ },
  { id: 'lookup-port', text: 'staging server port?', expected: { answer: '8443' } },
  {
    id: 'lookup-owner',
    text: 'Who owns the ticket "Export routes as GPX"?',
    expected: { answer: '^(?!.*joel).*petra' },
  },
  {
    id: 'lookup-error',
    text: 'Tell me the error code from the low battery crash.',
    expected: { answer: 'E-5092' },
  },
  ...SIGNED_IN.map((task): AppTask => ({ ...task, session: 'given' })),
];
