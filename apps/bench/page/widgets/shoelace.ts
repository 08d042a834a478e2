import '@shoelace-style/shoelace/dist/themes/light.css';
import '@shoelace-style/shoelace/dist/components/checkbox/checkbox.js';
import '@shoelace-style/shoelace/dist/components/input/input.js';
import '@shoelace-style/shoelace/dist/components/option/option.js';
import '@shoelace-style/shoelace/dist/components/radio/radio.js';
import '@shoelace-style/shoelace/dist/components/radio-group/radio-group.js';
import '@shoelace-style/shoelace/dist/components/range/range.js';
import '@shoelace-style/shoelace/dist/components/select/select.js';
import '@shoelace-style/shoelace/dist/components/switch/switch.js';
import { slot } from '../form.ts';

slot.innerHTML = `
  <sl-input name="team" label="Team name"></sl-input>
  <sl-radio-group name="access" label="Access" value="open">
    <sl-radio value="open">Open</sl-radio>
    <sl-radio value="invite">Invite only</sl-radio>
  </sl-radio-group>
  <sl-range name="seats" label="Seats" min="1" max="50" value="5"></sl-range>
  <p><sl-checkbox name="digest" checked>Weekly digest</sl-checkbox></p>
  <p><sl-switch name="guests">Allow guests</sl-switch></p>
  <sl-select name="region" label="Region">
    <sl-option value="am">Americas</sl-option>
    <sl-option value="eu">Europe</sl-option>
    <sl-option value="oc">Oceania</sl-option>
  </sl-select>`;
