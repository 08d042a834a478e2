import { type Case, unsure } from './cases.ts';

const heap = (...lines: string[]) => `compost=${lines.join('\r\n')}`;
const [turn, damp, meat] = ['Turn the heap every 3 weeks.', 'Keep it damp.', 'No meat.'];
const ticket = (id: string, title: string, { priority = 'normal', status = 'open', owner = 'nobody', note = '' }) =>
  `id=${id}&title=${title}&priority=${priority}&status=${status}&owner=${owner}&note=${note}`;
const safari = (changes: object) => ticket('12', 'Login fails on Safari', changes);
const typo = (changes: object) => ticket('13', 'Typo in the footer', changes);

export const siteCases: Record<string, Case[]> = {
  'a wiki': [
    ['/wiki/start', 'Show the old revisions of Compost', 'GET /wiki/compost | GET /wiki/compost/revisions'],
    ['/wiki/start', 'Lock the Tool shed page', 'lock=tools'],
    ['/wiki/start', 'On the Tool shed page the code should be 9021 instead of 4410', 'tools=The code is 9021.&why='],
    [
      '/wiki/start',
      'Add a line to the compost page: Cover it in winter.',
      `${heap(turn, damp, meat, 'Cover it in winter')}&why=`,
    ],
    [
      '/wiki/compost',
      'Write "Updated yearly." at the top of this page',
      `${heap('Updated yearly.', turn, damp, meat)}&why=`,
    ],
    ['/wiki/compost', 'Remove the line "Keep it damp."', `${heap(turn, meat)}&why=`],
    ['/wiki/compost', 'Insert "Add leaves." after "Keep it damp."', `${heap(turn, damp, 'Add leaves.', meat)}&why=`],
    [
      '/wiki/compost',
      'Change "3 weeks" to "month" with the summary "less work"',
      `${heap('Turn the heap every month.', damp, meat)}&why=less work`,
    ],
    [
      '/wiki/compost',
      'Edit the page, replace meat with fish, mark it as a minor change and save',
      `${heap(turn, damp, 'No fish.')}&why=&minor=on`,
    ],
    ['/wiki/compost', 'Overwrite this page with "Moved."', `${heap('Moved.')}&why=`],
    ['/wiki/compost', 'Change the interval to 5 weeks', unsure],
    ['/wiki/compost', 'Change 7 weeks to 5 weeks', unsure],
    ['/wiki/start', 'Add "Mind the step" to the Greenhouse page', unsure],
    ['/wiki/start', 'Create a page called Bees with the text "Two hives"', unsure],
    ['/wiki/start', 'Show the old revisions of Greenhouse', unsure],
  ],
  'a tracker': [
    ['/tickets', 'Resolve ticket 12', safari({ status: 'resolved' })],
    ['/tickets', 'Mark #13 as resolved', typo({ status: 'resolved' })],
    ['/tickets', 'Assign the Safari ticket to raj', safari({ owner: 'raj' })],
    ['/tickets', 'The footer typo is urgent, bump its priority', typo({ priority: 'urgent' })],
    ['/tickets', 'Put ticket 13 in progress and give it to kim', typo({ status: 'in-progress', owner: 'kim' })],
    ['/tickets', 'Add a note to ticket 12 saying "Seen on iOS too"', safari({ note: 'Seen on iOS too' })],
    [
      '/tickets',
      'Comment on the footer ticket: fixed in the next release',
      typo({ note: 'fixed in the next release' }),
    ],
    ['/tickets', 'File an urgent ticket: Checkout is down', ticket('new', 'Checkout is down', { priority: 'urgent' })],
    [
      '/tickets',
      'Report a bug titled "Broken logo" and assign it to kim',
      ticket('new', 'Broken logo', { owner: 'kim' }),
    ],
    ['/tickets/12', 'Retitle this to "Login fails everywhere"', ticket('12', 'Login fails everywhere', {})],
    ['/tickets/12', 'Resolve ticket 14', unsure],
    ['/tickets', 'Assign ticket 12 to zoe', unsure],
    ['/tickets', 'issue 13 is fixed, set it to resolved', typo({ status: 'resolved' })],
    ['/tickets', 'Change the title of ticket 13 to Typos in the footer', ticket('13', 'Typos in the footer', {})],
    ['/tickets/12', 'Set the status of ticket 13 to resolved', unsure],
    ['/tickets', 'Delete ticket 12', unsure],
  ],
  'effects that fail to show': [
    ['/desk/links', 'Open the rota', unsure],
    ['/desk/links', 'Open my payslips', { status: 'needs_login' }],
    ['/stubborn', 'Delete the Garage key', { status: 'unverified', received: 'Garage' }],
  ],
  'widgets and forms': [
    ['/people', 'Find Cleopatra in the directory and click on her email', 'mail Cleopatra'],
    ['/feed', 'Like the post by @pim', 'like pim'],
    ['/feed', 'For the user @quinn, click "Copy link to post"', 'link quinn'],
    ['/feed', 'Mute ola', 'mute ola'],
    ['/sections', 'Look through the sections and click the link "travel form"', 'Travel'],
    ['/survey', 'Choose 4 for how satisfied I am and Yes for recommend, then submit', 'score=4&again=Yes&more='],
    ['/survey', 'Tick every topping except ham and submit', 'Olives=on&Basil=on&more='],
    ['/survey', 'Check the 2nd checkbox and the 5th radio button, then press Submit', 'score=5&Ham=on&more='],
    ['/boxes', 'Type 42 into the second box and submit', 'a=&b=42&c='],
    ['/secret', 'Enter the password "k9" into both fields and submit', 'a=k9&b=k9'],
    ['/stepper', 'Set adults to 3 and continue', 'adults 3'],
    ['/hotels', 'Show hotels with a pool under 150', 'GET /results?max=150&pool=on&sort=Recommended'],
    ['/hotels', 'Sort by price, highest first', 'GET /results?max=&sort=Price: high to low'],
    ['/photo', 'Add sunset to the tags', 'tags=sea, boats, sunset'],
    ['/photo', 'Add the tag "night" to this photo', 'tags=sea, boats, night'],
    ['/photo', 'Remove the tag boats', 'tags=sea'],
    ['/hovers', 'Delete Post office', 'Post office'],
    ['/staff/find', 'Suspend the user kit', unsure],
    ['/profile', 'Update my phone number to 555 0199', 'Phone 555 0199'],
    ['/profile', 'Change my name to Kit Rowe', 'Name Kit Rowe'],
    ['/taken', 'Create an account with the username kit', { status: 'unverified', received: 'user=kit' }],
  ],
};
