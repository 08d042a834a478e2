const MAX_TOUCHED = 200;

/** The time from an action's first event, or the start of the document, until the page has settled. */
export interface Episode {
  startedAt: number;
  /** True when it began with the document and not with input. */
  isLoad: boolean;
  /** The elements that were added or changed. */
  touched: Set<Element>;
  /** The page did something about the input, as opposed to going on with work of its own. */
  reacted: boolean;
  /** The shadow roots that input went through. The document does not list their animations. */
  roots: Set<ShadowRoot>;
  /** How often each kind of timer has fired. */
  fired: Map<string, number>;
  /** Until when a move through the history, which the browser starts late, is expected. */
  traversalDue?: number;
  download: boolean;
  unrelatedWindows: string[];
}

/** The browser's own clock, taken before the page can replace it. */
export const now = performance.now.bind(performance);

let current: Episode | undefined;

const EVERY_CHANGE = { subtree: true, childList: true, attributes: true, characterData: true };
const mutations = new MutationObserver((records) => note(records, true));

function note(records: MutationRecord[], isReaction: boolean): void {
  if (current && isReaction && records.length > 0) current.reacted = true;
  for (const { target, addedNodes } of records) {
    for (const node of addedNodes.length > 0 ? addedNodes : [target]) {
      if (!current || current.touched.size >= MAX_TOUCHED) {
        if (current) current.reacted = true;
        mutations.disconnect();
        return;
      }
      const element = node instanceof Element ? node : (node.parentElement ?? target);
      if (element instanceof Element) current.touched.add(element);
    }
  }
}

/** Puts the changes that have just been made down to the page's own work. */
export function noteAmbientChanges(): void {
  note(mutations.takeRecords(), false);
}

/** Includes a shadow root that input went through. */
export function watchRoot(episode: Episode, root: ShadowRoot): void {
  episode.roots.add(root);
  if (!episode.isLoad) mutations.observe(root, EVERY_CHANGE);
}

export function currentEpisode(): Episode | undefined {
  return current;
}

export function openEpisode(isLoad = false): Episode {
  if (current) return current;
  if (!isLoad) mutations.observe(document, EVERY_CHANGE);
  current = {
    startedAt: now(),
    isLoad,
    touched: new Set(),
    reacted: isLoad,
    roots: new Set(),
    fired: new Map(),
    download: false,
    unrelatedWindows: [],
  };
  return current;
}

export function closeEpisode(): void {
  current = undefined;
  mutations.disconnect();
}
