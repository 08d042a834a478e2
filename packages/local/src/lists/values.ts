import { type Ask, type Block, type FactFinding, type PageView, type SchemaField, terms } from '@fastbrowse/core';
import { fieldsOf, keyFor, labelled } from '@fastbrowse/read';
import { isStockColumn, stockSaidBy, stockValue } from './stock.ts';

interface Labelled {
  label: string;
  text: string;
  block: Block;
}

const LINK = /\b(?:url|link|href)$/;
const OWN_NAME = /^(?:(?:product|item|page|book|article) )?(?:name|title|headline)$/;

/** A value that the page gives under a label or, for a schema, as its main heading or its only price. */
export function readLabelledField({ id, text, field, columns }: Ask, page: PageView): FactFinding | undefined {
  const wanted = field ?? (columns?.[0]?.path === '' ? { ...columns[0], name: id.split('/').at(-1) ?? '' } : undefined);
  const blocks = page.blocks.filter(({ region }) => region === undefined || region === 'main' || region === 'dialog');
  const values = blocks.flatMap(labelsOf);
  const stock = wanted && isStockColumn(wanted) ? readStock(id, wanted, blocks) : undefined;
  if (stock) return stock;
  const found = wanted?.name ? (byLabel(wanted, values) ?? unlabelled(wanted, blocks)) : byWholeLabel(text, values);
  return (
    found && {
      kind: 'fact',
      requirementId: id,
      blockIds: [found.block.id],
      span: found.text,
      confidence: 0.9,
      reader: 'local',
    }
  );
}

/** What a product's page says of its stock, when it says only one thing. */
function readStock(requirementId: string, field: SchemaField, blocks: Block[]): FactFinding | undefined {
  const lines = blocks.filter(
    ({ text, kind }) => kind !== 'card' && text.length < 80 && stockSaidBy(text) !== undefined,
  );
  const [first] = lines;
  if (!first || new Set(lines.map(({ text }) => stockSaidBy(text))).size > 1) return undefined;
  const option = stockValue(field, stockSaidBy(first.text));
  return { kind: 'fact', requirementId, blockIds: [first.id], option, confidence: 0.9, reader: 'local' };
}

/** The address of the one link whose text has all the words of the field's name, as "Manual" has for `manualUrl`. */
function linkNamed(name: string, blocks: Block[]): Omit<Labelled, 'label'> | undefined {
  const wanted = terms(name.replace(LINK, ''));
  const links = blocks.flatMap((block) =>
    (block.links ?? []).flatMap(({ text, href }) =>
      wanted.every((term) => terms(text).includes(term)) ? [{ text: href, block }] : [],
    ),
  );
  return wanted.length > 0 && new Set(links.map(({ text }) => text)).size === 1 ? links[0] : undefined;
}

function labelsOf(block: Block): Labelled[] {
  const [first, second, third] = block.cells ?? [];
  // A two-column table holds a label and a value in each row.
  const pair = first && second && !third ? [{ label: first.text, text: second.text, block }] : [];
  const cells = block.cells ?? block.text.split('\n').map(labelled);
  const own = cells.flatMap(({ header, text }) => (header && text ? [{ label: header, text, block }] : []));
  return [...pair, ...own];
}

function byLabel({ name, description = '' }: SchemaField, values: Labelled[]): Labelled | undefined {
  const own = new Set(terms(`${name} ${description}`));
  // "Shipping weight" is not the weight, unless the field says so.
  const plain = values.filter(({ label, block }) => {
    const around = new Set(terms(`${label} ${block.headings.join(' ')}`));
    const qualifiers = terms(name).slice(0, -1);
    return (
      (terms(label).length === 1 || terms(label).every((term) => own.has(term))) &&
      (qualifiers.length === 0 ||
        qualifiers.some((term) => around.has(term)) ||
        terms(label).at(-1) === terms(name).at(-1))
    );
  });
  const label = keyFor(name, [...new Set(plain.map((each) => each.label))]);
  const [first, ...others] = plain.filter((each) => each.label === label);
  return others.every(({ text }) => text === first?.text) ? first : undefined;
}

/** The value of the one label that says all that a question does, as `Price: 40` does for "What is the price?". */
function byWholeLabel(question: string, values: Labelled[]): Labelled | undefined {
  const asked = terms(question.replace(/^(?:tell|give|show|report|find|get)\b/i, '')).join();
  const [first, second] = values.filter(
    ({ label }) => asked !== '' && /^\p{L}/u.test(label) && terms(label).join() === asked,
  );
  return second || first?.block.list ? undefined : first;
}

function unlabelled({ name }: SchemaField, blocks: Block[]): Omit<Labelled, 'label'> | undefined {
  if (LINK.test(name)) return linkNamed(name, blocks);
  const alone = blocks.filter(({ list }) => list === undefined);
  const prices = alone.flatMap((block) => {
    const text = fieldsOf({ ...block, text: `item\n${block.text}` }).get('@price');
    return text && block.text.length < 60 ? [{ text, block }] : [];
  });
  if (/^(?:product )?price$/.test(name))
    return new Set(prices.map(({ text }) => text)).size === 1 ? prices[0] : undefined;
  // The heading of a page of many things names none of them.
  const isListing = prices.length === 0 && blocks.filter(({ kind }) => kind === 'card').length > 2;
  const heading = alone.find(({ kind, headings }) => kind === 'heading' && headings.length === 0);
  return heading && OWN_NAME.test(name) && !isListing ? { text: heading.text, block: heading } : undefined;
}
