/** Small pages in varied markup. Each reports what happens to it through a form post or `log()`. */

const LOG = `<script>const log = (what) => { fetch('/log', { method: 'POST', body: what }); document.querySelector('#said').textContent = 'Noted ' + what; }</script><p id="said" role="status"></p>`;

export const page = (title: string, body: string) =>
  `<html lang="en"><title>${title}</title><header><nav><a href="/">Home</a> <a href="/contact">Contact</a> <a href="/staff">Staff</a> <a href="/settings">Settings</a></nav></header><main><h1>${title}</h1>${body}${LOG}</main>`;

export const field = (label: string, name: string, more = '') =>
  `<p><label>${label} <input name="${name}" ${more}></label></p>`;
export const select = (label: string, name: string, options: string, more = '') =>
  `<p><label for="${name}">${label}</label><select id="${name}" name="${name}" ${more}>${options
    .split('|')
    .map((option) => `<option>${option}</option>`)
    .join('')}</select></p>`;
export const radios = (legend: string, name: string, options: string) =>
  `<fieldset><legend>${legend}</legend>${options
    .split('|')
    .map((option) => `<label><input type="radio" name="${name}" value="${option}"> ${option}</label>`)
    .join('')}</fieldset>`;
export const box = (label: string, name: string, more = '') =>
  `<p><label><input type="checkbox" name="${name}" ${more}> ${label}</label></p>`;
export const form = (body: string, button: string, action = '/sent') =>
  `<form method="post" action="${action}">${body}<button>${button}</button></form>`;

const STAFF = [
  ['Ines Duarte', 'Design', 'ines@example.com'],
  ['Omar Haddad', 'Finance', 'omar@example.com'],
  ['Omar Lind', 'Legal', 'lind@example.com'],
];

