import { page } from './pages.ts';

const STOCK = [
  ['Brass hook', '4'],
  ['Brass hinge', '9'],
];
const options = (labels: string[]) => labels.map((label) => `<option>${label}</option>`).join('');
const editor = (title: string, text: string) =>
  page(
    `Editing ${title}`,
    `<form method="post" action="/sent"><textarea name="text" aria-label="Page text">${text}</textarea>
    <label>Summary <input name="why"></label><button>Save page</button></form>`,
  );
const SEARCH = '<form role="search" action="/found"><input type="search" name="q" aria-label="Search"></form>';

/** Records that are changed in an editor of their own, and pages for the gestures that need room. */
export const recordPages: Record<string, string> = {
  '/stock': page(
    'Stock',
    `<table><tr><th>Actions<th>Part<th>Count${STOCK.map(
      ([part, count], row) => `<tr><td><a href="/stock/${row}">edit</a><td>${part}<td>${count}`,
    ).join('')}</table>`,
  ),
  ...Object.fromEntries(
    STOCK.map(([part, count], row) => [
      `/stock/${row}`,
      page(
        'Edit stock',
        `<form method="post" action="/sent"><label>Part <input name="part" value="${part}"></label>
        <label>Count <input name="count" value="${count}"></label>
        <button>Save</button><button name="delete" value="1">Delete</button></form>`,
      ),
    ]),
  ),
  '/notes': page('Notes', `<p>Pick a note.</p>${SEARCH}`),
  '/found': page('Search results', '<ul><li><a href="/quay">North quay</a><li><a href="/one">South quay</a></ul>'),
  '/quay': page('North quay', '<a href="/quay/edit">Edit</a><p>Berth 12 is free. Ask at gate 120.</p>'),
  '/quay/edit': editor('North quay', 'Berth 12 is free. Ask at gate 120.'),
  '/quay/move': page(
    'Move North quay',
    '<form method="post" action="/sent"><input name="to" value="North quay"><button>Move page</button></form>',
  ),
  '/saga': page('Saga', '<a href="/saga/edit">Edit</a><p>Chapter 12 is long.</p>'),
  '/saga/edit': editor('Saga', `Chapter 12 is long. ${'And so on. '.repeat(400)}`),
  '/born': page(
    'Membership',
    `<form method="post" action="/sent"><fieldset><legend>Date of birth</legend>
    <select name="d" aria-label="Day">${options(['1', '9', '21'])}</select>
    <select name="m" aria-label="Month">${options(['January', 'March'])}</select>
    <select name="y" aria-label="Year">${options(['1989', '1990'])}</select></fieldset>
    <label>Billing month <input type="month" name="bill"></label>
    <label>Start <input type="datetime-local" name="start"></label><button>Save</button></form>`,
  ),
  '/desk': page(
    'Desk',
    `<style>i { display: inline-block; width: 16px; height: 16px; cursor: pointer; background: url(/icons/flag.png) }</style>
    <ul>${['Ines', 'Omar'].map((name) => `<li>${name} wrote <i onclick="log('flag ${name}')"></i>`).join('')}</ul>
    <a href="/one">Run</a> <button onclick="log('run')">Run</button>
    <div><label>Copies <input role="spinbutton" id="copies" value="1" onkeydown="event.preventDefault();
      value = +value + (event.key === 'ArrowUp') - (event.key === 'ArrowDown')"></label>
    <button onclick="log('copies ' + copies.value)">Print</button></div>`,
  ),
  '/draft': page(
    'Draft',
    `<div><button onclick="log('discarded')">Discard changes</button><button onclick="log(draft.value)">Confirm changes</button>
    <button onclick="log('bold')">Apply bold formatting to selection</button><textarea id="draft"></textarea></div>`,
  ),
  '/visit': page(
    'Visit',
    `<form method="post" action="/sent">${['date', 'time', 'month'].map((type) => `<label>${type} <input type="${type}" name="${type}"></label>`).join('')}<button>Save</button></form>`,
  ),
  '/memo': page('Memo', `<p><input aria-label="Memo" onclick="log('focused')"></p>`),
  '/code': page(
    'Verify',
    `<form method="post" action="/sent">${[1, 2, 3, 4].map((place) => `<input name="d" maxlength="1" aria-label="Digit ${place}">`).join('')}<button>Submit</button></form>`,
  ),
  '/tall': page(
    'Terms',
    `<a href="/one" target="_blank">Kettle</a><div style="height:2500px"></div><p id="end">Fin</p>
    <script>new IntersectionObserver(([seen]) => seen.isIntersecting && log('end')).observe(end)</script>`,
  ),
};
