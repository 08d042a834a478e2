import type { Element, Finding, PageView, Snapshot, View } from '@fastbrowse/core';
import { listsOf, type OpenList, type PageRange, type Pager, pageRangeOf, pagerOf } from '@fastbrowse/read';
import { look, lookWhole } from '../../loop/look.ts';
import { pageViewOf } from '../../loop/view.ts';
import type { Run } from '../../run.ts';
import { askReader } from '../ask.ts';
import { changedElsewhere, leadsElsewhere, saysNoMore } from './ends.ts';
import { SideTabs } from './side-tabs.ts';
import { clickPager, scrollBy } from './turns.ts';

const SIDE_BY_SIDE = 4;
const MAX_JUDGED_AHEAD = 8;
const INTERRUPTED = 'the run ended before the list did';

/** One pass by code through the pages of a list, for every question that is about it. */
export class ListWalk {
  /** Why the list has not been read to its end. It stands until the walk has reached that end. */
  gap: string | undefined = INTERRUPTED;
  readonly #run: Run;
  readonly #tabs: SideTabs;
  readonly #view: View;
  readonly #lists: OpenList[];
  readonly #id: string;
  readonly #range: PageRange;
  readonly #ranged: boolean;
  readonly #read = new Set<number>();
  /** The pages whose records are being judged while the walk goes on, oldest first. */
  readonly #noting: Promise<void>[] = [];
  #turns = 1;
  #problem: string | undefined;

  constructor(run: Run, view: View, lists: OpenList[]) {
    this.#run = run;
    this.#tabs = new SideTabs(run);
    this.#view = view;
    this.#lists = lists;
    this.#id = lists[0]?.notes.list ?? '';
    const range =
      pageRangeOf(lists[0]?.ask.text ?? '') ?? (view.requirements.length === 1 ? pageRangeOf(view.task) : undefined);
    this.#range = range ?? { first: 1, last: Number.POSITIVE_INFINITY };
    this.#ranged = range !== undefined;
  }

  /** Reads on from the tab's snapshot, and returns the tab as it then is. A file has no snapshot and no further pages. */
  async toEnd(shown: Snapshot | undefined): Promise<Snapshot | undefined> {
    // A pager that the limit on controls left out would pass for the end of the list.
    const end = await this.#walk(shown?.omitted.elements ? await lookWhole(this.#run) : shown);
    return end && end.elements.length > this.#run.settings.observation.maxElements ? look(this.#run) : end;
  }