export const pages: Record<string, string> = {
  '/': page(
    'Larkfield',
    `<p>Welcome to Larkfield.</p><form role="search" action="/results"><input name="q" aria-label="Search"></form><a href="/signup">Create account</a> <a href="/login">Log in</a>
    <footer>${form(field('Email', 'news', 'type="email"'), 'Subscribe')}</footer>`,
  ),
  '/results': page(
    'Search results',
    '<ol><li><a href="/one">Copper kettle</a><li><a href="/two">Steel kettle</a></ol>',
  ),
  '/one': page(
    'Copper kettle',
    `<p>It holds 1.5 litres.</p><p>Price: $64.00</p>${form(field('Quantity', 'qty', 'type="number" value="1"') + select('Finish', 'finish', 'Polished|Brushed'), 'Add to basket')}`,
  ),
  '/two': page('Steel kettle', '<p>It holds 2 litres.</p>'),
  '/sent': page('Thank you', '<p>We have received it.</p>'),
  '/contact': page(
    'Contact us',
    form(
      field('Your name', 'name', 'required') +
        field('Email address', 'email', 'type="email" required') +
        field('Subject', 'subject') +
        select('Department', 'dept', 'Choose one|Sales|Billing|Technical support') +
        '<p><label>Message <textarea name="message" required></textarea></label></p>' +
        box('Send me a copy of this message', 'copy'),
      'Send message',
    ),
  ),
  '/signup': page(
    'Create your account',
    form(
      field('First name', 'first', 'required') +
        field('Last name', 'last', 'required') +
        field('E-mail', 'email', 'required') +
        field('Password', 'pw', 'type="password" autocomplete="new-password"') +
        field('Confirm password', 'pw2', 'type="password" autocomplete="new-password"') +
        field('Date of birth', 'dob', 'placeholder="DD/MM/YYYY"') +
        select('Country', 'country', 'Select…|Germany|Guinea|Papua New Guinea|United Kingdom') +
        box('I agree to the Terms and Conditions', 'terms') +
        box('Email me the monthly newsletter', 'news', 'checked'),
      'Register',
    ),
  ),
  '/login': page(
    'Sign in',
    form(
      field('Username', 'user') + field('Password', 'pw', 'type="password"') + box('Remember me', 'remember'),
      'Sign in',
    ),
  ),
  '/table': page(
    'Reserve a table',
    form(
      field('Name', 'name', 'required') +
        field('Phone', 'phone', 'type="tel"') +
        field('Date', 'date', 'type="date" required') +
        select('Time', 'time', '6:00 PM|7:00 PM|7:30 PM') +
        select('Guests', 'guests', '1|2|3|4|5|6') +
        radios('Seating', 'seat', 'Indoor|Terrace|Bar') +
        radios('High chair', 'chair', 'Yes|No'),
      'Reserve',
    ),
  ),
  '/address': page(
    'Address',
    form(field('Full name', 'name') + field('Street address', 'street') + field('City', 'city'), 'Save'),
  ),
  '/ship': page(
    'Delivery details',
    form(
      `<fieldset><legend>Shipping address</legend>${field('Street', 's1') + field('City', 'c1') + field('Postcode', 'p1')}</fieldset><fieldset><legend>Billing address</legend>${field('Street', 's2') + field('City', 'c2')}</fieldset>` +
        radios('Method', 'method', 'Standard delivery (free)|Express delivery ($9)') +
        select('Extras', 'extras', 'Card|Ribbon|Box', 'multiple'),
      'Save',
    ),
  ),
  '/settings': page(
    'Settings',
    form(
      field('Display name', 'name', 'value="Old"') +
        select('Language', 'lang', 'English|Deutsch|Français') +
        box('Dark mode', 'dark') +
        box('Email notifications', 'mail', 'checked') +
        box('SMS notifications', 'sms') +
        field('Volume', 'volume', 'type="range" min="0" max="100" value="10"'),
      'Save changes',
    ),
  ),
  '/staff': page(
    'Staff',
    `<table><tr><th>Name<th>Team<th>Email<th>Actions</tr>${STAFF.map(
      ([name, team, email], row) =>
        `<tr><td>${name}<td>${team}<td>${email}<td><a href="/edit${row}">Edit</a> <button onclick="if (confirm('Delete this person?')) { log('delete ${name}'); this.closest('tr').remove() }">Delete</button></tr>`,
    ).join('')}</table><a href="/staff2" rel="next">Next</a>`,
  ),
  '/staff2': page(
    'Staff',
    `<table><tr><th>Name<th>Team<th>Actions</tr><tr><td>Yuki Mori<td>Sales<td><button onclick="ask.showModal()">Remove</button></tr></table>
    <dialog id="ask"><p>Are you sure?</p><button onclick="ask.close()">Cancel</button><button onclick="ask.close(); log('delete Yuki Mori')">Yes, remove</button></dialog>`,
  ),
  ...Object.fromEntries(
    STAFF.map(([name, team, email], row) => [
      `/edit${row}`,
      page(
        `Edit ${name}`,
        form(
          field('Name', 'name', `value="${name}"`) +
            select('Team', 'team', `${team}|Marketing`) +
            field('Email', 'email', `value="${email}"`),
          'Update',
        ),
      ),
    ]),
  ),
  '/todo': page(
    'Todos',
    `<input placeholder="What needs to be done?" onkeydown="if (event.key === 'Enter') { log('add ' + this.value); this.value = '' }">
    <ul>${['Water the plants', 'Pay rent'].map((todo) => `<li><input type="checkbox" onchange="log('tick ${todo}')"> <span>${todo}</span> <button aria-label="Delete" onclick="log('delete ${todo}')">×</button>`).join('')}</ul>`,
  ),
  '/widgets': page(
    'Workshop',
    `<div role="tablist"><button role="tab" aria-selected="true">Overview</button><button role="tab" aria-selected="false" onclick="log('reviews'); this.ariaSelected = true">Reviews</button></div>
    <button role="switch" aria-checked="false" onclick="this.ariaChecked = this.ariaChecked !== 'true'; log('wifi ' + this.ariaChecked)">Wi-Fi</button>
    <span id="size">Size</span><div role="combobox" tabindex="0" aria-labelledby="size" aria-expanded="false" aria-controls="sizes" onclick="sizes.hidden = false; this.ariaExpanded = true">Small</div>
    <ul id="sizes" role="listbox" hidden onclick="log('size ' + event.target.textContent); this.hidden = true; this.previousElementSibling.textContent = event.target.textContent; this.previousElementSibling.ariaExpanded = false"><li role="option">Small<li role="option">Large<li role="option">Extra large</ul>
    <button aria-haspopup="menu" aria-expanded="false" onclick="menu.hidden = false; this.ariaExpanded = true">More</button><div id="menu" role="menu" hidden><button role="menuitem" onclick="log('duplicate')">Duplicate</button></div>
    <style>.drop a { display: none } .drop:hover a { display: block }</style><div class="drop"><span>Products</span><a href="/two">Kettles</a></div>
    <p ondblclick="log('double')">notes.txt</p><p oncontextmenu="log('right'); return false">photo.png</p>
    <div draggable="true">Write report</div><div ondragover="event.preventDefault()" ondrop="log('dropped')" aria-label="Finished" style="height: 60px">Finished</div>
    <button onclick="log('prompt ' + prompt('Your nickname?'))">Nickname</button><button onclick="log('ok')">ok</button><button onclick="log('Okay')">Okay</button>
    <a href="/report.csv" download>Annual report</a><label>Photo <input type="file" onchange="log('file ' + this.files[0].name)"></label>
    <script>addEventListener('keydown', (event) => event.key === 'k' && event.ctrlKey && log('chord'))</script>`,
  ),
  '/report.csv': 'a,b',
  '/calendar': page(
    'Appointment',
    `<label>Date <input id="day" readonly onclick="draw(0)"></label><div id="grid"></div><script>
    let shown = new Date(2031, 0, 1);
    function draw(by) {
      shown.setMonth(shown.getMonth() + by);
      grid.innerHTML = '<button onclick="draw(-1)">Prev</button><h2>' + shown.toLocaleString('en', { month: 'long', year: 'numeric' }) + '</h2><button onclick="draw(1)">Next</button>' +
        Array.from({ length: 28 }, (_, index) => '<button onclick="pick(' + (index + 1) + ')">' + (index + 1) + '</button>').join('');
    }
    function pick(date) { day.value = shown.getMonth() + 1 + '/' + date; grid.innerHTML = ''; log(day.value) }</script>`,
  ),
  '/step1': page('Apply: step 1', form(field('Full name', 'name', 'required'), 'Next', '/step2')),
  '/step2': page(
    'Apply: step 2',
    form(
      field('Years of experience', 'years', 'type="number"') + select('Position', 'job', 'Baker|Driver'),
      'Submit application',
    ),
  ),
  '/refuses': page(
    'Profile',
    `<form onsubmit="said.textContent = 'That nickname is already taken.'; return false">${field('Nickname', 'nick')}<button>Save</button></form>`,
  ),
  '/robot': page(
    'One moment',
    '<p>Please verify you are human.</p><label><input type="checkbox"> I am not a robot</label>',
  ),
};
