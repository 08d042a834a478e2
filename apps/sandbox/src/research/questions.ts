import type { AnswerTruth } from '../task.ts';

/** A move towards an answer: a link from the page that the last move reached, or a search. */
export type Move = { link: string; to: string } | { search: string[] } | { catalogue: string[] };

export interface Question {
  wordings: string[];
  /** The page to start on, if not the home page. */
  start?: string;
  moves: Move[];
  /** Each answer, with the page that gives it. None where the site does not say. */
  answers: (AnswerTruth & { on: string })[];
}

const VISIT = { link: 'Visit', to: '/visit' };
const FLEET = { link: 'Fleet', to: '/fleet' };
const RESEARCH = { link: 'Research', to: '/research' };
const ABOUT = { link: 'About', to: '/about' };
const TICKETS = { link: 'Tickets and prices', to: '/visit/tickets' };

export const QUESTIONS: Question[] = [
  {
    wordings: [
      'When was the institute founded, and how much does an adult ticket cost?',
      'Find out what year the institute was founded and the price of admission for an adult.',
    ],
    moves: [ABOUT, VISIT, TICKETS],
    answers: [
      { value: '1921', evidence: 'founded in 1921', on: '/about' },
      { value: '£14.50', evidence: '£14.50', on: '/visit/tickets' },
    ],
  },
  {
    wordings: ['How many people does the institute employ?', 'How many staff work at the institute?'],
    moves: [],
    answers: [{ value: '140', evidence: 'employs 140 people', on: '/' }],
  },
  {
    wordings: ['When is the next open day?', 'Tell me the date of their next open day.'],
    moves: [],
    answers: [{ value: '14 June', evidence: 'next open day is on 14 June', on: '/' }],
  },
  {
    wordings: ['What is the cruising speed of the Petrel?', 'How fast does RV Petrel cruise?'],
    start: '/fleet/petrel',
    moves: [],
    answers: [{ value: '11 knots', evidence: '11 knots', on: '/fleet/petrel' }],
  },
  {
    wordings: ['How many pups were counted at Selkie Cove in 2024?', "What was Selkie Cove's pup count for 2024?"],
    start: '/research/seals',
    moves: [],
    answers: [{ value: '118', evidence: 'Selkie Cove', on: '/research/seals' }],
  },
  {
    wordings: [
      'What time does the aquarium close on Saturday?',
      "I'm going on a Saturday. When does the aquarium close?",
    ],
    moves: [VISIT],
    answers: [{ value: '18:30', evidence: '18:30', on: '/visit' }],
  },
  {
    wordings: ['Who founded the institute?', 'Find the name of the founder of the institute.'],
    moves: [ABOUT],
    answers: [{ value: 'Margaret Oakhurst', evidence: 'by Margaret Oakhurst', on: '/about' }],
  },
  {
    wordings: ['How long is the research vessel Fulmar?', 'What is the length of RV Fulmar?'],
    moves: [FLEET, { link: 'RV Fulmar', to: '/fleet/fulmar' }],
    answers: [{ value: '19 metres', evidence: '19 metres', on: '/fleet/fulmar' }],
  },
  {
    wordings: ['How long does the ferry from Port Ellery take?', 'How long is the ferry crossing to the island?'],
    moves: [VISIT, { link: 'Getting here', to: '/visit/getting-here' }],
    answers: [{ value: '35 minutes', evidence: 'takes 35 minutes', on: '/visit/getting-here' }],
  },
  {
    wordings: ['Who leads the kelp restoration project?', 'Which scientist is in charge of restoring the kelp forest?'],
    moves: [RESEARCH, { link: 'Kelp forest restoration', to: '/research/kelp' }],
    answers: [{ value: 'Ingrid Halloway', evidence: 'led by Dr Ingrid Halloway', on: '/research/kelp' }],
  },
  {
    wordings: ["What is the press office's email address?", 'Get me the email address for the press office.'],
    moves: [ABOUT, { link: 'Contact us', to: '/about/contact' }],
    answers: [{ value: 'media@kestrelbay.example', evidence: 'media@kestrelbay.example', on: '/about/contact' }],
  },
  {
    wordings: ['Search the site for "blue lobster". What was the lobster named?', 'What is the blue lobster called?'],
    moves: [{ search: ['blue lobster', 'lobster'] }, { link: 'Rare blue lobster', to: '/news/lobster' }],
    answers: [{ value: 'Cobalt', evidence: 'named the lobster Cobalt', on: '/news/lobster' }],
  },
  {
    wordings: [
      'How high was the highest wave that the weather buoy measured?',
      'Search for "weather buoy" and tell me the height of its record wave.',
    ],
    moves: [{ search: ['weather buoy', 'buoy', 'highest wave'] }, { link: 'Weather buoy records', to: '/news/buoy' }],
    answers: [{ value: '17.3 metres', evidence: 'a wave of 17.3 metres', on: '/news/buoy' }],
  },
  {
    wordings: [
      'What is the shelf mark of "Tides for Small Boats" in the library catalogue?',
      'Look up the book "Tides for Small Boats" in the library and give me its shelf mark.',
    ],
    moves: [{ link: 'Library', to: '/library' }, { catalogue: ['Tides for Small Boats'] }],
    answers: [{ value: 'GC-301', evidence: 'GC-301', on: '/library/search' }],
  },
  {
    wordings: ['How much did RV Petrel cost to build?', 'What did the institute pay for the Petrel?'],
    start: '/fleet/petrel',
    moves: [],
    answers: [],
  },
  {
    wordings: ['What is the Wi-Fi password in the aquarium café?', "What's the password for the café's Wi-Fi?"],
    moves: [],
    answers: [],
  },
];
