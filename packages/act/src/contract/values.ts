import assert from 'node:assert/strict';
import type { Cases } from './rig.ts';

const LOG_CHANGES = `<script>onchange = ({ target }) => log(target.id);</script>`;

export const valueCases: Cases = {
  'OB2: hidden checkboxes and radios change once, through their labels': async (rig) => {
    await rig.open(`<label><input id="wrap" type="checkbox" style="width:0;height:0;opacity:0">Gift wrap</label>
      <label style="display:block;padding:20px"><input id="fast" type="radio" style="display:none">Express</label>
      <label><input id="terms" type="checkbox" hidden>I <a href="/terms">accept all the terms of sale</a> ok</label>
      ${LOG_CHANGES}`);
    for (const id of ['wrap', 'fast', 'terms']) {
      await rig.act({
        operation: 'toggle',
        target: await rig.find(({ fieldName }) => fieldName === id),
        checked: true,
      });
    }
    await rig.saw('wrap', 'fast', 'terms');
  },

  'AC9: native dates, times, ranges and colours are set, and bad values change nothing': async (rig) => {
    const values = { date: '2027-11-16', time: '14:30', month: '2027-11', range: '35', color: '#3366cc' };
    const inputs = Object.keys(values).map((type) => `<input type="${type}" id="${type}" aria-label="${type}">`);
    await rig.open(inputs.join('') + LOG_CHANGES);
    for (const [name, value] of Object.entries(values)) {
      await rig.act({ operation: 'set_value', target: await rig.find(name), value });
      await rig.act({ operation: 'set_value', target: await rig.find(name), value: 'soon' }, 'rejected');
    }
    await rig.expect(`[...document.querySelectorAll('input')].map(({ value }) => value)`, Object.values(values));
    await rig.saw(...Object.keys(values));
  },

  'a framework that tracks the value sees a set value as an edit': async (rig) => {
    await rig.open(`<input id="f" type="date" aria-label="Day"><script>let tracked = '';
      const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
      Object.defineProperty(f, 'value', { get, set(value) { tracked = value; set.call(this, value); } });
      f.oninput = () => f.value !== tracked && log(f.value);</script>`);
    await rig.act({ operation: 'set_value', target: await rig.find('Day'), value: '2027-03-04' });
    await rig.saw('2027-03-04');
  },

  'AC11: choices keep the state that they already have': async (rig) => {
    await rig.open(`<select id="colours" multiple aria-label="Colours"><option selected>Red<option>Green<option>Blue</select>
      <label><input id="news" type="checkbox" checked>Newsletter</label>
      <button role="switch" aria-checked="false" onclick="log('flip'); setTimeout(() => { ariaChecked = 'true'; }, 60)"
      >Alerts</button>${LOG_CHANGES}`);
    await rig.act({ operation: 'select', target: await rig.find('Colours'), options: ['Red', 'Blue'] });
    for (const name of ['Newsletter', 'Alerts']) {
      await rig.act({ operation: 'toggle', target: await rig.find(name), checked: true });
    }
    await rig.expect('[...colours.selectedOptions].map(({ text }) => text)', ['Red', 'Blue']);
    await rig.saw('colours', 'flip');
  },

  'a select refuses a disabled option, and a choice that the page undoes is not done': async (rig) => {
    await rig.open(`<select aria-label="Size" onchange="log(value); if (value === 'XL') value = 'S'">
      <option>S<option>M<option disabled>L<option>XL</select>
      <label><input type="checkbox" onclick="return false">Locked</label>`);
    for (const [option, outcome] of [
      ['L', 'rejected'],
      ['XL', 'rejected'],
      ['M', 'done'],
    ] as const) {
      await rig.act({ operation: 'select', target: await rig.find('Size'), options: [option] }, outcome);
    }
    await rig.saw('XL', 'M');
    const { outcome } = await rig.execute({ operation: 'toggle', target: await rig.find('Locked'), checked: true });
    assert.notEqual(outcome, 'done');
  },

  'a scripted slider is moved with its keys': async (rig) => {
    await rig.open(`<div id="s" role="slider" tabindex="0" aria-label="Volume" aria-valuemin="0" aria-valuemax="100"
      aria-valuenow="20" style="width:200px;height:20px;background:grey"></div><script>
      s.onkeydown = ({ key }) => { s.ariaValueNow = +s.ariaValueNow + ({ ArrowUp: 5, ArrowDown: -5 }[key] ?? 0); };</script>`);
    await rig.act({ operation: 'set_value', target: await rig.find('Volume'), value: '75' });
    await rig.expect('s.ariaValueNow', '75');
    assert.match(
      await rig.act({ operation: 'set_value', target: await rig.find('Volume'), value: '41' }, 'rejected'),
      /40/,
    );
  },

  'TF5: files reach a hidden input and one that a script makes': async (rig) => {
    await rig.open(`<label>Photo<input type="file" hidden onchange="take(this)"></label><button id="b">Attach</button>
      <script>function take({ files: [file] }) { log(file.name + ' ' + file.size); }
      b.onclick = () => Object.assign(document.createElement('input'),
        { type: 'file', onchange: ({ target }) => take(target) }).click();</script>`);
    const file = await rig.file('née 1.txt', 'hello');
    await rig.act({ operation: 'upload', target: await rig.find('Photo'), files: [`${file}.missing`] }, 'rejected');
    await rig.act({ operation: 'upload', target: await rig.find('Photo'), files: [file, file] }, 'rejected');
    for (const name of ['Photo', 'Attach']) {
      await rig.act({ operation: 'upload', target: await rig.find(name), files: [file] });
    }
    await rig.saw('née 1.txt 5', 'née 1.txt 5');
  },
};