  async #walk(start: Snapshot | undefined): Promise<Snapshot | undefined> {
    const { page } = this.#view;
    const pager = start && pagerOf(start, this.#id);
    const number = pager?.current ?? 1;
    const knowsPlace = !pager || pager.current !== undefined;
    if (knowsPlace && this.#wants(number)) this.#noteFirst(page, number);
    let snapshot = start;
    try {
      if (start && pager && !(await this.#sideBySide(pager))) snapshot = await this.#inTab(start);
    } catch (error) {
      // The pages that were reached still count towards a partial answer.
      await Promise.allSettled(this.#noting);
      throw error;
    } finally {
      await this.#tabs.close();
    }
    await Promise.all(this.#noting);
    const seen = Math.min(...this.#lists.map(({ notes }) => notes.seen));
    const whole = this.#ranged || this.#satisfied() || seen >= (pager?.total ?? 0);
    if (this.#read.size === 0) this.#problem ??= `the list has no page ${this.#range.first}`;
    this.gap =
      this.#problem ?? (whole ? undefined : `the page speaks of ${pager?.total} records, and ${seen} could be read`);
    return snapshot;
  }

  #wants(number: number): boolean {
    return number >= this.#range.first && number <= this.#range.last;
  }

  #satisfied(): boolean {
    return this.#read.has(this.#range.first) && this.#lists.every(({ notes }) => notes.satisfied);
  }

  #noteFirst(page: PageView, number: number): void {
    for (const { notes, first } of this.#lists) {
      if (!notes.add(page, first, number))
        this.#problem ??= 'the reader pointed at something that is not a record of the list';
    }
    this.#mark(page, number);
  }

  #mark(page: PageView, number: number): void {
    this.#read.add(number);
    if (page.omitted.blocks > 0) this.#problem ??= 'a page has more text than config.observation.maxBlockChars allows';
  }

  /** Starts to judge a page. The walk waits for that only where it may end the list, or when too many are waiting. */
  async #note(snapshot: Snapshot, number: number): Promise<void> {
    if (!this.#wants(number)) return;
    const page = pageViewOf(snapshot);
    this.#mark(page, number);
    const noted = Promise.all([this.#judge(page), this.#noting.at(-1)]).then(([findings]) =>
      this.#add(page, number, findings),
    );
    noted.catch(() => undefined);
    this.#noting.push(noted);
    if (this.#lists.every(({ notes }) => notes.mayEndEarly)) await noted;
    else if (this.#noting.length > MAX_JUDGED_AHEAD) await this.#noting.shift();
  }

  /** A page that has grown is judged only on its new records. Undefined when it has none. */
  async #judge(page: PageView): Promise<Finding[] | undefined> {
    const known = this.#lists[0]?.notes.meet(page);
    const unread = { ...page, blocks: page.blocks.filter(({ id }) => !known?.has(id)) };
    if (!listsOf(unread).some(({ id }) => id === this.#id)) return undefined;
    const requirements = this.#lists.map(({ ask, notes: { list, query } }) => ({ ...ask, continues: { list, query } }));
    return askReader(this.#run, { view: { ...this.#view, page: unread }, requirements });
  }

  #add(page: PageView, number: number, findings: Finding[] | undefined): void {
    for (const { ask, notes, first } of this.#lists) {
      const finding = findings
        ? findings.find(({ requirementId }) => requirementId === ask.id)
        : { ...first, blockIds: [], unsureIds: [] };
      const noted = finding?.kind === 'list' && finding.list === this.#id && notes.add(page, finding, number);
      if (!noted) this.#problem ??= `page ${number} of the list could not be read`;
    }
  }

  #shows(snapshot: Snapshot): boolean {
    return (snapshot.status ?? 200) < 400 && this.#lists[0]?.notes.isOn(snapshot) === true;
  }

  #mayTurn(): boolean {
    const { maxListPages } = this.#run.settings.limits;
    if (this.#turns++ < maxListPages) return true;
    this.#problem ??= `the list goes on past the limit of ${maxListPages} pages (limits.maxListPages)`;
    return false;
  }

  /** Loads numbered pages by their addresses. False when they have none, or show their records only in the tab. */
  async #sideBySide({ addressOf, current, last, next, more }: Pager<Element>): Promise<boolean> {
    if (!addressOf || current === undefined || more) return false;
    let end = Math.max(last, next ? current + 1 : current);
    for (let number = this.#range.first; number <= Math.min(end, this.#range.last) && !this.#satisfied();) {
      const batch: number[] = [];
      for (; batch.length < SIDE_BY_SIDE && number <= Math.min(end, this.#range.last); number++) {
        if (!this.#read.has(number) && this.#mayTurn()) batch.push(number);
      }
      const pages = await Promise.all(
        batch.map((own) => this.#tabs.load(addressOf(own), (page) => this.#isPage(page, own))),
      );
      await Promise.all(pages.map((page, index) => page && this.#note(page, batch[index] ?? 0)));
      if (pages.includes(undefined)) return false;
      if (this.#problem) break;
      for (const [index, page] of pages.entries()) {
        const own = page && pagerOf(page, this.#id);
        end = Math.max(end, own?.last ?? 0, (batch[index] ?? 0) + (own?.next ? 1 : 0));
      }
    }
    return true;
  }

  /** A site may ignore the number in the address, or send a page past the end back to another. */
  #isPage(page: Snapshot, number: number): boolean {
    return (
      this.#shows(page) &&
      (pagerOf(page, this.#id).current ?? number) === number &&
      this.#lists[0]?.notes.hasNews(page) === true
    );
  }

  async #inTab(start: Snapshot): Promise<Snapshot> {
    let snapshot = await this.#rewind(start);
    let number = pagerOf(snapshot, this.#id).current ?? 1;
    /** The controls that are called "Next" and turned out to belong to something else, such as a gallery. */
    const unrelated = new Set<string>();
    const pagerAt = (page: Snapshot): Pager<Element> =>
      pagerOf({ ...page, elements: page.elements.filter(({ key }) => !unrelated.has(key)) }, this.#id, number);
    let fullest = 0;
    while (!this.#problem) {
      if (!this.#read.has(number)) await this.#note(snapshot, number);
      if (this.#satisfied()) break;
      const { next, more, last } = pagerAt(snapshot);
      if (number >= this.#range.last) break;
      if (!next || more) snapshot = await this.#grow(snapshot, number);
      const onward = next && pagerAt(snapshot).next;
      if (!onward && number < last && !more)
        this.#problem ??= `there is no way from page ${number} to page ${number + 1} of the list`;
      if (!onward || !this.#mayTurn()) break;
      if (await leadsElsewhere(this.#tabs, snapshot, onward, this.#id)) {
        unrelated.add(onward.key);
        continue;
      }
      const before = snapshot;
      const size = this.#records(before).length;
      fullest = Math.max(fullest, size);
      snapshot = await clickPager(this.#run, before, onward);
      if (!this.#shows(snapshot) || this.#texts(snapshot) === this.#texts(before)) {
        const stays = this.#shows(snapshot);
        if (stays && changedElsewhere(before, snapshot, onward, this.#id)) {
          unrelated.add(onward.key);
          continue;
        }
        // Some pagers leave "Next" enabled on the last page. Anything else is a page that failed to load.
        const counted = last > number || (stays && number === last && pagerOf(before, this.#id).current === number);
        const ended = size < fullest || (stays ? this.#run.activity.wasIgnored() : saysNoMore(snapshot));
        const isLast = number > 1 && (counted ? number === last : ended);
        if (!isLast) this.#problem ??= `page ${number + 1} of the list did not load`;
        break;
      }
      number++;
    }
    return snapshot;
  }

  #records(snapshot: Snapshot): Snapshot['blocks'] {
    return listsOf(snapshot).find(({ id }) => id === this.#id)?.records ?? [];
  }

  #texts(snapshot: Snapshot): string {
    return this.#records(snapshot)
      .map(({ text }) => text)
      .join('\n');
  }

  /** Goes back to the first wanted page, when the list was reached in its middle. */
  async #rewind(start: Snapshot): Promise<Snapshot> {
    let snapshot = start;
    for (;;) {
      const { previous, current } = pagerOf(snapshot, this.#id);
      if (current !== undefined && (current <= this.#range.first || (!previous && this.#read.has(current - 1))))
        return snapshot;
      if (!previous && current !== undefined) this.#problem ??= `there is no way back from page ${current} of the list`;
      if (!previous || !this.#mayTurn()) return snapshot;
      const before = this.#texts(snapshot);
      snapshot = await clickPager(this.#run, snapshot, previous);
      if (this.#texts(snapshot) === before && current === undefined) return snapshot;
      if (this.#texts(snapshot) === before || !this.#shows(snapshot))
        this.#problem ??= 'an earlier page of the list did not load';
      if (this.#problem) return snapshot;
    }
  }

  /** Takes in what "load more" and scrolling add to this page, and the rows that a virtual list swaps in. */
  async #grow(start: Snapshot, number: number): Promise<Snapshot> {
    let snapshot = start;
    const advance = async (after: Snapshot | undefined): Promise<boolean> => {
      snapshot = after ?? snapshot;
      if (!after || !this.#lists[0]?.notes.hasNews(after)) return false;
      await this.#note(after, number);
      return true;
    };
    const scroll = async (destination: 'start' | 'past' | 'end'): Promise<boolean> => {
      const record = this.#records(snapshot).at(-1);
      return record !== undefined && advance(await scrollBy(this.#run, snapshot, record, destination));
    };
    if (!this.#wants(number)) return snapshot;
    await scroll('start');
    while (!this.#problem && !this.#satisfied()) {
      const { more } = pagerOf(snapshot, this.#id);
      const grew =
        (more && (await advance(await clickPager(this.#run, snapshot, more)))) ||
        (await scroll('past')) ||
        (await scroll('end'));
      if (!grew && more && pagerOf(snapshot, this.#id).more)
        this.#problem ??= `${JSON.stringify(more.name)} added nothing to the list`;
      if (!grew || !this.#mayTurn()) break;
    }
    return snapshot;
  }
}
