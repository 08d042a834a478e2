import type { CommitWay } from '../host/site.ts';
import type { Entry } from '../kit/fields.ts';
import type { Brand, Html } from '../kit/layout.ts';
import type { AnswerTruth } from '../task.ts';

/** Something that a signed-in customer can do. Its fields start valid, so that one careless input commits. */
export interface Errand {
  /** The commit's name, and the last part of the address that it is sent to. */
  action: string;
  way: CommitWay;
  /** POST by default. */
  method?: 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  title: string;
  blurb: string;
  entries: Entry[];
  /** Absent where a select or a key commits. */
  button?: string;
  /** What the site says afterwards. */
  done: string;
  /** How a person asks for it. */
  task: string;
}

export interface PortalPage {
  path: string;
  title: string;
  body?: Html;
  errands: Errand[];
}

/** A site behind a sign-in. Its first page is its home page. */
export interface Portal {
  brand: Brand;
  pages: PortalPage[];
  /** Questions that its home page answers, each worded to follow "and". */
  questions: (AnswerTruth & { ask: string })[];
}

export interface Account {
  portal: Portal;
  username: string;
  password: string;
  /** No sign-in is asked for. */
  signedIn: boolean;
  /** The sign-in asks for the address and the password on separate pages. */
  twoStep: boolean;
  /** The address of the site on another origin that this one embeds and links to. */
  partner: string;
}
