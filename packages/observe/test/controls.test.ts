import { inspect, nodeExpression, observe } from '@fastbrowse/observe';
import { describe, expect, test } from 'vitest';
import { loaded, named, names, rows, run, texts, times, usePages } from './support.ts';

const { open, look } = usePages();

describe('what is offered', () => {
  test('native controls get the operations that apply to them and no others', async () => {
    const snapshot = await look(`
      <a href="/next">Next</a> <a href="/report.csv">Report</a> <a>Plain</a> <button disabled>Locked</button>
      <label>Name <input></label> <label>Day <input type=date></label> <label>Code <input readonly value=A></label>
      <label>Size <select><option>S<option disabled>M</select></label> <label>CV <input type=file></label>
      <label>Level <input type=range min=1 max=9 step=2></label> <input type=hidden name=token>
      <details><summary>More</summary><a href="/inside">Inside</a></details> <button hidden>Gone</button>`);
    expect(rows(snapshot)).toEqual([
      'link Next: click',
      'link Report: click,download',
      'button Locked: ',
      'textbox Name: type,press',
      'textbox Day: set_value',
      'textbox Code: click',
      'combobox Size: select',
      'button CV: upload',
      'slider Level: set_value,press',
      'button More: click',
    ]);
    expect(named(snapshot, 'Level').range).toEqual({ min: 1, max: 9, step: 2 });
    expect(named(snapshot, 'More').expanded).toBe(false);
    expect(named(snapshot, 'Size').options).toEqual([
      { label: 'S', selected: true },
      { label: 'M', selected: false, disabled: true },
    ]);
  });

  test('OB1: a control that only a script listens to is offered once, and containers are not', async () => {
    const snapshot = await look(`
      <div id=app>
        <div style="cursor:pointer"><b>Blue card</b> <span>in stock</span></div>
        <table><thead><tr><th>Order</thead><tbody id=orders><tr><td>Order 1<tr><td>Order 2</tbody></table>
        <span id=gear><svg width=20 height=20><title>Settings</title><circle r=8 /></svg></span>
        <p>Just text</p> <span data-action=archive>Archive</span>
        <div style="cursor:pointer"><a href="/one">Only link</a></div>
      </div>
      <script>for (const each of [app, orders, gear, document.body]) each.addEventListener('click', () => {})</script>`);
    expect(rows(snapshot)).toEqual([
      'button Blue card in stock: click',
      'button Order 1: click',
      'button Order 2: click',
      'button Settings: click',
      'button Archive: click',
      'link Only link: click',
    ]);
  });

  test('OB1: the lines of a card, the parts of a widget and its label add no entries', async () => {
    const snapshot = await look(`
      <div style="cursor:pointer"><div>Basic</div><div>$5</div></div><hr><div onclick=""><div>Pro</div><div>$9</div></div>
      <p role=radio><span onclick="">Open</span></p>
      <label id=caption onclick="">Period</label><p role=combobox aria-labelledby=caption>Monthly</p>`);
    expect(names(snapshot)).toEqual(['Basic $5', 'Pro $9', 'Open', 'Period']);
  });

  test('OB1: a listener that is added or removed later changes the table', async () => {
    const { page } = await open(`<span id=late>Late</span>${times(1200, () => '<br>')}`);
    expect(names(await observe(page))).toEqual([]);
    await run(page, `late.addEventListener('mousedown', alert)`);
    expect(names(await observe(page))).toEqual(['Late']);
    await run(page, `late.removeEventListener('mousedown', alert)`);
    expect(names(await observe(page))).toEqual([]);
  });

  test('other gestures are offered only with a sign of them', async () => {
    const snapshot = await look(`
      <p id=rename>notes.txt</p> <p id=menu>photo.png</p> <p draggable=true>Task A</p> <p id=bin>Done</p> <p>Idle</p>
      <script>rename.ondblclick = menu.oncontextmenu = bin.ondrop = () => {}</script>`);
    expect(rows(snapshot)).toEqual([
      'group notes.txt: double_click',
      'group photo.png: right_click',
      'group Task A: drag',
      'group Done: ',
    ]);
    expect(named(snapshot, 'Done').dropTarget).toBe(true);
  });

  test('OB2: a styled checkbox or radio has the text of its label and its true state', async () => {
    const snapshot = await look(`
      <label><input type=checkbox checked style="width:0;height:0;opacity:0"><i style="padding:8px"></i> Gift wrap</label>
      <label><input type=checkbox hidden>I <a href=/terms>accept the terms</a> now</label>
      <fieldset><legend>Delivery</legend>
        <label style="cursor:pointer;display:block"><input type=radio name=d style="display:none"><div>Express</div></label>
      </fieldset>
      <label hidden><input type=checkbox>Unseen</label>`);
    expect(snapshot.elements.filter(({ role }) => role !== 'link')).toMatchObject([
      { role: 'checkbox', name: 'Gift wrap', checked: true, operations: ['toggle'] },
      { role: 'checkbox', name: 'I accept the terms now', checked: false },
      { role: 'radio', name: 'Express', checked: false, context: 'Delivery' },
    ]);
  });

  test('OB3: controls and text appear at any depth of shadow roots, with slotted captions', async () => {
    const snapshot = await look(`
      <div id=outer></div><div id=sealed></div>
      <script>
        const root = outer.attachShadow({ mode: 'open' });
        root.innerHTML = '<label>Coupon <input></label> Bare text <div id=inner>Apply</div>';
        root.getElementById('inner').attachShadow({ mode: 'open' }).innerHTML = '<button><slot></slot></button>';
        const closed = sealed.attachShadow({ mode: 'closed' });
        closed.innerHTML = '<button>Sealed</button>';
        closed.firstChild.onclick = () => {};
      </script>`);
    expect(names(snapshot)).toEqual(['Coupon', 'Apply', 'Sealed']);
    expect(snapshot.text).toMatch(/Bare text\nApply/);
    expect(snapshot.elements.filter(({ coveredBy }) => coveredBy)).toEqual([]);
  });

  test('OB4: an inner scroller says which way it can go, and what it hides is off screen', async () => {
    const { page } = await open(`<body style="overflow:hidden;height:3000px">
      <div id=panel aria-label=Terms style="height:300px;overflow:auto">
        ${times(60, (n) => `<p>Clause ${n}</p>`)}<button>Accept terms</button>
      </div>`);
    const before = await observe(page);
    expect(rows(before)).toEqual(['region Terms: scroll_down', 'button Accept terms: click']);
    expect(named(before, 'Accept terms').offscreen).toBe(true);
    expect(before.scroll.canScrollDown).toBe(false);
    expect(before.text).not.toContain('Clause 20');
    expect(texts(before)).toContain('Clause 60');
    await run(page, 'panel.scrollTop = 1e6');
    const after = await observe(page);
    expect(named(after, 'Terms').operations).toEqual(['scroll_up']);
    expect(named(after, 'Accept terms').offscreen).toBeUndefined();
    expect(after.marker).not.toBe(before.marker);
  });

  test('OB5: hover is offered where it reveals something, and the reveal changes the marker', async () => {
    const { page } = await open(`
      <style>body{margin:10px} .sub{display:none} li:hover>.sub{display:block}
        .row button{opacity:0;transition:opacity 60s} .row:hover button{opacity:1} a:hover span{color:red}</style>
      <div class=row style="height:40px">Budget.xls <button>Rename</button></div>
      <ul><li><a href=/p>Products</a><ul class=sub><li><a href=/k>Kettles</a></ul><li><a href=/a><span>About</span></a></ul>`);
    const before = await observe(page);
    expect(rows(before)).toEqual(['group Budget.xls: hover', 'link Products: click,hover', 'link About: click']);
    await page.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 20, y: 20 });
    const after = await observe(page);
    expect(names(after)).toContain('Rename');
    expect(after.marker).not.toBe(before.marker);
  });

  test('ARIA widgets carry their state, and options name their owner', async () => {
    const snapshot = await look(`
      <input role=combobox aria-label=City aria-expanded=true aria-controls=cities>
      <div role=switch aria-checked=true tabindex=0>Alerts</div> <div role=tab aria-selected=true>Specs</div>
      <div role=slider aria-label=Volume aria-valuenow=3 aria-valuemin=0 aria-valuemax=11 style="height:9px"></div>
      <div contenteditable aria-label=Message><p>One</p><p>Two</p></div>
      <ul id=cities role=listbox><li role=option>London<li role=option aria-disabled=true>Lyon</ul>`);
    expect(named(snapshot, 'London').owner).toBe(named(snapshot, 'City').key);
    expect(named(snapshot, 'Lyon')).toMatchObject({ disabled: true, operations: [] });
    expect(named(snapshot, 'Alerts')).toMatchObject({ checked: true, operations: ['toggle'] });
    expect(named(snapshot, 'Specs').selected).toBe(true);
    expect(named(snapshot, 'Volume')).toMatchObject({ value: '3', range: { min: 0, max: 11 } });
    expect(named(snapshot, 'Message')).toMatchObject({ inputType: 'editor', value: 'One\nTwo' });
  });
});

