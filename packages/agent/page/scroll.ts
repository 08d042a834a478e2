/** `start` and `end` are those of everything that scrolls around a record; `past` brings the record to the top. */
type Destination = 'start' | 'past' | 'end';

/** The last element whose own text holds the words, looking into open shadow roots. */
function lastHolding(words: string, root: Node = document): Element | undefined {
  let found: Element | undefined;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Element) found = (node.shadowRoot && lastHolding(words, node.shadowRoot)) ?? found;
    else if (node.nodeValue?.includes(words) && node.parentElement?.checkVisibility()) found = node.parentElement;
  }
  return found;
}

function scrollersAround(element: Element): Element[] {
  const scrollers = [document.scrollingElement ?? document.documentElement];
  for (let at: Element | undefined = element; at; at = at.parentElement ?? (at.getRootNode() as ShadowRoot).host) {
    if (at.scrollHeight > at.clientHeight && /auto|scroll/.test(getComputedStyle(at).overflowY)) scrollers.push(at);
  }
  return scrollers;
}

function frame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, 250);
  });
}

/** Scrolls by the record that holds one of the texts, and says whether anything moved. */
async function scrollList(texts: string[], destination: Destination): Promise<boolean> {
  let record: Element | undefined;
  for (const text of texts) record ??= lastHolding(text);
  const scrollers = scrollersAround(record ?? document.body);
  const before = scrollers.map(({ scrollTop }) => scrollTop);
  if (destination === 'past') record?.scrollIntoView({ block: 'start', behavior: 'instant' });
  else
    for (const scroller of scrollers)
      scroller.scrollTo({ top: destination === 'end' ? scroller.scrollHeight : 0, behavior: 'instant' });
  if (scrollers.every(({ scrollTop }, index) => scrollTop === before[index])) return false;
  // Scroll listeners and intersection observers run with the next frames.
  await frame();
  await frame();
  return true;
}

Object.assign(globalThis, { fastbrowseScrollList: scrollList });
