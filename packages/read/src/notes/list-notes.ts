import type { Block, Fact, ListFinding, ListQuery, PageView, SchemaField } from '@fastbrowse/core';
import { holdsSpan, type Quote, quoteBlocks } from '../cite/quote.ts';
import { notationOf } from '../lists/amounts.ts';
import { fieldsOf } from '../lists/fields.ts';
import { identitiesOf, listsOf } from '../lists/records.ts';
import { type Judged, tally } from '../lists/tally.ts';
import { coerce, type Scalar, splitMany } from '../schema/coerce.ts';
import type { Row } from '../schema/fill.ts';
import type { Slot } from './asks.ts';
import type { Entry } from './entry.ts';

interface Noted extends Judged {
  /** Its page's place in the list. */
  position: number;
  quote: Quote | undefined;
  cells: NonNullable<ListFinding['cells']>[string];
}

const SURE = 0.5;

/** The distinct records of one list, gathered page by page. */
export class ListNotes {
  readonly list: string;
  readonly query: ListQuery;
  readonly #slot: Slot;
  readonly #reader: string;
  readonly #page: Pick<PageView, 'url' | 'title' | 'language'>;
  readonly #records = new Map<string, Noted>();
  /** The records that have been noted, or are being judged. */
  readonly #met = new Set<string>();
  #confidence = 1;
  /** How many records each page showed at most. */
  readonly #shown = new Map<number, number>();

  constructor(slot: Slot, { list, query, reader }: ListFinding, { url, title, language }: PageView) {
    this.list = list;
    this.query = query;
    this.#slot = slot;
    this.#reader = reader;
    this.#page = { url, title, language };
  }

