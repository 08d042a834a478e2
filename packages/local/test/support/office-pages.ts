import { box, field, form, page, select } from './pages.ts';

/** A back office and a help desk, in the markup that toolkits such as Bootstrap give them: icons, hubs and no landmarks. */

const CLIENTS = [
  ['Ann Lee', 'ann@lee.example', 'Oslo', 'Basic'],
  ['Bruno Keller', 'bruno@keller.example', 'Bern', 'Plus'],
  ['Carla Ruiz', 'carla@ruiz.example', 'Vigo', 'Basic'],
];
const TICKETS = ['Scanner jams on thick paper', 'Lift is stuck', 'Invoice export is slow'];

const shell = (title: string, body: string) =>
  page(title, body).replace(
    /<header>.*<\/header>/,
    `<div class="navbar"><ul><li><a href="/office">Home</a><li><a href="/office/clients">Clients</a><li><a href="/office/tickets">Open tickets</a><li><a href="/office/notes">Handbook</a><li><a href="/office/admin">Admin</a><li><a href="/office/login">Login</a></ul></div>`,
  );
const first = (options: string, value: string) => [value, ...options.split('|').filter((o) => o !== value)].join('|');
const icon = (name: string) =>
  `<span class="fa fa-${name}" style="display:inline-block;width:14px;height:14px"></span>`;
const getButton = (action: string, caption: string) =>
  `<form action="${action}"><input type="submit" value="${caption}"></form>`;
const clientForm = ([name = '', email = '', city = '', plan = 'Basic']: string[]) =>
  `<form method="post" action="/sent">${field('Name *', 'name', `value="${name}" required`)}${field('Email', 'email', `value="${email}"`)}${field('City', 'city', `value="${city}"`)}${select('Plan', 'plan', first('Basic|Plus', plan))}${box('Is Active', 'active', name && 'checked')}
  <input type="submit" value="Save"> <input type="submit" name="more" value="Save and Continue Editing"> <a href="/office/clients" role="button">Cancel</a></form>`;
const clientRow = (client: string[], id: number) =>
  `<tr><td><input type="checkbox" name="row" value="${id}" title="Select record"><td><a href="/office/clients/${id}" title="Edit record">${icon('pencil')}</a>
  <form method="post" action="/sent" style="display:inline"><input type="hidden" name="delete" value="${id}"><button title="Delete record" onclick="return confirm('Are you sure?')">${icon('trash')}</button></form>${client.map((cell) => `<td>${cell}`).join('')}`;
const ticket = (title: string, id: number) =>
  shell(
    `#${id} ${title}`,
    `<p>Opened 2 days ago.</p><form method="post" action="/sent"><input type="hidden" name="id" value="${id}"><h2>Add comment</h2><textarea name="comment"></textarea>
    ${select('Status', 'status', 'Open|Waiting|Closed')}${select('Owner', 'owner', 'nobody|kim|lou')}${select('Priority', 'priority', 'Normal|Low|High')}
    <input type="submit" name="preview" value="Preview"> <input type="submit" value="Submit changes"></form>`,
  );
const NOTE = 'Lunch is at noon.\nThe door code is 4411.';

export const officePages: Record<string, string> = {
  '/office': shell('Dashboard', '<p>Last visit: <a href="/two">2 hours ago</a></p>'),
  '/office/login': shell(
    'Login',
    form(field('User ID', 'user') + field('Password', 'pass', 'type="password"'), 'Login'),
  ),
  '/office/clients': shell(
    'Clients',
    `<ul><li><a href="/office/clients">List (3)</a><li><a href="/office/clients/new" title="Create new record">Create</a></ul>
    <form><input name="search" placeholder="Search: name, email"><button>Search</button></form>
    <table><tr><th><th><th><a href="?sort=0">Name</a><th>Email<th>City<th>Plan${CLIENTS.map(clientRow).join('')}</table>`,
  ),
  '/office/clients/new': shell('Clients', clientForm([])),
  ...Object.fromEntries(CLIENTS.map((client, id) => [`/office/clients/${id}`, shell('Clients', clientForm(client))])),
  '/office/tickets': shell(
    'Open tickets',
    `${getButton('/office/tickets/new', 'Add new ticket')}<table><tr><th>Ticket<th>Summary${TICKETS.map((title, at) => `<tr><td><a href="/office/tickets/${at + 1}">#${at + 1}</a><td>${title}`).join('')}</table>`,
  ),
  '/office/tickets/new': shell(
    'New ticket',
    form(
      `${field('Enter a one-line summary:', 'title')}${select('Type', 'type', 'Bug|Feature request')}${select('Priority', 'priority', 'Normal|Low|High')}<p>Enter a detailed description:</p><textarea name="text"></textarea>`,
      'Submit',
    ),
  ),
  ...Object.fromEntries(TICKETS.map((title, at) => [`/office/tickets/${at + 1}`, ticket(title, at + 1)])),
  '/office/notes': shell(
    'Handbook',
    '<ul><li><a href="/office/notes/rules">house_rules</a><li><a href="/two">travel</a></ul>',
  ),
  '/office/notes/rules': shell(
    'House rules',
    `<p>${NOTE}</p>${getButton('/office/notes/edit', 'Edit this page')}<a href="/office/notes/old">Old revisions</a>`,
  ),
  '/office/notes/old': shell('Old revisions of house rules', '<p>There are none.</p>'),
  '/office/notes/edit': shell(
    'Editing house rules',
    `<form method="post" action="/sent"><textarea name="text">${NOTE}</textarea><button name="preview">Preview</button> <button>Save</button>${field('Edit summary', 'summary')}</form>`,
  ),
  '/office/admin': shell(
    'Administration',
    '<ul><li><a href="/office/admin/users">Users</a><li><a href="/office/admin/look">Appearance</a><li><a href="/office/admin/general">General</a></ul>',
  ),
  '/office/admin/users': shell(
    'Users',
    `<table><tr><th>Login<th>Name<tr><td>kim<td>Kim Dahl</table><h2>Add user</h2>${form(field('Login', 'login') + field('Real name', 'name') + field('E-mail', 'mail'), 'Add')}`,
  ),
  '/office/admin/look': shell('Appearance', form(select('Theme', 'theme', 'Light|Dark'), 'Apply Changes')),
  '/office/admin/general': shell(
    'General',
    form(field('Project name', 'project', 'value="Desk"') + box('Allow self-registration', 'open'), 'Apply Changes'),
  ),
};
