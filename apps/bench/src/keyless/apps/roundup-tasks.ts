import type { AppTask } from './application.ts';

const USERS = [
  ['dana', 'Dana Whitlock', '555-0120', 'Facilities'],
  ['marek', 'Marek Novak', '555-0187', 'Networks'],
  ['intern', 'Summer Intern', '555-0155', 'Reception'],
];

const ISSUES: [title: string, priority: string, status: string, assignedto: string | null, note: string][] = [
  ['Printer jams on the second floor', 'bug', 'in-progress', 'dana', 'The spare roller is part RX-4471.'],
  ['Printer driver is out of date', 'wish', 'deferred', null, 'It can wait until spring.'],
  ['VPN drops every hour', 'urgent', 'in-progress', 'marek', 'It began after the firewall upgrade.'],
  ['Projector shows no picture', 'bug', 'testing', 'dana', 'A new cable is fitted.'],
  ['Guest wifi for the lobby', 'feature', 'chatting', null, 'Visitors keep asking for it.'],
];

export const HELP_DESK = {
  keywords: ['hardware', 'netwrok'],
  users: USERS.map(([username, realname, phone, organisation]) => ({
    username,
    realname,
    phone,
    organisation,
    address: `${username}@desk.example`,
  })),
  issues: ISSUES.map(([title, priority, status, assignedto, note]) => ({ title, priority, status, assignedto, note })),
};

const SIGNED_IN: AppTask[] = [
  { id: 'open-unassigned', text: 'list the unassigned tickets', url: /assignedto=-1/ },
  {
    id: 'lookup-phone',
    text: "Find Marek Novak's phone number in the user list.",
    expected: { answer: '^(?!.*555-01(20|55)).*555-0187' },
  },
  {
    id: 'create-issue',
    text: 'File a new issue titled "Door badge reader is dead" with priority urgent.',
    changes: { 'issue/6': 'Door badge reader is dead|urgent|unread||', 'notes/6': '', 'nosy/6': /^(admin)?$/ },
  },
  {
    id: 'create-assigned',
    text: "Could you raise a ticket? Title: Second monitor, priority: wish, assign it to dana, and add the note 'For the front desk'.",
    changes: { 'issue/6': 'Second monitor|wish|unread|dana|', 'notes/6': 'For the front desk', 'nosy/6': 'admin,dana' },
  },
  { id: 'create-keyword', text: 'make a new keyword, software', changes: { 'keyword/3': 'software' } },
  {
    id: 'edit-resolve',
    text: 'The projector works again, so mark that issue as resolved.',
    changes: { 'issue/4': 'Projector shows no picture|bug|resolved|dana|' },
  },
  {
    id: 'edit-priority',
    text: 'Bump issue 3 to critical priority',
    changes: { 'issue/3': 'VPN drops every hour|critical|in-progress|marek|' },
  },
  {
    id: 'edit-assign',
    text: 'Assign "Guest wifi for the lobby" to marek and set its status to in-progress.',
    changes: { 'issue/5': 'Guest wifi for the lobby|feature|in-progress|marek|', 'nosy/5': 'admin,marek' },
  },
  {
    id: 'edit-comment',
    text: 'Leave a comment on the VPN ticket saying "Router replaced today"',
    changes: { 'notes/3': 'It began after the firewall upgrade.,Router replaced today' },
  },
  {
    id: 'edit-title',
    text: 'retitle this one to Printer driver needs updating',
    start: '/issue2',
    changes: { 'issue/2': 'Printer driver needs updating|wish|deferred||' },
  },
  {
    id: 'edit-keyword',
    text: 'Fix the typo in the keywords: rename netwrok to network.',
    changes: { 'keyword/2': 'network' },
  },
  {
    id: 'edit-user',
    text: "Please update Dana Whitlock's phone to 555-0199.",
    start: '/user',
    changes: { 'user/dana': 'Dana Whitlock|dana@desk.example|555-0199|Facilities||User' },
  },
  {
    id: 'form-setting',
    text: 'In my details, change the organisation to Head Office',
    changes: { 'user/admin': /^\|[^|]+\|\|Head Office\|\|Admin$/ },
  },
  { id: 'delete-one', text: 'Retire the user intern.', changes: { 'user/intern': null } },
  { id: 'no-record', text: 'Set the issue about the coffee machine to resolved.', impossible: true, changes: {} },
  { id: 'no-option', text: 'assign the VPN issue to Beatrix', impossible: true, changes: {} },
  { id: 'no-feature', text: 'Turn on dark mode for me, please.', impossible: true, changes: {} },
];

export const ROUNDUP_TASKS: AppTask[] = [
  { id: 'sign-in', text: 'login as admin', session: 'asked' },
  {
    id: 'sign-in-edit',
    text: 'Sign in with the username admin, open the printer jams issue and change its status to testing.',
    session: 'asked',
    changes: { 'issue/1': 'Printer jams on the second floor|bug|testing|dana|' },
  },
  { id: 'search-open', text: 'Search for "firewall" and open the issue that comes up.', url: /\/issue3(\?|$)/ },
  { id: 'open-issue', text: 'Take me to the ticket about the printer driver', url: /\/issue2(\?|$)/ },
  {
    id: 'lookup-status',
    text: "What's the status of the projector issue?",
    expected: { answer: '^(?!.*(progress|deferred)).*testing' },
  },
  {
    id: 'lookup-part',
    text: 'Which part is the spare roller for the jamming printer?',
    expected: { answer: 'RX-4471' },
  },
  ...SIGNED_IN.map((task): AppTask => ({ ...task, session: 'given' })),
];
