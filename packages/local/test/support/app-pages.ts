import { box, field, form, page, radios, select } from './pages.ts';

/** Pages in the styles of admin sites and single-page applications. */

const BOOKS = [
  ['Salt Roads', 'Nadia Ferro', 'Draft'],
  ['Winter Orchard', 'Paul Imre', 'Published'],
  ['Winter Orchard II', 'Paul Imre', 'Draft'],
];
const chosen = (options: string, value: string) => [value, ...options.split('|').filter((o) => o !== value)].join('|');
const bookForm = ([title = '', author = '', status = 'Draft']: string[], id: string) =>
  `<form method="post" action="/admin/saved"><input type="hidden" name="id" value="${id}">${field('Title:', 'title', `value="${title}" required`)}${field('Author:', 'author', `value="${author}"`)}${select('Status:', 'status', chosen('Draft|Published', status))}${box('Featured', 'featured')}
  <input type="submit" value="Save"> <input type="submit" name="more" value="Save and add another"> ${title && `<a href="/admin/books/${id}/delete">Delete</a>`}</form>`;
const section = (name: string, path: string) =>
  `<tr><th><a href="${path}">${name}</a><td><a href="${path}/add">Add</a><td><a href="${path}">Change</a>`;
const toggle = (label: string, on: boolean) =>
  `<div><span id="${label.replaceAll(' ', '')}">${label}</span> <button role="switch" aria-checked="${on}" aria-labelledby="${label.replaceAll(' ', '')}" onclick="this.ariaChecked = this.ariaChecked !== 'true'; log('${label} ' + this.ariaChecked)">◐</button></div>`;
const tabs = (panels: Record<string, string>) =>
  `<div role="tablist">${Object.keys(panels)
    .map(
      (name, at) =>
        `<button role="tab" aria-selected="${at === 0}" onclick="document.querySelectorAll('[role=tab]').forEach((tab) => tab.ariaSelected = tab === this); document.querySelectorAll('[role=tabpanel]').forEach((panel, at) => panel.hidden = at !== ${at})">${name}</button>`,
    )
    .join('')}</div>${Object.values(panels)
    .map((body, at) => `<div role="tabpanel" ${at ? 'hidden' : ''}>${body}</div>`)
    .join('')}`;
const fileRow = (name: string, owner: string) =>
  `<tr><td>${name}<td>${owner}<td><button aria-label="More actions" aria-haspopup="menu" aria-expanded="false" onclick="openMenu(this, '${name}')">⋯</button>`;
const mail = (from: string, subject: string) =>
  `<li><input type="checkbox" aria-label="Select" value="${from}"> <b>${from}</b> <a href="#${from}" onclick="read('${from}', '${subject}')">${subject}</a> <button aria-label="Star" onclick="log('star ${from}')">☆</button>`;
const product = (name: string, price: number) =>
  `<article><h2>${name}</h2><p>$${price}</p><button onclick="log('cart ${name}')">Add to cart</button> <button onclick="log('wish ${name}')">Save for later</button></article>`;
const line = (name: string) =>
  `<tr><td>${name}<td><input type="number" aria-label="Quantity" name="${name}" value="1"><td><button type="button" onclick="log('remove ${name}'); this.closest('tr').remove()">Remove</button>`;

