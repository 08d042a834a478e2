import { box, type SmallPage, table, tile } from './markup.ts';

/** Small pages whose facts stand in tables, boxes and tiles. */
export const RECORDS: SmallPage[] = [
  {
    title: 'Staff - Corran Mills',
    body: table(
      'Name|Role|Manager|Salary|Joined|Office',
      'Ida Brandt|Weaver|Owen Price|£31,200|2016|Leeds',
      'Owen Price|Foreman|Sara Quill|£44,900|2011|Leeds',
      'Sara Quill|Director|—|£78,000|2008|York',
      'Noel Adeyemi|Dyer|Owen Price|£29,750|2021|Hull',
    ),
    asked: [
      ["What is Owen Price's salary?", '44,900'],
      ['How much does Sara Quill earn?', '78,000'],
      ["Who is Owen Price's manager?", 'Quill'],
      ['When did Owen Price join?', '2011'],
      ['Which office is Sara Quill in?', 'York'],
      ['What does Noel Adeyemi do?', 'Dyer'],
      ['Who is the director?', 'Sara'],
      ["Ida Brandt's job", 'Weaver'],
      ["What is Ida Brandt's phone number?"],
      ['How old is Owen Price?'],
      ["What is Noel Adeyemi's bonus?"],
      ["What is Owen Brandt's salary?"],
      ['Who is the accountant?'],
    ],
  },
  {
    title: 'Pricing - Ledgerly',
    body: `${table('|Solo|Studio|Firm', 'Price per month|$7|$24|$90', 'Price per year|$70|$240|$900', 'Seats|1|8|40', 'Invoices a month|20|500|Unlimited', 'Support|Forum|Email|Phone')}
      <p>Prices exclude tax. You can cancel at any time.</p>`,
    asked: [
      ['How much is the Studio plan per month?', '\\$24\\b'],
      ['What does Firm cost a year?', '\\$900'],
      ['How many seats come with Studio?', '\\b8\\b'],
      ['how many invoices can i send on solo', '\\b20\\b'],
      ['What support do I get with Firm?', 'Phone'],
      ['Can I cancel?', 'any time'],
      ['How much is the Campus plan per month?'],
      ['How much storage does Studio have?'],
      ['What is the setup fee?'],
    ],
  },
  {
    title: 'Membership - Crag Wall',
    body: `<ul>${tile('Off-peak', '€29 / month', 'Weekdays until 16:00', '1 guest pass')}${tile('Anytime', '€45 / month', 'All opening hours', '3 guest passes')}
      ${tile('Family', '€80 / month', 'Two adults and two children', '6 guest passes')}</ul>
      <h2>Coaches</h2><ul>${tile('Mira Solberg', 'Head coach')}${tile('Dan Okafor', 'Youth coach')}${tile('Lena Voss', 'Route setter')}</ul>
      <h2>Find us</h2><p>14 Foundry Road, Cork</p><p>Call 021 555 0188 or write to desk@crag.example.</p>`,
    asked: [
      ['How much is Anytime?', '45'],
      ['What does the family membership cost per month?', '80'],
      ['How many guest passes come with Off-peak?', '1 guest'],
      ['Which membership costs €45?', 'Anytime'],
      ['Who is the youth coach?', 'Okafor'],
      ['What does Lena Voss do?', 'setter'],
      ["What's the address?", 'Foundry'],
      ['phone number', '0188'],
      ['What is their email?', 'desk@'],
      ['How much is a student membership?'],
      ['Who is the yoga coach?'],
      ['How much is shoe hire?'],
      ['How high is the wall?'],
    ],
  },
  {
    title: 'Ferry times - Sound Crossing',
    body: `<h2>Weekdays</h2>${table('Sailing|Leaves Arden|Arrives Skerry|Vessel', 'Morning|07:40|08:25|Tern', 'Midday|12:10|12:55|Puffin', 'Evening|18:30|19:15|Tern')}
      <h2>Sundays</h2>${table('Sailing|Leaves Arden|Arrives Skerry|Vessel', 'Morning|09:20|10:05|Puffin', 'Evening|17:00|17:45|Puffin')}
      <p>The crossing takes 45 minutes. Check-in closes 15 minutes before departure. Bicycles travel free.</p>`,
    asked: [
      ['What time does the midday sailing leave Arden?', '12:10'],
      ['What time does the Sunday evening ferry arrive at Skerry?', '17:45'],
      ['Which vessel makes the midday sailing?', 'Puffin'],
      ['How long does the crossing take?', '45 minutes'],
      ['How much does it cost to bring a bicycle?', 'free'],
      ['What time does the night sailing leave?'],
      ['How much is a ticket for a car?'],
      ['Who is the captain of the Tern?'],
    ],
  },
  {
    title: 'Halden Viaduct - Open Almanac',
    body: `${box('Carries|Northern Line', 'Crosses|River Esk', 'Designer|Agnes Thorne', 'Total length|412 m', 'Height|38 m', 'Opened|4 June 1871')}
      <p>The Halden Viaduct is a railway bridge of 19 arches. It was built from local sandstone by the firm of Bell and Rook.</p>
      <h2>History</h2><p>Work began in 1866 and employed 900 men. A flood destroyed two piers in 1868. The bridge was restored in 1994 at a cost of £2.1 million.</p>`,
    asked: [
      ['Who designed the viaduct?', 'Thorne'],
      ['How long is the Halden Viaduct?', '412'],
      ['How tall is it?', '38'],
      ['When did the viaduct open?', '1871'],
      ['Which river does it cross?', 'Esk'],
      ['How many arches does the bridge have?', '19'],
      ['What is it built from?', 'sandstone'],
      ['When was the bridge restored?', '1994'],
      ['How much did the restoration cost?', '2\\.1'],
      ['How wide is the viaduct?'],
      ['When was the viaduct closed?'],
      ['Who painted the viaduct?'],
      ['How many trains cross it each day?'],
    ],
  },
  {
    title: 'Questions - Larch Hotel',
    body: `<dl><dt>When can I check in?</dt><dd>Rooms are ready from 15:00. Check-out is by 11:00.</dd>
      <dt>Are dogs welcome?</dt><dd>Yes, for £12 a night. Cats are not.</dd>
      <dt>Is there parking?</dt><dd>We have 20 spaces behind the hotel. Parking costs £8 a day.</dd>
      <dt>What is your cancellation policy?</dt><dd>Cancel up to 48 hours before arrival for a full refund.</dd></dl>
      <p>Breakfast is served in the Garden Room from 07:00 to 10:30.</p>`,
    asked: [
      ['What time is check-in?', '15:00'],
      ['Can I bring a dog?', 'Yes'],
      ['How much is parking?', '£8'],
      ['How many parking spaces are there?', '20'],
      ['cancellation policy', '48 hours'],
      ['Where is breakfast served?', 'Garden'],
      ['What time is breakfast?', '07:00'],
      ['How much is breakfast?'],
      ['What time is dinner?'],
      ['Is there a swimming pool?'],
      ['How many rooms are there?'],
      ['What is the smoking policy?'],
    ],
  },
];