  /** The records met so far, repeats included, as a site would count them. */
  get seen(): number {
    return Math.max(
      this.#records.size,
      [...this.#shown.values()].reduce((sum, count) => sum + count, 0),
    );
  }

  /** Whether the first records are all that is wanted, so that the list may not have to be read to its end. */
  get mayEndEarly(): boolean {
    return this.query.operation === 'list' && this.query.limit !== undefined;
  }

  /** Whether those records are in hand. */
  get satisfied(): boolean {
    return this.mayEndEarly && this.#tally().chosen.length >= (this.query.limit ?? 0);
  }

  /** Whether the page shows this list. */
  isOn(page: PageView): boolean {
    return recordsOf(page, this.list).length > 0;
  }

  /** Whether the page shows a record that has not been met. */
  hasNews(page: PageView): boolean {
    return identitiesOf(recordsOf(page, this.list), this.#met).some((identity) => !this.#met.has(identity));
  }

  /** Gives the ids of the records that were met before, and need no second judgement. Add pages in the order met. */
  meet(page: PageView): Set<string> {
    const records = recordsOf(page, this.list);
    const identities = identitiesOf(records, this.#met);
    const known = records.filter((_, index) => this.#met.has(identities[index] ?? ''));
    for (const identity of identities) this.#met.add(identity);
    return new Set(known.map(({ id }) => id));
  }

  /** Notes a page's records. False when the finding points at anything but records of the list. */
  add(page: PageView, finding: ListFinding, position = 0): boolean {
    const records = recordsOf(page, finding.list);
    const ids = new Set(records.map(({ id }) => id));
    const [yes, unsure] = [new Set(finding.blockIds), new Set(finding.unsureIds)];
    if (records.length === 0 || ![...yes, ...unsure].every((id) => ids.has(id))) return false;
    const identities = identitiesOf(records, this.#records);
    for (const [index, block] of records.entries()) {
      const identity = identities[index] ?? '';
      this.#met.add(identity);
      const earlier = this.#records.get(identity);
      if (earlier && earlier.position <= position) continue;
      // With no filter there is nothing to judge, so a reader cannot leave a record out.
      const match = !this.query.filter || yes.has(block.id) ? 'yes' : unsure.has(block.id) ? 'unsure' : 'no';
      const quote =
        match === 'no' && !this.query.among && this.#records.size > 0 ? undefined : quoteBlocks(page, [block]);
      this.#records.delete(identity);
      this.#records.set(identity, {
        block,
        match: earlier?.match ?? match,
        position,
        quote: quote ?? earlier?.quote,
        cells: earlier?.cells ?? finding.cells?.[block.id] ?? {},
      });
    }
    this.#shown.set(position, Math.max(this.#shown.get(position) ?? 0, records.length));
    this.#confidence = Math.min(this.#confidence, finding.confidence);
    return true;
  }

  #tally(): ReturnType<typeof tally<Noted>> {
    const records = [...this.#records.values()].sort((first, second) => first.position - second.position);
    return tally(this.query, records, this.#page.language);
  }

  /** Works out the answer. `gap` says why the list was not read to its end. */
  conclude(nextId: () => string, gap: string | undefined): Entry {
    const { figure, chosen, considered, doubt } = this.#tally();
    const confidence = considered.length > 0 ? Math.max(this.#confidence, SURE) : this.#confidence;
    const common = {
      requirementId: this.#slot.requirement.id,
      reader: this.#reader,
      confidence,
      ...(gap && { partial: true }),
    };
    // That nothing matches is shown by a record that does not.
    const backing =
      considered.length > 0 ? considered : [...this.#records.values()].filter(({ quote }) => quote).slice(0, 1);
    const facts = new Map(
      backing.flatMap((record) =>
        record.quote
          ? [[record, { id: nextId(), text: this.#describe(record), ...record.quote, ...common }] as const]
          : [],
      ),
    );
    const cited = (chosen.length > 0 ? chosen : backing).flatMap((record) => facts.get(record) ?? []);
    const text =
      figure ??
      (chosen.length === 0
        ? 'None'
        : chosen.length > 10
          ? `${chosen.length} records`
          : cited.map((fact) => fact.text).join('; '));
    const derivedFrom = [...facts.values()].map(({ id }) => id);
    const fact: Fact = { id: nextId(), text, url: this.#page.url, quote: null, deepLink: null, derivedFrom, ...common };
    const unmatched =
      considered.length === 0 && confidence < SURE ? `no record mentions "${this.query.filter}"` : undefined;
    return {
      slot: this.#slot,
      fact,
      facts: [...facts.values(), fact],
      cited,
      itemised: figure === undefined && chosen.length > 0,
      context: [this.#page.title, ...(backing[0]?.block.headings ?? [])].join(' > '),
      rows: this.#rows(chosen, cited, figure),
      gap,
      doubt: doubt ?? unmatched,
    };
  }

  #describe({ block }: Noted): string {
    const fields = fieldsOf(block);
    const { measure, conditions, columns } = this.query;
    const keys = [measure, ...conditions.map(({ field }) => field), ...Object.values(columns)];
    const [name = '', ...details] = new Set(
      [columns['@name'], '@name', ...keys].flatMap((key) => (key && fields.get(key)) || []),
    );
    return details.length > 0 ? `${name} (${details.join(', ')})` : name;
  }

  #rows(chosen: Noted[], cited: Fact[], figure: string | undefined): Row[] {
    const { field, columns = [] } = this.#slot.ask;
    const { language } = this.#page;
    if (field) {
      const [winner] = chosen;
      const text =
        figure ??
        (winner && fieldsOf(winner.block).get(field.type === 'string' ? '@name' : (this.query.measure ?? '')));
      const value = text ? coerce(text, field, notationOf([text], language)) : undefined;
      return value === undefined ? [] : cited.map(({ id }) => ({ factId: id, values: new Map([[field.path, value]]) }));
    }
    const rows = cited.map(({ id }) => ({ factId: id, values: new Map<string, Scalar | Scalar[]>() }));
    for (const column of columns) {
      const texts = chosen.map((record) => this.#cell(record, column));
      const notation = notationOf(
        texts.flat().filter((text) => typeof text === 'string'),
        language,
      );
      for (const [index, text] of texts.entries()) {
        if (text === undefined) continue;
        const value = Array.isArray(text)
          ? text.flatMap((one) => coerce(one, column, notation) ?? [])
          : coerce(text, column, notation);
        if (value !== undefined) rows[index]?.values.set(column.path, value);
      }
    }
    return rows;
  }

  #cell({ block, cells }: Noted, column: SchemaField): string | boolean | string[] | undefined {
    const given = cells[column.path];
    const judged = column.type === 'boolean' || column.options !== undefined;
    if (given !== undefined && !judged && ![given].flat().every((text) => standsIn(block, text))) return undefined;
    const text = given ?? fieldsOf(block).get(this.query.columns[column.path] ?? '') ?? undefined;
    if (column.many) return typeof text === 'string' ? splitMany(text, block) : text;
    return Array.isArray(text) ? text[0] : text;
  }
}

function standsIn(block: Block, text: string | boolean): boolean {
  return (
    typeof text === 'string' && (holdsSpan(block.text, text) || (block.links ?? []).some(({ href }) => href === text))
  );
}

function recordsOf(page: PageView, list: string): Block[] {
  return listsOf(page).find(({ id }) => id === list)?.records ?? [];
}
