import assert from 'node:assert/strict';
import { type Cases, late } from './rig.ts';

export const waitingCases: Cases = {
  'WA1: an empty shell is waited for until its fetch has drawn it': async (rig) => {
    await rig.open(
      late(
        200,
        `<div class="spinner"></div><script>fetch('/app').then((reply) => reply.text())
        .then(() => { document.body.innerHTML = '<button>Start</button>'; });</script>`,
      ),
      { '/app': late(2_000, '') },
    );
    await rig.shows(/Start/);
  },

  'WA1: a spinner is waited for when no request or timer stands behind it': async (rig) => {
    await rig.open(`<main id="out"><div class="skeleton" style="height:40px"></div></main><script>
      function later(html) { let turns = 0; setInterval(() => { if (++turns === 8) out.innerHTML = html; }, 100); }
      function more() { out.innerHTML = '<p class="spinner" style="height:40px"></p>'; later('Second page'); }
      later('<button onclick="more()">More</button>');</script>`);
    await rig.click('More');
    await rig.shows(/Second page/);
  },

  'WA2: clocks, polls, streams and endless images hold nothing up': async (rig) => {
    await rig.open(
      `<p><span id="clock">0</span> <button onclick="log('pause'); poll(); new EventSource('/stream')">Pause</button></p>
      <img src="/stream"><script>setInterval(() => { clock.textContent = Date.now(); }, 100);
      (function draw() { requestAnimationFrame(draw); })(); (function tick() { setTimeout(tick, 30); })();
      let polls = 0; async function poll() { polls++; await fetch('/poll?at=' + Date.now()); setTimeout(poll, 50); }</script>`,
      { '/stream': (response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': open\n\n') },
    );
    await rig.click('Pause');
    await rig.saw('pause');
    assert.ok((await rig.run<number>('polls')) < 60, 'settling waited for the polling loop');
  },

  'WA4: a field that a late script replaces never submits an empty query': async (rig) => {
    await rig.open(`<form action="/find"><input id="q" name="q" aria-label="Search"></form><script>
      setTimeout(() => { q.outerHTML = q.outerHTML; }, 800);</script>`);
    await rig.type('Search', 'lamps');
    const target = await rig.find('Search');
    await rig.run('void (q.outerHTML = q.outerHTML)');
    await rig.act({ operation: 'press', target, key: 'Enter' }, 'rejected');
    await rig.type('Search', 'lamps');
    await rig.act({ operation: 'press', target: await rig.find('Search'), key: 'Enter' });
    assert.deepEqual(rig.requests.slice(1), ['GET /find?q=lamps']);
  },

  'WA5: a slow post and its redirects are one click and one wait': async (rig) => {
    await rig.open('<form method="post" action="/send"><button>Send</button></form>', {
      '/send': (response) => setTimeout(() => response.writeHead(303, { location: '/hop' }).end(), 3_000),
      '/hop': `<script>location.replace('/thanks')</script>`,
      '/thanks': late(100, 'Thank you'),
    });
    await rig.click('Send');
    await rig.shows(/Thank you/);
    assert.deepEqual(rig.requests.slice(1), ['POST /send', 'GET /hop', 'GET /thanks']);
  },
};
