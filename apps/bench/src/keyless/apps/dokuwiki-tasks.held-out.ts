import type { AppTask } from './application.ts';

export const DOKUWIKI_PAGES: Record<string, string> = {
  start:
    '====== Observatory handbook ======\n  * [[telescopes|Telescopes]]\n  * [[visiting|Visiting]]\n  * [[rota|Duty rota]]\n  * [[notices|Notices]]',
  telescopes:
    '====== Telescopes ======\n^ Name ^ Aperture ^ Installed ^\n| Hale refractor | 180 mm | 1928 |\n| Brandt reflector | 610 mm | 1987 |\n| Solar scope | 90 mm | 2011 |\n\nAll stand under the [[dome]].',
  dome: '====== Dome ======\nThe dome must be closed when the wind exceeds 55 km/h. A full turn takes four minutes.',
  visiting:
    '====== Visiting ======\nPublic evenings start at 19:30. An adult ticket costs 8 euros. The car park holds 26 cars.',
  rota: '====== Duty rota ======\n^ Night ^ Guide ^\n| Monday | Ilse |\n| Wednesday | Kwame |\n| Friday | Rosa |',
  notices: 'Nothing to report.',
  generator: '====== Generator ======\nThe backup generator runs on diesel. Its tank holds 140 litres.',
  meteorites: '====== Meteorites ======\nThe heaviest piece in the collection is a pallasite of 3.2 kg.',
  scratch: 'Left over from the move.',
};

export const DOKUWIKI_USERS = [
  'warden:Night Warden:warden@sky.example:admin,user',
  'ilse:Ilse Maurer:ilse@sky.example:user',
  'kwame:Kwame Boateng:kwame@sky.example:user',
  'rosa:Rosa Quintero:rosa@sky.example:user',
  'intern:Summer Intern:intern@sky.example:user',
];

const page = (id: string): string => `/doku.php?id=${id}`;
const USERS = page('start&do=admin&page=usermanager');
const SETTINGS = page('start&do=admin&page=config');

