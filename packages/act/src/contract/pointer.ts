import assert from 'node:assert/strict';
import type { Cases } from './rig.ts';

const SAVE = `<button id="save" onclick="log('save')">Save</button>`;

export const pointerCases: Cases = {
  'a click, a double click and a right click arrive as real events': async (rig) => {
    await rig.open(`<button id="b">File</button><script>
      for (const type of ['click', 'dblclick', 'contextmenu'])
        b.addEventListener(type, (event) => { event.preventDefault(); log(event.isTrusted && type); });</script>`);
    for (const operation of ['click', 'double_click', 'right_click'] as const) {
      await rig.act({ operation, target: await rig.find('File') });
    }
    await rig.saw('click', 'click', 'click', 'dblclick', 'contextmenu');
  },

  'OB1: controls that only a script listens to are clicked': async (rig) => {
    await rig.open(`<div style="cursor:pointer" id="card">Annual plan</div>
      <span id="gear"><svg width="20" height="20"><title>Settings</title><circle cx="10" cy="10" r="8"/></svg></span>
      <script>for (const each of [card, gear]) each.addEventListener('click', () => log(each.id));</script>`);
    await rig.click('Annual plan');
    await rig.click('Settings');
    await rig.saw('card', 'gear');
  },

  'OB3: input follows shadow roots and slots': async (rig) => {
    await rig.open(`<div id="outer"></div><script>
      const root = outer.attachShadow({ mode: 'open' });
      root.innerHTML = '<input aria-label="Coupon"><span>Apply</span>';
      root.lastChild.attachShadow({ mode: 'open' }).innerHTML = '<button style="padding:0;border:0"><slot></slot></button>';
      root.lastChild.shadowRoot.firstChild.onclick = () => log(root.firstChild.value);</script>`);
    await rig.type('Coupon', 'SPRING');
    await rig.click('Apply');
    await rig.saw('SPRING');
  },

  'OB5: a hover reveals a menu and a fading button, and the pointer stays': async (rig) => {
    await rig.open(`<style>nav a { display: none } nav:hover a { display: block }
      li button { opacity: 0; transition: opacity .2s } li:hover button { opacity: 1 }</style>
      <nav><button>Products</button><a href="#desks" onclick="log('desks')">Desks</a></nav>
      <ul><li><a href="#notes">Notes</a> <button onclick="log('rename')">Rename</button></li></ul>`);
    await rig.act({ operation: 'hover', target: await rig.find('Products') });
    await rig.click('Desks');
    await rig.act({ operation: 'hover', target: await rig.find('Notes') });
    await rig.expect(`getComputedStyle(document.querySelector('li button')).opacity`, '1');
    await rig.click('Rename');
    await rig.saw('desks', 'rename');
  },

  'OB7: of many controls with one name, only the chosen one is clicked': async (rig) => {
    const row = (id: number): string => `<tr><td>Invoice ${id}<td><button onclick="log(${id})">Edit</button>`;
    await rig.open(`<table>${Array.from({ length: 10 }, (_, index) => row(1001 + index)).join('')}</table>`);
    await rig.act({ operation: 'click', target: await rig.find(({ context }) => context?.includes('1007')) });
    await rig.saw(1007);
  },

  'AC1: a covered target gets no click, and the refusal names the cover': async (rig) => {
    await rig.open(`${SAVE}<div id="wall" hidden style="position:fixed;inset:0;background:#0008" onclick="log('wall')">
      <div role="dialog" aria-label="Cookies" style="margin:200px;background:white">
      <button onclick="event.stopPropagation(); wall.remove()">Reject all</button></div></div>`);
    const target = await rig.find('Save');
    await rig.run('wall.hidden = false');
    assert.match(await rig.act({ operation: 'click', target }, 'rejected'), /Cookies/);
    await rig.click('Reject all');
    await rig.click('Save');
    await rig.saw('save');
  },

  'a cover that appears as the pointer arrives gets no click either': async (rig) => {
    await rig.open(`${SAVE}<div id="ad" hidden style="position:fixed;inset:0" onmousedown="log('ad')">Offer</div>
      <script>save.onpointerover = () => { ad.hidden = false; };</script>`);
    assert.match(await rig.click('Save', 'rejected'), /Offer/);
    await rig.saw();
  },

  'a target that jumps as the pointer arrives is clicked where it lands': async (rig) => {
    await rig.open(`<button id="decoy" hidden style="width:100%;height:90px" onclick="log('decoy')">Delete</button>${SAVE}
      <script>save.onpointerover = () => { decoy.hidden = false; };</script>`);
    await rig.click('Save');
    await rig.saw('save');
  },

  'AC2: targets are brought out from under a sticky header, also with smooth scrolling': async (rig) => {
    await rig.open(`<style>html { scroll-behavior: smooth }</style>
      <header style="position:sticky;top:0;height:60vh;background:white" onclick="log('header')">Shop</header>
      <div style="height:700px"></div><input id="town" aria-label="Town"><div style="height:3000px"></div>${SAVE}`);
    await rig.click('Save');
    await rig.type('Town', 'Leeds');
    await rig.saw('save');
    await rig.expect('town.value', 'Leeds');
  },

  'AC2: a target is brought into the gap between a tall header and a footer': async (rig) => {
    await rig.open(`<div style="position:fixed;inset:0 0 42% 0;background:#eee">Header</div>
      <div style="position:fixed;inset:75% 0 0 0;background:#eee">Footer</div>
      <button style="margin:2000px 0" onclick="log('send')">Send</button>`);
    await rig.click('Send');
    await rig.saw('send');
  },

  'AC3: a button that a message pushes away as the field is left is clicked once': async (rig) => {
    await rig.open(`<input aria-label="Name" onblur="hint.style.height = '90px'"><div id="hint"></div>
      <button onclick="log('save')">Save</button>`);
    await rig.type('Name', 'Ada');
    await rig.click('Save');
    await rig.saw('save');
  },

  'an empty link that is stretched over its card is clicked': async (rig) => {
    await rig.open(`<style>a::after { content: ''; position: absolute; inset: 0 }</style>
      <div style="position:relative"><h3>Alpine tent</h3><a href="/tent" aria-label="View"></a></div>`);
    await rig.click('View');
    assert.equal(rig.requests.at(-1), 'GET /tent');
  },

  'AC3: a reused or replaced node, a changed form and a reloaded page are stale': async (rig) => {
    const origin =
      await rig.open(`<ul><li><span id="fruit">Apples</span> <button onclick="log('remove')">Remove</button>
      <li><span>Plums</span> <button>Remove</button></ul><form><input id="sum" aria-label="Sum">${SAVE}</form>`);
    const changes: [string, () => Promise<unknown>][] = [
      ['Remove', () => rig.run(`fruit.textContent = 'Pears'`)],
      ['Save', () => rig.run(`sum.value = '900'`)],
      ['Save', () => rig.run('save.replaceWith(save.cloneNode(true))')],
      ['Save', () => rig.page.goto(origin)],
    ];
    for (const [name, change] of changes) {
      const target = await rig.find(name);
      await change();
      const { outcome, stale } = await rig.execute({ operation: 'click', target });
      assert.deepEqual({ outcome, stale }, { outcome: 'rejected', stale: true });
      await rig.saw();
    }
  },

  'wrapped, transformed and half-covered targets are hit on themselves': async (rig) => {
    await rig.open(`<p style="width:200px;font:20px/3 monospace">Please read our <a href="#a" onclick="log('wrapped')">full
      terms</a> first</p><button style="transform:translate(90px,20px) rotate(40deg)" onclick="log('turned')">Turned</button>
      <div style="position:relative;margin-top:80px"><button style="width:200px" onclick="log('half')">Half</button>
      <i style="position:absolute;left:0;top:0;width:130px;height:40px" onclick="log('cover')"></i></div>`);
    for (const name of ['full terms', 'Turned', 'Half']) await rig.click(name);
    await rig.saw('wrapped', 'turned', 'half');
  },

  'a card is not clicked on the control at its centre': async (rig) => {
    await rig.open(`<div role="link" tabindex="0" aria-label="Order 12" onclick="log('card')"
      style="width:300px;height:100px;display:grid;place-items:center">
      <button onclick="event.stopPropagation(); log('delete')">Delete</button></div>`);
    await rig.click('Order 12');
    await rig.saw('card');
  },

  'a button that takes no pointer input is refused': async (rig) => {
    await rig.open(`<div onclick="log('behind')">${SAVE}</div>`);
    const target = await rig.find(({ role, name }) => role === 'button' && name === 'Save');
    await rig.run(`save.style.pointerEvents = 'none'`);
    await rig.act({ operation: 'click', target }, 'rejected');
    await rig.saw();
  },

  "a drag uses the browser's drag and drop, also to a place out of view": async (rig) => {
    await rig.open(`<button draggable="true" ondragstart="event.dataTransfer.setData('text/plain', 'card')">Card</button>
      <div style="height:2000px"></div><button style="height:80px" ondragover="event.preventDefault()"
      ondrop="event.preventDefault(); log(event.dataTransfer.getData('text/plain'))">Done</button>`);
    await rig.act({ operation: 'drag', target: await rig.find('Card'), onto: await rig.find('Done') });
    await rig.saw('card');
  },

  'a drag serves a list that follows the pointer, and passes the middle of the row': async (rig) => {
    await rig.open(`<style>button { display: block; height: 50px }</style><button id="a">A</button><button>B</button>
      <button id="c">C</button><script>let moves = 0;
      a.onpointerdown = () => { onpointermove = (event) => { moves += event.buttons; };
        onpointerup = ({ y }) => { const box = c.getBoundingClientRect();
          log(moves > 1 && y > box.top + box.height / 2 && y < box.bottom); }; };</script>`);
    await rig.act({ operation: 'drag', target: await rig.find('A'), onto: await rig.find('C') });
    await rig.saw(true);
  },
};
