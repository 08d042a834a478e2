import { address, fieldsOf } from './dom.ts';

// The server hears each keystroke, so a test sees typing that was never submitted.
document.addEventListener('input', () => fetch(address('/typed', fieldsOf(document.body)), { keepalive: true }));