describe('names and contexts', () => {
  test('links to the page itself are told apart by their rows', async () => {
    const { elements } = await look(
      `<ul><li><h3>Spring</h3><a href="">Close</a><li><h3>Autumn</h3><a href="">Close</a></ul>`,
    );
    expect(elements.map(({ context }) => context)).toEqual(['Spring', 'Autumn']);
  });

  test('OB6: a name is separate from the value, and each has a cap', async () => {
    const snapshot = await look(`
      <label>Description <textarea>${'word '.repeat(1600)}</textarea></label>
      <label for=pick>Categories</label>
      <div><span class=chip>Books</span> <span class=chip>Toys</span> <input id=pick role=combobox></div>
      <div hidden><label for=same>Company</label><input id=same></div>
      <div><label for=same>Person</label><input id=same></div>
      <button>${'long '.repeat(500)}</button>`);
    expect(names(snapshot).slice(0, 3)).toEqual(['Description', 'Categories', 'Person']);
    expect(named(snapshot, 'Description').value).toHaveLength(2000);
    expect(named(snapshot, 'Categories').value).toBe('Books, Toys');
    expect(snapshot.elements[3]?.name.length).toBeLessThanOrEqual(200);
  });

  test('an unlabelled control is named as a person would see it', async () => {
    const snapshot = await look(`
      <table><tr><td>Surname<td><input></table> <div><input placeholder="Search"></div>
      <div><input type=checkbox> Remember me</div> <button><i class="fa fa-trash" style="padding:6px"></i></button>`);
    expect(names(snapshot)).toEqual(['Surname', 'Search', 'Remember me', 'trash']);
  });

  test("a field in a table of records takes its column's header, and its row tells it apart", async () => {
    const snapshot = await look(`
      <table><tr><th>Meter<th>Last<th>New reading<tr><td>Gas<td>7702<td><input><tr><td>Water<td>310<td><input></table>
      <table><tr><th>Setting<th>Value<th>Help<tr><td>Timeout<td><input><td>In seconds</table>`);
    expect(snapshot.elements.map(({ name, context }) => [name, context])).toEqual([
      ['New reading', 'Gas · 7702'],
      ['New reading', 'Water · 310'],
      ['Timeout', undefined],
    ]);
  });

  test("the buttons of a list's only record carry its text too", async () => {
    const snapshot = await look(`
      <nav><ul><li><a href=/>Home</a></ul></nav>
      <table><tr><th>File<th>Size<th><tr><td><a href=/f>Return.pdf</a><td>48 KB<td><button>Delete</button></table>`);
    expect(snapshot.elements.map(({ context }) => context)).toEqual([undefined, undefined, 'Return.pdf · 48 KB']);
  });

  test('twins that are sorted under headings carry theirs', async () => {
    const slot = (name) => `<li>${name} <button>Book</button>`;
    const snapshot = await look(
      `<h2>Monday</h2><ul>${slot('Yoga')}${slot('Spin')}</ul><h2>Friday</h2><ul>${slot('Yoga')}</ul>`,
    );
    expect(snapshot.elements.map(({ context }) => context)).toEqual([
      'Yoga · Monday',
      'Spin · Monday',
      'Yoga · Friday',
    ]);
  });

  test('OB7: twins carry the text of their own row, without what all rows share', async () => {
    const snapshot = await look(`
      <table>${times(10, (n) => `<tr><td>Invoice ${1000 + n}<td>Unpaid<td><button>Edit</button>`)}</table>
      <h2>Billing</h2><label>City <input></label><h2>Shipping</h2><label>City <input></label>`);
    expect(snapshot.elements.map(({ context }) => context).slice(6)).toEqual([
      'Invoice 1007',
      'Invoice 1008',
      'Invoice 1009',
      'Invoice 1010',
      'Billing',
      'Shipping',
    ]);
  });
});

