import { box, field, form, page, radios, select } from './pages.ts';

/** Pages in the styles of wikis, trackers, directories and widget kits. */

const WIKI_TOOLS = (id: string) =>
  `<nav><a href="/wiki/${id}/edit">Edit this page</a> <a href="/wiki/${id}/revisions">Old revisions</a> <a href="/wiki/${id}/lock">Lock page</a> <a href="/wiki/map">Sitemap</a></nav><form role="search" action="/wiki/search"><input name="q" aria-label="Search"><button>Search</button></form>`;
const ARTICLES = {
  start: ['Start', 'Welcome to the allotment.'],
  compost: ['Compost', 'Turn the heap every 3 weeks.\nKeep it damp.\nNo meat.'],
  tools: ['Tool shed', 'The code is 4410.'],
};
const wiki = Object.entries(ARTICLES).flatMap(([id, [title = '', text]]) => [
  [
    `/wiki/${id}`,
    page(title, `<p>${text}</p>${id === 'start' ? '<a href="/wiki/compost">Compost</a>' : ''}${WIKI_TOOLS(id)}`),
  ],
  [`/wiki/${id}/revisions`, page(`Old revisions of ${title}`, WIKI_TOOLS(id))],
  [`/wiki/${id}/lock`, page(`Lock ${title}`, form(`<input type="hidden" name="lock" value="${id}">`, 'Confirm'))],
  [
    `/wiki/${id}/edit`,
    page(
      `Editing ${title}`,
      `<form method="post" action="/sent"><textarea name="${id}">${text}</textarea><button>Save</button><button name="preview">Preview</button>${field('Edit summary', 'why')}${box('Minor changes', 'minor')}</form>`,
    ),
  ],
]);
const TICKETS = [
  ['12', 'Login fails on Safari', 'open'],
  ['13', 'Typo in the footer', 'open'],
  ['120', 'Slow search', 'resolved'],
];
const ticketForm = (id: string, title: string, button: string) =>
  form(
    `<input type="hidden" name="id" value="${id}"><table><tr><th>Title<td><input name="title" value="${title}"><tr><th>Priority<td><select name="priority"><option>normal<option>urgent</select><tr><th>Status<td><select name="status"><option>open<option>in-progress<option>resolved</select><tr><th>Assigned To<td><select name="owner"><option>nobody<option>kim<option>raj</select><tr><th>Change Note<td><textarea name="note"></textarea></table>`,
    button,
  );
const person = (name: string) =>
  `<div><h2>${name}</h2><p>Phone: <a href="#" onclick="log('call ${name}')">555 01${name.length}</a></p><p>Email: <a href="#" onclick="log('mail ${name}')">${name.toLowerCase()}@example.com</a></p></div>`;
const story = (author: string) =>
  `<article><b>@${author}</b><p>News from ${author}.</p><button aria-label="Like" onclick="log('like ${author}')">♡</button><button aria-label="More" aria-expanded="false" onclick="this.ariaExpanded = true; this.nextSibling.hidden = false">⋯</button><div hidden><button onclick="log('mute ${author}')">Mute @${author}</button><button onclick="log('link ${author}')">Copy link to post</button></div></article>`;

