import { card, type SmallPage, table } from './markup.ts';
import { RECORDS } from './records.ts';
import { SITES } from './sites.ts';

/** Single pages of shops, records and forms. They are for fitting, and measure nothing. */
export const SMALL_PAGES: SmallPage[] = [
  ...RECORDS,
  ...SITES,
  {
    title: 'Opening hours - Millbrook Baths',
    body: `${table('Day|Opens|Closes', 'Monday|06:30|21:00', 'Wednesday|07:00|20:00', 'Saturday|08:15|17:45', 'Sunday|09:00|13:00')}
      <p>The sauna shuts at 19:15 on weekdays. Lockers take a £1 coin.</p><h2>Tickets</h2>
      ${table('Ticket|Price', 'Adult swim|£6.20', 'Child swim|£3.10', 'Monthly pass|£38')}
      <p>The main pool is 33 metres long and was built in 1932. Towels can be hired for £2.50.</p>`,
    asked: [
      ['What time do the baths close on Saturday?', '17:45'],
      ['When does it open on Wednesday?', '07:00'],
      ['Sunday opening hours', '09:00'],
      ['How much is a monthly pass?', '38'],
      ['price of a swim for a child', '3\\.10'],
      ['How long is the main pool?', '33'],
      ['When was the pool built?', '1932'],
      ['What does it cost to hire a towel?', '2\\.50'],
      ['How much is parking?'],
      ['How deep is the diving pool?'],
      ['What time does the gym close?'],
      ['How much is an annual pass?'],
      ['When was the sauna built?'],
    ],
  },
  {
    title: 'Tarn 40 rucksack | Fellgear',
    body: `<p>A light pack for two days on the hill. It is sewn in Portugal from recycled nylon.</p>
      <dl><dt>Weight</dt><dd>980 g</dd><dt>Capacity</dt><dd>40 litres</dd><dt>Colour</dt><dd>Moss green</dd>
      <dt>Warranty</dt><dd>5 years</dd><dt>SKU</dt><dd>FG-2291</dd></dl><p>Out of stock.</p>
      <p>Delivery is free on orders over £60.</p><h2>You may also like</h2>
      <ul>${card('Ghyll 20', '£45')}${card('Scree poles', '£72')}${card('Beck bottle', '£12')}</ul>`,
    asked: [
      ['How much does the Tarn 40 weigh?', '980'],
      ['What colour is it?', 'Moss'],
      ['How long is the warranty?', '5 years'],
      ['capacity of the rucksack', '40 litres'],
      ["What's the SKU?", 'FG-2291'],
      ['Where is the pack sewn?', 'Portugal'],
      ['How much is the Beck bottle?', '£12'],
      ['What is the price of the Tarn 40?'],
      ['How much does this rucksack cost?'],
      ['What is the price?'],
      ['How much does the Ghyll 20 weigh?'],
      ['How tall is the Tarn 40?'],
      ['Who designed the rucksack?'],
    ],
  },
  {
    title: 'Teas - Leaf and Ladle',
    body: `<ul>${card('Smoky Keemun', '$9.50', 'Origin: China', 'Only 3 left')}${card('Nilgiri Frost', '$12.00', 'Origin: India', 'In stock')}
      ${card('Kabuse Sencha', '$15.25', 'Origin: Japan', 'Sold out')}${card('Winter Blend', 'Coming soon', 'Origin: Kenya')}</ul>`,
    asked: [
      ['How much is Nilgiri Frost?', '12\\.00'],
      ['price of the kabuse sencha', '15\\.25'],
      ['What is the origin of Smoky Keemun?', 'China'],
      ['How many Smoky Keemun are left?', '3 left'],
      ['What does the Winter Blend cost?'],
      ['How much is the jasmine tea?'],
      ['How much caffeine is in Nilgiri Frost?'],
    ],
  },
  {
    title: 'About us - Orrin Cycles',
    body: `<p>Orrin Cycles was founded in 1987 by Maeve Orrin. We moved to Dundee in 2004, and now employ 46 people.</p>
      <p>Our managing director is Tomas Reyl. Last year we built 3,100 frames.</p><h2>Contact</h2>
      <p>Phone: 01382 555 014</p><p>For repairs, write to workshop@orrin.example. Journalists can reach us at press@orrin.example.</p>
      <p>Address: 12 Quarry Lane, Dundee</p>`,
    asked: [
      ['Who founded the company?', 'Maeve'],
      ['What year was Orrin Cycles established?', '1987'],
      ['How many employees do they have?', '46'],
      ['Who is the managing director?', 'Reyl'],
      ['When did they move to Dundee?', '2004'],
      ["What's their phone number?", '555 014'],
      ['email address for repairs', 'workshop@'],
      ['What is the address?', 'Quarry'],
      ['How many frames did they build last year?', '3,100'],
      ['Who is the finance director?'],
      ['How many shops do they have?'],
      ['What is the fax number?'],
      ['When did Maeve Orrin retire?'],
      ['What is the email address for job applications?'],
      ['Who owns Orrin Cycles?'],
    ],
  },
  {
    title: 'Help - Parcelwise',
    body: `<h2>How long does delivery take?</h2><p>Most orders arrive within 3 working days. Islands take up to 7 days.</p>
      <h2>Can I return an item?</h2><p>Yes. Send it back within 28 days for a full refund.</p>
      <h2>Which cards do you accept?</h2><p>Visa and Mastercard.</p>
      <h2>How do I reset my password?</h2><p>Choose Account, then Security, and follow the link that we send.</p>
      <h2>Shipping rates</h2><p>Standard shipping costs €4.90. Express shipping used to be €15. Express shipping is now €11.</p>`,
    asked: [
      ['How long does delivery take?', '3 working'],
      ['How many days do I have to return something?', '28'],
      ['What cards are accepted?', 'Visa'],
      ['How can I reset a password?', 'Security'],
      ['How much is express shipping?', '€11'],
      ['standard shipping cost', '4\\.90'],
      ['Can I return an item?', 'Yes'],
      ['How do I delete my account?'],
      ['How much is gift wrapping?'],
      ['How long is the warranty?'],
      ['How much is overnight shipping?'],
    ],
  },
  {
    title: 'Plans - Notekeep',
    body: `${table('Plan|Monthly price|Storage|Users|Support', 'Starter|$4|10 GB|1|Forum', 'Team|$19|250 GB|12|Email', 'Studio|$55|2 TB|60|Phone')}
      <p>Every plan starts with a trial of 21 days. Charities get a discount of 35%.</p>`,
    asked: [
      ['How much is the Team plan?', '\\$19'],
      ['How much storage comes with Studio?', '2 TB'],
      ['How many users can the team plan have?', '\\b12\\b'],
      ['Which plan has phone support?', 'Studio'],
      ['What support does Starter get?', 'Forum'],
      ['How long is the trial?', '21'],
      ['What discount do charities get?', '35'],
      ['How much is the Enterprise plan?'],
      ['What discount do students get?'],
      ['How many projects does the Team plan allow?'],
      ['What is the uptime guarantee of Studio?'],
    ],
  },
  {
    title: 'Lake Verrin - Gazetteer',
    body: `<table><tr><th>Country</th><td>Norland</td></tr><tr><th>Surface area</th><td>84 km²</td></tr>
      <tr><th>Maximum depth</th><td>212 m</td></tr><tr><th>Outflow</th><td>River Sall</td></tr></table>
      <p>Lake Verrin is a glacial lake. It was first mapped by Anders Holt in 1764. The lake freezes in most winters.</p>
      <h2>Towns</h2>${table('Town|Population|Founded', 'Aske|12,400|1610', 'Brenna|3,950|1822', 'Corve|780|1901')}
      <h2>Wildlife</h2><p>The commonest fish is the Arctic char. Ospreys nest on the northern shore.</p>`,
    asked: [
      ['What is the maximum depth of Lake Verrin?', '212'],
      ['Which country is the lake in?', 'Norland'],
      ['Who first mapped the lake?', 'Holt'],
      ['population of Brenna', '3,950'],
      ['When was Corve founded?', '1901'],
      ['How many people live in Aske?', '12,400'],
      ['Where do ospreys nest?', 'northern'],
      ['What is the commonest fish?', 'char'],
      ['Who is the mayor of Aske?'],
      ['What is the elevation of the lake?'],
      ['What is the population of Norland?'],
      ['Where do eagles nest?'],
    ],
  },
  {
    title: 'News - Fenwick Zoo',
    body: `<p>Feeding times and stories from the penguin house.</p><ul>
      ${card('Tiger cub born at Easter', 'News from the keepers.')}${card('Otter pool reopens', 'A new home for the otter family.')}
      ${card('Night walks return', 'See the zoo after dark.')}</ul>
      <h2>Feeding times</h2>${table('Day|Starts|Ends', 'Friday|11:10|11:40', 'Sunday|14:05|14:35')}`,
    asked: [
      ['What time does the penguin feeding start on Sunday?', '14:05'],
      ['What is the tiger cub called?'],
      ['What is the depth of the otter pool?'],
      ['Which keeper leads the night walks?'],
      ['What time does the lion feeding start on Friday?'],
    ],
  },
  {
    title: 'Barley soup - The Slow Pot',
    body: `<p>By Ines Varga. Published 9 March 2021.</p><p>Serves: 6</p><p>Cooking time: 50 minutes</p>
      <h2>Ingredients</h2><ul><li>200 g pearl barley</li><li>3 carrots</li><li>1.5 litres stock</li></ul>
      <h2>Method</h2><p>Toast the barley in butter. Simmer it in the stock until soft. The soup keeps for four days in the fridge.</p>`,
    asked: [
      ['How many carrots do I need?', '3 carrots'],
      ['What is the cooking time?', '50'],
      ['How much stock goes in?', '1\\.5'],
      ['When was the recipe published?', 'March 2021'],
      ['How long does the soup keep in the fridge?', 'four days'],
      ['How many calories are in the soup?'],
      ['How many onions do I need?'],
      ['What oven temperature should I use?'],
    ],
  },
];
