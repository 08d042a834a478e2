import assert from 'node:assert/strict';
import type { Cases } from './rig.ts';

const CITY_AND_NOTES = '<input id="city" aria-label="City"><input id="notes" aria-label="Notes" value="keep me">';
const SECRET = 'correct horse 42!';

export const typingCases: Cases = {
  'AC4: an app that keeps its own copy gets exactly the new text, and one change event': async (rig) => {
    await rig.open(`<input id="f" aria-label="Title" value="old">
      <button id="save" disabled onclick="log(model)">Save</button><script>let model = 'old';
      f.oninput = (event) => { if (event.isTrusted) model = f.value; };
      f.onchange = () => { log('change'); save.disabled = false; };
      setInterval(() => { f.value = model; }, 100);</script>`);
    await rig.type('Title', 'new title');
    await rig.click('Save');
    await rig.saw('change', 'new title');
  },

  'an editor that draws its own text is named by the field that it hides, and has all its text replaced': async (
    rig,
  ) => {
    await rig.open(`<label for="own">Script</label><textarea id="own" hidden></textarea>
      <div class="CodeMirror" onmousedown="event.preventDefault(); keys.focus()" style="height: 80px">
      <div style="overflow: hidden; height: 0"><textarea id="keys"></textarea></div>
      <div class="CodeMirror-code" id="lines">old</div></div><button onclick="log(lines.textContent)">Save</button>
      <script>let all = false;
      keys.onkeydown = (event) => {
        if (event.key === 'Backspace' && all) lines.textContent = '';
        all = event.key === 'a' && (event.ctrlKey || event.metaKey);
      };
      keys.oninput = () => { lines.textContent += keys.value; keys.value = ''; };</script>`);
    await rig.type('Script', 'f(x)');
    await rig.click('Save');
    await rig.saw('f(x)');
  },

  'a field reports its change once, keeps the focus, and can be emptied': async (rig) => {
    await rig.open(`<input id="f" aria-label="Count" value="1" onchange="log(this.value)"><button>Next</button>`);
    await rig.type('Count', '3');
    await rig.saw('3');
    await rig.expect('document.activeElement.id', 'f');
    await rig.click('Next');
    await rig.type('Count', '');
    await rig.saw('3', '');
  },

  'AC4: a field that its change handler takes away reports one change': async (rig) => {
    await rig.open('<p><input aria-label="Title" onchange="log(value); parentNode.textContent = value"></p>');
    await rig.type('Title', 'Oats');
    await rig.saw('Oats');
  },

  'AC12: a code goes into one transparent field that lies over painted boxes': async (rig) => {
    await rig.open(`<div style="position:relative;width:240px;height:40px;border:solid"><input aria-label="Code"
      autocomplete="one-time-code" style="position:absolute;inset:0;opacity:0" onchange="log(value)"></div>`);
    await rig.type('Code', '482113');
    await rig.saw('482113');
  },

  'AC5: each character arrives once with believable keys, and Enter submits once': async (rig) => {
    const text = 'Zoë 東京 a/b 🙂';
    await rig.open(`<input id="f" aria-label="Search" value="stale"><script>let filter; const codes = [];
      f.onkeyup = () => { filter = f.value; };
      f.onkeydown = ({ key, code, keyCode }) => key === 'Enter' ? log([filter, keyCode]) : codes.push(code + keyCode);
      </script>`);
    await rig.type('Search', text);
    await rig.act({ operation: 'press', key: 'Enter' });
    await rig.saw([text, 13]);
    await rig.expect(`['KeyZ90', 'Space32', 'Slash191'].every((code) => codes.includes(code))`, true);
  },

  'long text with tabs and line breaks goes in whole, and ends with a key': async (rig) => {
    const text = `${'A line\twith a tab.\n'.repeat(200)}End`;
    await rig.open(`<textarea id="f" aria-label="Body" onkeydown="log(event.key)"></textarea>`);
    await rig.type('Body', text);
    await rig.expect('f.value', text);
    await rig.saw('d');
  },

  'AC6: a locked field is untouched, truncation fails, and reformatting passes': async (rig) => {
    await rig.open(`<input id="seat" aria-label="Seat" value="A-17" disabled><input aria-label="Code" maxlength="5">
      <input id="phone" aria-label="Phone" oninput="const d = value.replace(/\\D/g, '');
        value = d.length > 6 ? '(' + d.slice(0, 3) + ') ' + d.slice(3, 6) + '-' + d.slice(6) : d">
      <input aria-label="Whole" oninput="value = value.replace('.', '')">`);
    await rig.type('Seat', 'B-2', 'rejected');
    assert.match(await rig.type('Code', 'ABCDEFGH', 'rejected'), /5/);
    await rig.type('Phone', '5550104477');
    await rig.type('Whole', '1.5', 'rejected');
    await rig.expect('[seat.value, phone.value]', ['A-17', '(555) 010-4477']);
  },

  'AC7: focus that a click moves is noticed, and the other field is spared': async (rig) => {
    await rig.open(`${CITY_AND_NOTES}<script>city.onclick = () => notes.focus();</script>`);
    assert.match(await rig.type('City', 'Oslo'), /Notes/);
    await rig.expect('[city.value, notes.value]', ['Oslo', 'keep me']);
  },

  'AC7: keys do not follow focus that moves in the middle of the text': async (rig) => {
    await rig.open(`${CITY_AND_NOTES}<script>city.oninput = () => city.value.length > 1 && notes.select();</script>`);
    assert.match(await rig.type('City', 'Oslo', 'rejected'), /Notes/);
    await rig.expect('notes.value', 'keep me');
  },

  'an app that writes the value back late, or redraws the field on every key, still gets the text': async (rig) => {
    await rig.open(`<input id="lag" aria-label="Lagging"><div id="app"></div><script>let kept = '';
      lag.oninput = () => { const next = lag.value; lag.value = kept; setTimeout(() => { lag.value = kept = next; }, 5); };
      function draw(value) { app.innerHTML = '<input id="copy" aria-label="Redrawn">'; copy.value = value; }
      app.oninput = () => { draw(copy.value); copy.focus(); };
      draw('');</script>`);
    await rig.type('Lagging', 'Bergen');
    await rig.type('Redrawn', 'Tromsø');
    await rig.expect('[kept, copy.value]', ['Bergen', 'Tromsø']);
  },

  'AC8: both lines reach the model of a rich editor, and nothing is sent': async (rig) => {
    await rig.open(`<div id="box" contenteditable role="textbox" aria-label="Message" style="white-space:pre-wrap">hi</div>
      <script>let model = 'hi';
      box.onkeydown = (event) => { if (event.key === 'Enter') log('sent'); };
      box.onbeforeinput = (event) => { event.preventDefault();
        if (!getSelection().isCollapsed) model = '';
        model += event.data ?? '';
        box.textContent = model; getSelection().selectAllChildren(box); getSelection().collapseToEnd(); };</script>`);
    await rig.type('Message', 'Dear Sam,\nSee you at six.');
    await rig.expect('model', 'Dear Sam,\nSee you at six.');
    await rig.saw();
  },

  'AC10: late suggestions are waited for, and one is picked with the pointer': async (rig) => {
    await rig.open(`<input id="f" aria-label="City"><script>let timer; const list = document.createElement('ul');
      list.role = 'listbox'; list.innerHTML = '<li role="option">London</li>';
      list.onmousedown = () => log('LON');
      f.oninput = () => { clearTimeout(timer); timer = setTimeout(() => document.body.append(list), 600); };
      f.onblur = () => { clearTimeout(timer); list.remove(); };</script>`);
    await rig.type('City', 'Lon');
    await rig.click('London');
    await rig.saw('LON');
  },

  'AC12: a code is spread over its boxes and submitted once': async (rig) => {
    await rig.open(`<form action="/check">${'<input name="d" maxlength="1" aria-label="Digit">'.repeat(6)}</form><script>
      oninput = ({ target }) => target.nextSibling ? target.nextSibling.focus() : target.form.submit();</script>`);
    await rig.type('Digit', '481 902');
    assert.deepEqual(rig.requests.slice(1), ['GET /check?d=4&d=8&d=1&d=9&d=0&d=2']);
  },

  'a label or placeholder that lies over its field is no cover': async (rig) => {
    await rig.open(`<style>div { position: relative } label, span { position: absolute; inset: 0 }</style>
      <div><input id="mail"><label for="mail">Email</label></div>
      <div><input id="tag" aria-label="Tag"><span>Choose one</span></div>`);
    await rig.type('Email', 'a@example.com');
    await rig.type('Tag', 'blue');
    await rig.expect('[mail.value, tag.value]', ['a@example.com', 'blue']);
  },

  'a secret is typed, and no note repeats it': async (rig) => {
    await rig.open(`<input id="f" type="password" aria-label="Password" oninput="log(event.isTrusted)">
      <input aria-label="Token" oninput="value = value.slice(0, 13)">`);
    const typing = { operation: 'type', text: SECRET, secret: 'password' } as const;
    await rig.act({ ...typing, target: await rig.find('Password') });
    await rig.expect('[f.value, seen.every(Boolean)]', [SECRET, true]);
    assert.doesNotMatch(await rig.act({ ...typing, target: await rig.find('Token') }, 'rejected'), /correct|horse/);
  },

  'a secret does not follow the focus into a frame of another site': async (rig) => {
    const other = await rig.serve(
      { '/': '<input id="f" aria-label="Other" autofocus onkeydown="log(1)">' },
      'localhost',
    );
    await rig.open(`<input id="f" type="password" aria-label="Password" onfocus="frames[0].focus()">
      <iframe src="${other}"></iframe>`);
    await rig.act(
      { operation: 'type', target: await rig.find('Password'), text: SECRET, secret: 'password' },
      'rejected',
    );
    await rig.expect('[f.value, seen]', ['', []], rig.page.frames()[1]?.id);
  },

  'keys and chords reach the chosen control, and an unknown key is refused': async (rig) => {
    await rig.open(`<input aria-label="First" autofocus><input id="f" aria-label="Second"><script>
      f.onkeydown = (event) => { event.preventDefault();
        if (!/Control|Shift/.test(event.key)) log([event.key, event.ctrlKey, event.shiftKey]); };</script>`);
    const target = await rig.find('Second');
    for (const key of ['ctrl+S', 'Shift+Tab', 'Esc', 'Space', 'Control++'])
      await rig.act({ operation: 'press', target, key });
    await rig.act({ operation: 'press', target, key: 'Launch' }, 'rejected');
    await rig.expect('seen.map(([key, control]) => (control ? "^" : "") + key).concat(seen[1][2])', [
      '^s',
      'Tab',
      'Escape',
      ' ',
      '^+',
      true,
    ]);
  },
};
