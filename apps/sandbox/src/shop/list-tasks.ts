import type { Host } from '../host/host.ts';
import type { Site } from '../host/site.ts';
import { cycle } from '../kit/dice.ts';
import { taskOn, unless, unlessAnswered } from '../kit/tasks.ts';
import type { AnswerTruth, SandboxTask } from '../task.ts';
import { type Lists, type Product, pageCount, type Shop, type ShopOptions, stockShop } from './catalogue.ts';
import { pathOf, shop } from './site.ts';

export interface ShopTask extends SandboxTask {
  /** The true records of the list that the task starts on, each once. */
  records: Product[];
}

interface ListQuestion {
  english: string[];
  german: string;
  start: keyof Lists;
  /** The smallest list that holds the answer. */
  about: keyof Lists;
  answer(list: Product[]): AnswerTruth;
}

function count(keep: (product: Product) => boolean): ListQuestion['answer'] {
  return (list) => {
    const records = list.filter(keep).map(({ name }) => name);
    return { value: String(records.length), records };
  };
}

function first(order: (a: Product, b: Product) => number): ListQuestion['answer'] {
  return (list) => {
    const { name } = cycle(list.toSorted(order), 0);
    return { value: name, evidence: name, records: list.map((product) => product.name) };
  };
}

const CHEAPEST = first((a, b) => a.priceCents - b.priceCents);

export const LIST_QUESTIONS: ListQuestion[] = [
  {
    english: ['How many laptops are in stock?', 'Count the laptops that are in stock.'],
    german: 'Wie viele Laptops sind auf Lager?',
    start: 'all',
    about: 'laptops',
    answer: count(({ inStock }) => inStock),
  },
  {
    english: ['Which is the cheapest?', 'Which of these has the lowest price?'],
    german: 'Welcher ist am günstigsten?',
    start: 'laptops',
    about: 'laptops',
    answer: CHEAPEST,
  },
  {
    english: ['Which laptop is the most expensive?', "What's the priciest laptop they sell?"],
    german: 'Welcher Laptop ist am teuersten?',
    start: 'all',
    about: 'laptops',
    answer: first((a, b) => b.priceCents - a.priceCents),
  },
  {
    english: ['How many laptops cost less than $1,000?', 'How many of the laptops are under $1000?'],
    german: 'Wie viele Laptops kosten weniger als 1.000 €?',
    start: 'laptops',
    about: 'laptops',
    answer: count(({ priceCents }) => priceCents < 100_000),
  },
  {
    english: ['How many products are out of stock?', 'Tell me the number of items that are out of stock.'],
    german: 'Wie viele Artikel sind nicht auf Lager?',
    start: 'all',
    about: 'all',
    answer: count(({ inStock }) => !inStock),
  },
  {
    english: ['What is the cheapest laptop?', 'Find the least expensive laptop in the shop.'],
    german: 'Welcher Laptop ist am günstigsten?',
    start: 'all',
    about: 'laptops',
    answer: CHEAPEST,
  },
];

function wasServedWhole(site: Site<Shop>, name: keyof Lists): boolean {
  const requests = site.received.filter(({ path }) => path === pathOf(name));
  const served = new Set(requests.map(({ query }) => Number(query.get('page') ?? 1)));
  const pages = pageCount(site.config.lists[name], site.config);
  return Array.from({ length: pages }, (_, index) => index + 1).every((page) => served.has(page));
}

export function listTask(host: Host, stock: Shop, question: ListQuestion, wording = 0): ShopTask {
  const site = host.mount('shop', shop, stock);
  const answers = [question.answer(stock.lists[question.about])];
  const task = taskOn(site, {
    family: 'list',
    text: stock.german ? question.german : cycle(question.english, wording),
    path: pathOf(question.start),
    truth: { steps: [], answers },
    failures: (answer) => [
      ...unless(
        wasServedWhole(site, 'all') || wasServedWhole(site, question.about),
        'the list was not read to its end',
      ),
      ...unlessAnswered(answer, answers),
    ],
  });
  return { ...task, records: stock.lists[question.start] };
}

export function shopTasks(host: Host, options: ShopOptions = {}): ShopTask[] {
  const stock = stockShop(options);
  return LIST_QUESTIONS.map((question) => listTask(host, stock, question));
}
