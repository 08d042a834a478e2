/** A paragraph, a heading, a table, a definition list or cards that lead to other pages. */
export type Section =
  | string
  | { heading: string }
  | { caption: string; head: string[]; rows: string[][] }
  | { terms: Record<string, string> }
  | { links: string[] };

export interface Article {
  title: string;
  summary: string;
  sections: Section[];
}

export const ARTICLES: Record<string, Article> = {
  '/': {
    title: 'Understanding the northern sea',
    summary: 'We study cold coastal waters, run a public aquarium and share all that we measure.',
    sections: [
      'Kestrel Bay Marine Institute is an independent charity on the island of Varrow. It employs 140 people and works with fishing crews, schools and universities along the whole coast.',
      { links: ['/visit', '/fleet', '/research', '/about'] },
      { heading: 'Open day' },
      'Our next open day is on 14 June. The laboratories and the quay open to everyone, and there is no need to book.',
    ],
  },
  '/visit': {
    title: 'Plan your visit',
    summary: 'Aquarium opening hours, tickets and how to reach the island.',
    sections: [
      'The aquarium holds more than 200 local species in seawater pumped straight from the bay. Most visitors stay for about two hours.',
      {
        caption: 'Opening hours',
        head: ['Day', 'Opens', 'Closes'],
        rows: [
          ['Tuesday to Friday', '10:00', '17:00'],
          ['Saturday', '09:30', '18:30'],
          ['Sunday', '11:00', '16:00'],
        ],
      },
      'We are closed on Mondays. The seals are fed every day at 14:15 in the outdoor pool.',
      { links: ['/visit/tickets', '/visit/getting-here', '/visit/access'] },
    ],
  },
  '/visit/tickets': {
    title: 'Tickets and prices',
    summary: 'Admission for adults, children, students and families.',
    sections: [
      {
        caption: 'Admission',
        head: ['Ticket', 'Price', 'Conditions'],
        rows: [
          ['Adult', '£14.50', 'Aged 18 and over'],
          ['Child', '£7.25', 'Aged 4 to 17'],
          ['Student', '£10.80', 'With a valid card'],
          ['Family', '£36.00', 'Two adults and up to three children'],
        ],
      },
      'Children under four come in free. Tickets can be refunded up to 48 hours before your visit.',
    ],
  },
  '/visit/getting-here': {
    title: 'Getting here',
    summary: 'Ferries, buses and parking.',
    sections: [
      'The ferry from Port Ellery takes 35 minutes and sails every hour in summer. From the pier, take bus 12 to the end of the line, or follow the coast path for two miles.',
      'Our car park has 60 spaces and is free for visitors. Cycle racks stand beside the main entrance.',
    ],
  },
  '/visit/access': {
    title: 'Accessibility',
    summary: 'Step-free routes, quiet hours and assistance.',
    sections: [
      'Every gallery can be reached without steps, and wheelchairs can be borrowed at the front desk. Assistance dogs are welcome everywhere but at the seal pool.',
      'On the first Sunday of each month we dim the lights and turn off all sound until noon.',
    ],
  },
  '/fleet': {
    title: 'Our fleet',
    summary: 'The research vessels Petrel and Fulmar, and the robot submarine Pip.',
    sections: [
      'Between them our vessels spend some 300 days a year at sea. Other institutions may charter them from October to March.',
      { links: ['/fleet/petrel', '/fleet/fulmar', '/fleet/pip'] },
    ],
  },
  '/fleet/petrel': {
    title: 'RV Petrel',
    summary: 'Our flagship, built for long voyages in open water.',
    sections: [
      'Petrel carries two laboratories and a winch that can lower instruments to the floor of the Varrow Trench. Her electric drive is quiet enough to record whales while under way.',
      {
        terms: {
          Length: '54 metres',
          Launched: '2011',
          'Cruising speed': '11 knots',
          Berths: '28',
          Endurance: '30 days',
        },
      },
    ],
  },
  '/fleet/fulmar': {
    title: 'RV Fulmar',
    summary: 'A shallow catamaran for day work along the shore.',
    sections: [
      'Fulmar began life as a passenger ferry and was converted for diving and seabed surveys in 2004.',
      {
        terms: {
          Length: '19 metres',
          Launched: '1996',
          'Cruising speed': '16 knots',
          Berths: '4',
          Endurance: '3 days',
        },
      },
    ],
  },
  '/fleet/pip': {
    title: 'Pip, the robot submarine',
    summary: 'An uncrewed vehicle that maps the seabed.',
    sections: [
      'Pip can dive to a depth of 2,400 metres and stay down for 18 hours. It steers itself, and surfaces to send its maps home by satellite.',
    ],
  },
  '/research': {
    title: 'Our research',
    summary: 'Long-running studies of kelp forests, seals and the warming sea.',
    sections: [
      'We favour questions that take decades to answer. All our measurements are published within a year, free for anyone to use.',
      { links: ['/research/kelp', '/research/seals', '/research/glossary'] },
    ],
  },
  '/research/kelp': {
    title: 'Kelp forest restoration',
    summary: 'Replanting the underwater forests of the east shore.',
    sections: [
      'Storms and grazing urchins stripped the east shore in the 1990s. We grow young kelp on gravel in the hatchery and scatter it from a boat, which is far cheaper than planting by hand.',
      'So far the project has restored 42 hectares of kelp forest. It is led by Dr Ingrid Halloway and funded by the Tidewater Trust.',
    ],
  },
  '/research/seals': {
    title: 'Grey seal census',
    summary: 'Counting pups at four colonies every autumn.',
    sections: [
      'Each November we photograph the colonies from the air and count the white-coated pups.',
      {
        caption: 'Pups counted',
        head: ['Colony', '2023', '2024', '2025'],
        rows: [
          ['Gannet Rock', '312', '340', '367'],
          ['Long Skerry', '1,085', '1,122', '1,048'],
          ['Selkie Cove', '96', '118', '131'],
          ['West Holm', '455', '431', '472'],
        ],
      },
    ],
  },
  '/research/glossary': {
    title: 'Glossary',
    summary: 'The words that we use in our reports.',
    sections: [
      {
        terms: {
          Benthic: 'Living on or in the seabed.',
          'Haul-out': 'A place where seals come ashore to rest.',
          Holdfast: 'The root-like base that anchors kelp to rock.',
          Thermocline: 'A layer in which temperature falls quickly with depth.',
        },
      },
    ],
  },
  '/about': {
    title: 'About the institute',
    summary: 'Our history, from a herring shed to the present day.',
    sections: [
      'The institute was founded in 1921 by Margaret Oakhurst, a schoolteacher who wanted to know why the herring had left the bay. Its first laboratory was a curing shed on the quay.',
      'The aquarium opened in 1958, and the present building followed in 1987. Today a board of nine trustees oversees our work.',
      { links: ['/about/contact', '/about/volunteer'] },
    ],
  },
  '/about/contact': {
    title: 'Contact us',
    summary: 'Addresses and telephone numbers.',
    sections: [
      {
        terms: {
          'General enquiries': 'hello@kestrelbay.example',
          'Press office': 'media@kestrelbay.example',
          'Stranded animal hotline': '01632 960 447',
          Post: '1 Quay Road, Kestrel Bay, Varrow',
        },
      },
    ],
  },
  '/about/volunteer': {
    title: 'Volunteering',
    summary: 'Help in the galleries or on the shore.',
    sections: [
      'Volunteers guide visitors, survey beaches and sort samples. You must be at least 16 years old and able to give one day a month. We provide training, boots and lunch.',
    ],
  },
  // No page links to the news archive, so only the site's search finds these two.
  '/news/lobster': {
    title: 'Rare blue lobster finds a home',
    summary: 'News from the aquarium.',
    sections: [
      'A blue lobster caught off West Holm has moved into the rock pool gallery. Pupils at the island school named the lobster Cobalt. About one in two million has this colour.',
    ],
  },
  '/news/buoy': {
    title: 'Weather buoy records its highest wave',
    summary: 'News from the observatory.',
    sections: [
      'During the January storm our weather buoy measured a wave of 17.3 metres, the highest since it was moored in 1999. The buoy lost an aerial but kept recording.',
    ],
  },
};

/** The library's books: title, author, year and shelf mark. */
export const BOOKS = [
  ['A Field Guide to Northern Seaweeds', 'T. Marlowe', '1984', 'QK-571'],
  ['Herring and the Island Economy', 'M. Oakhurst', '1934', 'SH-351'],
  ['Life on the Strandline', 'P. Achterberg', '2009', 'QH-95'],
  ['Seals of the Outer Skerries', 'R. Dunmore', '1972', 'QL-737'],
  ['The Drifting World of Plankton', 'S. Okonedo', '2016', 'QH-90'],
  ['Tides for Small Boats', 'E. Lindqvist', '1998', 'GC-301'],
];
