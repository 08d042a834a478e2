import type { Episode } from './episode.ts';

const CONTROLS = 'a[href], button, input, select, textarea, iframe, [tabindex], [contenteditable]';
const SPINNERS = `[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value]),
  [class*=spinner i], [class*=skeleton i], [class~=loading], [class~=loader], #loading, #spinner`;
const NOTICES = `[role=status], [role=alert], [aria-live], output,
  [class*=toast i], [id*=toast i], [class*=snack i], [class*=notif i], [class*=flash i]`;
const POPUPS = '[role=option], [role^=menuitem], [role=dialog], [role=treeitem], dialog[open], :popover-open';
const BUSY_LINE = /^\W*((loading|searching|please wait|one moment)\b.{0,40}|\p{L}+ing\b.{0,60}(…|\.{3}))\s*$/imu;
const ACKNOWLEDGEMENT = /\b(copied|saved|added|done)\b|[✓✔]/i;
const SHELL_CHARS = 80;
const MAX_READ_ELEMENTS = 3_000;

function shows(element: Element): boolean {
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  const { width, height, top, bottom } = element.getBoundingClientRect();
  return width > 1 && height > 1 && bottom > 0 && top < innerHeight;
}

/** The arrows of a number field are called a spinner too. */
function showsWork(sign: Element): boolean {
  return shows(sign) && !sign.closest('[class*=spinner i]:has(> input)');
}

function hasText(element: Element): boolean {
  return /\S/.test(element.textContent ?? '');
}

/** Whether the element holds anything that could be read or used, unlike a ripple or a backdrop. */
export function hasContent(element: Element): boolean {
  return hasText(element) || element.matches(CONTROLS) || element.querySelector(`${CONTROLS}, slot`) !== null;
}

/** Whether the page is an empty shell, or says that it is at work. */
export function looksBusy(): boolean {
  const { body } = document;
  if (!body || [...body.querySelectorAll(SPINNERS)].some(showsWork)) return true;
  // Rendering a long page as text is slow, and a long page is no shell.
  if (body.getElementsByTagName('*').length > MAX_READ_ELEMENTS) return false;
  // biome-ignore lint/performance/useDomNodeTextContent: only rendered text counts
  const text = body.innerText.trim();
  return BUSY_LINE.test(text) || (text.length < SHELL_CHARS && !body.querySelector(CONTROLS));
}

function isSpinner(element: Element): boolean {
  return element.matches(SPINNERS) && !element.querySelector(CONTROLS) && showsWork(element);
}

/** Whether a spinner that the action brought up, or that stands in for a new page's content, is still there. */
export function promisesContent({ isLoad, touched }: Episode): boolean {
  if (!isLoad) return [...touched].some((each) => [each, ...each.querySelectorAll(SPINNERS)].some(isSpinner));
  const content = document.querySelector<HTMLElement>('main, [role=main]') ?? document.body;
  if (!content || content.querySelector(CONTROLS) || content.getElementsByTagName('*').length > MAX_READ_ELEMENTS)
    return false;
  // biome-ignore lint/performance/useDomNodeTextContent: only rendered text counts
  const text = content.innerText.trim();
  return text.length < SHELL_CHARS && (BUSY_LINE.test(text) || [...content.querySelectorAll(SPINNERS)].some(isSpinner));
}

export function showsText({ touched }: Episode): boolean {
  return [...touched].some((element) => shows(element) && hasText(element));
}

/** Whether the action brought up a toast or a status message. */
export function showsNotice({ touched }: Episode): boolean {
  return [...touched].some((element) => element.closest(NOTICES) && hasText(element) && element.checkVisibility());
}

/** Whether all that the action changed is a button's caption, to a word such as "Copied". */
export function showsAcknowledgement({ touched }: Episode): boolean {
  const captions = [...touched].map((element) => element.closest('button')?.textContent ?? '');
  return captions.length > 0 && captions.every((caption) => ACKNOWLEDGEMENT.test(caption));
}

export function showsPopup({ roots }: Episode): boolean {
  return [document, ...roots].some((root) => [...root.querySelectorAll(POPUPS)].some(shows));
}
