import { type Block, clip, digest, type Element, type ObservationLimits, type Snapshot } from '@fastbrowse/core';
import { withinBudget } from './budget.ts';
import type { FrameTree } from './frames.ts';
import type { Embed, ReadRequest } from './reading.ts';

/** The part of a snapshot that comes from the page's documents. */
export type Content = Omit<Snapshot, 'status' | 'contentType' | 'dialog' | 'tabs' | 'canGoBack'>;

export function treesIn(tree: FrameTree): FrameTree[] {
  return [tree, ...tree.children.flatMap((child) => treesIn(child.tree))];
}

/** A frame's own items, with each child frame's at the place where it is embedded. */
function interleave<T>(own: T[], inserts: { at: number; items: T[] }[]): T[] {
  if (inserts.length === 0) return own;
  const parts = inserts.map(({ at, items }, index) => [own.slice(inserts[index - 1]?.at ?? 0, at), items]);
  return [...parts.flat(2), ...own.slice(inserts.at(-1)?.at ?? 0)] as T[];
}

/** What an item takes from the frame that it is in, unless it has its own. */
function inherited({ region }: Embed): Pick<Block, 'region'> {
  return region ? { region } : {};
}

/** An editor that is the whole of its frame goes by the frame's title. */
function nameIn({ title }: Embed, { name, inputType }: Element): string {
  return name || (inputType === 'editor' ? title : '');
}

function elementsOf({ frame, reading, children }: FrameTree): Element[] {
  const own = reading.controls.map((control) => {
    const { node, guard, formKey } = control.ref;
    const ref = { frameId: frame.id, origin: frame.origin, document: reading.document, node, guard, formKey };
    return { id: 0, ...control, ref };
  });
  const inserts = children.map(({ embed, tree }) => {
    const cover = embed.coveredBy === undefined ? {} : { coveredBy: embed.coveredBy };
    return {
      at: embed.controlsBefore,
      items: elementsOf(tree).map((each) => ({ ...inherited(embed), ...each, name: nameIn(embed, each), ...cover })),
    };
  });
  return interleave(own, inserts);
}

function blocksOf({ reading, children }: FrameTree): Block[] {
  const inserts = children.map(({ embed, tree }) => {
    const source = tree.reading.url.startsWith('about:') ? {} : { source: tree.reading.url };
    return {
      at: embed.blocksBefore,
      items: blocksOf(tree).map((each) => ({ ...inherited(embed), ...source, ...each })),
    };
  });
  let headings: string[] = [];
  const own = reading.blocks.map((block) => {
    headings = block.headings ?? headings;
    return { id: '', ...block, headings };
  });
  return interleave(own, inserts);
}

// Each frame keeps to the limits by itself, so these two only cut what several frames add up to.

function fitElements(elements: Element[], focus: string, limits: ObservationLimits): readonly Element[] {
  return withinBudget(elements, {
    limit: limits.maxElements,
    focus,
    sizeOf: () => 1,
    tierOf: ({ coveredBy, offscreen, form }) =>
      coveredBy ? 'covered' : !offscreen ? 'inView' : form ? 'essential' : 'ordinary',
    textOf: ({ name, context = '' }) => `${name} ${context}`,
  });
}

function fitBlocks(blocks: Block[], focus: string, limits: ObservationLimits): readonly Block[] {
  return withinBudget(blocks, {
    limit: limits.maxBlockChars,
    focus,
    sizeOf: ({ text }) => text.length,
    tierOf: ({ offscreen }) => (offscreen ? 'ordinary' : 'inView'),
    textOf: ({ text }) => text,
  });
}

function consentOf(trees: FrameTree[], elements: Element[]): Pick<Snapshot, 'consent'> {
  const banners = trees.flatMap(({ reading }) => reading.consent ?? []);
  const idsOf = (keys: (string | null)[]): number[] =>
    elements.filter(({ key }) => keys.includes(key)).map(({ id }) => id);
  if (banners.length === 0) return {};
  const [refuse = null] = idsOf(banners.map((banner) => banner.refuse));
  return { consent: { refuse, accept: idsOf(banners.flatMap((banner) => banner.accept)) } };
}

/** Joins the readings of a page's frames into one numbered table and one text. */
export function merge(root: FrameTree, { focus, limits }: ReadRequest): Content {
  const trees = treesIn(root);
  const readings = trees.map(({ reading }) => reading);
  const [allElements, allBlocks] = [elementsOf(root), blocksOf(root)];
  const elements = fitElements(allElements, focus, limits).map((each, index) => Object.assign(each, { id: index + 1 }));
  const blocks = fitBlocks(allBlocks, focus, limits).map((each, index) => Object.assign(each, { id: `b${index + 1}` }));
  const omitted = (what: 'elements' | 'blocks'): number => readings.reduce((sum, each) => sum + each.omitted[what], 0);
  const { url, title, language, document, scroll } = root.reading;
  return {
    url,
    title,
    language,
    document,
    scroll,
    elements,
    blocks,
    forms: readings.flatMap(({ forms }) => forms),
    text: clip(readings.flatMap(({ text }) => text || []).join('\n'), limits.maxTextChars),
    omitted: {
      elements: omitted('elements') + allElements.length - elements.length,
      blocks: omitted('blocks') + allBlocks.length - blocks.length,
      frames: trees.flatMap(({ unread }) => unread),
    },
    ...consentOf(trees, elements),
    marker: digest(readings.map(({ marker }) => marker).join()),
  };
}