export const appPages: Record<string, string> = {
  '/admin': page(
    'Site administration',
    `<table>${section('Books', '/admin/books')}${section('Publishers', '/admin/publishers')}</table>`,
  ),
  '/admin/books': page(
    'Select book to change',
    `<a href="/admin/books/add">Add book</a><form role="search"><input name="q" aria-label="Search books"><button>Search</button></form>
    <aside><h2>Filter</h2><h3>By status</h3><a href="?status=Draft">Draft</a> <a href="?status=Published">Published</a></aside>
    <form method="post" action="/admin/saved">${select('Action:', 'action', '---------|Delete selected books|Archive selected books')}<button>Go</button>
    <table><tr><th><th><a href="?o=title">Title</a><th><a href="?o=author">Author</a><th>Status${BOOKS.map(([title, author, status], id) => `<tr><td><input type="checkbox" name="id" value="${id}" aria-label="Select"><th><a href="/admin/books/${id}">${title}</a><td>${author}<td>${status}`).join('')}</table></form>`,
  ),
  '/admin/books/add': page('Add book', bookForm([], 'new')),
  ...Object.fromEntries(
    BOOKS.flatMap((book, id) => [
      [`/admin/books/${id}`, page('Change book', `<h2>${book[0]}</h2>${bookForm(book, `${id}`)}`)],
      [
        `/admin/books/${id}/delete`,
        page(
          'Are you sure?',
          `<p>Are you sure you want to delete the book "${book[0]}"?</p>${form(`<input type="hidden" name="delete" value="${id}">`, 'Yes, I’m sure', '/admin/saved')}<a href="/admin">No, take me back</a>`,
        ),
      ],
    ]),
  ),
  '/admin/publishers': page('Select publisher to change', '<a href="/admin/publishers/add">Add publisher</a>'),
  '/admin/publishers/add': page(
    'Add publisher',
    form(field('Name:', 'name', 'required') + field('Website:', 'site', 'type="url"'), 'Save', '/admin/saved'),
  ),
  '/admin/saved': page('Site administration', '<p role="status">The change was saved.</p>'),
  '/prefs': page(
    'Preferences',
    tabs({
      Profile: form(
        field('Display name', 'name', 'value="Kit"') +
          '<label>Bio <textarea name="bio">I bake bread.</textarea></label>',
        'Update profile',
      ),
      Notifications: toggle('Weekly digest', true) + toggle('Mention alerts', false) + toggle('Product news', true),
      Appearance: form(
        radios('Theme', 'theme', 'Light|Dark|System') + select('Font size', 'size', 'Small|Medium|Large'),
        'Save',
      ),
      Security: form(
        field('Current password', 'old', 'type="password"') +
          field('New password', 'new', 'type="password"') +
          field('Confirm new password', 'again', 'type="password"'),
        'Change password',
      ),
    }),
  ),
  '/files': page(
    'Files',
    `<button onclick="ask('New folder', 'Create', '', (name) => log('folder ' + name))">New folder</button> <button onclick="log('export')">Export</button>
    <table><tr><th>Name<th>Owner<th>${fileRow('budget.xlsx', 'Ana')}${fileRow('Roadmap', 'Ben')}${fileRow('Roadmap 2030', 'Cy')}</table>
    <div role="menu" hidden><button role="menuitem" onclick="ask('Rename', 'OK', file, (name) => log('rename ' + file + ' ' + name))">Rename</button><button role="menuitem" onclick="log('copy ' + file)">Make a copy</button><button role="menuitem" onclick="ask('Move to trash?', 'Move to trash', null, () => log('trash ' + file))">Move to trash</button></div><dialog></dialog>
    <script>let file; const menu = document.querySelector('[role=menu]'), dialog = document.querySelector('dialog');
    menu.onclick = () => { menu.hidden = true; };
    function openMenu(button, name) { file = name; menu.hidden = false; }
    function ask(title, verb, value, done) {
      dialog.innerHTML = '<h2>' + title + '</h2>' + (value === null ? '' : '<label>Name <input value="' + value + '"></label>') + '<button>Cancel</button><button>' + verb + '</button>';
      dialog.lastChild.previousSibling.onclick = () => dialog.close();
      dialog.lastChild.onclick = () => { done(dialog.querySelector('input')?.value); dialog.close(); };
      dialog.showModal();
    }</script>`,
  ),
  '/inbox': page(
    'Inbox',
    `<div id="view"><button onclick="log('archive ' + [...document.querySelectorAll(':checked')].map((box) => box.value))">Archive</button><ul>${mail('Ravi', 'Lunch plans')}${mail('Mona', 'Invoice overdue')}${mail('Tess', 'Trip photos')}</ul></div>
    <script>function read(from, subject) {
      view.innerHTML = '<h2>' + subject + '</h2><p>From ' + from + '</p><button>Reply</button> <button>Forward</button> <button>Delete</button><div></div>';
      const [reply, forward, remove] = view.querySelectorAll('button');
      const write = (kind, to) => { view.lastChild.innerHTML = '<label>To <input value="' + to + '"></label><textarea aria-label="Message"></textarea><button>Send</button>';
        view.lastChild.lastChild.onclick = () => { log([kind, from, view.querySelector('input').value, view.querySelector('textarea').value].join(' ').trim()); view.lastChild.innerHTML = ''; }; };
      reply.onclick = () => write('reply', from); forward.onclick = () => write('forward', ''); remove.onclick = () => log('delete ' + from);
    }</script>`,
  ),
  '/shop': page('Shop', product('Canvas tote', 18) + product('Canvas cap', 12) + product('Steel bottle', 25)),
  '/bag': page(
    'Your cart',
    form(`<table>${line('Canvas tote')}${line('Steel bottle')}</table>`, 'Update cart') +
      form(field('Promo code', 'code'), 'Apply'),
  ),
  '/issue': page(
    'Printer jams on tray 2',
    `<p>Opened by Lena</p><label>Priority <select onchange="log('priority ' + this.value)"><option>Low<option>High</select></label>
    <label>Assignee <select onchange="log('assignee ' + this.value)"><option>Nobody<option>Lena Roth<option>Sam Ito</select></label>
    <button onclick="log('closed')">Close issue</button>${form('<textarea name="text" placeholder="Leave a comment"></textarea>', 'Comment')}`,
  ),
  '/chores': page(
    'todos',
    `<input placeholder="What needs to be done?" onkeydown="if (event.key === 'Enter') { log('add ' + this.value); this.value = ''; }"><ul>${['Walk the dog', 'Call the bank'].map((name) => `<li><input type="checkbox" onchange="log('done ${name}')"><label ondblclick="edit(this)">${name}</label><button aria-label="Delete" onclick="log('delete ${name}'); this.parentNode.remove()">×</button>`).join('')}</ul><button onclick="log('cleared')">Clear completed</button>
    <script>function edit(label) { const input = document.createElement('input'); input.value = label.textContent; input.onkeydown = ({ key }) => { if (key === 'Enter') { log('rename ' + label.textContent + ' ' + input.value); label.textContent = input.value; input.replaceWith(label); } }; label.replaceWith(input); input.focus(); }</script>`,
  ),
  '/invite': page(
    'Invite a teammate',
    `<form onsubmit="event.preventDefault(); const { mail, role } = this.elements; if (mail.value.endsWith('@acme.example')) { log(mail.value + ' ' + role.value); this.reset(); } else note.textContent = 'Only company addresses can join.'">${field('Email', 'mail')}${select('Role', 'role', 'Viewer|Editor|Admin')}<p id="note" role="alert"></p><button>Send invite</button></form>`,
  ),
  '/silent': page('Newsletter', `<div>${field('Email', 'mail')}<button onclick="this.blur()">Subscribe</button></div>`),
  '/copy': page(
    'Delivery note',
    `<table><tr><td>Carrier<td>Northline<tr><td>Weight<td>14 kg<tr><td>Dock<td>B7</table>${form(field('Dock', 'dock') + field('Carrier', 'carrier'), 'Submit')}`,
  ),
  '/fruit': page(
    'Order fruit',
    `${form(`<label>Fruit <input name="fruit" autocomplete="off" oninput="hints.innerHTML = ['Peach', 'Pear', 'Pecan'].filter((name) => name.startsWith(this.value)).map((name) => '<li role=option>' + name).join('')"></label><ul id="hints" role="listbox" onclick="document.forms[0].fruit.value = event.target.textContent; this.innerHTML = ''"></ul>`, 'Submit')}`,
  ),
  '/films': page(
    'Film finder',
    `<table>${['Genre', 'Director', 'Release date'].map((name) => `<tr><th>${name}<td><input>`).join('')}</table><button onclick="log([...document.querySelectorAll('input')].map(({ value }) => value).join())">Submit</button>`,
  ),
  '/tree': page(
    'Library',
    `<details><summary>Guides</summary><details><summary>Setup</summary><a href="/one">Wiring</a></details></details><details><summary>Policies</summary><a href="/two">Returns</a></details>`,
  ),
  '/event': page(
    'New event',
    form(
      field('Event name', 'name') +
        field('Location', 'place') +
        field('Date', 'date', 'type="date"') +
        field('Starts', 'from', 'type="time"') +
        field('Ends', 'to', 'type="time"') +
        box('Private', 'private') +
        '<label>Description <textarea name="about"></textarea></label>',
      'Create',
    ),
  ),
};