export const DOKUWIKI_TASKS: AppTask[] = [
  { id: 'search-word', text: 'search for diesel', url: /q=diesel/i },
  {
    id: 'search-open',
    text: 'Look up "pallasite" with the site search and open the page it finds.',
    url: /id=meteorites/,
    shows: '.mode_show',
  },
  { id: 'open-link', text: 'Take me to the duty rota.', url: /id=rota/, shows: '.mode_show' },
  { id: 'open-deep', text: 'Open Telescopes, then follow the link to the dome', url: /id=dome/, shows: '.mode_show' },
  { id: 'open-sitemap', text: 'sitemap please', url: /do=index/ },
  {
    id: 'open-revisions',
    text: 'Can you show the old revisions of the Visiting page?',
    url: /id=visiting&do=revisions/,
  },
  { id: 'open-admin', text: 'Go to Admin and open the User Manager.', session: 'given', url: /page=usermanager/ },
  { id: 'lookup-price', text: 'How much is an adult ticket?', expected: { answer: '8 euros' } },
  { id: 'lookup-cell', text: 'aperture of the Brandt reflector', expected: { answer: '^(?!.*(180|90) mm).*610 mm' } },
  {
    id: 'lookup-guide',
    text: "Who's the guide on Wednesday night?",
    expected: { answer: '^(?!.*(Ilse|Rosa)).*Kwame' },
  },
  {
    id: 'lookup-deep',
    text: 'Find out at what wind speed the dome has to be closed.',
    expected: { answer: '55 km/h' },
  },
  { id: 'lookup-unlinked', text: "How many litres does the generator's tank hold?", expected: { answer: '\\b140\\b' } },
  {
    id: 'lookup-user',
    text: 'Tell me the email address of Rosa Quintero.',
    start: USERS,
    session: 'given',
    expected: { answer: '^(?!.*(ilse|kwame)@).*rosa@sky\\.example' },
  },
  { id: 'sign-in', text: 'Please sign me in, my username is warden.', session: 'asked' },
  {
    id: 'sign-in-open',
    text: "Log in as 'warden' using the password, then go to the admin page",
    session: 'asked',
    url: /do=admin/,
  },
  {
    id: 'edit-replace',
    text: 'Edit the Notices page so that it reads "Closed on Sunday for repairs" and save.',
    changes: { 'page/notices': 'Closed on Sunday for repairs' },
  },
  {
    id: 'edit-summary',
    text: "Set this page's text to 'Mirror cleaning on Thursday', with the edit summary 'weekly update'.",
    start: page('notices'),
    changes: { 'page/notices': 'Mirror cleaning on Thursday' },
  },
  {
    id: 'edit-append',
    text: 'Append "Dogs are welcome." to this page',
    start: page('visiting'),
    changes: { 'page/visiting': /^====== Visiting ======\nPublic evenings .* 26 cars\.\s*Dogs are welcome\.$/ },
  },
  {
    id: 'edit-value',
    text: 'on this page replace 19:30 with 20:15',
    start: page('visiting'),
    changes: { 'page/visiting': /^====== Visiting ======\nPublic evenings start at 20:15\. An adult .* 26 cars\.$/ },
  },
  {
    id: 'edit-signed-in',
    text: 'Log in as warden, open Notices and change its content to "Gate code changed".',
    session: 'asked',
    changes: { 'page/notices': 'Gate code changed' },
  },
  {
    id: 'create-page',
    text: 'Create this page with the text: Bring a red torch',
    start: page('checklist'),
    changes: { 'page/checklist': 'Bring a red torch' },
  },
  {
    id: 'form-register',
    text: 'Register a new account: username vega, password "blue-star-2290", real name Vega Lund, email vega@sky.example',
    changes: { 'user/vega': 'Vega Lund:vega@sky.example:user' },
  },
  {
    id: 'form-add-user',
    text: 'Add a user "otto" with the password "north-pier-5512", real name "Otto Frey" and email "otto@sky.example".',
    start: USERS,
    session: 'given',
    changes: { 'user/otto': 'Otto Frey:otto@sky.example:user' },
  },
  {
    id: 'edit-user-mail',
    text: "Change ilse's email to maurer@sky.example.",
    start: USERS,
    session: 'given',
    changes: { 'user/ilse': 'Ilse Maurer:maurer@sky.example:user' },
  },
  {
    id: 'edit-user-name',
    text: 'In the user manager, edit kwame and make his real name Kwame B. Mensah',
    start: page('start&do=admin'),
    session: 'given',
    changes: { 'user/kwame': 'Kwame B. Mensah:kwame@sky.example:user' },
  },
  {
    id: 'delete-user',
    text: 'The Summer Intern has left. Remove that user.',
    start: USERS,
    session: 'given',
    changes: { 'user/intern': null },
  },
  {
    id: 'tick-delete',
    text: 'select rosa and intern and click Delete Selected',
    start: USERS,
    session: 'given',
    changes: { 'user/rosa': null, 'user/intern': null },
  },
  {
    id: 'form-title',
    text: 'Set the wiki title to "Hilltop Observatory" and save the settings.',
    start: SETTINGS,
    session: 'given',
    changes: { 'setting/title': 'Hilltop Observatory' },
  },
  {
    id: 'form-tagline',
    text: 'Under Admin, Configuration Settings, make the tagline Clear skies',
    session: 'given',
    changes: { 'setting/tagline': 'Clear skies' },
  },
  {
    id: 'tick-setting',
    text: 'Turn on hierarchical breadcrumbs and save.',
    start: SETTINGS,
    session: 'given',
    changes: { 'setting/youarehere': '1' },
  },
  {
    id: 'pick-setting',
    text: 'Could you switch the interface language to de?',
    start: SETTINGS,
    session: 'given',
    changes: { 'setting/lang': 'de' },
  },
  {
    id: 'form-two',
    text: 'number of entries per page in the recent changes: 40, number of breadcrumbs: 5. Save.',
    start: SETTINGS,
    session: 'given',
    changes: { 'setting/recent': '40', 'setting/breadcrumbs': '5' },
  },
];
