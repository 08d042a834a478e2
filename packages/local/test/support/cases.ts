import type { RunOptions } from '@fastbrowse/agent';

/** Where to start, what to ask, and all that the server should receive, decoded. A status stands for a run that must stop with nothing sent. */
export type Case = [
  path: string,
  task: string,
  expected: string | { status: string; received?: string },
  options?: RunOptions,
];

export const unsure = { status: 'unverified' };

export const cases: Record<string, Case[]> = {
  forms: [
    [
      '/contact',
      'Send a message with name Ada King, email ada@example.com and message "Is it in stock?"',
      'name=Ada King&email=ada@example.com&subject=&dept=Choose one&message=Is it in stock?',
    ],
    [
      '/',
      'Could you contact the Billing department as Ada King (ada@example.com) saying my invoice is wrong',
      'name=Ada King&email=ada@example.com&subject=&dept=Billing&message=my invoice is wrong',
    ],
    [
      '/contact',
      'name: bo chen, email: bo@example.com, subject: Problem with my order, message: It never came. Submit the form.',
      'name=bo chen&email=bo@example.com&subject=Problem with my order&dept=Choose one&message=It never came',
    ],
    [
      '/contact',
      "Put 'Bo' in the name field, bo@example.com in email and 'Hi, there' in the message box, tick send me a copy, then press Send message",
      'name=Bo&email=bo@example.com&subject=&dept=Choose one&message=Hi, there&copy=on',
    ],
    [
      '/contact',
      'Fill in the form and send it',
      'name=Bo&email=bo@example.com&subject=&dept=Sales&message=Hi',
      { inputs: { full_name: 'Bo', email: 'bo@example.com', department: 'Sales', message: 'Hi' } },
    ],
    [
      '/',
      'Register Ada King with email ada@example.com, password S3cret!x, born 9 March 1990, country Guinea. Accept the terms, no newsletter.',
      'first=Ada&last=King&email=ada@example.com&pw=S3cret!x&pw2=S3cret!x&dob=09/03/1990&country=Guinea&terms=on',
    ],
    [
      '/signup',
      'sign up with first name Li, surname Wei, e-mail li@example.com, from Papua New Guinea',
      'first=Li&last=Wei&email=li@example.com&pw=&pw2=&dob=&country=Papua New Guinea&news=on',
    ],
    [
      '/table',
      'Book a table for 4 on 12 May 2031 at 7:30 pm on the terrace under the name Okafor',
      'name=Okafor&phone=&date=2031-05-12&time=7:30 PM&guests=4&seat=Terrace',
    ],
    [
      '/table',
      "I'd like to reserve for two people, May 3rd 2031, 19:00, name is Jo March, phone 020 7946 0018, high chair yes",
      'name=Jo March&phone=020 7946 0018&date=2031-05-03&time=7:00 PM&guests=2&chair=Yes',
    ],
    [
      '/address',
      'Save the address of Amara Okafor, who lives at 115 Harbour Street in Leeds',
      'name=Amara Okafor&street=115 Harbour Street&city=Leeds',
    ],
    [
      '/ship',
      'Set the shipping street to 12 Mill Lane, the shipping city to St Albans and the billing city to York, choose express, pick Card and Box, and save',
      's1=12 Mill Lane&c1=St Albans&p1=&s2=&c2=York&method=Express delivery ($9)&extras=Card&extras=Box',
    ],
    ['/', 'In settings, change my display name to Night Owl', 'name=Night Owl&lang=English&mail=on&volume=10'],
    [
      '/settings',
      'Turn on dark mode, turn off email notifications and set the volume to 65',
      'name=Old&lang=English&dark=on&volume=65',
    ],
    ['/', 'switch the language to Deutsch', 'name=Old&lang=Deutsch&mail=on&volume=10'],
    [
      '/step1',
      'Apply for the Driver position as Sam Reyes with 6 years of experience',
      'name=Sam Reyes | years=6&job=Driver',
    ],
    ['/', 'Subscribe to the newsletter with kim@example.com', 'news=kim@example.com'],
    ['/contact', 'Enter Bo as the name but do not send the form', ''],
  ],
  'signing in and searching': [
    ['/', 'Log in as marta with password hunter2', 'user=marta&pw=hunter2'],
    [
      '/login',
      'Sign in',
      'user=marta&pw=open sesame',
      { inputs: { username: 'marta' }, secrets: { PASSWORD: 'open sesame' } },
    ],
    [
      '/login',
      'Enter the username "ab" and the password "cd", check Remember me and press Sign in',
      'user=ab&pw=cd&remember=on',
    ],
    [
      '/',
      'Search for copper kettle, open the first result and add 3 to the basket with a brushed finish',
      'GET /results?q=copper kettle | qty=3&finish=Brushed',
    ],
    ['/', 'search the site for "tea and coffee"', 'GET /results?q=tea and coffee'],
  ],
  rows: [
    ['/staff', 'Delete Omar Lind', 'delete Omar Lind'],
    ['/staff', 'Rename Omar Lind to Omar Berg', 'name=Omar Berg&team=Legal&email=lind@example.com'],
    ['/todo', 'Check off "Pay rent"', 'tick Pay rent'],
    ['/', 'Go to the staff page, find the person in Finance and remove them', 'delete Omar Haddad'],
    ['/staff', "Remove Ines Duarte's email", 'name=Ines Duarte&team=Design&email='],
    ['/admin', 'Archive Salt Roads', 'action=Archive selected books&id=0'],
    ['/files', 'Rename budget.xlsx to costs.xlsx', 'rename budget.xlsx costs.xlsx'],
    ['/staff', 'delete yuki mori', 'delete Yuki Mori'],
    ['/staff', "Change Ines Duarte's email to id@example.com", 'name=Ines Duarte&team=Design&email=id@example.com'],
    [
      '/staff',
      'Edit Omar Haddad and set the team to Marketing',
      'name=Omar Haddad&team=Marketing&email=omar@example.com',
    ],
    ['/staff', 'Delete Ines Duarte and Omar Lind', 'delete Ines Duarte | delete Omar Lind'],
    ['/todo', 'Add "Buy milk" to the list and mark Pay rent as done', 'add Buy milk | tick Pay rent'],
    ['/todo', 'add a todo called feed the cat', 'add feed the cat'],
    ['/todo', 'remove water the plants', 'delete Water the plants'],
  ],
  'records with editors': [
    ['/stock', 'Make the count for Brass hinge 30', 'part=Brass hinge&count=30'],
    ['/stock', 'Change Brass hinge count to 30', 'part=Brass hinge&count=30'],
    ['/stock', 'get rid of the Brass hook', 'part=Brass hook&count=4&delete=1'],
    ['/stock', 'Delete the Brass bolt', unsure],
    ['/quay', 'On this page, replace 12 with 14', 'text=Berth 14 is free. Ask at gate 120.&why='],
    ['/quay', 'Append the line "Mind the gap."', 'text=Berth 12 is free. Ask at gate 120.\r\nMind the gap.&why='],
    ['/notes', 'Change the text of North quay to "Closed"', 'text=Closed&why='],
    ['/quay/move', 'Move this page to East quay', 'to=East quay'],
    ['/quay/move', 'Move this page under Berths', unsure],
    ['/notes', 'Could you find the article about the north quay and open it?', 'GET /quay'],
    ['/draft', 'Change the text to "Hello" and save it', 'Hello'],
    ['/notes', 'Open West quay', unsure],
    ['/saga', 'On this page, change 12 to 13', unsure],
    ['/saga', 'Add "The end" to this page', unsure],
  ],
  'dates, scrolling and tabs': [
    ['/born', 'Set the date of birth to 9 March 1990', 'd=9&m=March&y=1990&bill=&start='],
    ['/born', 'Set the billing month to November 2031', 'd=1&m=January&y=1989&bill=2031-11&start='],
    ['/born', 'Set the start to 3 May 2031 at 9:05 pm', 'd=1&m=January&y=1989&bill=&start=2031-05-03T21:05'],
    ['/visit', 'Set the visit to 3 May 2031 at 2:30 pm', 'date=2031-05-03&time=14:30&month=2031-05'],
    ['/visit', 'Set the date to 3 May 2031', 'date=2031-05-03&time=&month='],
    ['/tall', 'Scroll to the bottom', 'end'],
    ['/tall', 'Click the Kettle link, close that tab and scroll to the end', 'GET /one | end'],
    ['/', 'Open the staff page, then go to SITE/todo and tick Pay rent', 'tick Pay rent'],
  ],
  widgets: [
    ['/desk', 'Click the flag icon for Omar', 'flag Omar'],
    ['/desk', 'Press Run', 'run'],
    ['/desk', 'Set copies to 4 and click Print', 'copies 4'],
    ['/memo', 'Focus the text box', 'focused'],
    ['/code', 'Enter the code 4821 and submit', 'd=4&d=8&d=2&d=1'],
    ['/widgets', 'Open the Reviews tab and switch on Wi-Fi', 'reviews | wifi true'],
    ['/widgets', 'Set the size to large', 'size Large'],
    ['/widgets', 'Choose Extra large', 'size Extra large'],
    ['/widgets', 'Click Duplicate', 'duplicate'],
    ['/widgets', 'Hover over Products and click Kettles', 'GET /two'],
    ['/widgets', 'Double-click notes.txt, then right-click photo.png', 'double | right'],
    ['/widgets', 'Drag Write report to Finished', 'dropped'],
    ['/widgets', 'Press Ctrl+K', 'chord'],
    ['/widgets', 'Click Nickname and enter "Ace" in the prompt', 'prompt Ace'],
    ['/widgets', 'Click the "ok" button', 'ok'],
    ['/widgets', 'Download the annual report', 'GET /report.csv'],
    ['/widgets', 'Upload my photo', 'file package.json', { files: ['package.json'] }],
    ['/calendar', 'Pick 14 March 2031 as the date', '3/14'],
  ],
  'what it does not know': [
    ['/staff', 'Delete Omar', unsure],
    ['/staff', 'Delete everyone except Ines Duarte', unsure],
    ['/settings', 'If dark mode is on, set the volume to 5', unsure],
    ['/staff', 'Delete Greta Holm', unsure],
    ['/admin/books', 'Delete the author Nadia Ferro', unsure],
    ['/prefs', 'Turn off the monthly digest', unsure],
    ['/contact', 'Send a message saying "Hello"', { status: 'needs_input' }],
    ['/table', 'Book a table for 4 on 12 May 2031 under the name Okafor with a vegan menu', unsure],
    ['/table', 'Book a table for 9 on 12 May 2031 under the name Okafor', unsure],
    ['/settings', 'Set the language to Klingon', unsure],
    ['/widgets', 'Set the size to gigantic', unsure],
    ['/refuses', 'Change the nickname to ace', unsure],
    ['/widgets', 'Upload my photo', { status: 'needs_input' }],
    ['/login', 'Delete my oldest invoice', { status: 'needs_login' }],
    ['/contact', 'Send a message', { status: 'needs_input' }],
    ['/robot', 'Open the catalogue', { status: 'blocked' }],
    ['/staff', 'Delete Omar Lind', { status: 'needs_confirmation' }, { authorize: false }],
  ],
};

/** What a server received that a task could have caused: its writes, and the reads that `expected` names. */
export function summarize(
  requests: { method: string; path: string; query: URLSearchParams; body: string }[],
  expected: string,
) {
  const decode = (text: string) => decodeURIComponent(text.replaceAll('+', ' '));
  return requests
    .filter(({ method, path }) => method === 'POST' || (path !== '/' && expected.includes(`GET ${path}`)))
    .map(({ method, path, query, body }) =>
      decode(method === 'POST' ? body : `GET ${path}${query.size > 0 ? `?${query}` : ''}`),
    )
    .join(' | ');
}
