import { NUMBER_PATTERN } from '@fastbrowse/core';

/** The source of each function that an exported test may call, by name. A helper uses only those after it. */
const HELPERS: Record<string, string> = {
  followTabs: `/** Moves to each tab that opens, and back to the one before when the current tab closes. */
function followTabs(first: Page): void {
  const enter = (opened: Page) => {
    const before = tab ?? opened;
    tab = opened;
    opened.on('close', () => {
      if (tab === opened) tab = before.isClosed() ? (first.context().pages().at(-1) ?? tab) : before;
    });
  };
  enter(first);
  first.context().on('page', enter);
}`,

  find: `/** Waits for the one control with this role and name, in any frame of the current tab. */
async function find(role: Role, names: Name | Name[], context: Name[] = []): Promise<Locator> {
  const found = await look(role, names, context, 10_000);
  if (!found) throw new Error(\`No single \${role} is named \${names}\`);
  return found;
}`,

  look: `async function look(role: Role, names: Name | Name[], context: Name[] = [], ms = 1_500): Promise<Locator | undefined> {
  for (const deadline = Date.now() + ms; Date.now() < deadline; await new Promise((go) => setTimeout(go, 50))) {
    for (const name of [names].flat()) {
      const exact = { exact: true };
      const ways = [(frame: Frame) => frame.getByRole(role, { name, ...exact })];
      // Playwright gives no role to a date or file field, or to an element that is only clicked or dragged by script.
      if (Date.now() > deadline - ms + 500) {
        ways.push((frame) => frame.getByLabel(name, exact).or(frame.getByPlaceholder(name, exact)));
        if (['button', 'group', 'listitem'].includes(role)) ways.push((frame) => frame.getByText(name, exact));
      }
      for (const way of ways) {
        const found = await Promise.all(tab.frames().map((frame) => among(way(frame), context).catch(() => [])));
        if (found.flat().length === 1) return found.flat()[0];
      }
    }
  }
  return undefined;
}`,

  among: String.raw`/** The visible matches that lie closest to the text of their row, card or group. */
async function among(all: Locator, context: Name[]): Promise<Locator[]> {
  const place = context.map((line) => /^(\d+) of \d+$/.exec(String(line))?.[1]).find(Boolean);
  const lines = context.filter((line) => !/^\d+ of \d+$/.test(String(line)));
  const indexes = await all.evaluateAll((elements, sources) => {
    const patterns = sources.map((source) => new RegExp(source.replace(/^\^|\$$/g, ''), 'i'));
    const distances = elements.map((element) => {
      if (!element.checkVisibility() && !element.matches('[type=file]')) return Number.POSITIVE_INFINITY;
      let distance = 0;
      for (let box: Element | null = element; box; distance++) {
        const text = [(box as HTMLElement).innerText, box.ariaLabel].join('\n');
        const isExact = (source: string) => text.split(/[\n\t]/).some((line) => new RegExp(source, 'i').test(line.trim()));
        if (patterns.every((pattern) => pattern.test(text))) return distance + (sources.every(isExact) ? 0 : 0.5);
        box = box.parentElement ?? (box.getRootNode() as ShadowRoot).host;
      }
      return Number.POSITIVE_INFINITY;
    });
    const least = Math.min(...distances, 1_000);
    const nearest = [...elements.keys()].filter((index) => distances[index] === least);
    const addresses = new Set(nearest.map((index) => elements[index]?.getAttribute('href')));
    return addresses.size === 1 && !addresses.has(null) && !addresses.has('#') ? nearest.slice(0, 1) : nearest;
  }, lines.map((line) => (typeof line === 'string' ? like(line) : line).source));
  return (place ? indexes.slice(Number(place) - 1, Number(place)) : indexes).map((index) => all.nth(index));
}`,

  choose: `/** Chooses options by their labels. Each option has one or more spellings, the best first. */
async function choose(select: Locator, options: Name[][]): Promise<void> {
  await expect(async () => {
    const labels = (await select.locator('option').allTextContents()).map((label) => label.trim());
    const fits = (name: Name) => labels.findIndex((label) => (typeof name === 'string' ? label === name : name.test(label)));
    const chosen = options.map((names) => ({ index: names.map(fits).find((index) => index >= 0) ?? -1 }));
    await select.selectOption(chosen, { timeout: 1_000 });
  }).toPass({ timeout: 10_000 });
}`,

  keyIn: `/** Types key by key, for a field that suggests as it goes. */
async function keyIn(field: Locator, text: string): Promise<void> {
  await field.click();
  await tab.keyboard.press('ControlOrMeta+a');
  await tab.keyboard.type(text);
}`,

  intoNewTab: `/** Takes a step and waits for the tab that it opens, or the next step would act in the old one. */
async function intoNewTab(step: () => Promise<unknown>): Promise<void> {
  await Promise.all([tab.context().waitForEvent('page', { timeout: 10_000 }).catch(() => undefined), step()]);
}`,

  download: `async function download(control: Locator): Promise<void> {
  const [file] = await Promise.all([tab.waitForEvent('download'), control.click()]);
  expect(await file.failure()).toBeNull();
}`,

  upload: `async function upload(control: Locator, files: string[]): Promise<void> {
  if (await control.evaluate((element) => element.matches('input, label'))) return control.setInputFiles(files);
  const [chooser] = await Promise.all([tab.waitForEvent('filechooser'), control.click()]);
  await chooser.setFiles(files);
}`,

  secret: `function secret(variable: string): string {
  const value = process.env[variable];
  if (!value) throw new Error(\`Set the environment variable \${variable}\`);
  return value;
}`,

  written: `/** Writes a date, given as YYYY-MM-DD or as days from today, in a layout such as dd/mm/yyyy. */
function written(when: string | number, layout: string): string {
  const date = typeof when === 'string' ? new Date(\`\${when}T12:00\`) : new Date();
  if (typeof when === 'number') date.setDate(date.getDate() + when);
  const styles = ['numeric', '2-digit', 'short', 'long'] as const;
  return layout.replace(/dth|y+|m+|d+/g, (part) => {
    const day = date.getDate();
    if (part === 'dth') return day + ((Math.floor(day / 10) !== 1 && ['th', 'st', 'nd', 'rd'][day % 10]) || 'th');
    if (part[0] === 'y') return String(date.getFullYear()).slice(-part.length);
    const unit = part[0] === 'm' ? 'month' : part.length > 2 ? 'weekday' : 'day';
    return date.toLocaleDateString('en-US', { [unit]: styles[part.length - 1] });
  });
}`,

  like: String.raw`/** Matches a whole name that is made of these parts, in any case. */
function like(...parts: Name[]): RegExp {
  const plain = (text: string) => text.replace(/[^\w\s\u0080-\uffff]/g, '\\$&').replace(/\s+/g, '\\s*');
  return new RegExp(['^', ...parts.map((part) => (typeof part === 'string' ? plain(part) : part.source)), '$'].join(''), 'i');
}`,

  anyNumber: `const anyNumber = /${NUMBER_PATTERN}/;`,
};

/** The helpers that the code needs. */
export function helpersFor(code: string): string[] {
  // Quoted text calls nothing.
  let used = code.replace(/"(?:[^"\\]|\\.)*"/g, '');
  return Object.entries(HELPERS).flatMap(([name, source]) => {
    if (!new RegExp(`(?<![.\\w])${name}[(,)]`).test(used)) return [];
    used += source;
    return [source];
  });
}
