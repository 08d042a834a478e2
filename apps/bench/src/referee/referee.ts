import { type CdpResult, OMISSION_MARK, type Page, squash } from '@fastbrowse/core';
import { observe } from '@fastbrowse/observe';

type AxNode = CdpResult<'Accessibility.getFullAXTree'>['nodes'][number];

export interface Disagreement {
  role: string;
  /** Chromium's name for the node. */
  expected: string;
  /** The table's name for it, or null when the table lacks the node. */
  actual: string | null;
}

/** How the element table compares with Chromium's accessibility tree. */
export interface Verdict {
  /** The visible interactive nodes in the tree. */
  nodes: number;
  /** How many of them are in the table, and how many are there under the same name. */
  found: number;
  sameName: number;
  disagreements: Disagreement[];
}

const INTERACTIVE_ROLES = new Set(
  `button link textbox searchbox checkbox radio switch combobox listbox option slider spinbutton tab treeitem menuitem
   menuitemcheckbox menuitemradio DisclosureTriangle Date DateTime InputTime ColorWell doc-backlink doc-biblioref
   doc-glossref doc-noteref`.split(/\s+/),
);

/** Every cell of a grid has the role, so only one that takes the focus counts as a control. */
function isInteractive({ role, properties = [] }: AxNode): boolean {
  if (role?.value !== 'gridcell') return INTERACTIVE_ROLES.has(role?.value);
  return properties.some(({ name, value }) => name === 'focusable' && value.value);
}

const NO_LIMITS = { maxElements: Infinity, maxBlockChars: 0 };

// Whether a node is visible is judged here with no code of the observer's, which is on trial. The parts of a native
// control, such as a select's options or a date's month, are operated through it and are not counted.
const JUDGE = `(ours, ...nodes) => {
  const places = new Map(ours.map(([document, id], place) => [globalThis.__fastbrowse.node(document, id), place]));
  return nodes.map((node) => {
    if (!(node instanceof Element) || node.matches('option') || node.getRootNode().host?.matches('input,video,audio')) return null;
    const { width, height, right, bottom } = node.getBoundingClientRect();
    const isDrawn = node.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    const isOnPage = width > 1 && height > 1 && right + scrollX > 0 && bottom + scrollY > 0;
    return isDrawn && isOnPage ? (places.get(node) ?? -1) : null;
  });
}`;
const BATCH = 2_000;

/** Icon fonts put private characters into names, which say nothing, and the table cuts a long name short. */
function isSameName(expected: string, actual: string): boolean {
  const plain = squash(expected.replace(/\p{Co}/gu, ''));
  return actual.endsWith(OMISSION_MARK) ? plain.startsWith(actual.slice(0, -OMISSION_MARK.length)) : plain === actual;
}

/** For each node, its place in the table: -1 when it is missing, null when it is not visible. */
async function placesOf(page: Page, nodes: AxNode[], ours: [string, number][]): Promise<(number | null)[]> {
  const places: (number | null)[] = [];
  for (let start = 0; start < nodes.length; start += BATCH) {
    const batch = nodes.slice(start, start + BATCH);
    const handles = await Promise.all(batch.map((node) => page.resolveNode(node.backendDOMNodeId ?? 0)));
    const { result } = await page.send('Runtime.callFunctionOn', {
      objectId: handles[0],
      functionDeclaration: JUDGE,
      arguments: [{ value: ours }, ...handles.map((objectId) => ({ objectId }))],
      returnByValue: true,
    });
    places.push(...result.value);
  }
  return places;
}

/** Compares the table of the page's main frame, with its limits lifted, with Chromium's accessibility tree. */
export async function referee(page: Page): Promise<Verdict> {
  const { elements } = await observe(page, { limits: NO_LIMITS });
  const { nodes: all } = await page.send('Accessibility.getFullAXTree', {});
  const nodes = all.filter((node) => !node.ignored && node.backendDOMNodeId && isInteractive(node));
  const places = await placesOf(
    page,
    nodes,
    elements.map(({ ref }) => [ref.document, ref.node]),
  );
  const verdict: Verdict = { nodes: 0, found: 0, sameName: 0, disagreements: [] };
  for (const [index, node] of nodes.entries()) {
    const place = places[index] ?? null;
    if (place === null) continue;
    const expected = String(node.name?.value ?? '');
    const actual = elements[place]?.name ?? null;
    verdict.nodes++;
    if (actual !== null) verdict.found++;
    if (actual !== null && isSameName(expected, actual)) verdict.sameName++;
    else verdict.disagreements.push({ role: node.role?.value, expected, actual });
  }
  return verdict;
}

/** The shares, from 0 to 1, of the nodes of all the verdicts that were found and that had the same name. */
export function sharesOf(verdicts: readonly Verdict[]): { nodes: number; found: number; sameName: number } {
  const total = (count: 'nodes' | 'found' | 'sameName'): number => verdicts.reduce((sum, each) => sum + each[count], 0);
  const nodes = total('nodes');
  return { nodes, found: total('found') / nodes, sameName: total('sameName') / nodes };
}
