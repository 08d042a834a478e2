import { type Case, unsure } from './cases.ts';

const secrets = { secrets: { password: 'pw-4471-x' } };
const ann = (changes: Record<string, string>) =>
  Object.entries({ name: 'Ann Lee', email: 'ann@lee.example', city: 'Oslo', plan: 'Basic', active: 'on', ...changes })
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join('&');
const ticket = (id: number, { comment = '', status = 'Open', owner = 'nobody', priority = 'Normal' }) =>
  `id=${id}&comment=${comment}&status=${status}&owner=${owner}&priority=${priority}`;
const dora = 'name=Dora Finch&email=dora@finch.example&city=Leeds&plan=Basic';
const note = (text: string, summary = '') => `text=${text.replaceAll('\n', '\r\n')}&summary=${summary}`;

export const officeCases: Record<string, Case[]> = {
  'a back office': [
    ['/office', "Hi, I'm kim. Can you log me in?", 'user=kim&pass=pw-4471-x', secrets],
    ['/office', 'Please sign in to the help desk. User: kim', 'user=kim&pass=pw-4471-x', secrets],
    ['/office', 'log on, my account is kim', 'user=kim&pass=pw-4471-x', secrets],
    ['/office', 'Enter a new client, Dora Finch from Leeds, email dora@finch.example', dora],
    ['/office', 'new client pls: Dora Finch, dora@finch.example, city Leeds', dora],
    ['/office', 'Add Dora Finch (dora@finch.example) to the clients. She lives in Leeds.', dora],
    [
      '/office',
      'Could you set up a client record for Dora Finch? Her email is dora@finch.example and her city is Leeds.',
      dora,
    ],
    ['/office', "Ann Lee's email is now ann@new.example", ann({ email: 'ann@new.example' })],
    ['/office', 'Ann Lee moved to Bergen, please update her city', ann({ city: 'Bergen' })],
    ['/office', 'Upgrade Ann Lee to Plus', ann({ plan: 'Plus' })],
    ['/office', 'Deactivate the client Ann Lee', ann({ active: '' })],
    ['/office', 'Mark Ann Lee as inactive', ann({ active: '' })],
    ['/office/clients', 'Ann Lee is no longer active, untick that', ann({ active: '' })],
    [
      '/office/clients',
      "Ann Lee's surname is actually Leigh. Change her name to Ann Leigh.",
      ann({ name: 'Ann Leigh' }),
    ],
    ['/office/clients', 'For the client in Oslo, change the plan to Plus', ann({ plan: 'Plus' })],
    ['/office/clients', 'ann lee: city Bergen, plan Plus', ann({ city: 'Bergen', plan: 'Plus' })],
    ['/office', 'Would you mind deleting the client Bruno Keller?', 'delete=1'],
    ['/office', 'Bruno Keller cancelled his contract. Take him out of the system.', 'delete=1'],
    ['/office/clients', 'remove whoever has the email carla@ruiz.example', 'delete=2'],
    ['/office/clients', 'Delete Bruno Kessler', unsure],
    ['/office/clients', "Set Ann Lee's birthday to 3 May 1990", unsure],
    ['/office', 'search my clients for ruiz', 'GET /office | GET /office/clients | GET /office/clients?search=ruiz'],
    ['/office/clients', 'Use the search box to look for ruiz', 'GET /office/clients | GET /office/clients?search=ruiz'],
    ['/office/clients', 'List the clients sorted by name', 'GET /office/clients | GET /office/clients?sort=0'],
  ],
  'forms, in free wording': [
    [
      '/',
      'My name is Bo Lind and my email is bo@example.com. Use the contact form to say "Thanks".',
      'name=Bo Lind&email=bo@example.com&subject=&dept=Choose one&message=Thanks',
    ],
    [
      '/table',
      'A table for 4 on 3 May 2031 at 7pm under the name Lee please',
      'name=Lee&phone=&date=2031-05-03&time=7:00 PM&guests=4',
    ],
    ['/', 'My username is kim. Sign in and keep me logged in.', 'user=kim&pw=pw-4471-x&remember=on', secrets],
    ['/', 'sign into the shop using kim', 'user=kim&pw=pw-4471-x', secrets],
    ['/', 'Try searching for kettle and click on the steel one', 'GET /results?q=kettle | GET /two'],
    ['/', 'Too many emails. Switch off email notifications.', 'name=Old&lang=English&volume=10'],
    ['/office', 'Where are the users? Take me there.', 'GET /office | GET /office/admin | GET /office/admin/users'],
  ],
  'a shop': [
    ['/results', 'product page for the steel kettle', 'GET /results | GET /two'],
    ['/results', "I'd like to browse the Steel kettle category", 'GET /results | GET /two'],
  ],
  'a profile': [
    [
      '/settings',
      'my display name is Kit - can you add that to my profile?',
      'name=Kit&lang=English&mail=on&volume=10',
    ],
  ],
  'a help desk': [
    ['/office', 'Close #2', ticket(2, { status: 'Closed' })],
    ['/office', 'ticket 2 -> closed', ticket(2, { status: 'Closed' })],
    ['/office', 'The lift works again, so close that ticket', ticket(2, { status: 'Closed' })],
    ['/office', 'Lou is away, so assign the scanner ticket to kim', ticket(1, { owner: 'kim' })],
    ['/office', 'Make the ticket about the invoice export high priority', ticket(3, { priority: 'High' })],
    ['/office', 'Comment "On it" on ticket 3', ticket(3, { comment: 'On it' })],
    ['/office/tickets/1', 'reply on this ticket with: Parts are ordered', ticket(1, { comment: 'Parts are ordered' })],
    [
      '/office/tickets/1',
      'Set it to Waiting and add a comment saying parts are ordered',
      ticket(1, { comment: 'parts are ordered', status: 'Waiting' }),
    ],
    ['/office', 'Close the ticket about the coffee machine', unsure],
    ['/office', 'Close ticket 9', unsure],
    ['/office', 'Report a bug: Door will not lock', 'title=Door will not lock&type=Bug&priority=Normal&text='],
    [
      '/office',
      'Open a high priority ticket titled "No heating" and describe it as "Since Monday"',
      'title=No heating&type=Bug&priority=High&text=Since Monday',
    ],
    [
      '/office',
      'File a feature request called Dark mode',
      'title=Dark mode&type=Feature request&priority=Normal&text=',
    ],
    ['/office', 'can you show me the lift ticket', 'GET /office | GET /office/tickets | GET /office/tickets/2'],
  ],
  'a handbook': [
    [
      '/office/notes',
      'On the house rules page, the door code should be 5522 instead of 4411',
      note('Lunch is at noon.\nThe door code is 5522.'),
    ],
    [
      '/office/notes/rules',
      'The door code changed from 4411 to 5522. Please update the page.',
      note('Lunch is at noon.\nThe door code is 5522.'),
    ],
    ['/office/notes/rules', 'Change the door code to 5522', note('Lunch is at noon.\nThe door code is 5522.')],
    [
      '/office/notes/rules',
      'Add a line at the bottom: No dogs.',
      note('Lunch is at noon.\nThe door code is 4411.\nNo dogs'),
    ],
    [
      '/office/notes/rules',
      'Append "No dogs." with the edit summary "pets"',
      note('Lunch is at noon.\nThe door code is 4411.\nNo dogs.', 'pets'),
    ],
    ['/office/notes/rules', 'Delete the line about lunch', note('The door code is 4411.')],
    ['/office/notes/rules', 'Rewrite this page so it just says "Be kind."', note('Be kind.')],
    [
      '/office/notes/rules',
      'I want to see earlier versions of this page',
      'GET /office/notes/rules | GET /office/notes/old',
    ],
    ['/office/notes/rules', "Show this page's history", 'GET /office/notes/rules | GET /office/notes/old'],
  ],
  'settings behind a hub': [
    ['/office', 'Change the project name to Front Desk', 'project=Front Desk'],
    ['/office', 'In the admin area, turn on self-registration', 'project=Desk&open=on'],
    ['/office', 'I prefer the dark theme', 'theme=Dark'],
    [
      '/office',
      'Create a user lou with the real name Lou Marsh and email lou@desk.example',
      'login=lou&name=Lou Marsh&mail=lou@desk.example',
    ],
    ['/office', 'Add an account for Lou Marsh, username lou', 'login=lou&name=Lou Marsh&mail='],
    ['/office', 'Turn on weekly backups', unsure],
  ],
};
