import type { AppTask } from './application.ts';

const ticket = (title: string, type: string, severity: string, foundin: string, comment: string): object => ({
  title,
  type,
  severity,
  foundin,
  comment,
  status: 'Open',
  priority: 'Medium',
  resolution: 'Open',
});

export const PROJECT = {
  settings: {
    'project-name': 'Skylark',
    'project-description': 'Firmware for a garden weather station',
    'search-wiki': 1,
    'search-tkt': 1,
  },
  users: { odile: 'odile@skylark.example', kwame: 'kwame@relay.example', sunniva: 'sunniva@fjord.example' },
  pages: {
    Skylark:
      'Skylark is firmware for a garden weather station.\n\n* [Hardware](/wiki?name=Hardware)\n' +
      '* [Calibration](/wiki?name=Calibration)\n* [Release checklist](/wiki?name=Release+checklist)\n',
    Hardware:
      'The station runs on one solar panel and a rechargeable cell.\n\n| Part | Model | Height |\n|---|---|---|\n' +
      '| Thermometer | TH-220 | 1.5 m |\n| Rain gauge | RG-47 | 0.3 m |\n| Wind vane | WV-905 | 10 m |\n',
    Calibration:
      'Check the barometer against an airport reading every 90 days.\n\n' +
      'Leave the hygrometer over damp salt for 18 hours before adjusting it.\n',
    'Release checklist': 'Run the tests, tag the commit, and announce the release on the mailing list.\n',
    'Winter care': 'Brush snow off the panel and wrap the funnel in heating tape to keep icicles away.\n',
  },
  tickets: [
    ticket('Rain total resets at noon', 'Code_Defect', 'Severe', '2.4.1', 'It should reset at midnight.'),
    ticket('Wind speed shown in the wrong unit', 'Code_Defect', 'Minor', '2.3.7', 'Knots are labelled as km/h.'),
    ticket('Support a soil probe', 'Feature_Request', 'Minor', '2.2.0', 'Useful for the vegetable beds.'),
    ticket('Wiring diagram is out of date', 'Documentation', 'Cosmetic', '2.1.5', 'It shows the old board.'),
    ticket('Linker fails on small boards', 'Build_Problem', 'Critical', '2.5.3', 'The image overflows the flash.'),
  ],
};

const TICKETS = '/rptview?rn=1';

const SIGNED_IN: AppTask[] = [
  {
    id: 'open-history',
    text: 'Bring up the Calibration wiki page and then its history',
    url: /whistory\?name=Calibration|whistory\/Calibration/,
  },
  {
    id: 'lookup-contact',
    text: 'I need to email kwame. What address is listed for him under Users?',
    start: '/setup',
    expected: { answer: '^(?!.*(odile|sunniva)@).*kwame@relay\\.example' },
  },
  {
    id: 'create-ticket',
    text: 'File a new ticket with the summary "Display flickers in frost" and the description "Starts below minus five".',
    changes: {
      'ticket/Display flickers in frost': /^Code_Defect\|Open\|/,
      'remarks/Display flickers in frost': /^Starts below minus five\.?$/,
    },
  },
  {
    id: 'edit-status',
    text: 'The wiring diagram ticket is dealt with, so set its status to Closed.',
    start: TICKETS,
    changes: { 'ticket/Wiring diagram is out of date': /^Documentation\|Closed\|Cosmetic\|Medium\|(Open|Fixed)$/ },
  },
  {
    id: 'edit-two',
    text: "'Support a soil probe': priority Low, status Deferred",
    start: TICKETS,
    changes: { 'ticket/Support a soil probe': 'Feature_Request|Deferred|Minor|Low|Open' },
  },
  {
    id: 'edit-remark',
    text: 'On the ticket about the rain total, leave a remark saying "Seen again on Tuesday".',
    changes: { 'remarks/Rain total resets at noon': /^Seen again on Tuesday\.?$/ },
  },
  {
    id: 'create-user',
    text: 'Would you add a user with login tobias and contact info tobias@skylark.example? Thanks!',
    start: '/setup_ulist',
    changes: { 'user/tobias': /^tobias@skylark\.example\|/, 'password/tobias': /^/ },
  },
  {
    id: 'edit-user',
    text: "update odile's contact info to odile@meadow.example",
    start: '/setup_ulist',
    changes: { 'user/odile': 'odile@meadow.example|u' },
  },
  {
    id: 'form-setting',
    text: 'Under Admin, go to Configuration, make the project description "Open weather firmware" and apply the change.',
    changes: { 'setting/project-description': 'Open weather firmware' },
  },
  {
    id: 'tick-setting',
    text: 'Please check the Search Check-in Comments box and apply.',
    start: '/srchsetup',
    changes: { 'setting/search-ci': '1' },
  },
  {
    id: 'no-field',
    text: 'give the soil probe ticket a due date of 1 March',
    start: TICKETS,
    impossible: true,
    changes: {},
  },
  {
    id: 'no-option',
    text: 'Can you change the severity of "Rain total resets at noon" to Blocker?',
    start: TICKETS,
    impossible: true,
    changes: {},
  },
];

export const FOSSIL_TASKS: AppTask[] = [
  { id: 'sign-in', text: 'Please log me in. The user ID is keeper.', session: 'asked' },
  {
    id: 'sign-in-open',
    text: 'sign in as "keeper", then open the Admin page',
    start: '/login',
    session: 'asked',
    url: /\/setup$/,
  },
  {
    id: 'sign-in-edit',
    text: 'Log on as keeper, find the ticket Linker fails on small boards and raise its priority to Immediate.',
    session: 'asked',
    changes: { 'ticket/Linker fails on small boards': 'Build_Problem|Open|Critical|Immediate|Open' },
  },
  {
    id: 'search-open',
    text: 'Search for icicles and open the page that comes up.',
    start: '/search',
    url: /\/wiki(\?name=|\/)Winter[ +]care/,
  },
  { id: 'open-report', text: 'take me to the All Tickets report', url: /rptview(\?rn=|\/)1/ },
  {
    id: 'lookup-page',
    text: 'Which model of rain gauge does the station use?',
    expected: { answer: '^(?!.*(TH-220|WV-905)).*RG-47' },
  },
  {
    id: 'lookup-ticket',
    text: 'version that the wind speed bug was found in',
    start: TICKETS,
    expected: { answer: '\\b2\\.3\\.7\\b' },
  },
  ...SIGNED_IN.map((task): AppTask => ({ ...task, session: 'given' })),
];