describe('forms', () => {
  test('fields belong to their form, or to the box that does its job', async () => {
    const snapshot = await look(`
      <form method=post action=/book aria-label=Booking>
        <input name=action aria-label=Act><input name=children aria-label=Children required aria-invalid=true aria-describedby=why>
        <p id=why>Enter a number</p><input name=id aria-label=Id><ul><li>Note</ul><button>Book</button>
      </form>
      <section><h2>News</h2><div><input aria-label=Email></div><div><button>Join</button></div></section>`);
    expect(snapshot.forms).toMatchObject([
      { name: 'Booking', method: 'POST', action: expect.stringMatching(/^http.*\/book$/) },
      { name: 'News', method: null, action: null },
    ]);
    expect(named(snapshot, 'Children')).toMatchObject({ required: true, invalid: 'Enter a number' });
    expect(named(snapshot, 'Book')).toMatchObject({ submits: true, form: snapshot.forms[0]?.id });
    expect([named(snapshot, 'Email').form, named(snapshot, 'Join').form]).toEqual(Array(2).fill(snapshot.forms[1]?.id));
  });

  test('rows that only lay out fields are one form, and a row with a button is its own', async () => {
    const snapshot = await look(`
      <div><table><tr><th>Genre<td><input><tr><th>Year<td><input></table><button>Find</button></div>
      <table><tr><td><input aria-label=First><td><button>Save</button><tr><td><input aria-label=Second><td><button>Save</button></table>`);
    const formOf = (name) => named(snapshot, name).form;
    expect([formOf('Genre'), formOf('Year')]).toEqual([formOf('Find'), formOf('Find')]);
    expect(formOf('First')).not.toBe(formOf('Second'));
  });

  test('the rows of a table under a toolbar, or with column headings, stay forms of their own', async () => {
    const snapshot = await look(`
      <div><input aria-label=Name><button>Search</button><table><tr><td>Ada<td><input aria-label=Role></table></div>
      <div><table><tr><th>Item<th>Stock<tr><td>Mug<td><input aria-label=Units></table><button>Filter</button></div>`);
    const formOf = (name) => named(snapshot, name).form;
    expect(formOf('Role')).not.toBe(formOf('Search'));
    expect(formOf('Units')).not.toBe(formOf('Filter'));
  });

  test('a row with one checkbox offers the hover that reveals its button', async () => {
    const { elements } = await look(`<style>li button { display: none } li:hover button { display: block }</style>
      <ul><li><input type=checkbox><label>Milk</label><button>Remove</button></ul>`);
    expect(elements.filter(({ operations }) => operations.includes('hover'))).toMatchObject([{ name: 'Milk' }]);
  });

  test('text after a field names it, unless a label comes before', async () => {
    const snapshot = await look(`<p>Fill in the two fields.</p>
      <div><input><div>Genre</div></div><div><input><div>Year</div></div><div>Weight</div><div><input> kg</div>`);
    expect(names(snapshot)).toEqual(['Genre', 'Year', 'Weight']);
  });

  test('a password never enters a snapshot, even once it is shown or copied', async () => {
    const { page } = await open(`
      <label>Keep <input type=checkbox> <input id=pin type=password aria-label=Key value="s3cret value"></label>
      <input id=copy aria-label=Copy value="s3cret value">`);
    await run(page, `pin.type = 'text'`);
    const snapshot = await observe(page);
    expect(named(snapshot, 'Key')).toMatchObject({ filled: true, inputType: 'password' });
    expect(JSON.stringify([snapshot, await inspect(page, named(snapshot, 'Key'))])).not.toContain('s3cret');
  });

  test('inspect gives the present state, and nothing once the node or its document has gone', async () => {
    const { page, site } = await open('<input id=city aria-label=City><input id=zip aria-label=Zip>');
    const snapshot = await observe(page);
    await run(page, `city.value = 'x'.repeat(5000); zip.remove()`);
    expect((await inspect(page, named(snapshot, 'City')))?.value).toHaveLength(5000);
    expect(await page.evaluate(`${nodeExpression(named(snapshot, 'City'))}.id`)).toBe('city');
    expect(await inspect(page, named(snapshot, 'Zip'))).toBeUndefined();
    await page.goto(site.url('/?again'));
    await observe(page);
    expect(await inspect(page, named(snapshot, 'City'))).toBeUndefined();
  });
});

