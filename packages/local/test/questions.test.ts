import { runTask } from '@fastbrowse/agent';
import { expect, test } from 'vitest';
import { useBrowser } from '#support/browser.ts';
import { serve } from '#support/site.ts';

const { browser } = useBrowser();

const page = (title: string, body: string) =>
  `<!doctype html><meta charset="utf-8"><title>${title} - Hob and Hearth</title>
  <nav><a href="/">Home</a> <a href="/desk">Desk</a> <a href="/kettles">Kettles</a> <a href="/guide">Guide</a>
  <a href="/figures">Figures</a> <a href="/gone">Offers</a></nav><main><h1>${title}</h1>${body}</main>`;
const kettles = (names: string[], next = '') =>
  page(
    'Kettles',
    `<ul>${names.map((name, place) => `<li><h3><a href="/item">${name} Kettle</a></h3><p>$${31 + place}</p></li>`).join('')}</ul>${next}`,
  );

const pages = {
  '/': page('Welcome', '<p>We sell things for the kitchen. The shop closes at 17:30 on Fridays.</p>'),
  '/desk': page('Desk', '<p><s>$499.00</s> $399.00</p><p>Solid ash.</p>'),
  '/stool': page('Stool', '<p>Three legs of oak.</p><p>Returns are free on purchases over $80.</p>'),
  '/kettles': kettles(['Ash', 'Birch', 'Cedar', 'Dale'], '<a href="/kettles2">›</a>'),
  '/kettles2': kettles(['Elm', 'Vale', 'Fir', 'Gorse']),
  '/index': page('Index', '<ul><li><a href="/item">kettle.write</a> (Remote method, in Kettle API)</li></ul>'),
  '/orders': page(
    'Orders',
    '<table><tr><th>Order<th>Item<th>Total<tr><td>HH-71<td>Bread knife<td>$18<tr><td>HH-94<td>Salad bowl<td>$26</table>',
  ),
  '/chores': page(
    'Chores',
    `<table><tr><th>Task<th>Due on<th>Owner<th>Assigned<th>Mark
    <tr><td>Collect articles<td>02/15/2027<td>ruth<td>sofia<td><button>Done</button>
    <tr><td>Repaint the porch<td><td>ruth<td>Anyone<td><button>Done</button></table>`,
  ),
  '/order': page(
    'Order #100231',
    `<h2>Status</h2><p>Delivered</p><table><tr><th>Product<th>Qty<th>Line price<tr><td>Jute twine<td>3<td>£8.25</table>`,
  ),
  '/rides': page(
    'Posts',
    [
      'Child seat|Fits most racks.',
      'Sunday coast ride|We leave at 8:45. The route is 72 km long.',
      'Cake|Will there be any?',
    ]
      .map((post) => `<article><h3><a href="/item">${post.replace('|', '</a></h3><p>')}</p></article>`)
      .join(''),
  ),
  '/member': page(
    'Noor Haddad',
    `<form method=post><p><label>Telephone <input value="555-0117"></label><p><label>Nickname <input></label>
    <p><label>Tier <select><option>Copper<option selected>Silver</select></label><p><button>Save</button></form>`,
  ),
  '/jobs': page(
    'Jobs',
    '<p>Sign in to see saved jobs.</p><ul>' +
      ['Baker|Oak Mill', 'Cook|Elm Inn', 'Driver|Ash Farm', 'Porter|Fir Hotel']
        .map((job) => `<li><h3><a href="/item">${job.replace('|', '</a></h3><p>')}</p><p>Leeds, full time</p>`)
        .join('') +
      '</ul>',
  ),
  '/hours': page(
    'Hours',
    '<ul><li>Mon–Thu: 9:15 – 17:00<li>Friday: 10:00 – 14:00</ul><p>The nearest tram stop is Elm Row.</p>',
  ),
  '/help': page(
    'Help',
    '<p><b>Where are the kettles made?</b></p><p>In Porto.</p><p><b>Can I collect an order?</b></p><p>Yes, from the shop.</p>',
  ),
  '/man': `<title>hob</title><pre>
DESCRIPTION
       The hob command talks to a kettle on the local network. It is
       meant for those who would like to script the start of their day,
       and it can be run from a timer as well as by hand.

       -d     Descale the kettle with the tablet that is in it, and
              rinse it when that is done.

       -k minutes
              Keep the water warm for a while after it has come to the
              boil.
</pre>`,
  '/notes': page(
    'Notes',
    `<form onsubmit="return false"><input type=search oninput="hits.innerHTML = '<a href=#Scones>Scones</a>'"></form><div id=hits></div><div id=note></div>
    <script>onhashchange = () => (note.innerHTML = '<h2>Scones</h2><p>Bake the scones for 12 minutes.</p>')</script>`,
  ),
  '/lobby': `<a href="/lang/de">Deutsch</a> <a href="/x?locale=fr">Français</a> <a href="/x/edit">Change</a> <a href="/item">Item</a>
    <a href="/bye">Sign out</a> <a href="/cart/empty">Empty cart</a> <a href="/x?t=5">Subscribe topic</a> <a href="/loan/5">Renew</a> <a href="/x?token=a1">Next step</a>`,
  '/pot': page(
    'Copper Pot',
    `<p>The pot is 25 cm wide.</p><p>Pans, lids, the repair desk</p><div><h2>Iron Pan Pro</h2><p>$40</p></div><div><h2>Steel Wok</h2><p>$30</p></div>
    <table><tr><th>Code<th>Item<th>Qty<th>Shelf<tr><td>A1<td>Tin lid<td>44<td><tr><td>B2<td>Oak spoon<td>7<td>Top</table>`,
  ),
  '/broadband': page(
    'Broadband',
    `<table><tr><td><th>Ember<th>Blaze<tr><th>Contract length<td>12 months<td>24 months<tr><th>Set-up fee<td>$35<td>$15
    <tr><th>Sockets<td>2<td>4</table>`,
  ),
  '/roast': page(
    'Lemon Chicken',
    '<h2>Ingredients</h2><ul><li>2 lemons<li>4 thighs<li>1 onion</ul><p>Our Year 6 pupils cooked it in 2019.</p>',
  ),
  '/urn': page(
    'Urn 14',
    `<table><tr><th>Maker<td>Hob<tr><th>Weight<td>3 kg<tr><th>Boils<td>16 cups</table>
    <p>The spout was added in 1987. Descale it every six weeks. The shop is expected to reopen Aug. 21.</p>`,
  ),
  '/classes': page(
    'Cookery school',
    `<p>The bread class is on 15 November.</p><p>Overnight courses can be arranged.</p><p>Free parking for stays over $85</p>
    <h2>Extras</h2><p>Express delivery costs $12.</p><p>The spa opens at 9am.</p><p>A dog wash costs $60.</p><p>The head chef is Diane Lane.</p>
    <article><h3>Plum cake</h3><p>It took nine tries… <a href="/item">Continue reading</a></p></article>`,
  ),
  '/item': page('Item', '<p>A kettle.</p>'),
  '/guide': page(
    'Guide',
    `<h2>Firmware</h2><p>To update the firmware, run the following command:</p><pre>hob flash --latest</pre>
    <h2>KEEP_WARM</h2><p>Holds the water at its temperature after boiling.</p>
    <h2>Network</h2><p>The update server listens on port 8443.</p>
    <h2>CHIME</h2><p>Plays a sound when the water is ready.</p>`,
  ),
  '/figures': page(
    'Figures',
    `<table><tr><th rowspan=2>Branch<th colspan=2>2024<th colspan=2>2025<tr><th>Adults<th>Children<th>Adults<th>Children
    <tr><td>Oak<td>11<td>12<td>13<td>14<tr><td>Elm<td>21<td>22<td>23<td>24</table>`,
  ),
};

