const MAX_TOUCHED = 200;

/** The time from an action's first event, or the start of the document, until the page has settled. */
export interface Episode {
  startedAt: number;
  /** True when it began with the document and not with input. */
  isLoad: boolean;
  /** The elements that were added or changed. */
  touched: Set<Element>;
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

const mutations = new MutationObserver((records) => {
  for (const { target, addedNodes } of records) {
    for (const node of addedNodes.length > 0 ? addedNodes : [target]) {
      if (!current || current.touched.size >= MAX_TOUCHED) return mutations.disconnect();
      const element = node instanceof Element ? node : (node.parentElement ?? target);
      if (element instanceof Element) current.touched.add(element);
    }
  }
});

export function currentEpisode(): Episode | undefined {
  return current;
}

export function openEpisode(isLoad = false): Episode {
  if (current) return current;
  if (!isLoad) mutations.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  current = {
    startedAt: now(),
    isLoad,
    touched: new Set(),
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