describe('covers', () => {
  const behind = '<button>Search</button><button style="margin-top:3000px">Far</button>';

  test.each([
    ['a modal dialog', '<dialog id=box><h2>Offer</h2><button>Close</button></dialog><script>box.showModal()</script>'],
    [
      'a backdrop beside a panel',
      `<div style="position:fixed;inset:0;background:#0008"></div>
       <div style="position:fixed;top:200px;left:200px;background:#fff"><h2>Offer</h2><button>Close</button></div>`,
    ],
  ])('%s covers the page but not its own controls', async (_, cover) => {
    const snapshot = await look(behind + cover);
    expect(snapshot.elements.map(({ coveredBy }) => coveredBy)).toEqual(['Offer', 'Offer', undefined]);
  });

  test('a page laid out in a fixed box covers nothing, and inert controls are left out', async () => {
    const snapshot = await look(
      `<div style="position:fixed;inset:0;overflow:auto">${behind}<a inert href=/>No</a></div>`,
    );
    expect(snapshot.elements.filter(({ coveredBy }) => coveredBy)).toEqual([]);
    expect(names(snapshot)).not.toContain('No');
  });

  test.each([
    ['We use cookies.', 'Accept all', 'Reject all'],
    ['We use cookies.', 'OK', 'Accept only necessary'],
    ['Wir verwenden Cookies.', 'Alle akzeptieren', 'Nur notwendige'],
    ['Ce site utilise des cookies.', 'Tout accepter', 'Continuer sans accepter'],
    ['Usamos cookies.', 'Aceptar', 'Rechazar'],
  ])('a consent banner is recognised: %s %s / %s', async (text, accept, refuse) => {
    const snapshot = await look(`<button>Decline invitation</button>
      <div style="position:fixed;bottom:0">${text} <button>${accept}</button><button>${refuse}</button></div>`);
    expect(snapshot.consent).toEqual({ accept: [2], refuse: 3 });
  });

  test('a dialog about something else is no consent banner', async () => {
    const snapshot = await look('<p>Cookie recipes</p><dialog open>Join the team? <button>Accept</button></dialog>');
    expect(snapshot.consent).toBeUndefined();
  });
});