export const sitePages: Record<string, string> = {
  ...Object.fromEntries(wiki),
  '/wiki/map': page('Sitemap', '<a href="/wiki/compost">Compost</a>'),
  '/wiki/search': page('Search results', '<ul><li><a href="/wiki/tools">Tool shed</a></ul>'),
  '/tickets': page(
    'List of tickets',
    `<aside><b>Tickets</b> <a href="/tickets/new">Create New</a></aside><table><tr><th>ID<th>Title<th>Status${TICKETS.map(([id, title, status]) => `<tr><td>${id}<td><a href="/tickets/${id}">${title}</a><td>${status}`).join('')}</table>`,
  ),
  '/tickets/new': page('New ticket', ticketForm('new', '', 'Submit New Entry')),
  ...Object.fromEntries(
    TICKETS.map(([id = '', title = '']) => [
      `/tickets/${id}`,
      page(`Ticket ${id}: ${title}`, ticketForm(id, title, 'Submit Changes')),
    ]),
  ),
  '/people': page(
    'Directory',
    `<div id="card">${person('Alma')}</div><button aria-label="Next" onclick="card.innerHTML = later.content.children[turned++].outerHTML; this.disabled = turned > 1">›</button><template id="later">${person('Bruno')}${person('Cleopatra')}</template><script>let turned = 0;</script>`,
  ),
  '/feed': page('Feed', story('ola') + story('pim') + story('quinn')),
  '/sections': page(
    'Handbook',
    ['Leave', 'Salary', 'Travel']
      .map(
        (name) =>
          `<details><summary>${name}</summary><p>Ask for the <a href="#" onclick="log('${name}')">${name.toLowerCase()} form</a>.</p></details>`,
      )
      .join(''),
  ),
  '/survey': page(
    'Survey',
    form(
      radios('How satisfied are you?', 'score', '1|2|3|4|5') +
        radios('Would you recommend us?', 'again', 'Yes|No') +
        `<fieldset><legend>Toppings</legend>${['Olives', 'Ham', 'Basil'].map((name) => box(name, name)).join('')}</fieldset>` +
        '<label>Anything else? <textarea name="more"></textarea></label>',
      'Submit',
    ),
  ),
  '/boxes': page('Codes', form('<p><input name="a"><p><input name="b"><p><input name="c">', 'Submit')),
  '/secret': page(
    'Choose a password',
    form(field('Password', 'a', 'type="password"') + field('Verify password', 'b', 'type="password"'), 'Submit'),
  ),
  '/stepper': page(
    'Tickets',
    `<div role="group" aria-label="Adults"><span>Adults</span> <button aria-label="Decrease adults" onclick="count.textContent--">−</button> <output id="count">1</output> <button aria-label="Increase adults" onclick="count.textContent++">+</button></div><button onclick="log('adults ' + count.textContent)">Continue</button>`,
  ),
  '/hotels': page(
    'Hotels',
    `<form action="/results">${field('Max price', 'max', 'type="number"')}${box('Free parking', 'parking')}${box('Pool', 'pool')}${select('Sort by', 'sort', 'Recommended|Price: low to high|Price: high to low|Rating')}<button>Apply filters</button></form>`,
  ),
  '/profile': page(
    'Your profile',
    `<dl>${[
      ['Name', 'Kit Lowe'],
      ['Phone', '555 0100'],
    ]
      .map(
        ([label, value]) =>
          `<div><dt>${label}<dd><span>${value}</span> <button aria-label="Edit ${label}" onclick="edit(this, '${label}')">✎</button></div>`,
      )
      .join('')}</dl>
    <script>function edit(button, label) { const cell = button.parentNode; cell.innerHTML = '<input aria-label="' + label + '" value="' + cell.firstChild.textContent + '"><button>Save</button><button>Cancel</button>';
      cell.children[1].onclick = () => { log(label + ' ' + cell.firstChild.value); cell.textContent = cell.firstChild.value; }; }</script>`,
  ),
  '/desk/links': page('Links', '<a href="/desk/gone">Rota</a> <a href="/login">Payslips</a>'),
  '/desk/gone': page('Page not found', '<p>Try the search.</p>'),
  '/stubborn': page(
    'Keys',
    `<ul>${['Front door', 'Garage'].map((name) => `<li>${name} <button onclick="fetch('/log', { method: 'POST', body: '${name}' })">Delete</button>`).join('')}</ul>`,
  ),
  '/photo': page('Harbour at dusk', form(field('Tags', 'tags', 'value="sea, boats"'), 'Save')),
  '/hovers': page(
    'Errands',
    `<style>li button { display: none } li:hover button { display: inline }</style><ul>${['Post office', 'Post office box'].map((name) => `<li>${name} <button onclick="log('${name}'); this.parentNode.remove()">×</button>`).join('')}</ul>`,
  ),
  '/staff/find': page('Staff', `<form action="/results">${field('Username', 'user')}<button>Search</button></form>`),
  '/taken': page('Join', form(field('Username', 'user'), 'Create account', '/taken/again')),
  '/taken/again': page(
    'Join',
    `<p>That one belongs to somebody else.</p>${form(field('Username', 'user', 'value="kit"'), 'Create account', '/taken/again')}`,
  ),
};
