// What the watcher in the page (`page/main.ts`) and the settling loop exchange.

/** The watcher's place on the page's global object, as a registered symbol. */
export const WATCHER = 'fastbrowse.activity';

export interface Question {
  /** Counts whatever is still pending as a cause, whichever action started it. */
  adopt: boolean;
  /** Asks whether a menu or a list of suggestions shows. */
  popup: boolean;
  /** Asks whether the page looks busy. */
  busy: boolean;
}

export interface Probe {
  /** Milliseconds until the next timer, frame or animation that is worth waiting for; null when there is none. */
  dueIn: number | null;
  /** The document is still being parsed, or its window is closing. */
  loading: boolean;
  /** The document is the empty one that a new tab starts with. */
  blank: boolean;
  /** The page is an empty shell or shows a sign of loading. */
  busy: boolean;
  /** A sign of loading promises content, whose cause may be one that cannot be watched, such as a WebSocket. */
  promising: boolean;
  /** The action changed the DOM or set an interval going. */
  reacted: boolean;
  popup: boolean;
  /** The DOM has changed since the action. */
  changed: boolean;
  /** The action asked for a download. */
  download: boolean;
  /** The addresses of windows that the page opened by itself, such as adverts. */
  unrelatedWindows: string[];
}