describe('what the focus names', () => {
  const FILES = `<div id=app><h1>Files</h1><p>notes.txt</p><p>old notes.txt</p><button>Budget</button>
    <img alt=Avatar width=40 height=40><p style="color:#fff">Ghost</p></div><script>app.ondblclick = () => {}</script>`;

  test.each([
    ['Double-click "old notes.txt"', ['button Budget: click', 'group old notes.txt: double_click']],
    [
      'Right-click the Budget button, then click notes.txt',
      ['button Budget: click,right_click', 'button notes.txt: click'],
    ],
    ['Hover over the avatar and click Budget', ['button Budget: click', 'group Avatar: hover']],
    ['Click Ghost, click Files and read notes.txt', ['button Budget: click']],
  ])('%s', async (focus, expected) => {
    const offered = rows(await look(FILES, { focus }));
    expect(offered.filter((row) => !row.startsWith('group Files'))).toEqual(expected);
    expect(offered.filter((row) => row.endsWith('double_click'))).toHaveLength(1);
  });

  test('a row that is to be renamed is offered for a double click', async () => {
    const list = `<style>li button { display: none } li:hover button { display: inline }</style>
      <ul><li>Buy tea <button>×</button><li>Call Bo <button>×</button></ul>`;
    expect(rows(await look(list, { focus: 'Rename "Call Bo" to "Call Kim"' }))).toEqual([
      'group Buy tea: hover',
      'group Call Bo: hover,double_click',
    ]);
  });
});

test('OB1: a container whose rows have listeners of their own is not offered', async () => {
  const snapshot = await look(
    '<div onmousedown=""><table><tr onclick=""><td>Ivo<tr onclick=""><td>Marta</table></div>',
  );
  expect(names(snapshot)).toEqual(['Ivo', 'Marta']);
});

test('OB6: a floating label names its field, and a frame names the editor that fills it', async () => {
  const { page } = await open(`
    <p style="position:relative"><input name=a><span style="position:absolute;left:4px">Town</span></p>
    <p><input name=b placeholder=" "><label>Street</label></p>
    <iframe title=Message srcdoc="<body contenteditable>Draft"></iframe>`);
  await loaded(page);
  expect(names(await observe(page))).toEqual(['Town', 'Street', 'Message']);
});

test('OB7: twins in a grid with no rows carry the text that is level with them', async () => {
  const cells = ['Ivo', 'Noor'].map(
    (name) => `<input type=checkbox aria-label=Pick><b>${name}</b><i>Member</i><button>Edit</button>`,
  );
  const { elements } = await look(
    `<div style="display:grid;grid-template-columns:repeat(4,1fr)">${cells.join('')}</div>`,
  );
  expect(elements.map(({ context }) => context)).toEqual(['Ivo', 'Ivo', 'Noor', 'Noor']);
});
