import { h } from 'preact';
import { mount } from './mount.ts';
import styles from './styles/workspace.css' with { type: 'text' };
import { App } from './workspace/app.tsx';

mount(h(App, {}), styles);