async function ask(path: string, question: string) {
  const site = await serve(pages);
  const { status, answer, reason } = await runTask(question, { start: site.url(path), browser: browser() });
  return { status, reason, answer: answer?.split(' [')[0]?.replaceAll(/[\\`]/g, ''), site };
}

test.each([
  ['/', 'When does the shop close on Friday?', /17:30/],
  ['/orders', 'Get the order number of the salad bowl', /HH-94/],
  ['/orders', 'What is the total of my bread knife item?', /^\$18$/],
  ['/desk', 'How much does the desk cost?', /^\$399\.00$/],
  ['/guide', 'Which command updates the firmware?', /hob flash --latest/],
  ['/guide', 'Which setting plays a sound when the water is ready?', /^CHIME: Plays/],
  ['/figures', 'How many adults visited Elm in 2025?', /^23$/],
  ['/', 'What does KEEP_WARM do?', /Holds the water/],
  ['/member', "What is Noor Haddad's phone number?", /555-0117/],
  ['/member', 'What is the tier of Noor Haddad?', /Silver/],
  ['/hours', 'What are the opening hours on Wednesday?', /9:15/],
  ['/chores', 'Who is assigned to Collect articles?', /^sofia$/],
  ['/help', 'Where are the kettles made?', /Porto/],
  ['/man', 'Which option keeps the water warm?', /^-k minutes: Keep the water warm/],
  ['/pot', 'How many tin lids do we have?', /^44$/],
  ['/notes', 'How long do the scones bake?', /12 minutes/],
  ['/broadband', 'blaze setup fee', /^\$15$/],
  ['/roast', 'How many ingredients are in the lemon chicken?', /^3$/],
  ['/urn', 'How often should I descale it?', /six weeks/],
  ['/urn', 'When is the shop expected to reopen?', /Aug\. 21/],
  ['/classes', 'Tell me the date of the bread class', /15 November/],
  ['/classes', 'Who is the head chef?', /Diane Lane/],
  ['/orders', 'What is the Total cost of all orders?', /^\$44$/],
  ['/orders', 'What is HH-71?', /^Order: HH-71; Item: Bread knife; Total: \$18$/],
])('from %s, answers: %s', async (path, question, expected) => {
  expect(await ask(path, question)).toMatchObject({ status: 'complete', answer: expect.stringMatching(expected) });
});

test('takes the word under a heading for its value, and not the table after it', async () => {
  const { answer, reason } = await ask('/order', 'What is the status of my order 100231?');
  expect(answer ?? reason).toContain('Delivered');
});

test('does not take what it typed itself for what the page says', async () => {
  const { answer, site } = await ask('/member', 'Type "Nono" into Nickname without saving. What is the nickname?');
  expect(answer ?? '').not.toContain('Nono');
  expect(site.requests.map(({ method }) => method)).not.toContain('POST');
});

test('quotes the closest passage with its page, and not as an answer', async () => {
  const { status, answer, reason, site } = await ask('/', 'Which setting makes a loud noise once the water is ready?');
  expect({ status, answer }).toEqual({ status: 'unverified', answer: undefined });
  expect(reason).toMatch(/The closest passage, which may not answer it, is "CHIME: Plays/);
  expect(reason).toContain(site.url('/guide'));
});

test('follows no link that may change something while it looks around', async () => {
  const { site } = await ask('/lobby', 'Who is the caretaker?');
  expect([...new Set(site.requests.map(({ path }) => path))].filter((path) => !(path in pages))).toEqual(['/gone']);
});

test('turns the page of a list before it opens records that are only like the one named', async () => {
  const { answer, site } = await ask('/kettles', 'How much is the Vale Kettle?');
  expect(answer).toContain('$32');
  expect(site.requests.map(({ path }) => path)).not.toContain('/item');
});

test.each([
  ['/stool', 'What is the price of the stool?'],
  ['/chores', 'Which colour are we repainting the porch?'],
  ['/rides', 'How long is the Sunday hill ride in km?'],
  ['/figures', 'How many adults visited Elm in 2023?'],
  ['/index', 'Who wrote the kettle API?'],
  ['/guide', 'Which port does the mail server listen on?'],
  ['/hours', 'What is the nearest bus stop?'],
  ['/member', 'What is the nickname of Noor Haddad?'],
  ['/pot', 'Where is the repair desk?'],
  ['/pot', 'What is the shelf of the tin lid?'],
  ['/pot', 'How deep is the pot?'],
  ['/pot', 'What colour is the Steel Wok?'],
  ['/pot', 'How much is the Iron Pan?'],
  ['/jobs', "What's the salary for the Baker job at Oak Mill?"],
  ['/jobs', "Find the Porter's extension in the jobs"],
  ['/gone', 'What does KEEP_WARM do?'],
  ['/broadband', 'Which package is the fastest?'],
  ['/roast', 'How many pupils are there?'],
  ['/urn', 'How many urns were made?'],
  ['/urn', 'How heavy is the Urn 16?'],
  ['/urn', 'How tall is the spout?'],
  ['/classes', 'How much is overnight parking?'],
  ['/classes', 'plum cake calories'],
  ['/classes', 'How much is a cat wash?'],
  ['/classes', 'How much is standard delivery?'],
  ['/classes', 'What time does the restaurant open?'],
])('from %s, gives no answer to: %s', async (path, question) => {
  expect((await ask(path, question)).status).toBe('unverified');
});
