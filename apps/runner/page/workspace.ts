import { h } from 'preact';
import { mount } from './mount.ts';
import forms from './styles/forms.css' with { type: 'text' };
import layout from './styles/workspace.css' with { type: 'text' };
import { App } from './workspace/app.tsx';

mount(h(App, {}), layout + forms);
