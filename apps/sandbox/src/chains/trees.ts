/** A site whose pages narrow a choice one level at a time. */
export interface Tree {
  slug: string;
  site: string;
  title: string;
  /** What each level chooses, and its options. */
  levels: Record<string, string[]>;
  /** The task in a person's own words, from the option chosen at each level. */
  ask(chosen: string[]): string;
  /** What the last page says. */
  text: string;
}

export const TREES: Tree[] = [
  {
    slug: 'council',
    site: 'Alderwick Council',
    title: 'Collection calendars',
    levels: {
      District: ['Eastfield', 'Old Town', 'Riverside', 'Westmoor', 'Upper Heath'],
      Collection: ['Garden waste', 'Recycling', 'Household rubbish', 'Bulky items'],
      Season: ['Spring', 'Summer', 'Autumn', 'Winter'],
    },
    ask: ([district, collection, season]) =>
      `Open the ${`${season} ${collection}`.toLowerCase()} calendar for ${district}.`,
    text: 'Collections take place every second Tuesday. Please put everything out by seven in the morning.',
  },
  {
    slug: 'university',
    site: 'Northmere University',
    title: 'Timetables',
    levels: {
      Campus: ['Hillside', 'Docklands', 'Abbey Park'],
      Subject: ['Biology', 'Economics', 'History', 'Law', 'Mathematics', 'Music'],
      Year: ['First year', 'Second year', 'Final year'],
      Term: ['Autumn term', 'Spring term', 'Summer term'],
    },
    ask: ([campus, subject, year, term]) =>
      `Bring up the ${term?.toLowerCase()} timetable for ${year?.toLowerCase()} ${subject} at the ${campus} campus.`,
    text: 'Lectures are on Monday and Thursday mornings, with seminars on Wednesday afternoons.',
  },
  {
    slug: 'motors',
    site: 'Calloway Motors',
    title: "Owners' library",
    levels: {
      Model: ['Breeze', 'Drover', 'Larkin', 'Tessera'],
      'Model year': ['2022', '2023', '2024', '2025'],
      Body: ['Hatchback', 'Estate', 'Saloon'],
      Engine: ['Petrol', 'Hybrid', 'Electric'],
      Document: ['Service schedule', 'Warranty terms', 'Towing guide'],
    },
    ask: ([model, year, body, engine, document]) =>
      `I drive a ${year} ${model} ${engine} ${body?.toLowerCase()}. Open its ${document?.toLowerCase()}.`,
    text: 'Keep a copy in the car, and show it to your dealer at each visit.',
  },
  {
    slug: 'docs',
    site: 'Lumen Software',
    title: 'Documentation',
    levels: {
      Product: ['Ledger', 'Sketchpad', 'Relay'],
      Version: ['Version 7', 'Version 8', 'Version 9'],
      Edition: ['Community', 'Professional', 'Enterprise'],
      Platform: ['Windows', 'macOS', 'Linux'],
      Guide: ['Installation', 'Upgrading', 'Troubleshooting'],
      Language: ['English', 'French', 'Spanish'],
    },
    ask: ([product, version, edition, platform, guide, language]) =>
      `Get me to the ${guide} guide in ${language} for ${product} ${edition}, ${version?.toLowerCase()}, on ${platform}.`,
    text: 'Back up your data before you begin, and close any other copy of the program.',
  },
];
