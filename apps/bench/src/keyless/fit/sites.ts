import { box, type SmallPage, table, tile } from './markup.ts';

const field = (label: string, value: string): string => `<div><label>${label} <input value="${value}"></label></div>`;

/** Pages of small businesses and services in loose markup, asked about in loose words. */
export const SITES: SmallPage[] = [
  {
    title: 'Find us - The Copper Ladle',
    body: `<div><h2>Opening hours</h2><ul><li>Monday: Closed<li>Tuesday – Thursday: 12:00 – 22:00<li>Friday – Saturday: 12:00 – 23:30
      <li>Sunday: 11:00 – 16:00</ul><p>The kitchen closes 45 minutes before we do.</p></div>
      <div><h2>Bookings</h2><p>Call us on 0161 496 0732 or email tables@ladle.example. Groups of more than eight pay a deposit of £10 a head.</p>
      <p>We hold tables for 15 minutes. Corkage is £12 a bottle.</p></div>
      <h2>Getting here</h2><address>48 Tib Street<br>Manchester M4 1LA</address>
      <p>The nearest tram stop is Shudehill. There is no car park, but the street is free after 6pm.</p><p>Dogs are welcome in the bar.</p>`,
    asked: [
      ['When are you open on Sunday?', '11:00'],
      ['What time do you close on Saturday?', '23:30'],
      ['What are the hours on Wednesday?', '22:00'],
      ['Are you open on Mondays?', 'Closed'],
      ['How do I book a table?', '0161|tables@'],
      ["What's the phone number?", '496 0732'],
      ['how much is corkage', '£12'],
      ['Where is the restaurant?', 'Tib Street'],
      ['Which tram stop is closest?', 'Shudehill'],
      ['Can I bring my dog?', 'welcome'],
      ['How long will you hold my table?', '15 minutes'],
      ['How big is the deposit for large groups?', '£10'],
      ['Who is the head chef?'],
      ['How much is the tasting menu?'],
      ['Do you have vegan dishes?'],
      ['What is the nearest bus stop?'],
    ],
  },
  {
    title: 'Pricing | Quillbase',
    body: `<ul>${tile('Hobby', '$0 / month', '3 projects', '1 GB of storage', 'Community support')}
      ${tile('Pro', '$18 / month', '25 projects', '50 GB of storage', 'Email support')}
      ${tile('Scale', '$79 / month', 'Unlimited projects', '1 TB of storage', 'Phone support', 'Single sign-on')}</ul>
      <p>Pay yearly and save 20%. All prices exclude VAT.</p><h2>Questions</h2>
      <p><b>Is there a free trial?</b></p><p>Yes, paid plans are free for the first 14 days.</p>
      <p><b>How can I pay?</b></p><p>By credit card or PayPal. Invoices are for yearly plans only.</p>
      <p><b>Where is my data kept?</b></p><p>In Frankfurt, with nightly backups.</p>
      <p><b>Can I cancel?</b></p><p>At any time, from the Billing page.</p>`,
    asked: [
      ['How much is Pro?', '\\$18'],
      ['what does the scale plan cost per month', '\\$79'],
      ['How many projects do I get with Hobby?', '3 projects'],
      ['How much storage does Pro include?', '50 GB'],
      ['Which plan has single sign-on?', 'Scale'],
      ['How long is the free trial?', '14 days'],
      ['What payment methods do you take?', 'PayPal'],
      ['Where is the data stored?', 'Frankfurt'],
      ['How do I cancel my subscription?', 'Billing'],
      ['How much do I save by paying annually?', '20%'],
      ['How much is the Team plan?'],
      ['How many users does Pro allow?'],
      ['What is the refund policy?'],
    ],
  },
  {
    title: 'Council backs new footbridge over the Wend - Harlow Echo',
    body: `<p>By Priya Nair, transport reporter</p><p>14 May 2024</p>
      <p>A footbridge linking the station to Mill Quay will be built after councillors voted 31 to 9 in favour on Monday night.</p>
      <p>The 120-metre crossing is expected to cost £4.6m and should open in autumn 2026. It was designed by Arden Moss Architects.</p>
      <p>"This will cut the walk to town by ten minutes," said council leader Dana Whitlock.</p>
      <p>Opponents, led by boat owner Felix Amory, say the deck is too low for sailing boats. Their petition drew 2,340 signatures.</p>
      <p>Construction starts in January. The old ferry, which has run since 1911, will be retired.</p>
      <aside><h2>Most read</h2><ul><li><a href="http://127.0.0.1/a">Pool to close for £2m refit</a><li><a href="http://127.0.0.1/b">Mayor opens library</a></ul></aside>`,
    asked: [
      ['Who wrote this article?', 'Priya'],
      ['When was this published?', '14 May'],
      ['How much will the bridge cost?', '4\\.6m'],
      ['How long is the crossing?', '120'],
      ['When will the bridge open?', 'autumn 2026'],
      ['Who designed the footbridge?', 'Arden'],
      ['Who is the council leader?', 'Whitlock'],
      ['How many people signed the petition?', '2,340'],
      ['How did the councillors vote?', '31 to 9'],
      ['When does construction begin?', 'January'],
      ['Why do opponents object?', 'too low'],
      ['Who is the mayor?'],
      ['How wide is the bridge?'],
      ['Which company will build the bridge?'],
      ['How much is a ferry ticket?'],
    ],
  },
  {
    title: 'Brisa 2 cordless vacuum - Homeware Direct',
    body: `<div><span>€249.00</span></div><div>4.6 out of 5 (812 reviews)</div><div>In stock. Ships in 2 working days.</div>
      <ul><li>Runs for up to 55 minutes on one charge<li>Recharges in 3.5 hours<li>Washable HEPA filter<li>Comes with a crevice tool and a wall mount</ul>
      <h2>Specifications</h2>${box('Brand|Ventra', 'Model number|VB2-550', 'Item weight|2.4 kg', 'Bin capacity|0.7 L', 'Noise level|72 dB', 'Power|380 W')}
      <h2>Returns and warranty</h2><p>You can return it within 30 days. The motor is guaranteed for five years and the battery for two.</p>`,
    asked: [
      ['How much is it?', '249'],
      ['How heavy is the vacuum?', '2\\.4'],
      ['How long does a charge last?', '55 minutes'],
      ['How long does it take to recharge?', '3\\.5'],
      ['How loud is it?', '72'],
      ["What's the model number?", 'VB2-550'],
      ['Who makes it?', 'Ventra'],
      ['How many reviews does it have?', '812'],
      ['What is its rating?', '4\\.6'],
      ['Is it in stock?', 'In stock'],
      ['How big is the bin?', '0\\.7'],
      ['How long is the motor guaranteed?', 'five years'],
      ['What comes with it?', 'crevice'],
      ['What colour is it?'],
      ['How much is a spare battery?'],
      ['How long is the cable?'],
    ],
  },
  {
    title: 'Patient information - Alder Road Surgery',
    body: `<h2>Appointments</h2><p>Phone lines open at 8am. To cancel, please give us at least 24 hours' notice.</p>
      <h2>Repeat prescriptions</h2><p>Order through the app or drop the slip in the box at reception. Allow three working days.</p>
      <h2>Test results</h2><p>Please ring after 2pm, when the lines are quieter.</p>
      <h2>Our team</h2><ul><li>Dr Hana Okafor, senior partner<li>Dr Tom Reilly, GP<li>Joy Mensah, practice manager</ul>
      <h2>Contact</h2><p>Reception: 020 7946 0411<br>Out of hours: 020 7946 0999<br>Fax: 020 7946 0412</p>
      <h2>Fees</h2>${table('Service|Fee', 'Private sick note|£20', 'Driving medical|£95', 'Travel certificate|£35')}`,
    asked: [
      ['Who is the practice manager?', 'Mensah'],
      ['How long does a repeat prescription take?', 'three working'],
      ['When should I call for test results?', '2pm'],
      ['How much notice do I need to give to cancel an appointment?', '24 hours'],
      ['What number do I call out of hours?', '0999'],
      ['reception phone number', '0411'],
      ['What is the fax number?', '0412'],
      ['What do you charge for a sick note?', '£20'],
      ['What time do the phone lines open?', '8am'],
      ['How do I order a repeat prescription?', 'app'],
      ['Who is the practice nurse?'],
      ['How much is a flu jab?'],
      ['What is the email address?'],
    ],
  },
  {
    title: 'FieldConf 2025',
    body: `<p>18–19 September 2025 · Kulturhaus, Leipzig</p><p>Two days of talks on farm robotics.</p>
      <h2>Tickets</h2><dl><dt>Early bird<dd>€190, until 30 June<dt>Regular<dd>€260<dt>Student<dd>€75</dl>
      <h2>Programme</h2>${table('Time|Session|Speaker|Room', '09:30|Opening keynote|Lena Fuchs|Main hall', '11:00|Weeding by camera|Omar Said|Studio', '14:15|Batteries in the cold|Ida Berg|Loft')}
      <h2>Call for papers</h2><p>Submissions close on 2 May. Talks last 25 minutes.</p>
      <h2>Good to know</h2><details open><summary>Is lunch included?</summary><p>Yes, on both days.</p></details>
      <details open><summary>Will talks be recorded?</summary><p>Videos go online a month later.</p></details>`,
    asked: [
      ['When is the conference?', '18–19 September'],
      ['Where is it held?', 'Leipzig'],
      ['How much is a student ticket?', '€75'],
      ['When does the early bird price end?', '30 June'],
      ['Who gives the keynote?', 'Fuchs'],
      ["What time is Ida Berg's talk?", '14:15'],
      ['Which room is Weeding by camera in?', 'Studio'],
      ['What is the deadline for submissions?', '2 May'],
      ['How long are the talks?', '25 minutes'],
      ['Is lunch included?', 'Yes'],
      ['Who sponsors the conference?'],
      ['How much is a group ticket?'],
      ['Which room is the closing panel in?'],
    ],
  },
  {
    title: 'Edit customer: Rhea Lindqvist - Ledgerly',
    body: `<form>${field('Full name', 'Rhea Lindqvist')}${field('Email', 'rhea@north.example')}${field('Phone', '555-0142')}
      ${field('Credit limit', '2500')}${field('City', 'Umeå')}${field('VAT number', '')}
      <div><label>Status <select><option>Active<option selected>On hold</select></label></div><button>Save</button></form>
      <p>Created on 3 February 2021 by admin.</p>`,
    asked: [
      ['phone number for Rhea Lindqvist', '555-0142'],
      ["What is Rhea's credit limit?", '2500'],
      ['Which city does Rhea Lindqvist live in?', 'Umeå'],
      ["What's the status of this customer?", 'On hold'],
      ['When was the customer created?', 'February 2021'],
      ['What is her email address?', 'rhea@'],
      ['What is her VAT number?'],
      ['phone number for Nils Lindqvist'],
    ],
  },
  {
    title: 'Our notes',
    body: `<ul>${tile('Boiler service', 'Our model is the Ferro 24. The pressure should be 1.5 bar when cold.')}
      ${tile('Bin days', 'Recycling goes out on Thursdays.')}${tile('Garage', 'The door code is 4417. The spare key is under the blue pot.')}
      ${tile('Planting garlic', 'Best done in October.')}</ul>
      <h2>To do</h2><ul><li>Ring the plumber on 555-0166<li>Renew the passport before 9 August<li>Pay Sam $40 for the tickets</ul>`,
    asked: [
      ['which boiler model have we got', 'Ferro'],
      ['boiler pressure - what should it be?', '1\\.5'],
      ['What day does the recycling go out?', 'Thursday'],
      ["What's the garage code?", '4417'],
      ['Where is the spare key?', 'blue pot'],
      ['I noted something on planting garlic. What month is best?', 'October'],
      ["What's the number for the plumber?", '555-0166'],
      ['When do I have to renew the passport?', '9 August'],
      ['How much do I owe Sam?', '\\$40'],
      ["What's the wifi password?"],
      ["What's the number for the electrician?"],
      ['What is the alarm code?'],
    ],
  },
  {
    title: 'Warehouse supervisor - Careers at Norvik',
    body: `<p>Location: Felixstowe</p><p>Salary: £34,000 – £38,000 a year</p><p>Contract: Permanent, 40 hours a week</p>
      <h2>About the role</h2><p>You will lead a team of twelve on the night shift and report to the site manager.</p>
      <h2>What you need</h2><ul><li>At least three years of experience in logistics<li>A forklift licence</ul>
      <h2>Benefits</h2><ul><li>27 days of holiday<li>Pension contributions of 6%</ul>
      <h2>How to apply</h2><p>Send your CV to jobs@norvik.example by 21 March.</p>`,
    asked: [
      ['How much does the job pay?', '34,000'],
      ['Where is the job based?', 'Felixstowe'],
      ['How many hours a week is it?', '40 hours'],
      ['How much experience do I need?', 'three years'],
      ['How many days of holiday do I get?', '27'],
      ['How do I apply?', 'jobs@'],
      ['What is the deadline to apply?', '21 March'],
      ['Who would I report to?', 'site manager'],
      ['When are the interviews?'],
      ['How big is the bonus?'],
    ],
  },
];
