/** The numbers that rank links and searches. They run from 0 to 1. */
export const WEIGHTS = {
  /** A word of the question found in a link's address, or in the text around it. */
  address: 0.8,
  around: 0.6,
  /** A word that belongs to the same topic as the link, such as "price" and "plans". */
  topic: 0.5,
  /** The link speaks of the sort of answer, as "Contact" does of a phone number. */
  implied: 0.1,
  /** The link's name or file name says nothing but what is asked. */
  subject: 0.3,
  /** A word of the site's own name. */
  siteName: 0.2,
  /** What all the links to one page say together, against what one says. */
  together: 0.5,
  /** What is left of a link's worth for each link with the same words of the question that led nowhere. */
  alike: 0.8,
  /** What is left of a link's worth with each page away from the start. */
  depth: 0.9,
  /** An index or a table of contents: for some words, and for a name. */
  index: 0.24,
  indexOfNames: 0.36,
  /** A page of questions, or of terms, about anything on the site. */
  general: 0.16,
  /** What is left for a list of changes, unless the question is about one. */
  changeLog: 0.5,
  /** The site's search: for some words, for a name, and what is left with each further query. */
  search: 0.45,
  exact: 0.7,
  retry: 0.8,
  /** A box that filters a table on the page. */
  filter: 0.75,
  /** A search's first result, and what is left with each place further down. */
  result: 0.33,
  rank: 0.93,
  /** The next page of a list that holds only the like of what is named. */
  pager: 0.8,
  least: 0.12,
} as const;
