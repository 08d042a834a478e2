import { h } from 'preact';
import { Report } from './inspector/report.tsx';
import { mount } from './mount.ts';

mount(h(Report, { entries: JSON.parse(document.getElementById('data')?.textContent ?? '[]') }));
